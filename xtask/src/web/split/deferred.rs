//! The list of the functions at which the first part ends, and how a recording gives it.

use std::collections::{BTreeSet, HashSet};

use sha2::{Digest, Sha256};

use super::program::{Function, Item, Program};

const HEADER: &str = "# Written by `cargo xtask web --record`. See docs/web-loading.md.\n";

/// These stay in the first part even if they did not run, along with the library code that they
/// call, so that no move and no save waits for a download.
const ESSENTIAL: [&str; 6] = [
    "motley2048::rules::",
    "motley2048::play::",
    "motley2048::ui::board::",
    "motley2048::ui::input::",
    "motley2048::ui::screens::play::",
    "motley2048::platform::web::storage::",
];
/// The rest of the game, and a library that has code for every alphabet and always uses the same.
const NOT_FOLLOWED: [&str; 2] = ["motley2048::", "data_encoding::"];
/// These stay too, since whether they run depends on the language, or on how much there is to store, sort or draw.
const DATA_DEPENDENT: [&str; 9] = [
    "intl_pluralrules::",
    "fluent_bundle::types::",
    "alloc::raw_vec::",
    "core::slice::sort::",
    "hashbrown::raw::",
    "smallvec::",
    "motley2048::paint::text::Typesetter",
    "tiny_skia::edge",
    "zeno::raster::",
];
/// A smaller function that uses nothing else costs less than its stub.
const MIN_DEFERRED_BYTES: usize = 48;

/// Hashes of names, since a generic function's can run to kilobytes. A function that the list does
/// not know stays in the first part, so new code makes that larger and not incomplete.
#[derive(Default)]
pub struct Deferred(BTreeSet<String>);

impl Deferred {
    pub fn parse(text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
        Self(lines.map(String::from).collect())
    }

    pub fn to_text(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, hash| text + hash + "\n")
    }

    pub fn contains(&self, function: &Function) -> bool {
        !function.names.is_empty() && function.names.iter().all(|it| self.0.contains(&hash(it)))
    }

    /// Lists each function that did not run, and that one in the first part refers to.
    pub fn from_recording(program: &Program, ran: &HashSet<usize>) -> Self {
        let roots = HashSet::<usize>::from_iter(program.exported_functions());
        let (mut kept, mut reached) = (BTreeSet::new(), BTreeSet::new());
        // With each item, whether essential code leads to it through nothing but libraries.
        let mut pending = Vec::from_iter(roots.iter().map(|&it| (Item::Function(it), false)));
        let mut seen = HashSet::<(Item, bool)>::from_iter(pending.iter().copied());
        while let Some((item, mut is_essential)) = pending.pop() {
            let uses = match item {
                Item::Object(index) => &program.objects[index].uses,
                Item::Function(index) => {
                    let function = &program.functions[index];
                    is_essential = ESSENTIAL.iter().any(|module| is_in(function, module))
                        || (is_essential && !NOT_FOLLOWED.iter().any(|it| is_in(function, it)));
                    reached.extend(&function.names);
                    let is_needed = is_essential
                        || DATA_DEPENDENT.iter().any(|module| is_in(function, module))
                        || ran.contains(&index)
                        || roots.contains(&index);
                    if !is_needed && !is_small(function) {
                        continue;
                    }
                    kept.extend(&function.names);
                    &function.uses
                }
            };
            pending.extend(uses.iter().map(|&it| (it, is_essential)).filter(|&it| seen.insert(it)));
        }
        Self(reached.difference(&kept).map(|name| hash(name)).collect())
    }
}

/// A method is in the module of its type.
fn is_in(function: &Function, module: &str) -> bool {
    function.names.iter().any(|name| name.trim_start_matches(['<', '&']).starts_with(module))
}

fn is_small(function: &Function) -> bool {
    let length = function.body.as_ref().map_or(0, |body| body.as_bytes().len());
    length < MIN_DEFERRED_BYTES && function.uses.is_empty()
}

fn hash(name: &str) -> String {
    format!("{:.12x}", Sha256::digest(name))
}
