//! A rule set at one size: all the rules of one game, and how they are stored.

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

use super::{
    ByteReader, Deal, FormatError, Goal, Mode, Powers, Rank, RuleSet, RulesName, Size, Table,
    bytes::{hash, pack_flags, read_flags, require},
    put_bytes, table_bytes,
};

/// Each variant has its own game in progress and best score. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Variant {
    rules: Arc<VariantRules>,
    key: VariantKey,
}

#[derive(Debug)]
pub struct VariantRules {
    pub name: RulesName,
    pub size: Size,
    pub table: Arc<Table>,
    pub deal: Deal,
    pub goal: Goal,
    pub powers: Powers,
}

/// Equal for variants that play alike, whatever they are called. It is stored in the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum VariantKey {
    /// The side of a square and a mode, as version 1 of the formats stores them.
    Mode([u8; 2]),
    /// A hash of the rules.
    Other([u8; 6]),
}

impl Variant {
    /// Rules that are exactly those of a bundled rule set take its name.
    pub(super) fn new(mut rules: VariantRules) -> Self {
        let is_same = |bundled: &&RuleSet| {
            rules.changes_from(bundled) == [false; 4]
                && (bundled.name.id == Mode::Daily.name()) == rules.is_dated()
        };
        let own = RuleSet::bundled(&rules.name.id);
        let bundled = own.filter(is_same).or_else(|| RuleSet::all_bundled().iter().find(is_same));
        if let Some(bundled) = bundled {
            rules.name = bundled.name.clone();
        }
        let size = rules.size;
        let key = match rules.mode().filter(|_| bundled.is_some() && size.columns() == size.rows())
        {
            Some(mode) => VariantKey::Mode([size.side() as u8, mode as u8]),
            None => {
                let head = [
                    &size.to_bytes()[..],
                    &[rules.is_dated().into()],
                    &rules.table.hash.to_le_bytes(),
                ];
                let rest = [rules.deal.to_bytes(), rules.goal.to_bytes(), rules.powers.to_bytes()];
                let [_, _, high @ ..] =
                    hash(&[head.concat(), rest.concat()].concat()).to_le_bytes();
                VariantKey::Other(high)
            }
        };
        Self { rules: Arc::new(rules), key }
    }

    pub fn key(&self) -> VariantKey {
        self.key
    }

    /// `None` unless the key is that of a mode, which says all there is to know.
    pub fn of_key(key: VariantKey) -> Option<Self> {
        let VariantKey::Mode([side, mode]) = key else { return None };
        Some(Mode::ALL.get(usize::from(mode))?.at(Size::new(side.into())?))
    }

    /// A rule set that has this variant, for playing it again or at another size.
    pub fn rule_set(&self) -> RuleSet {
        let VariantRules { name, size, table, deal, goal, powers } = &**self;
        let bundled = RuleSet::bundled(&name.id)
            .filter(|it| name.title.is_none() && it.goal_at(*size) == *goal);
        RuleSet {
            name: name.clone(),
            table: Arc::clone(table),
            deal: deal.clone(),
            size: *size,
            goal: bundled.map_or(*goal, |it| it.goal),
            goal_ranks: bundled.map(|it| it.goal_ranks.clone()).unwrap_or_default(),
            powers: *powers,
        }
    }

    /// The id of the nearest bundled rule set and what differs from it, or else everything.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = [
            self.table.bytes.clone(),
            self.deal.to_bytes(),
            self.goal.to_bytes(),
            self.powers.to_bytes(),
        ];
        let from = |base: Option<&RuleSet>| {
            let changes = base.map_or([true; 4], |base| self.changes_from(base));
            let ([table, deal, goal, powers], is_named) =
                (changes, base.is_none_or(|it| it.name != self.name));
            let mut out = self.size.to_bytes().to_vec();
            put_bytes(&mut out, base.map_or("", |base| &base.name.id).as_bytes());
            out.push(pack_flags([table, deal, goal, powers, is_named]));
            out.extend(
                parts.iter().zip(changes).filter(|(_, is_own)| *is_own).flat_map(|(part, _)| part),
            );
            if is_named {
                put_bytes(&mut out, self.name.id.as_bytes());
                put_bytes(&mut out, self.name.title.as_deref().unwrap_or_default().as_bytes());
            }
            out
        };
        let bases = RuleSet::all_bundled().iter().filter(|bundled| bundled.table == self.table);
        bases.map(Some).map(from).min_by_key(Vec::len).unwrap_or_else(|| from(None))
    }

    pub fn read(reader: &mut ByteReader) -> Result<Self, FormatError> {
        let (size, base_id) = (Size::read(reader)?, reader.text()?);
        let base = || match RuleSet::bundled(base_id) {
            None if base_id.is_empty() => Err(FormatError::Damaged),
            found => found.ok_or(FormatError::Newer),
        };
        let [has_table, has_deal, has_goal, has_powers, is_named] = read_flags(reader)?;
        let table = if has_table {
            Arc::new(table_bytes::read(reader)?)
        } else {
            Arc::clone(&base()?.table)
        };
        let deal = if has_deal { Deal::read(reader, &table, size)? } else { base()?.deal.clone() };
        let goal = if has_goal { Goal::read(reader)? } else { base()?.goal_at(size) };
        let powers = if has_powers { Powers::read(reader)? } else { base()?.powers };
        let name = match is_named.then(|| Ok((reader.text()?, reader.text()?))).transpose()? {
            None => base()?.name.clone(),
            Some((id, "")) if RuleSet::bundled(id).is_some() => RulesName::bundled(id),
            Some((id, title)) => RulesName::own(id, title),
        };
        let has_goal_tile = goal.rank <= Some(table.top_rank());
        require(size.shape() == table.shape() && deal.fits(&table, size) && has_goal_tile)?;
        Ok(Self::new(VariantRules { name, size, table, deal, goal, powers }))
    }
}

impl VariantRules {
    /// The mode that it is, perhaps on another board or without undo.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| self.name.title.is_none() && self.name.id == mode.name())
    }

    /// Whether the date decides the seed.
    pub fn is_dated(&self) -> bool {
        self.mode() == Some(Mode::Daily)
    }

    /// The rank that wins. Where no tile does, it is the one that skins dress as the last.
    pub fn goal_rank(&self) -> Rank {
        self.goal.rank.unwrap_or(self.table.top_rank().min(Goal::USUAL_RANK))
    }

    /// Whether the table, the deal, the goal and the powers each differ.
    fn changes_from(&self, base: &RuleSet) -> [bool; 4] {
        let goal = base.goal_at(self.size);
        [
            self.table != base.table,
            self.deal != base.deal,
            self.goal != goal,
            self.powers != base.powers,
        ]
    }
}

impl Default for Variant {
    fn default() -> Self {
        Mode::Classic.at(Size::CLASSIC)
    }
}

impl Deref for Variant {
    type Target = VariantRules;

    fn deref(&self) -> &VariantRules {
        &self.rules
    }
}

impl AsRef<Table> for Variant {
    fn as_ref(&self) -> &Table {
        &self.table
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}
