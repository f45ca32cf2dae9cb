//! How strong a search is, and how much work it does between pauses.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// For fast autoplay, and for a review's first pass.
    Quick,
    /// For hints.
    Strong,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["quick", "strong"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let named = |level: &Self| level.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Quick, Self::Strong].into_iter().find(named).ok_or(LevelError)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is one of quick, strong")]
pub struct LevelError;

/// An amount of work. The unit takes about 0.1 µs on a desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkBudget(pub u32);

impl WorkBudget {
    /// About 2 ms on a desktop: what a frame can spare.
    pub const SLICE: Self = Self(20_000);
}
