//! Hints and reviews, by expectimax search. The coach never sees the seed, so it cannot know
//! which tiles will come.
//!
//! Work is counted in positions, not in time, so results are deterministic.

mod advice;
mod classic;
mod heuristic;
mod level;
mod review;
mod search;
pub mod training;

use std::sync::Arc;

use self::heuristic::{HeuristicModel, SlidBoard};
use crate::rules::{Board, Direction, Move, Position, Shape, Start, Variant, can_move, slide};

pub use advice::{Advice, MoveRating};
pub use classic::{LoadProgress, Network, NetworkError, NetworkLoader};
pub use level::{Level, LevelError, WorkBudget};
pub use review::{GraphPoint, Mistake, Review, Reviewer, Verdict};
pub use search::Search;

/// Multiplies the value of a move that makes a new highest tile. The search values only survival,
/// so without this it would put off the merge that the player is waiting for.
const NEW_HIGHEST_TILE_BONUS: f32 = 1.03;
/// The same for a move that wins by its score or by clearing the board.
const WIN_BONUS: f32 = 1.5;
/// How many of the powers that would free a board are compared.
const MAX_POWERS_COMPARED: usize = 256;

/// Starts searches and reviews. Cheap to clone: clones share the network, once it is set.
#[derive(Clone, Default)]
pub struct Coach {
    network: Option<Arc<Network>>,
}

impl Coach {
    /// Whether the network suits this board and is not set yet. Until it is set, searches use the
    /// heuristic.
    pub fn wants_network(&self, board: &Board, variant: &Variant) -> bool {
        self.network.is_none() && classic::pack(board, variant).is_some()
    }

    pub fn set_network(&mut self, network: Network) {
        self.network = Some(Arc::new(network));
    }

    /// Creates a search for the best move. [`Search::step`] does the work.
    pub fn search(&self, position: &Position, variant: &Variant, level: Level) -> Search {
        let board = position.board;
        let start = || Start::set_up(variant.clone(), 0, board, position.score);
        if variant.goal.moves_left(position) == Some(0) {
            return Search::finished(Advice::of_power(None));
        } else if !can_move(&board, variant) {
            return Search::finished(Advice::of_power(best_power(&start(), position)));
        } else if variant.deal.after_move == 0 {
            return Search::for_shortest_win(start(), position, level);
        }
        if let Some((network, packed)) = self.network_for(&board, variant) {
            let model = classic::NetworkModel::new(Arc::clone(network), packed, level);
            return Search::new(model, &packed, level, bonuses(position, variant));
        }
        let (model, root) =
            (HeuristicModel::new(&board, variant), SlidBoard { board, allowed: u64::MAX });
        match board.size().shape() {
            Shape::Square => Search::new(model, &root, level, bonuses::<4>(position, variant)),
            Shape::Hexagon => Search::new(model, &root, level, bonuses::<6>(position, variant)),
        }
    }

    /// Creates a review of a game. [`Reviewer::step`] does the work. Moves that change nothing are skipped.
    pub fn review(&self, start: Start, moves: Vec<Move>) -> Reviewer {
        Reviewer::new(self.clone(), start, moves)
    }

    fn network_for(
        &self,
        board: &Board,
        variant: &Variant,
    ) -> Option<(&Arc<Network>, classic::Bitboard)> {
        Some((self.network.as_ref()?, classic::pack(board, variant)?))
    }
}

/// Each of the board's directions, with what its value is multiplied by.
fn bonuses<const N: usize>(position: &Position, variant: &Variant) -> [(Direction, f32); N] {
    let (board, goal) = (&position.board, variant.goal);
    std::array::from_fn(|index| {
        let direction = board.size().shape().directions()[index];
        let bonus = slide(board, variant, direction).map_or(1.0, |slid| {
            let after = Position {
                board: slid.board,
                score: position.score.saturating_add(slid.points),
                ..*position
            };
            if goal.is_reached(&after) && !goal.is_reached(position) {
                WIN_BONUS
            } else if slid.highest_made > board.highest_rank() {
                NEW_HIGHEST_TILE_BONUS
            } else {
                1.0
            }
        });
        (direction, bonus)
    })
}

/// The power after which the best slide leaves the best board.
fn best_power(start: &Start, position: &Position) -> Option<Move> {
    let model = HeuristicModel::new(&position.board, &start.variant);
    let value = |after: &Position| {
        let slides = start
            .size()
            .shape()
            .directions()
            .iter()
            .filter_map(|&it| slide(&after.board, &start.variant, it));
        // With no slide left, the power has cleared the board.
        slides.map(|slid| model.evaluate(&slid.board)).reduce(f32::max).unwrap_or(f32::MAX)
    };
    let valued = start
        .rescues(position)
        .take(MAX_POWERS_COMPARED)
        .map(|(power, after)| (power, value(&after)));
    valued.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(power, _)| power)
}
