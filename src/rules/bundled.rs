//! The rule sets that come with the game, as compiled from `rules/`.
//!
//! Stored games name them by id, so a line of `bundled.txt` never changes once it is released.

use std::sync::{Arc, LazyLock};

use data_encoding::HEXLOWER;

use super::{ByteReader, Deal, FormatError, Goal, Powers, RuleSet, RulesName, Size, table_bytes};

/// Each line has an id, a table or `=` and the id of an earlier line that has it, and the rest.
const FROZEN: &str = include_str!("bundled.txt");

/// Read ahead of the others, since most launches need no more.
pub(super) static MODES: LazyLock<Vec<RuleSet>> = LazyLock::new(|| read_on(Vec::new(), 4));

impl RuleSet {
    /// The four modes come first.
    pub fn all_bundled() -> &'static [Self] {
        static ALL: LazyLock<Vec<RuleSet>> = LazyLock::new(|| read_on(MODES.clone(), usize::MAX));
        &ALL
    }

    pub fn bundled(id: &str) -> Option<&'static Self> {
        let among = |sets: &'static [Self]| sets.iter().find(|bundled| bundled.name.id == id);
        among(&MODES).or_else(|| among(Self::all_bundled()))
    }

    /// The bundled puzzles, the easiest first.
    pub fn puzzles() -> impl Iterator<Item = &'static Self> {
        Self::all_bundled().iter().filter(|bundled| bundled.name.puzzle_number().is_some())
    }

    /// Its line for `bundled.txt`, to follow those of `earlier`.
    pub fn frozen_line(&self, earlier: &[Self]) -> String {
        let table = match earlier.iter().find(|other| other.table == self.table) {
            Some(other) => format!("={}", other.name.id),
            None => HEXLOWER.encode(&self.table.bytes),
        };
        let mut rest = self.size.to_bytes().to_vec();
        rest.extend([self.deal.to_bytes(), self.goal.to_bytes(), self.powers.to_bytes()].concat());
        for (size, rank) in &self.goal_ranks {
            rest.extend(size.to_bytes().into_iter().chain([rank.unwrap_or(0)]));
        }
        format!("{} {table} {}", self.name.id, HEXLOWER.encode(&rest))
    }
}

impl RulesName {
    /// From 1. `None` unless it is a bundled puzzle.
    pub fn puzzle_number(&self) -> Option<usize> {
        self.id.strip_prefix("puzzle-").filter(|_| self.title.is_none())?.parse().ok()
    }
}

/// Reads at most `count` lines, after those that `all` holds.
fn read_on(mut all: Vec<RuleSet>, count: usize) -> Vec<RuleSet> {
    for line in FROZEN.lines().skip(all.len()).take(count) {
        all.push(read_line(line, &all).expect("a test reads every line"));
    }
    all
}

fn read_line(line: &str, earlier: &[RuleSet]) -> Result<RuleSet, FormatError> {
    let [id, table, rest] = Vec::from_iter(line.split(' '))[..] else {
        return Err(FormatError::Damaged);
    };
    let decode = |hex: &str| HEXLOWER.decode(hex.as_bytes()).or(Err(FormatError::Damaged));
    let table = match earlier.iter().find(|it| table.strip_prefix('=') == Some(&it.name.id)) {
        Some(other) => Arc::clone(&other.table),
        None => Arc::new(table_bytes::read(&mut ByteReader(&decode(table)?))?),
    };
    let rest = decode(rest)?;
    let reader = &mut ByteReader(&rest);
    let size = Size::read(reader)?;
    let (deal, goal) = (Deal::read(reader, &table, size)?, Goal::read(reader)?);
    let (powers, mut goal_ranks) = (Powers::read(reader)?, Vec::new());
    while !reader.0.is_empty() {
        goal_ranks.push((Size::read(reader)?, Some(reader.byte()?).filter(|&rank| rank > 0)));
    }
    Ok(RuleSet { name: RulesName::bundled(id), table, deal, size, goal, goal_ranks, powers })
}
