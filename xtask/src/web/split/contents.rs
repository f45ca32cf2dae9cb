//! Lists what the two parts are made of.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Write};

use super::{
    plan::{Part, Plan},
    program::Program,
};

/// A table of the bytes of each crate in each part, and then the function behind each stub.
pub fn list(program: &Program, plan: &Plan, stubs: impl Iterator<Item = (u32, usize)>) -> String {
    let mut sizes = BTreeMap::<&str, [usize; 2]>::new();
    for (function, &part) in program.functions.iter().zip(&plan.functions) {
        let name = function.names.first().map_or("", String::as_str);
        let length = function.body.as_ref().map_or(0, |body| body.as_bytes().len());
        sizes.entry(owner(name)).or_default()[part as usize] += length;
    }
    let start = program.objects.first().map_or(0, |object| object.addresses.start);
    let data = |part| plan.bytes[start..].iter().filter(|it| **it == part).count();
    sizes.insert("(data)", [data(Part::First), data(Part::Rest)]);
    let mut sizes = Vec::from_iter(sizes);
    sizes.sort_by_key(|(_, [first, rest])| Reverse(first + rest));

    let mut text = format!("{:>9} {:>9}  Bytes as linked\n", "First", "Rest");
    for (owner, [first, rest]) in sizes {
        _ = writeln!(text, "{first:9} {rest:9}  {owner}");
    }
    text += "\n     Slot  Stub for\n";
    for (slot, function) in stubs {
        _ = writeln!(text, "{slot:9}  {}", program.functions[function].names.join(", "));
    }
    text
}

/// The crate, or for the game the layer.
fn owner(name: &str) -> &str {
    let name = name.trim_start_matches(['<', '&']);
    let depth = usize::from(name.starts_with("motley2048::"));
    let path = name.match_indices("::").nth(depth).map(|(end, _)| &name[..end]);
    path.filter(|path| !path.contains(' ')).unwrap_or("(other)")
}
