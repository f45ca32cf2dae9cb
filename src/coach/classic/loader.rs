//! The file of weights: reading it a little at a time, and writing it.
//!
//! The file is [`MAGIC`] and then one zlib stream: the high byte of every weight, then the low
//! byte of every weight. Most weights are rounded so that the low byte is 0, which compresses well.

use std::io::{Cursor, Read, Write};

use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};

use super::{Network, SlideTable, tuples::WEIGHT_COUNT};

/// The last byte is the version of the format and of the tuples.
const MAGIC: &[u8; 8] = b"M2048NT2";

/// How many bytes a step inflates.
const STEP_BYTES: usize = 1 << 18;
const STEPS_PER_PLANE: usize = WEIGHT_COUNT / STEP_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("this is not a file of weights for this version of the coach")]
    Unknown,
    #[error("the coach's weights are damaged or cut short")]
    Damaged,
}

/// Reads a [`Network`] in short steps, for a thread that also draws frames.
pub struct NetworkLoader<B> {
    stream: ZlibDecoder<Cursor<B>>,
    weights: Vec<i16>,
    steps_done: usize,
}

/// The result of [`NetworkLoader::step`].
pub enum LoadProgress<B> {
    Unfinished(NetworkLoader<B>),
    Finished(Network),
}

impl<B: AsRef<[u8]>> NetworkLoader<B> {
    pub fn new(file: B) -> Result<Self, NetworkError> {
        if !file.as_ref().starts_with(MAGIC) {
            return Err(NetworkError::Unknown);
        }
        let mut rest = Cursor::new(file);
        rest.set_position(MAGIC.len() as u64);
        let weights = Vec::with_capacity(WEIGHT_COUNT);
        Ok(Self { stream: ZlibDecoder::new(rest), weights, steps_done: 0 })
    }

    /// Does at most about 2 ms of work on a desktop.
    pub fn step(mut self) -> Result<LoadProgress<B>, NetworkError> {
        match (self.steps_done / STEPS_PER_PLANE, self.steps_done % STEPS_PER_PLANE) {
            (0, _) => {
                let high_bytes = self.inflate()?;
                self.weights.extend(high_bytes.into_iter().map(|byte| i16::from(byte) << 8));
            }
            (1, part) => {
                let low_bytes = self.inflate()?;
                for (weight, byte) in self.weights[part * STEP_BYTES..].iter_mut().zip(low_bytes) {
                    *weight |= i16::from(byte);
                }
            }
            // Built here, so that the first search does not have to.
            (_, 0) => _ = SlideTable::get(),
            _ => return self.finish().map(LoadProgress::Finished),
        }
        self.steps_done += 1;
        Ok(LoadProgress::Unfinished(self))
    }

    fn inflate(&mut self) -> Result<Vec<u8>, NetworkError> {
        let mut bytes = vec![0; STEP_BYTES];
        self.stream.read_exact(&mut bytes).map_err(|_| NetworkError::Damaged)?;
        Ok(bytes)
    }

    fn finish(mut self) -> Result<Network, NetworkError> {
        // Reading on to the end is what checks the stream's checksum.
        let has_ended = |reader: &mut dyn Read| matches!(reader.read(&mut [0]), Ok(0));
        if !has_ended(&mut self.stream) || !has_ended(self.stream.get_mut()) {
            return Err(NetworkError::Damaged);
        }
        Ok(Network::new(self.weights.try_into().expect("every weight has been read")))
    }
}

/// The file for these weights, which are in [`Network::UNIT`]s.
pub fn encode(weights: &[i16; WEIGHT_COUNT]) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(MAGIC.to_vec(), Compression::best());
    let written = [8, 0].into_iter().try_for_each(|shift| {
        let bytes: Vec<u8> = weights.iter().map(|weight| (weight >> shift) as u8).collect();
        stream.write_all(&bytes)
    });
    written.and_then(|()| stream.finish()).expect("writing to memory does not fail")
}
