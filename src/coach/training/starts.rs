//! Positions for training to start from, so that it can spend its time on the hard parts of a game.

use rand::Rng;

use super::random_below;
use crate::{coach::classic::Bitboard, rules::Rank};

/// A stage is a range of this size in the sum of a board's tiles.
pub const STAGE_SUM: u32 = 512;

/// The stages lead to 32768 and just past it. There the tiles are lowered, and a game starts over
/// from the stages of 16384.
pub const STAGE_COUNT: usize = 66;

/// The rank of 16384.
const RANK_CEILING: Rank = 14;

const POSITIONS_PER_STAGE: usize = 1024;

/// How often a stage is chosen, by how many tiles of 512 or more its sum needs.
const FREQUENCY_BY_TILES: [usize; 7] = [2, 2, 2, 3, 5, 9, 18];

/// For each stage, recent boards with which games have entered it.
pub struct StartPositions {
    pub stages: [Vec<Bitboard>; STAGE_COUNT],
    /// Each stage's number, repeated by its frequency.
    choices: Vec<usize>,
}

impl StartPositions {
    pub fn new() -> Self {
        let mut stages = [const { Vec::new() }; STAGE_COUNT];
        // A single 2 in a corner.
        stages[0].push(Bitboard(1));
        // The last two stages hold the merges that make 32768.
        let tiles = |stage: usize| if stage < 64 { stage.count_ones() as usize } else { 4 };
        let repeated = |stage| std::iter::repeat_n(stage, FREQUENCY_BY_TILES[tiles(stage)]);
        Self { stages, choices: (0..STAGE_COUNT).flat_map(repeated).collect() }
    }

    pub fn choose(&self, rng: &mut impl Rng) -> Bitboard {
        loop {
            let boards = &self.stages[self.choices[random_below(self.choices.len(), rng)]];
            if !boards.is_empty() {
                return boards[random_below(boards.len(), rng)];
            }
        }
    }

    /// Once a stage is full, a new board replaces a random one.
    pub fn add(&mut self, slid: Bitboard, rng: &mut impl Rng) {
        let slid = slid.lowered(RANK_CEILING);
        let stage = (slid.tile_sum() / STAGE_SUM) as usize;
        let boards = &mut self.stages[stage.min(STAGE_COUNT - 1)];
        if boards.len() < POSITIONS_PER_STAGE {
            boards.push(slid);
        } else {
            boards[random_below(POSITIONS_PER_STAGE, rng)] = slid;
        }
    }
}
