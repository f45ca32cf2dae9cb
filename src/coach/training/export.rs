//! Rounds the weights so that they fit in a small file.

use super::Training;
use crate::coach::classic::{
    Network, encode,
    tuples::{WEIGHT_COUNT, per_weight},
};

/// What the rarely used weights are rounded to a multiple of. It leaves their low byte 0.
const COARSEST_STEP: f32 = 256.0;
/// The step is halved for a weight that is used this much, relative to the mean.
const FIRST_HALVING: f64 = 1.0;

impl Training {
    /// The file that [`Network::from_bytes`] reads.
    pub fn network_file(&self) -> Vec<u8> {
        // The total size of a weight's errors tells how often it is used.
        let uses = || self.learner.errors.iter().map(|&[_, sizes]| f64::from(sizes));
        let mean_use = uses().sum::<f64>() / WEIGHT_COUNT as f64;
        let mut rounded = per_weight(0);
        for ((rounded, weight), used) in rounded.iter_mut().zip(&*self.learner.weights).zip(uses())
        {
            let step = step(used / mean_use);
            *rounded = ((weight / Network::UNIT / step).round() * step) as i16;
        }
        encode(&rounded)
    }
}

/// The power of two that a weight is rounded to a multiple of. Halving it for four times the use
/// gives the least squared error for the file's size.
fn step(relative_use: f64) -> f32 {
    let (mut step, mut threshold) = (COARSEST_STEP, FIRST_HALVING);
    while step > 1.0 && relative_use > threshold {
        (step, threshold) = (step / 2.0, threshold * 4.0);
    }
    step
}
