//! The file of weights: reading it a little at a time, and writing it.
//!
//! The file is [`MAGIC`] and then one zlib stream of blocks. A block has a bit for each of its
//! weights, set unless the weight is 0. The high bytes of those weights follow, then their low
//! bytes. Most are rounded so that the low byte is 0, which compresses well.

use std::io::{Cursor, Read, Write};

use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};

use super::{Network, SlideTable, tuples::WEIGHT_COUNT};

/// The last byte is the version of the format and of the tuples.
const MAGIC: &[u8; 8] = b"M2048NT2";

/// A step reads one block.
const BLOCK_WEIGHTS: usize = 1 << 18;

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
    has_slide_table: bool,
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
        Ok(Self { stream: ZlibDecoder::new(rest), weights, has_slide_table: false })
    }

    /// Does at most about 2 ms of work on a desktop.
    pub fn step(mut self) -> Result<LoadProgress<B>, NetworkError> {
        if self.weights.len() < WEIGHT_COUNT {
            self.read_block()?;
        } else if !self.has_slide_table {
            // Built here, so that the first search does not have to.
            SlideTable::get();
            self.has_slide_table = true;
        } else {
            return self.finish().map(LoadProgress::Finished);
        }
        Ok(LoadProgress::Unfinished(self))
    }

    fn read_block(&mut self) -> Result<(), NetworkError> {
        let bits = self.inflate(BLOCK_WEIGHTS / 8)?;
        let words = bits.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let count = words.clone().map(|word| word.count_ones() as usize).sum();
        let (high, low) = (self.inflate(count)?, self.inflate(count)?);
        let mut next = 0;
        for mut word in words {
            let mut weights = [0; 64];
            while word != 0 {
                weights[word.trailing_zeros() as usize] =
                    i16::from_be_bytes([high[next], low[next]]);
                (word, next) = (word & (word - 1), next + 1);
            }
            self.weights.extend_from_slice(&weights);
        }
        Ok(())
    }

    fn inflate(&mut self, length: usize) -> Result<Vec<u8>, NetworkError> {
        let mut bytes = vec![0; length];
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
    // Flushing gives each part a Huffman code of its own.
    let written = (weights.chunks(BLOCK_WEIGHTS).flat_map(block_parts))
        .try_for_each(|part| stream.write_all(&part).and_then(|()| stream.flush()));
    written.and_then(|()| stream.finish()).expect("writing to memory does not fail")
}

fn block_parts(block: &[i16]) -> [Vec<u8>; 3] {
    let bits = |eight: &[i16]| eight.iter().rfold(0, |bits, &it| bits << 1 | u8::from(it != 0));
    let bytes =
        |shift: u32| block.iter().filter(|&&it| it != 0).map(|it| (it >> shift) as u8).collect();
    [block.chunks(8).map(bits).collect(), bytes(8), bytes(0)]
}
