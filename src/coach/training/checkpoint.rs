//! A paused training run, as bytes.

use super::Training;
use crate::coach::classic::Bitboard;

const MAGIC: &[u8; 8] = b"M2048TR2";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a whole training checkpoint")]
pub struct CheckpointError;

impl Training {
    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        for count in [self.seed, self.rounds_done, self.moves_learned] {
            bytes.extend_from_slice(&count.to_le_bytes());
        }
        for number in self.learner.weights.iter().chain(self.learner.errors.as_flattened()) {
            bytes.extend_from_slice(&number.to_le_bytes());
        }
        for boards in &self.starts.stages {
            bytes.extend_from_slice(&(boards.len() as u64).to_le_bytes());
            bytes.extend(boards.iter().flat_map(|board| board.0.to_le_bytes()));
        }
        bytes
    }

    pub fn resume(checkpoint: &[u8]) -> Result<Self, CheckpointError> {
        let rest = &mut checkpoint.strip_prefix(MAGIC).ok_or(CheckpointError)?;
        let mut training = Self::new(u64::from_le_bytes(take(rest)?));
        training.rounds_done = u64::from_le_bytes(take(rest)?);
        training.moves_learned = u64::from_le_bytes(take(rest)?);
        let learner = &mut training.learner;
        for number in learner.weights.iter_mut().chain(learner.errors.as_flattened_mut()) {
            *number = f32::from_le_bytes(take(rest)?);
        }
        for boards in &mut training.starts.stages {
            boards.clear();
            for _ in 0..u64::from_le_bytes(take(rest)?) {
                boards.push(Bitboard(u64::from_le_bytes(take(rest)?)));
            }
        }
        let is_whole = rest.is_empty() && !training.starts.stages[0].is_empty();
        is_whole.then_some(training).ok_or(CheckpointError)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], CheckpointError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(CheckpointError)?;
    *bytes = rest;
    Ok(*first)
}
