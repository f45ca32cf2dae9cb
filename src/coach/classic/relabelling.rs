//! Shows the network large tiles by their order, not by their rank.
//!
//! The highest rank on a board becomes 15, the next highest 14, and so on down to the tile 128.
//! Small tiles move the same way among any large ones, so what is learned beside 2048, 512 and 256
//! also applies beside 16384, 8192 and 4096.

use super::Bitboard;

/// The rank of 128. Lower ranks keep their labels.
const FIRST_LARGE_RANK: usize = 7;
const LARGE_RANK_SETS: usize = 1 << (16 - FIRST_LARGE_RANK);

/// Both tables are indexed by a byte of a bitboard, which is two cells.
pub struct Relabelling {
    /// A bit for each large rank in the byte.
    large_ranks: Box<[u16; 256]>,
    /// For each set of large ranks on a board, each byte with its new labels.
    labels: Box<[[u8; 256]; LARGE_RANK_SETS]>,
}

impl Relabelling {
    pub fn new() -> Self {
        let large_ranks =
            |byte: usize| ((1_u16 << (byte & 15)) | (1_u16 << (byte >> 4))) >> FIRST_LARGE_RANK;
        let labels = Vec::from_iter((0..LARGE_RANK_SETS).map(byte_labels));
        Self {
            large_ranks: Box::new(std::array::from_fn(large_ranks)),
            labels: labels.try_into().expect("there is a table for each set"),
        }
    }

    #[inline(always)]
    pub fn apply(&self, board: Bitboard) -> Bitboard {
        // Written out, since a build optimised for size does not unroll loops.
        let [a, b, c, d, e, f, g, h] = board.0.to_le_bytes();
        let ranks = |byte: u8| self.large_ranks[usize::from(byte)];
        let set = (ranks(a) | ranks(b) | ranks(c) | ranks(d))
            | (ranks(e) | ranks(f) | ranks(g) | ranks(h));
        let labels = &self.labels[usize::from(set) % LARGE_RANK_SETS];
        let new = |byte: u8| labels[usize::from(byte)];
        let bytes = [new(a), new(b), new(c), new(d), new(e), new(f), new(g), new(h)];
        Bitboard(u64::from_le_bytes(bytes))
    }
}

/// Gives a relabelled board's highest tiles the label 15, even if they are below 128. Training sees
/// so few boards without a large tile that the network overrates them, and would put off making 128.
#[inline(always)]
pub fn with_large_tile(board: Bitboard) -> Bitboard {
    const LABELS_FROM_8: u64 = 0x8888_8888_8888_8888;
    if board.0 & LABELS_FROM_8 != 0 { board } else { highest_as_large(board) }
}

#[cold]
fn highest_as_large(board: Bitboard) -> Bitboard {
    let ranks = board.ranks();
    let highest = ranks.into_iter().fold(1, u8::max);
    Bitboard::from_ranks(ranks.map(|rank| if rank == highest { 15 } else { rank }))
}

fn byte_labels(large_ranks: usize) -> [u8; 256] {
    let labels: [u8; 16] = std::array::from_fn(|rank| match rank.checked_sub(FIRST_LARGE_RANK) {
        Some(bit) => 15 - (large_ranks >> (bit + 1)).count_ones() as u8,
        None => rank as u8,
    });
    std::array::from_fn(|byte| labels[byte & 15] | labels[byte >> 4] << 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_tiles_keep_only_their_order() {
        let relabelling = Relabelling::new();
        for (board, expected) in [
            (0x0012_3456_0000_0000, 0x0012_3456_0000_0000),
            (0xb997_6543_0001_0000, 0xfeed_6543_0001_0000),
            (0xfedc_89ab_7654_0123, 0xfedc_89ab_7654_0123),
        ] {
            assert_eq!(relabelling.apply(Bitboard(board)), Bitboard(expected));
        }
    }

    #[test]
    fn the_highest_tiles_stand_in_for_a_large_one() {
        assert_eq!(with_large_tile(Bitboard(0x5521)), Bitboard(0xff21));
        assert_eq!(with_large_tile(Bitboard(0xf621)), Bitboard(0xf621));
    }
}
