//! What a gallery says about skins without loading them: their names, and which extend which.

use std::collections::HashMap;

use futures_lite::future::yield_now;

use super::{
    Library, SkinKey, chain::Layer, loaded::without_pauses, share::new_id, wording::escaped,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CatalogEntry {
    /// The skin's name, with a number if another skin has the same one.
    pub name: String,
    /// The ids of the listed skins that it extends, directly or not.
    pub ancestors: Vec<String>,
}

impl Library {
    /// A skin's name, without loading its pictures or running its scripts.
    pub fn name_of(&self, id: &str) -> String {
        name(id, &self.chain(id).map(|chain| chain.layers).unwrap_or_default())
    }

    /// An entry for each id. It reads every TOML file and pack, so call it from a background job.
    pub fn catalog(&self) -> HashMap<String, CatalogEntry> {
        without_pauses(self.catalog_in_steps())
    }

    /// The same, yielding before each skin.
    pub async fn catalog_in_steps(&self) -> HashMap<String, CatalogEntry> {
        let library = self.cached();
        let mut entries = Vec::new();
        for skin in library.list() {
            yield_now().await;
            let layers = library.chain(&skin.id).map(|chain| chain.layers).unwrap_or_default();
            let parents = layers.iter().skip(1).map(|layer| &layer.stored);
            let listed =
                parents.filter(|it| library.find(&it.id).first().is_some_and(|first| first.is(it)));
            let ancestors = listed.map(|parent| parent.id.clone()).collect();
            entries.push((CatalogEntry { name: name(&skin.id, &layers), ancestors }, skin));
        }
        // The plain name goes to a bundled skin, then to one whose id is its name, as for a skin
        // made here, then to `pets-2` before `pets-10`.
        entries.sort_by_cached_key(|(entry, skin)| {
            (!skin.bundled, skin.id != new_id(&entry.name), skin.id.len())
        });
        let (mut catalog, mut uses) = (HashMap::new(), HashMap::new());
        for (mut entry, skin) in entries {
            let count =
                uses.entry(entry.name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                entry.name = format!("{} ({count})", entry.name);
            }
            catalog.insert(skin.id, entry);
        }
        catalog
    }
}

fn name(id: &str, layers: &[Layer]) -> String {
    let name = layers.first().map(|own| own.document.line(SkinKey::Name));
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| escaped(id))
}
