//! The trained weights, and the value that they give a board.

use super::{
    Bitboard, LoadProgress, NetworkError, NetworkLoader, Relabelling,
    relabelling::with_large_tile,
    tuples::{PerWeight, WEIGHT_COUNT, symmetries, weight_indices},
};

/// Evaluates positions of the classic 4×4 game. Takes 17 MB of memory.
pub struct Network {
    weights: PerWeight<i16>,
    relabelling: Relabelling,
}

impl Network {
    /// The value that a weight of 1 stands for.
    pub(in crate::coach) const UNIT: f32 = 1.0 / 65536.0;

    pub(super) fn new(weights: PerWeight<i16>) -> Self {
        Self { weights, relabelling: Relabelling::new() }
    }

    /// The file that is built into the program. The web has none, and fetches it instead.
    pub fn built_in() -> Option<&'static [u8]> {
        #[cfg(target_arch = "wasm32")]
        return None;
        #[cfg(not(target_arch = "wasm32"))]
        {
            static FILE: &[u8] = include_bytes!("../../../assets/coach/weights.bin");
            Some(FILE)
        }
    }

    /// Loads the whole file at once. [`NetworkLoader`] does the same in short steps.
    pub fn from_bytes(file: &[u8]) -> Result<Self, NetworkError> {
        let mut loader = NetworkLoader::new(file)?;
        loop {
            match loader.step()? {
                LoadProgress::Unfinished(rest) => loader = rest,
                LoadProgress::Finished(network) => return Ok(network),
            }
        }
    }

    /// The share of the coming moves that a board which has just slid is expected to survive.
    pub(super) fn value(&self, slid: Bitboard) -> f32 {
        let [a, b, c, d, e, f, g, h] = symmetries(with_large_tile(self.relabelling.apply(slid)));
        let sum = (self.sum(a) + self.sum(b) + self.sum(c) + self.sum(d))
            + (self.sum(e) + self.sum(f) + self.sum(g) + self.sum(h));
        sum as f32 * Self::UNIT
    }

    #[inline(always)]
    fn sum(&self, symmetry: Bitboard) -> i32 {
        let [a, b, c, d, e, f, g, h] = weight_indices(symmetry);
        let weight = |at: usize| i32::from(self.weights[at % WEIGHT_COUNT]);
        (weight(a) + weight(b) + weight(c) + weight(d))
            + (weight(e) + weight(f) + weight(g) + weight(h))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::classic::{encode, tuples::per_weight};

    #[test]
    fn weights_survive_their_file() {
        let mut weights = per_weight(0);
        weights[..5].copy_from_slice(&[i16::MIN, -257, -1, 128, i16::MAX]);
        weights[WEIGHT_COUNT - 1] = 300;
        let network = Network::from_bytes(&encode(&weights)).unwrap();
        assert!(network.weights == weights);
    }

    #[test]
    fn a_boards_rotations_and_reflections_have_one_value() {
        let network = Network::from_bytes(Network::built_in().unwrap()).unwrap();
        let board = Bitboard(0x0010_0123_2345_9876);
        let mut boards = symmetries(board).map(|symmetry| symmetry.0).to_vec();
        boards.sort_unstable();
        boards.dedup();
        assert_eq!(boards.len(), 8);
        assert!(network.value(board) > 0.0);
        assert_eq!(
            symmetries(board).map(|symmetry| network.value(symmetry)),
            [network.value(board); 8]
        );
    }
}
