//! Which weights a board selects. The network's value of a board is their sum.

use super::Bitboard;

/// Six cells have 2^24 contents, but games reach few of them. So they are hashed to this many
/// bits, and training settles each collision in favour of the commoner contents.
const TABLE_BITS: u32 = 20;

const TUPLE_COUNT: usize = 8;

/// The weights of all the tuples' tables, end to end.
pub const WEIGHT_COUNT: usize = TUPLE_COUNT << TABLE_BITS;

/// Each tuple in each of the eight symmetries.
pub const WEIGHTS_PER_BOARD: usize = 8 * TUPLE_COUNT;

/// One `T` for each weight. The fixed length lets the compiler drop bounds checks.
pub type PerWeight<T> = Box<[T; WEIGHT_COUNT]>;

pub fn per_weight<T: Clone>(value: T) -> PerWeight<T> {
    let Ok(table) = vec![value; WEIGHT_COUNT].try_into() else {
        unreachable!("the length is WEIGHT_COUNT")
    };
    table
}

/// The board in all its rotations and reflections.
#[inline(always)]
pub fn symmetries(board: Bitboard) -> [Bitboard; 8] {
    let (a, b) = (board, board.transposed());
    let (c, d) = (a.mirrored(), b.mirrored());
    [a, b, c, d, a.rotated_180(), b.rotated_180(), c.rotated_180(), d.rotated_180()]
}

/// The index of each tuple's weight. The tuples are these cells:
///
/// ```text
/// ####   ....   ###.   ....   ..##   ###.   ...#   ##..
/// ##..   ####   ###.   ###.   ###.   .#..   ####   #...
/// ....   ##..   ....   ###.   .#..   .##.   #...   ###.
/// ....   ....   ....   ....   ....   ....   ....   ....
/// ```
#[inline(always)]
pub fn weight_indices(Bitboard(bits): Bitboard) -> [usize; TUPLE_COUNT] {
    let (upper, middle) = (bits as u32, (bits >> 16) as u32);
    [
        index(0, upper & 0xff_ffff),
        index(1, middle & 0xff_ffff),
        index(2, upper & 0xfff | upper >> 4 & 0xff_f000),
        index(3, middle & 0xfff | middle >> 4 & 0xff_f000),
        index(4, upper >> 8 & 0xf_ffff | middle & 0xf0_0000),
        index(5, upper & 0xfff | upper >> 8 & 0xf000 | middle >> 4 & 0xff_0000),
        index(6, (bits >> 12) as u32 & 0xff_ffff),
        index(7, upper & 0xff | upper >> 8 & 0xf00 | middle >> 4 & 0xff_f000),
    ]
}

/// The first cell is left out of the hash, so that boards which differ in it share a cache line.
#[inline(always)]
fn index(table: usize, cells: u32) -> usize {
    let hash = (cells >> 4).wrapping_mul(0x9e37_79b1) >> (32 - TABLE_BITS);
    table << TABLE_BITS | (hash ^ cells & 15) as usize
}
