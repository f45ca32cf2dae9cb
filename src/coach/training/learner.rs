//! Temporal-coherence learning (Beal and Smith, 1999) of how long a position survives.

use crate::coach::classic::{
    Bitboard, Relabelling,
    tuples::{PerWeight, WEIGHT_COUNT, WEIGHTS_PER_BOARD, per_weight, symmetries, weight_indices},
};

/// How much of a position's target comes from what happened, and not from the next estimate.
const LAMBDA: f32 = 0.6;

/// A move this far ahead counts 1/e.
const HORIZON: f32 = 4000.0;

/// The first four tuples learn alone at first. The others then learn what those cannot express.
const EARLY_FEATURES: usize = WEIGHTS_PER_BOARD / 2;
const EARLY_WEIGHTS: usize = WEIGHT_COUNT / 2;

/// The weights that a board selects.
pub type Features = [u32; WEIGHTS_PER_BOARD];

/// A board that has just slid, in a game that is to be learned from.
pub struct Step {
    pub features: Features,
    /// The fraction of its value that the board loses if its highest tile is not in a corner.
    pub penalty: f32,
}

pub struct TdLearner {
    pub weights: PerWeight<f32>,
    /// The sum of each weight's errors, and the sum of their sizes. A weight learns fast while
    /// its errors agree in sign, and settles as they cancel.
    pub errors: PerWeight<[f32; 2]>,
    relabelling: Relabelling,
}

impl TdLearner {
    pub fn new() -> Self {
        // An early weight starts at the rate 1. A late one starts at 0, so as not to upset them.
        let mut errors = per_weight([0.0, 0.125]);
        errors[..EARLY_WEIGHTS].fill([1e-12; 2]);
        Self { weights: per_weight(0.0), errors, relabelling: Relabelling::new() }
    }

    #[inline(always)]
    pub fn features(&self, slid: Bitboard) -> Features {
        let mut features = [0; _];
        for (place, symmetry) in symmetries(self.relabelling.apply(slid)).into_iter().enumerate() {
            for (tuple, index) in weight_indices(symmetry).into_iter().enumerate() {
                features[8 * tuple + place] = index as u32;
            }
        }
        features
    }

    /// The share of the coming moves that a board is expected to survive, later ones counting less.
    #[inline(always)]
    pub fn value(&self, features: &Features) -> f32 {
        total(features, |at| self.weights[at as usize % WEIGHT_COUNT])
    }

    /// Learns from consecutive boards, last first. `next_value` is the value of the board that
    /// follows them, or `None` if the game ended. If `is_early`, only the first four tuples learn.
    pub fn learn(&mut self, path: &[Step], next_value: Option<f32>, is_early: bool) {
        let count = if is_early { EARLY_FEATURES } else { WEIGHTS_PER_BOARD };
        let one_move_before = |value: f32| value + (1.0 - value) * (1.0 / HORIZON);
        let mut later = next_value.map_or(0.0, one_move_before);
        for Step { features, penalty } in path.iter().rev() {
            let (target, value) = (later * (1.0 - penalty), self.value(features));
            let learned = value + self.correct(&features[..count], target - value);
            later = one_move_before(LAMBDA * target + (1.0 - LAMBDA) * learned);
        }
    }

    /// Returns the total change to the board's weights.
    fn correct(&mut self, features: &[u32], error: f32) -> f32 {
        let (weights, errors) = (&mut *self.weights, &mut *self.errors);
        let mut rates = [0.0; _];
        let share = error / EARLY_FEATURES as f32;
        for (rate, &at) in rates.iter_mut().zip(features) {
            let at = at as usize % WEIGHT_COUNT;
            let [sum, sizes] = errors[at];
            *rate = sum.abs() / sizes;
            errors[at] = [sum + error, sizes + error.abs()];
            weights[at] += share * *rate;
        }
        share * total(&rates, |rate| rate)
    }
}

/// Adds in four columns, which a processor can do at the same time.
#[inline(always)]
fn total<T: Copy>(items: &[T; WEIGHTS_PER_BOARD], number: impl Fn(T) -> f32) -> f32 {
    let [mut a, mut b, mut c, mut d] = [0.0; 4];
    for &[e, f, g, h] in items.as_chunks().0 {
        (a, b, c, d) = (a + number(e), b + number(f), c + number(g), d + number(h));
    }
    (a + b) + (c + d)
}
