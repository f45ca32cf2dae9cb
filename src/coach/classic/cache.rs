//! Remembers the values of recent boards. A search meets most boards several times, and the
//! network's weights are slow to read, since they are spread over much memory.

use std::cell::Cell;

use super::Bitboard;

/// Each board has one slot, which it takes from whichever board was there.
pub struct ValueCache {
    /// An unused slot holds the empty board, which no slide leaves.
    slots: Box<[Cell<(Bitboard, f32)>]>,
}

impl ValueCache {
    pub fn new(min_slots: usize) -> Self {
        Self { slots: vec![Cell::default(); min_slots.next_power_of_two()].into() }
    }

    #[inline(always)]
    pub fn get_or(&self, slid: Bitboard, evaluate: impl FnOnce() -> f32) -> f32 {
        let hash = slid.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize;
        let slot = &self.slots[hash & (self.slots.len() - 1)];
        if slot.get().0 != slid {
            slot.set((slid, evaluate()));
        }
        slot.get().1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_evaluated_again_only_after_losing_its_slot() {
        let cache = ValueCache::new(1);
        assert_eq!(cache.get_or(Bitboard(0x21), || 0.5), 0.5);
        assert_eq!(cache.get_or(Bitboard(0x21), || unreachable!()), 0.5);
        assert_eq!(cache.get_or(Bitboard(0x12), || 0.25), 0.25);
        assert_eq!(cache.get_or(Bitboard(0x21), || 0.75), 0.75);
    }
}
