//! Expectimax with iterative deepening, which can pause and resume.

mod deepening;
mod expectimax;
mod solver;

use super::{Advice, Level, WorkBudget};
use crate::rules::{Direction, Position, Start, Tile};
use deepening::IterativeDeepening;
use solver::Solver;

/// How a search moves and evaluates boards with `N` directions. A lost game has the value 0, and all others more.
pub(super) trait SearchModel<const N: usize>: Send + 'static {
    type Board: Copy + Send;

    fn limits(level: Level) -> SearchLimits;

    /// The board after a slide in each direction, before its new tile.
    fn slides(&self, board: &Self::Board) -> [Option<Self::Board>; N];

    /// The value of a board that has just slid, without looking ahead.
    fn estimate(&self, slid: &Self::Board) -> f32;

    /// The work of a board's slides and their estimates, in the units of a [`WorkBudget`].
    fn cost(&self) -> u32;

    /// A bit for each cell where a new tile is to be tried.
    fn spawn_cells(&self, slid: &Self::Board) -> u64;

    /// The new tiles to try, each with its chance, the likeliest first.
    fn new_tiles(&self) -> &[(Tile, f32)];

    /// `cell` is one of the bits of [`Self::spawn_cells`].
    fn with_tile(&self, slid: &Self::Board, cell: u64, tile: Tile) -> Self::Board;

    /// The board's key in the transposition table.
    fn key(&self, slid: &Self::Board) -> u64;
}

/// How deep and wide a level searches.
#[derive(Clone, Copy)]
pub(super) struct SearchLimits {
    /// Another round starts only while the work done is less than this times the last round's
    /// largest change to a value, as a fraction of the best value.
    pub work_per_change: f32,
    /// The search stops at this much work, even within a round.
    pub max_work: u32,
    /// Every move is searched this deep, however bad it looks, so that all can be compared.
    pub min_depth: u8,
    /// A move at the root is searched deeper if it is within this of the best one's value.
    pub root_margin: f32,
    /// The same, for moves below the root.
    pub margin: f32,
}

/// The search for one position's best move. Its result does not depend on where it pauses.
pub struct Search(Box<dyn ResumableSearch>);

trait ResumableSearch: Send {
    /// Works until done, or until [`Self::work`] reaches `until`.
    fn resume(&mut self, until: u32) -> Option<Advice>;

    fn work(&self) -> u32;
}

impl ResumableSearch for Advice {
    fn resume(&mut self, _: u32) -> Option<Advice> {
        Some(*self)
    }

    fn work(&self) -> u32 {
        0
    }
}

impl Search {
    /// The value of each direction is multiplied by its `bonus`.
    pub(super) fn new<M: SearchModel<N>, const N: usize>(
        model: M,
        board: &M::Board,
        level: Level,
        bonus: [(Direction, f32); N],
    ) -> Self {
        Self(Box::new(IterativeDeepening::new(model, board, M::limits(level), bonus)))
    }

    /// For rules with no new tiles.
    pub(super) fn for_shortest_win(start: Start, position: &Position, level: Level) -> Self {
        Self(Box::new(Solver::new(start, position, level)))
    }

    pub(super) fn finished(advice: Advice) -> Self {
        Self(Box::new(advice))
    }

    /// Does about `budget` of work. Returns the advice once the search is complete.
    pub fn step(&mut self, budget: WorkBudget) -> Option<Advice> {
        self.0.resume(self.work().saturating_add(budget.0.max(1)))
    }

    /// Does all the work that is left.
    pub fn finish(mut self) -> Advice {
        loop {
            if let Some(advice) = self.step(WorkBudget(u32::MAX)) {
                return advice;
            }
        }
    }

    /// The work done so far, in the units of a [`WorkBudget`].
    pub fn work(&self) -> u32 {
        self.0.work()
    }
}
