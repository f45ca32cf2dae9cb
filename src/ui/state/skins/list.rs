//! Which skins there are, and what they are called.

use std::collections::HashMap;

use crate::{
    skin::{CatalogEntry, Library, Listing},
    ui::{Jobs, jobs::JobQueue},
};

/// The bundled skins that best show what a skin can do.
const FEATURED: &[&str] = &[
    "reef",
    "garden",
    "molecules",
    "sushi",
    "space",
    "neon",
    "sweets",
    "pixel",
    "dynasties",
    "quilt",
];

#[derive(Default)]
pub struct SkinList {
    /// In the gallery's order: the default, the player's own, the featured ones, the rest, then `base`.
    skins: Vec<Listing>,
    /// Rises with each `refresh`.
    generation: u64,
    catalog: HashMap<String, CatalogEntry>,
    catalog_generation: u64,
    reading: JobQueue<u64, HashMap<String, CatalogEntry>>,
}

impl SkinList {
    pub fn new(library: &Library) -> Self {
        let mut list = Self::default();
        list.refresh(library);
        list
    }

    pub fn refresh(&mut self, library: &Library) {
        self.skins = library.list();
        let place =
            |skin: &Listing| FEATURED.iter().position(|id| *id == skin.id).unwrap_or(usize::MAX);
        // In a checkout, the game's own skins are found on the disk too.
        let is_ours =
            |skin: &Listing| skin.bundled || (!skin.installed && Library::is_standard_id(&skin.id));
        self.skins.sort_by_key(|skin| {
            (skin.id != "default", is_ours(skin), skin.id == "base", place(skin))
        });
        self.generation += 1;
    }

    pub fn all(&self) -> &[Listing] {
        &self.skins
    }

    pub fn get(&self, id: &str) -> Option<&Listing> {
        let id = id.to_lowercase();
        self.skins.iter().find(|skin| skin.id == id)
    }

    /// The name that tells a skin from the others, once the catalog has been read.
    pub fn name(&self, id: &str) -> Option<&str> {
        Some(&self.catalog.get(id)?.name)
    }

    /// The id of the skin `step` places after this one, wrapping round at the ends.
    pub fn neighbor(&self, id: &str, step: isize) -> Option<&str> {
        let index = self.skins.iter().position(|skin| skin.id == id).unwrap_or(0);
        let index = (index as isize + step).checked_rem_euclid(self.skins.len() as isize)?;
        Some(&self.skins[index as usize].id)
    }

    /// Starts a job to read the skins' names, if they are out of date.
    pub fn read_catalog(&mut self, library: &Library, jobs: &dyn Jobs) {
        if self.catalog_generation < self.generation {
            let library = library.clone();
            self.reading.request(self.generation, async move { library.catalog_in_steps().await });
            self.reading.start_requested(jobs);
        }
    }

    pub fn collect_finished_jobs(&mut self) {
        for (generation, catalog) in self.reading.take_finished() {
            if generation > self.catalog_generation {
                (self.catalog_generation, self.catalog) = (generation, catalog);
            }
        }
    }
}
