//! The classic 4×4 board in one `u64`, moved with a lookup table.

use std::sync::LazyLock;

use crate::rules::{Board, Rank, Size};

/// Four bits a cell, holding its rank, from the top left in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

/// The highest rank that a cell holds. Two of these merge into one tile of the same rank.
pub const MAX_PACKED_RANK: Rank = 15;

/// The highest rank of a new tile. Lowering leaves ranks up to this alone.
const MAX_SPAWN_RANK: Rank = 2;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

impl Bitboard {
    /// Packs a 4×4 board, [lowered](Self::lowered) to `ceiling`. `None` for another size, with
    /// stones or holes, or if a rank still needs more than four bits.
    pub fn pack(board: &Board, ceiling: Rank) -> Option<Self> {
        if board.size() != Size::CLASSIC || board.cells().iter().any(|cell| cell.is_fixed()) {
            return None;
        }
        let ranks = lower(std::array::from_fn(|at| board.cells()[at].to_byte()), ceiling);
        ranks.iter().all(|&rank| rank <= MAX_PACKED_RANK).then(|| Self::from_ranks(ranks))
    }

    /// Brings the highest tile down toward the rank `ceiling`. Each step finds the highest rank
    /// missing from the board and lowers all tiles above it by one, so the same tiles still merge.
    pub fn lowered(self, ceiling: Rank) -> Self {
        Self::from_ranks(lower(self.ranks(), ceiling))
    }

    /// Each cell's rank, with 0 for an empty one.
    #[inline(always)]
    pub fn ranks(self) -> [Rank; 16] {
        std::array::from_fn(|at| (self.0 >> (4 * at) & 15) as Rank)
    }

    pub fn tile_sum(self) -> u32 {
        self.ranks().into_iter().filter(|&rank| rank > 0).map(|rank| 1 << rank).sum()
    }

    pub fn from_ranks(ranks: [Rank; 16]) -> Self {
        Self(ranks.iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank)))
    }

    /// A word with the lowest bit of each empty cell set.
    #[inline(always)]
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & LOW_BITS
    }

    /// Puts a tile in the cell that has this bit in [`Self::empty_cells`].
    #[inline(always)]
    pub fn with_tile(self, cell: u64, rank: Rank) -> Self {
        Self(self.0 | (cell * u64::from(rank)))
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// Left and right exchanged.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
        let bits = swap_nibbles(self.0);
        Self((bits & LOW_BYTES) << 8 | (bits >> 8 & LOW_BYTES))
    }

    #[inline(always)]
    pub fn rotated_180(self) -> Self {
        Self(swap_nibbles(self.0.swap_bytes()))
    }
}

fn lower(mut ranks: [Rank; 16], ceiling: Rank) -> [Rank; 16] {
    let highest = ranks.into_iter().max().unwrap_or(0);
    for top in (ceiling + 1..=highest).rev() {
        let missing = |rank: &Rank| !ranks.contains(rank);
        let Some(gap) = (MAX_SPAWN_RANK + 1..top).rev().find(missing) else { break };
        ranks.iter_mut().filter(|rank| **rank > gap).for_each(|rank| *rank -= 1);
    }
    ranks
}

#[inline(always)]
fn swap_nibbles(bits: u64) -> u64 {
    (bits & LOW_NIBBLES) << 4 | (bits >> 4 & LOW_NIBBLES)
}

/// Every row, slid left and slid right.
pub struct SlideTable(Box<[[u16; 2]; 1 << 16]>);

impl SlideTable {
    /// Built on first use.
    pub fn get() -> &'static Self {
        static SLIDES: LazyLock<SlideTable> = LazyLock::new(|| {
            let reversed = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
            let both = |row| [slide_left(row), reversed(slide_left(reversed(row)))];
            let rows: Vec<_> = (0..=u16::MAX).map(both).collect();
            SlideTable(rows.try_into().expect("a row is 16 bits"))
        });
        &SLIDES
    }

    /// The board after each of `Direction::ARROWS`. It is unchanged where the move changes nothing.
    #[inline(always)]
    pub fn all(&self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.sideways(board);
        let [up, down] = self.sideways(board.transposed());
        [left, right, up.transposed(), down.transposed()]
    }

    #[inline(always)]
    fn sideways(&self, Bitboard(bits): Bitboard) -> [Bitboard; 2] {
        let row = |shift: u32| self.0[usize::from((bits >> shift) as u16)];
        let (a, b, c, d) = (row(0), row(16), row(32), row(48));
        let join = |a: u16, b: u16, c: u16, d: u16| {
            Bitboard(u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48)
        };
        [join(a[0], b[0], c[0], d[0]), join(a[1], b[1], c[1], d[1])]
    }
}

fn slide_left(row: u16) -> u16 {
    let (mut slid, mut shift, mut mergeable) = (0, 0, 0);
    for rank in [row & 15, row >> 4 & 15, row >> 8 & 15, row >> 12] {
        if rank == 0 {
            continue;
        }
        if rank == mergeable {
            slid += u16::from(rank < MAX_PACKED_RANK.into()) << (shift - 4);
            mergeable = 0;
        } else {
            slid |= rank << shift;
            (shift, mergeable) = (shift + 4, rank);
        }
    }
    slid
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::rules::{Cell, Direction, MAX_RANK, Mode, slide};

    /// Boards with many gaps and equal neighbours, from a few ranks up to `max_rank`.
    fn boards(max_rank: Rank) -> impl Strategy<Value = Board> {
        (any::<[u8; 16]>(), prop::collection::vec(1..=max_rank, 1..10)).prop_map(
            |(picks, ranks)| {
                let mut board = Board::empty(Size::CLASSIC);
                for (cell, pick) in board.cells_mut().iter_mut().zip(picks) {
                    let rank = ranks.get(usize::from(pick) % (ranks.len() + 1));
                    *cell = rank.map_or(Cell::EMPTY, |&rank| Cell::tile(rank));
                }
                board
            },
        )
    }

    fn parsed(text: &str, ceiling: Rank) -> Option<Bitboard> {
        Bitboard::pack(&Board::parse(text, Mode::Classic).unwrap(), ceiling)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000,
            rng_seed: RngSeed::Fixed(2048),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn slides_match_the_rules(board in boards(MAX_PACKED_RANK - 1)) {
            let pack = |board: &Board| Bitboard::pack(board, MAX_PACKED_RANK).unwrap();
            let expected = Direction::ARROWS.map(|direction| {
                pack(&slide(&board, Mode::Classic, direction).map_or(board, |slid| slid.board))
            });
            prop_assert_eq!(SlideTable::get().all(pack(&board)), expected);
            let empty = board.empty_cells().map(|at| 1 << (4 * at)).sum::<u64>();
            prop_assert_eq!(pack(&board).empty_cells(), empty);
        }

        #[test]
        fn lowered_tiles_move_and_merge_as_the_real_ones_do(board in boards(MAX_RANK - 1)) {
            let packed = Bitboard::pack(&board, 13).unwrap();
            for (direction, slid) in Direction::ARROWS.into_iter().zip(SlideTable::get().all(packed)) {
                let real = slide(&board, Mode::Classic, direction).map(|slid| slid.board);
                prop_assert_eq!(slid != packed, real.is_some());
                let real = Bitboard::pack(&real.unwrap_or(board), 13);
                prop_assert!(real.is_none_or(|real| real.empty_cells() == slid.empty_cells()));
            }
        }
    }

    #[test]
    fn lowering_closes_the_highest_gaps() {
        assert_eq!(
            parsed("131072,32768,16384,512/0,0,0,64/0,0,0,0/0,0,4,2", 13),
            parsed("8192,4096,2048,512/0,0,0,64/0,0,0,0/0,0,4,2", 15),
        );
    }

    #[test]
    fn consecutive_ranks_may_not_fit() {
        let consecutive = "65536,32768,16384,8192/512,1024,2048,4096/256,128,64,32/0,0,8,16";
        assert_eq!(parsed(consecutive, 13), None);
    }
}
