//! The index: each variant's game in progress and best score, and the current variant.
//!
//! The file is a log of entries, so a move that raises the best score costs one short append.

use std::collections::BTreeMap;

use super::index_key::{
    BEST, CURRENT, GAME, IndexKey, KEY_AND_VALUE_BYTES, variant_from_value, variant_to_value,
};
use crate::{
    play::{
        GameId,
        binary::{CRC, envelope},
    },
    rules::{ByteReader, FormatError, VariantKey},
};

const MAGIC: &[u8] = b"M2048I";
const VERSION: u8 = 1;
const ENTRY_BYTES: usize = KEY_AND_VALUE_BYTES + size_of::<u32>();

#[derive(Clone, Default, PartialEq)]
pub struct Index(BTreeMap<IndexKey, u128>);

impl Index {
    pub const FILE: &str = "index";

    /// Returns every valid entry, and the first error if there was one.
    pub fn read(bytes: &[u8]) -> (Self, Option<FormatError>) {
        let mut index = Self::default();
        let mut first_error = match ByteReader(bytes).read_envelope(MAGIC, VERSION..=VERSION) {
            Err(FormatError::Newer) => return (index, Some(FormatError::Newer)),
            _ if Self::header().starts_with(bytes) => {
                let is_truncated = !bytes.is_empty() && bytes != Self::header();
                return (index, is_truncated.then_some(FormatError::Truncated));
            }
            header => header.err().map(|_| FormatError::Damaged),
        };
        let entries = bytes.get(Self::header().len()..).unwrap_or_default();
        for entry in entries.chunks(ENTRY_BYTES) {
            match read_entry(ByteReader(entry)) {
                Ok((key, value)) => index.set(key, value),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        (index, first_error)
    }

    pub fn header() -> Vec<u8> {
        envelope(MAGIC, VERSION, &[])
    }

    /// The entries without the header. The current variant comes last, so that an interrupted
    /// write never selects a variant before naming its game.
    pub fn entry_bytes(&self) -> Vec<u8> {
        let others = self.0.iter().filter(|(key, _)| **key != CURRENT);
        let mut bytes = Vec::new();
        for (key, value) in others.chain(self.0.get_key_value(&CURRENT)) {
            let entry = key.with_value(*value);
            bytes.extend(&entry);
            bytes.extend(CRC.checksum(&entry).to_le_bytes());
        }
        bytes
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [Self::header(), self.entry_bytes()].concat()
    }

    pub fn current(&self) -> Option<VariantKey> {
        variant_from_value(*self.0.get(&CURRENT)?)
    }

    pub fn current_game(&self) -> Option<GameId> {
        self.game(self.current()?)
    }

    pub fn game(&self, variant: VariantKey) -> Option<GameId> {
        self.0.get(&IndexKey { kind: GAME, variant }).copied().map(GameId::from_number)
    }

    pub fn games(&self) -> impl Iterator<Item = (VariantKey, GameId)> {
        self.of_kind(GAME).map(|(variant, id)| (variant, GameId::from_number(id)))
    }

    pub fn best(&self, variant: VariantKey) -> u128 {
        self.0.get(&IndexKey { kind: BEST, variant }).copied().unwrap_or(0)
    }

    pub fn bests(&self) -> impl Iterator<Item = (VariantKey, u128)> {
        self.of_kind(BEST)
    }

    pub fn set_current(&mut self, variant: VariantKey) {
        self.set(CURRENT, variant_to_value(variant));
    }

    pub fn set_game(&mut self, variant: VariantKey, id: GameId) {
        self.set(IndexKey { kind: GAME, variant }, id.to_number());
    }

    pub fn raise_best(&mut self, variant: VariantKey, score: u128) {
        self.set(IndexKey { kind: BEST, variant }, score);
    }

    pub fn merge(&mut self, later: &Self) {
        for (&key, &value) in &later.0 {
            self.set(key, value);
        }
    }

    /// The entries that would change `other` if merged into it.
    pub fn changes_from(&self, other: &Self) -> Self {
        let changes = self.0.iter().filter(|&(&key, &value)| other.is_changed_by(key, value));
        Self(changes.map(|(&key, &value)| (key, value)).collect())
    }

    fn set(&mut self, key: IndexKey, value: u128) {
        let value = value.min(key.max_value());
        if self.is_changed_by(key, value) {
            self.0.insert(key, value);
        }
    }

    fn is_changed_by(&self, key: IndexKey, value: u128) -> bool {
        let known = self.0.get(&key).copied();
        if key.kind == BEST { value > known.unwrap_or(0) } else { Some(value) != known }
    }

    fn of_kind(&self, kind: u8) -> impl Iterator<Item = (VariantKey, u128)> {
        self.0
            .iter()
            .filter(move |(key, _)| key.kind == kind)
            .map(|(key, &value)| (key.variant, value))
    }
}

fn read_entry(mut reader: ByteReader) -> Result<(IndexKey, u128), FormatError> {
    let entry: [u8; KEY_AND_VALUE_BYTES] = reader.array()?;
    if reader.array()? != CRC.checksum(&entry).to_le_bytes() {
        return Err(FormatError::Damaged);
    }
    Ok(IndexKey::read(entry))
}
