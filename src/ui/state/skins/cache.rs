//! Loaded skins by id. They load in jobs, and again after their files change.

use std::{cell::LazyCell, collections::HashMap, sync::Arc};

use super::{SkinResult, image_check::has_newly_broken_image};
use crate::{
    skin::{Library, Skin},
    ui::{Jobs, graphics::PainterPool, jobs::JobQueue},
};

/// A skin holds its image files in memory, so past this many only those in sight are kept.
const MAX_CACHED: usize = 32;

pub struct SkinCache {
    painters: PainterPool,
    skins: HashMap<String, CachedSkin>,
    dark: bool,
    /// Rises whenever the loaded skins may be out of date.
    generation: u64,
    loading: JobQueue<(String, u64), CachedSkin>,
}

pub struct CachedSkin {
    generation: u64,
    pub result: SkinResult,
    /// The active skin reloaded, but one of its images is now missing or fails to decode.
    pub has_newly_broken_image: bool,
}

impl SkinCache {
    pub fn new(painters: PainterPool, id: String, result: SkinResult, dark: bool) -> Self {
        let first = CachedSkin { generation: 0, result, has_newly_broken_image: false };
        Self {
            painters,
            skins: HashMap::from([(id, first)]),
            dark,
            generation: 0,
            loading: JobQueue::default(),
        }
    }

    pub fn get(&self, id: &str) -> Option<&CachedSkin> {
        self.skins.get(&id.to_lowercase())
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut CachedSkin> {
        self.skins.get_mut(&id.to_lowercase())
    }

    pub fn insert(&mut self, id: String, result: SkinResult) {
        let generation = self.generation;
        self.skins.insert(id, CachedSkin { generation, result, has_newly_broken_image: false });
    }

    pub fn is_dark(&self) -> bool {
        self.dark
    }

    pub fn set_dark(&mut self, dark: bool) {
        if std::mem::replace(&mut self.dark, dark) != dark {
            self.invalidate();
        }
    }

    pub fn invalidate(&mut self) {
        self.generation += 1;
    }

    pub fn keep_only(&mut self, id: &str) {
        self.skins.retain(|cached_id, _| cached_id == id);
    }

    /// Starts a job for each of these skins that is not loaded or is out of date.
    pub fn load(
        &mut self,
        ids: Vec<String>,
        library: &Library,
        active: &Arc<Skin>,
        jobs: &dyn Jobs,
    ) {
        if self.skins.len() > MAX_CACHED {
            self.skins.retain(|id, _| ids.contains(id));
        }
        let (generation, dark) = (self.generation, self.dark);
        // The jobs share one listing of each folder, which may hold many skins.
        let library = LazyCell::new(|| library.cached());
        for id in ids {
            if self.skins.get(&id).is_some_and(|cached| cached.generation == generation) {
                continue;
            }
            let (library, painters, active) =
                (library.clone(), self.painters.clone(), Arc::clone(active));
            self.loading.request((id.clone(), generation), async move {
                let result = library.load_in_steps(&id, dark).await;
                let has_newly_broken_image = match &result {
                    Ok(skin) => {
                        painters
                            .with(|painter| has_newly_broken_image(painter, skin, &active))
                            .await
                    }
                    Err(_) => false,
                };
                CachedSkin { generation, result, has_newly_broken_image }
            });
        }
        self.loading.start_requested(jobs);
    }

    pub fn is_idle(&self) -> bool {
        self.loading.is_idle()
    }

    pub fn collect_finished_jobs(&mut self) {
        for ((id, _), loaded) in self.loading.take_finished() {
            if self.skins.get(&id).is_none_or(|cached| cached.generation < loaded.generation) {
                self.skins.insert(id, loaded);
            }
        }
    }
}
