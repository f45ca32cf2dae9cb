//! The search model for any rules: it slides with `rules` and evaluates with a heuristic.

use super::{
    Level,
    search::{SearchLimits, SearchModel},
};
use crate::rules::{Board, Lines, MAX_RANK, Placement, Table, Tile, Variant, slide};

/// With more empty cells than this it matters little where a tile lands, so only some are tried.
const MAX_SPAWN_CELLS: u32 = 6;
/// Only this many of the likeliest new tiles are tried.
const MAX_SPAWN_TILES: usize = 4;

/// The penalty for each tile, whatever its rank.
const TILE_PENALTY: f32 = 350.0;
/// The penalty per unit of a tile's weight.
const WEIGHT_PENALTY: f32 = 12.0;
/// The penalty per unit of weight that breaks a line's rising or falling order.
const DISORDER_PENALTY: f32 = 235.0;
/// The reward for two tiles that a slide would merge.
const PAIR_REWARD: f32 = 2400.0;
/// Where merges can destroy tiles, the penalty for losing all that is on the board, in `scale`s.
const LOSS_PENALTY: f32 = 4.0;

/// A board, and a bit for each cell that the next tile may be dealt to.
#[derive(Clone, Copy)]
pub struct SlidBoard {
    pub board: Board,
    pub allowed: u64,
}

pub struct HeuristicModel {
    variant: Variant,
    /// Each line of the board once.
    lines: Vec<&'static [u8]>,
    new_tiles: Vec<(Tile, f32)>,
    /// Indexed by rank, with 0 for an empty cell. It grows steeply, so large tiles matter most.
    weights: [f32; MAX_RANK as usize + 1],
    /// The penalty that halves a board's value.
    scale: f32,
    /// The sum of the root's magnitudes, if a merge can lower it and the goal needs it high.
    total_to_keep: Option<f32>,
}

impl HeuristicModel {
    pub fn new(root: &Board, variant: &Variant) -> Self {
        let (table, size) = (&variant.table, root.size());
        let doublings = table.magnitude(table.top_rank()).ilog2().max(1);
        let doublings_per_rank = (doublings as f32 / f32::from(table.top_rank())).max(0.5);
        let weights = std::array::from_fn(|rank| {
            let doublings = rank as f32 * doublings_per_rank;
            doublings * doublings * doublings
        });
        let directions = size.shape().directions().iter();
        let axes = Vec::from_iter(directions.filter(|it| it.unit() < [0.0, 0.0]));
        // The first term is more than all pairs can earn, which keeps every value above 0.
        let scale = PAIR_REWARD * (root.cells().len() * axes.len()) as f32 / 2.0
            + 2.0 * DISORDER_PENALTY * weights[usize::from(root.highest_rank())];
        let mut new_tiles = variant.deal.supply.chances();
        if new_tiles.len() > MAX_SPAWN_TILES {
            new_tiles.truncate(MAX_SPAWN_TILES);
            let total: f32 = new_tiles.iter().map(|(_, chance)| chance).sum();
            new_tiles.iter_mut().for_each(|(_, chance)| *chance /= total);
        }
        Self {
            lines: axes
                .into_iter()
                .flat_map(|&axis| Lines::of(size, axis))
                .map(|line| &line[..])
                .collect(),
            new_tiles,
            weights,
            scale,
            total_to_keep: (table.has_losses() && !variant.goal.clear).then(|| total(root, table)),
            variant: variant.clone(),
        }
    }

    /// The value of a board that has just slid, above 0 and at most about 1.
    pub fn evaluate(&self, board: &Board) -> f32 {
        let mut penalty: f32 = self.lines.iter().map(|line| self.line_penalty(board, line)).sum();
        if let Some(before) = self.total_to_keep {
            let lost = (1.0 - total(board, &self.variant.table) / before).max(0.0);
            penalty += LOSS_PENALTY * self.scale * lost;
        }
        self.scale / (self.scale + penalty)
    }

    /// The work of one slide and its evaluation.
    pub fn slide_cost(&self) -> u32 {
        (self.variant.size.cells() / 4 + 1) as u32
    }

    /// Stones and holes split a line into parts that are scored separately.
    fn line_penalty(&self, board: &Board, line: &[u8]) -> f32 {
        let (mut penalty, mut rise, mut fall) = (0.0, 0.0_f32, 0.0_f32);
        let (cells, mut last_weight, mut mergeable) = (board.cells(), None, None);
        for &at in line {
            let cell = cells[at as usize];
            if cell.is_fixed() {
                penalty += DISORDER_PENALTY * rise.min(fall);
                (rise, fall, last_weight, mergeable) = (0.0, 0.0, None, None);
                continue;
            }
            let weight = self.weights[cell.rank().unwrap_or(0) as usize];
            let slope = weight - last_weight.replace(weight).unwrap_or(weight);
            rise += slope.max(0.0);
            fall += (-slope).max(0.0);
            if let Some(tile) = cell.as_tile() {
                let pairs =
                    mergeable.is_some_and(|last| self.variant.table.go_together(last, tile));
                penalty +=
                    TILE_PENALTY + WEIGHT_PENALTY * weight - if pairs { PAIR_REWARD } else { 0.0 };
                mergeable = (!pairs).then_some(tile);
            }
        }
        penalty + DISORDER_PENALTY * rise.min(fall)
    }
}

impl<const N: usize> SearchModel<N> for HeuristicModel {
    type Board = SlidBoard;

    /// The margins are wide, since the heuristic cannot see a dead end coming.
    fn limits(level: Level) -> SearchLimits {
        match level {
            Level::Quick => SearchLimits {
                work_per_change: 40_000.0,
                max_work: 10_000,
                min_depth: 1,
                root_margin: 0.1,
                margin: 0.01,
            },
            Level::Strong => SearchLimits {
                work_per_change: 3_000_000.0,
                max_work: 200_000,
                min_depth: 2,
                root_margin: 0.1,
                margin: 0.01,
            },
        }
    }

    fn slides(&self, SlidBoard { board, .. }: &SlidBoard) -> [Option<SlidBoard>; N] {
        let is_behind = self.variant.deal.placement == Placement::Behind;
        std::array::from_fn(|index| {
            let slid = slide(board, &self.variant, board.size().shape().directions()[index])?;
            Some(SlidBoard {
                board: slid.board,
                allowed: if is_behind { slid.far_ends } else { u64::MAX },
            })
        })
    }

    fn estimate(&self, slid: &SlidBoard) -> f32 {
        self.evaluate(&slid.board)
    }

    fn cost(&self) -> u32 {
        N as u32 * self.slide_cost()
    }

    fn spawn_cells(&self, slid: &SlidBoard) -> u64 {
        let free = slid.board.empty_bits() & slid.allowed;
        let stride = free.count_ones().div_ceil(MAX_SPAWN_CELLS).max(1) as usize;
        (0..64)
            .filter(|at| free >> at & 1 == 1)
            .step_by(stride)
            .fold(0, |cells, at| cells | 1 << at)
    }

    fn new_tiles(&self) -> &[(Tile, f32)] {
        &self.new_tiles
    }

    /// Where a move deals several tiles, the others are the likeliest tile in the next free cells.
    fn with_tile(&self, slid: &SlidBoard, cell: u64, tile: Tile) -> SlidBoard {
        let (mut board, first) = (slid.board, cell.trailing_zeros());
        board.cells_mut()[first as usize] = tile.into();
        for _ in 1..self.variant.deal.after_move {
            let free = (board.empty_bits() & slid.allowed).rotate_right(first);
            if free != 0 {
                board.cells_mut()[((first + free.trailing_zeros()) % 64) as usize] =
                    self.new_tiles[0].0.into();
            }
        }
        SlidBoard { board, ..*slid }
    }

    fn key(&self, slid: &SlidBoard) -> u64 {
        let word = |cells: &[crate::rules::Cell]| {
            cells.iter().fold(0, |word, cell| word << 8 | u64::from(cell.to_byte()))
        };
        slid.board.cells().chunks(8).fold(slid.allowed, |key, cells| mix(mix(key) ^ word(cells)))
    }
}

fn total(board: &Board, table: &Table) -> f32 {
    board.tiles().map(|(_, tile)| table.magnitude(tile.rank())).sum::<u128>() as f32
}

/// A bijective hash. The table holds only keys, so two boards must all but never share one.
fn mix(word: u64) -> u64 {
    let spread = (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread ^ spread >> 29
}
