//! Trains the network by self-play. Only `cargo xtask train` uses this.

mod checkpoint;
mod corner;
mod export;
mod learner;
mod starts;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::classic::{Bitboard, HIGH_SPAWN_ODDS, SlideTable};
use crate::rules::Rank;
use learner::{Features, Step, TdLearner};
use starts::{STAGE_SUM, StartPositions};

pub use checkpoint::CheckpointError;

/// Learning after this many moves finds their weights still in the cache.
const MOVES_PER_UPDATE: usize = 64;

/// The late tuples start to learn after this many rounds, which is about 1,200 million moves.
const EARLY_ROUNDS: u64 = 6_580_433;

/// A training run. The same seed gives the same weights, wherever the run is paused.
pub struct Training {
    seed: u64,
    rounds_done: u64,
    moves_learned: u64,
    learner: TdLearner,
    starts: StartPositions,
}

impl Training {
    pub fn new(seed: u64) -> Self {
        let (learner, starts) = (TdLearner::new(), StartPositions::new());
        Self { seed, rounds_done: 0, moves_learned: 0, learner, starts }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn moves_learned(&self) -> u64 {
        self.moves_learned
    }

    /// Plays one stage of a game, about 230 moves, and learns from it. Returns whether the game
    /// survived.
    pub fn run_round(&mut self) -> bool {
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ self.rounds_done);
        self.rounds_done += 1;
        let mut slid = self.starts.choose(&mut rng);
        // A move adds 2.2 to the sum on average. A few more make it likely that the stage ends.
        let moves = (STAGE_SUM - slid.tile_sum() % STAGE_SUM) as usize * 10 / 22 + 4;
        for done in (0..moves).step_by(MOVES_PER_UPDATE) {
            match self.play(slid, MOVES_PER_UPDATE.min(moves - done), &mut rng) {
                Some(last) => slid = last,
                None => return false,
            }
        }
        self.starts.add(slid, &mut rng);
        true
    }

    /// Plays without search and learns from that. Returns the last board, unless the game ended.
    fn play(&mut self, mut slid: Bitboard, moves: usize, rng: &mut impl Rng) -> Option<Bitboard> {
        let slides = SlideTable::get();
        let mut path = Vec::with_capacity(moves);
        let (mut features, mut value) = (self.learner.features(slid), None);
        for _ in 0..moves {
            path.push(Step { features, penalty: corner::penalty(slid) });
            let best = self.best_slide(spawn(slid, rng), slides);
            value = best.map(|(.., value)| value);
            let Some(best) = best else { break };
            (slid, features, _) = best;
        }
        self.learner.learn(&path, value, self.rounds_done <= EARLY_ROUNDS);
        self.moves_learned += path.len() as u64;
        value.map(|_| slid)
    }

    /// The best move's board, with its features and its value.
    fn best_slide(
        &self,
        board: Bitboard,
        slides: &SlideTable,
    ) -> Option<(Bitboard, Features, f32)> {
        // Finding all features first, and comparing without branches, lets cache misses overlap.
        let slid = slides.all(board);
        let mut features = [[0; _]; 4];
        for (features, slid) in features.iter_mut().zip(slid) {
            if slid != board {
                *features = self.learner.features(slid);
            }
        }
        let (mut best, mut best_value) = (0, f32::NEG_INFINITY);
        for (at, features) in features.iter().enumerate() {
            let value = self.learner.value(features);
            let is_better = (slid[at] != board) & (value > best_value);
            best = std::hint::select_unpredictable(is_better, at, best);
            best_value = std::hint::select_unpredictable(is_better, value, best_value);
        }
        (slid[best] != board).then(|| (slid[best], features[best], best_value))
    }
}

/// Adds a new tile. A board that has just slid always has room for it.
fn spawn(board: Bitboard, rng: &mut impl Rng) -> Bitboard {
    let mut cells = board.empty_cells();
    for _ in 0..random_below(cells.count_ones() as usize, rng) {
        cells &= cells - 1;
    }
    let high = random_below(HIGH_SPAWN_ODDS, rng) == 0;
    board.with_tile(cells & cells.wrapping_neg(), 1 + Rank::from(high))
}

fn random_below(count: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * count as u64) >> 32) as usize
}
