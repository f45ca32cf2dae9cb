//! A penalty that teaches the network to keep its highest tile in a corner.
//!
//! Left alone, self-play settles on keeping it in the middle of an edge, which ends games sooner.

use crate::coach::classic::Bitboard;

/// The rank of 128. Up to it, the highest tile may be anywhere.
const MAX_FREE_RANK: u8 = 7;

const PENALTY_PER_RANK: f32 = 0.001;

/// The fraction of its value that a board loses.
#[inline(always)]
pub fn penalty(slid: Bitboard) -> f32 {
    let ranks = slid.ranks();
    let highest = ranks.into_iter().fold(0, u8::max);
    let is_in_corner = [0, 3, 12, 15].iter().any(|&at| ranks[at] == highest);
    let excess = if is_in_corner { 0 } else { highest.saturating_sub(MAX_FREE_RANK) };
    PENALTY_PER_RANK * f32::from(excess)
}
