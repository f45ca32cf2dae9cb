//! Follows `extends` from a skin up to `base`.

use std::sync::Arc;

use super::{
    Asset, Diagnostics, Library, ScriptClock, Severity, SkinKey,
    limits::MAX_PARENTS,
    parse::{Document, RawValue},
    report::Findings,
    source::SourceFile,
    store::{PARENTS_FOLDER, SkinRoot, StoredSkin, fold_name, join},
    wording::quote,
};

pub const BASE: &str = "base";

/// A skin and its ancestors. Each list is indexed by layer: 0 is the skin, 1 its parent.
pub struct Chain {
    pub layers: Vec<Layer>,
    pub roots: Vec<SkinRoot>,
    pub report: Findings,
    /// A parent or table failed to load. It may define any name, so unknown ones are not reported.
    pub incomplete: bool,
    /// The `extends` that could not be followed.
    pub missing_parent: Option<String>,
    pub clock: ScriptClock,
    /// Images whose previews the loaded skin should carry.
    pub decoded: Vec<Asset>,
}

pub struct Layer {
    pub stored: StoredSkin,
    pub source: Arc<SourceFile>,
    pub document: Document,
}

impl Chain {
    pub fn empty(clock: ScriptClock) -> Self {
        let (layers, roots, report, decoded) = Default::default();
        Self { layers, roots, report, incomplete: false, missing_parent: None, clock, decoded }
    }

    /// Fails only if a file cannot be opened. Other fatal errors are collected in `report`.
    pub fn follow(library: &Library, skin: StoredSkin) -> Result<Self, Diagnostics> {
        let mut chain = Self::empty(library.clock);
        let mut next = Some(skin);
        while let Some(stored) = next {
            let (source, root) = stored.open()?;
            next = match chain.push(stored, source, root).metadata(SkinKey::Extends).cloned() {
                // Packs leave out the implicit parent, so it is always the bundled `base`.
                None => library
                    .find(BASE)
                    .into_iter()
                    .find(|base| library.is_bundled(base) && !chain.contains(base)),
                Some(RawValue { text, location }) => {
                    chain.parent(library, text.trim()).map(Some).unwrap_or_else(|message| {
                        chain.report.add(Severity::Fatal, &location, message);
                        chain.incomplete = true;
                        chain.missing_parent = Some(text);
                        None
                    })
                }
            };
        }
        Ok(chain)
    }

    /// Parses a file, and adds it as the parent of the last one.
    pub fn push(
        &mut self,
        stored: StoredSkin,
        source: Arc<SourceFile>,
        root: SkinRoot,
    ) -> &Document {
        let document = Document::parse(&source, &mut self.report);
        self.incomplete |= document.broken_lines.has_lost_tables();
        self.roots.push(root);
        self.layers.push(Layer { stored, source, document });
        &self.layers[self.layers.len() - 1].document
    }

    fn parent(&self, library: &Library, name: &str) -> Result<StoredSkin, String> {
        let id = fold_name(name);
        let (child, root) =
            (&self.layers[self.layers.len() - 1].stored, &self.roots[self.roots.len() - 1]);
        if self.layers.len() > MAX_PARENTS {
            return Err(format!("this chain of extends is past the limit of {MAX_PARENTS}"));
        }
        let mut candidates = Vec::new();
        if root.exclusive {
            candidates = StoredSkin::with_id(&root.folder, &join(&root.path, PARENTS_FOLDER), &id);
            // A zip inside a zip would multiply the size limit.
            candidates.retain(|embedded| !embedded.is_zip());
        }
        candidates.extend(library.find_for(child, &id));
        match candidates.first() {
            None => {
                let (stem, usual) = match id.strip_suffix(".toml") {
                    Some(stem) => (stem, "give its id, without .toml"),
                    None => (&*id, "install it, or give another skin's id"),
                };
                let advice = library.suggest(stem, usual);
                Err(format!("there is no skin {} to extend; {advice}", quote(name)))
            }
            Some(_) if id == child.id => {
                candidates.into_iter().find(|it| !self.contains(it)).ok_or_else(|| {
                    "this goes in a circle: it is this skin's own id, and no other's".to_owned()
                })
            }
            Some(parent) if self.contains(parent) => {
                let ids = Vec::from_iter(self.layers.iter().map(|layer| &*layer.stored.id));
                Err(format!("these skins go in a circle: {} → {id}", ids.join(" → ")))
            }
            Some(parent) => Ok(parent.clone()),
        }
    }

    fn contains(&self, stored: &StoredSkin) -> bool {
        self.layers.iter().any(|layer| layer.stored.is(stored))
    }
}
