//! Decides which part each function and each byte of data goes in.

use std::collections::BTreeSet;

use super::{
    deferred::Deferred,
    program::{Item, Program},
};

#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Plan {
    /// The first part is all that the exports reach without entering a deferred function.
    pub fn new(program: &Program, deferred: &Deferred) -> Self {
        let mut functions = vec![Part::Rest; program.functions.len()];
        let mut objects = vec![Part::Rest; program.objects.len()];
        let mut stubs = BTreeSet::new();
        let roots =
            BTreeSet::from_iter((0..program.imports.len()).chain(program.exported_functions()));
        let mut pending = Vec::from_iter(roots.iter().copied().map(Item::Function));
        while let Some(item) = pending.pop() {
            let (part, uses) = match item {
                Item::Function(index) if functions[index] == Part::First => continue,
                Item::Function(index) if stubs.contains(&index) => continue,
                Item::Function(index)
                    if !roots.contains(&index) && deferred.contains(&program.functions[index]) =>
                {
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
        Self { functions, stubs, bytes: bytes_by_part(program, &objects) }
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
