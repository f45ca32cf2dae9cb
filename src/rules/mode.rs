//! The four rule sets that `--mode` names, and that version 1 of the formats can store.

use std::{fmt, str::FromStr};

use super::{RuleSet, Size, Table, Variant, notation::excerpt};

/// `mode as u8` is stored in games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    #[default]
    Classic,
    Fibonacci,
    Stones,
    /// The classic game, with one seed for each calendar date: 20261225 on 25 December 2026.
    Daily,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Fibonacci, Self::Stones, Self::Daily];

    /// The id of its rule set.
    pub fn name(self) -> &'static str {
        ["classic", "fibonacci", "stones", "daily"][self as usize]
    }

    pub fn rules(self) -> &'static RuleSet {
        &super::bundled::MODES[self as usize]
    }

    pub fn at(self, size: Size) -> Variant {
        self.rules().at(size)
    }
}

impl AsRef<Table> for Mode {
    fn as_ref(&self) -> &Table {
        &self.rules().table
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Mode {
    type Err = ModeError;

    fn from_str(text: &str) -> Result<Self, ModeError> {
        let named = |mode: &Self| mode.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| ModeError(excerpt(text)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{:?} is not a mode: use one of {}", .0, Mode::ALL.map(Mode::name).join(", "))]
pub struct ModeError(String);
