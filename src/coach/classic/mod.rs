//! The search model for classic 4×4: a bitboard, evaluated by a trained n-tuple network.

mod bitboard;
mod cache;
mod loader;
mod network;
mod relabelling;
pub mod tuples;

use std::sync::Arc;

use super::{
    Level,
    search::{SearchLimits, SearchModel},
};
use crate::rules::{Board, MAX_RANK, Mode, Tile, Variant};
use bitboard::MAX_PACKED_RANK;
use cache::ValueCache;

pub use bitboard::{Bitboard, SlideTable};
pub use loader::{LoadProgress, NetworkError, NetworkLoader, encode};
pub use network::Network;
pub use relabelling::Relabelling;

/// One new tile in this many is a 4.
pub const HIGH_SPAWN_ODDS: usize = 10;
const HIGH_CHANCE: f32 = 1.0 / HIGH_SPAWN_ODDS as f32;
const NEW_TILES: [(Tile, f32); 2] =
    [(Tile::positive(1), 1.0 - HIGH_CHANCE), (Tile::positive(2), HIGH_CHANCE)];

/// About the network's prediction for an open, tidy board. Values are divided by it.
const TIDY_VALUE: f32 = 0.46;

/// Predictions below this are compressed, so that they keep their order and stay above 0.
const SOFT_FLOOR: f32 = 0.02;

/// While the sum of the tiles is below this, differences between estimates are scaled down.
const FULL_STAKES_SUM: f32 = 1024.0;
const MIN_STAKES: f32 = 0.1;

/// The cache has a slot for this much of a level's most work. More slots cost more to clear than they save.
const WORK_PER_CACHE_SLOT: u32 = 32;

/// The board as a bitboard, or `None` if the network cannot play it.
pub fn pack(board: &Board, variant: &Variant) -> Option<Bitboard> {
    let classic = Mode::Classic.rules();
    let is_classic = variant.table == classic.table && variant.deal == classic.deal;
    // It plays to last, which is no use against a limit of moves.
    let is_endless = variant.goal.moves.is_none();
    // Two of the highest tiles do not merge, but lowered ones would.
    let plays = is_classic && is_endless && board.highest_rank() < MAX_RANK;
    plays.then(|| Bitboard::pack(board, MAX_PACKED_RANK))?
}

pub struct NetworkModel {
    network: Arc<Network>,
    slides: &'static SlideTable,
    /// How much of an estimate's distance from 1 counts. The network does not see how large the
    /// highest tile is, so it takes the disorder of an opening for that of a late game.
    stakes: f32,
    estimates: ValueCache,
}

impl NetworkModel {
    pub fn new(network: Arc<Network>, root: Bitboard, level: Level) -> Self {
        let stakes = (root.tile_sum() as f32 / FULL_STAKES_SUM).min(1.0);
        let estimates =
            ValueCache::new((Self::limits(level).max_work / WORK_PER_CACHE_SLOT) as usize);
        Self { network, slides: SlideTable::get(), stakes: stakes.max(MIN_STAKES), estimates }
    }

    fn evaluate(&self, slid: Bitboard) -> f32 {
        let value = self.network.value(slid);
        let value = if value < SOFT_FLOOR {
            SOFT_FLOOR * SOFT_FLOOR / (2.0 * SOFT_FLOOR - value)
        } else {
            value
        };
        (1.0 - self.stakes) + value * (self.stakes / TIDY_VALUE)
    }
}

impl SearchModel<4> for NetworkModel {
    type Board = Bitboard;

    fn limits(level: Level) -> SearchLimits {
        match level {
            Level::Quick => SearchLimits {
                work_per_change: 25_000.0,
                max_work: 10_000,
                min_depth: 1,
                root_margin: 0.01,
                margin: 0.0,
            },
            Level::Strong => SearchLimits {
                work_per_change: 2_000_000.0,
                max_work: 125_000,
                min_depth: 2,
                root_margin: 0.02,
                margin: 0.001,
            },
        }
    }

    #[inline(always)]
    fn slides(&self, board: &Bitboard) -> [Option<Bitboard>; 4] {
        let [a, b, c, d] = self.slides.all(*board);
        let moved = |slid| if slid == *board { None } else { Some(slid) };
        [moved(a), moved(b), moved(c), moved(d)]
    }

    #[inline(always)]
    fn estimate(&self, slid: &Bitboard) -> f32 {
        self.estimates.get_or(*slid, || self.evaluate(*slid))
    }

    fn cost(&self) -> u32 {
        2
    }

    fn spawn_cells(&self, slid: &Bitboard) -> u64 {
        slid.empty_cells()
    }

    fn new_tiles(&self) -> &[(Tile, f32)] {
        &NEW_TILES
    }

    fn with_tile(&self, slid: &Bitboard, cell: u64, tile: Tile) -> Bitboard {
        slid.with_tile(cell, tile.rank())
    }

    fn key(&self, slid: &Bitboard) -> u64 {
        slid.0
    }
}
