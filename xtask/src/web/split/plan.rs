//! Decides which part each function and each byte of data goes in.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::program::{Function, Item, Program};

/// A smaller function that calls no other costs less than its stub.
const MIN_DEFERRED_BYTES: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    First,
    Rest,
}

pub struct Plan {
    pub functions: Vec<Part>,
    /// The functions of the rest that the first part refers to.
    pub stubs: BTreeSet<usize>,
    /// By address.
    pub bytes: Vec<Part>,
}

/// The list in `web/parts.txt`.
pub struct Prefixes<'a>(BTreeMap<&'a str, Part>);

impl<'a> Prefixes<'a> {
    pub fn parse(list: &'a str) -> Self {
        let lines = list.lines().map(str::trim).filter(|line| !line.starts_with('#'));
        let entry = |line: &'a str| match line.strip_prefix('!') {
            Some(prefix) => (prefix, Part::First),
            None => (line, Part::Rest),
        };
        Self(lines.filter(|line| !line.is_empty()).map(entry).collect())
    }

    /// The longest prefix decides. A trait's method is listed under its type.
    fn matching(&self, name: &str) -> Option<(&'a str, Part)> {
        let name = name.trim_start_matches(['<', '&']);
        let found = self.0.iter().rfind(|(prefix, _)| name.starts_with(**prefix));
        found.map(|(prefix, part)| (*prefix, *part))
    }

    fn defers(&self, function: &Function) -> bool {
        let is_listed = |name: &String| matches!(self.matching(name), Some((_, Part::Rest)));
        let is_small = |body: &[u8]| body.len() < MIN_DEFERRED_BYTES && function.uses.is_empty();
        function.body.as_ref().is_some_and(|body| !is_small(body.as_bytes()))
            && !function.names.is_empty()
            && function.names.iter().all(is_listed)
    }

    /// Those that decide no function, as after a renaming.
    pub fn unused(&self, program: &Program) -> Vec<&'a str> {
        let names = program.functions.iter().flat_map(|function| &function.names);
        let used: BTreeSet<_> = names.filter_map(|name| Some(self.matching(name)?.0)).collect();
        self.0.keys().copied().filter(|prefix| !used.contains(prefix)).collect()
    }
}

impl Plan {
    /// The first part is all that the exports reach without entering a listed function.
    pub fn new(program: &Program, prefixes: &Prefixes) -> Result<Self> {
        let mut functions = vec![Part::Rest; program.functions.len()];
        let mut objects = vec![Part::Rest; program.objects.len()];
        let mut stubs = BTreeSet::new();
        let roots = (0..program.imports.len()).chain(program.exported_functions());
        let mut pending = Vec::from_iter(roots.map(Item::Function));
        while let Some(item) = pending.pop() {
            let (part, uses) = match item {
                Item::Function(index) if functions[index] == Part::First => continue,
                Item::Function(index) if stubs.contains(&index) => continue,
                Item::Function(index) if prefixes.defers(&program.functions[index]) => {
                    stubs.insert(index);
                    continue;
                }
                Item::Function(index) => (&mut functions[index], &program.functions[index].uses),
                Item::Object(index) => (&mut objects[index], &program.objects[index].uses),
            };
            if std::mem::replace(part, Part::First) == Part::Rest {
                pending.extend(uses);
            }
        }
        ensure!(
            program.exported_functions().all(|index| !stubs.contains(&index)),
            "an export cannot be deferred"
        );
        Ok(Self { functions, stubs, bytes: bytes_by_part(program, &objects) })
    }

    pub fn functions_in(&self, part: Part) -> impl Iterator<Item = usize> {
        (0..self.functions.len()).filter(move |&index| self.functions[index] == part)
    }
}

fn bytes_by_part(program: &Program, objects: &[Part]) -> Vec<Part> {
    let mut owners = vec![None; program.image.len()];
    // The first part goes last, since it gets the bytes that objects of both parts share.
    for part in [Part::Rest, Part::First] {
        for (object, _) in program.objects.iter().zip(objects).filter(|(_, it)| **it == part) {
            owners[object.addresses.clone()].fill(Some(part));
        }
    }
    let mut previous = Part::First;
    let part_of = |(owner, &byte): (Option<Part>, &u8)| {
        // Padding goes with what it follows, so that it does not divide a segment.
        previous = owner.unwrap_or(if byte == 0 { previous } else { Part::First });
        previous
    };
    owners.into_iter().zip(&program.image).map(part_of).collect()
}
