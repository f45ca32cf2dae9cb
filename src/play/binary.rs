//! The envelope and the start of a game, which several binary formats share.

use crc::{CRC_32_ISO_HDLC, Crc};

use std::ops::RangeInclusive;

use crate::rules::{Board, ByteReader, Cell, FormatError, Start, Variant, VariantKey, put_number};

/// The versions of journals, share codes and the summary cache. The second can hold any rules.
pub const GAME_VERSIONS: RangeInclusive<u8> = 1..=2;

/// The CRC-32 of zip. `crc32fast` has a table 16 times as large, which would delay the web's first move.
pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Adds the magic bytes, the length, the format's version and a checksum to a body.
///
/// The envelope's layout never changes, so any release can tell a newer format from damage.
pub fn envelope(magic: &[u8], version: u8, body: &[u8]) -> Vec<u8> {
    let mut bytes = magic.to_vec();
    put_number(&mut bytes, body.len() as u64);
    bytes.push(version);
    bytes.extend(body);
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes
}

/// The lowest version that can hold a game.
pub fn version_for(start: &Start) -> u8 {
    let is_mode = matches!(start.variant.key(), VariantKey::Mode(_));
    if is_mode && !start.position().board.cells().contains(&Cell::HOLE) { 1 } else { 2 }
}

pub fn put_variant(out: &mut Vec<u8>, variant: &Variant, version: u8) {
    match variant.key() {
        VariantKey::Mode(bytes) if version == 1 => out.extend(bytes),
        _ => out.extend(variant.to_bytes()),
    }
}

/// Writes it in [`version_for`]. The board and score are left out when the seed determines them.
pub fn put_start(out: &mut Vec<u8>, start: &Start) {
    let is_set_up = !start.is_seeded();
    put_variant(out, &start.variant, version_for(start));
    put_number(out, start.seed);
    out.push(is_set_up.into());
    if is_set_up {
        start.position().board.put(out);
        put_number(out, start.position().score);
    }
}

impl ByteReader<'_> {
    /// Checks an [`envelope`], and returns its version and a reader of its body.
    pub fn read_envelope(
        &mut self,
        magic: &[u8],
        versions: RangeInclusive<u8>,
    ) -> Result<(u8, Self), FormatError> {
        let whole = self.0;
        if self.take(magic.len())? != magic {
            return Err(FormatError::Damaged);
        }
        let length = self.number()?;
        let version = self.byte()?;
        let body = self.take(length)?;
        let checksum = CRC.checksum(&whole[..whole.len() - self.0.len()]);
        if self.array()? != checksum.to_le_bytes() {
            return Err(FormatError::Damaged);
        }
        if versions.contains(&version) {
            Ok((version, Self(body)))
        } else {
            Err(FormatError::Newer)
        }
    }

    pub(super) fn variant(&mut self, version: u8) -> Result<Variant, FormatError> {
        match version {
            1 => Variant::of_key(VariantKey::Mode(self.array()?)).ok_or(FormatError::Newer),
            _ => Variant::read(self),
        }
    }

    pub(super) fn start(&mut self, version: u8) -> Result<Start, FormatError> {
        let (variant, seed) = (self.variant(version)?, self.number()?);
        match self.byte()? {
            0 => Ok(Start::seeded(variant, seed)),
            1 => {
                let board = Board::read(self, &variant.table, variant.size)?;
                Ok(Start::set_up(variant, seed, board, self.number()?))
            }
            _ => Err(FormatError::Damaged),
        }
    }
}
