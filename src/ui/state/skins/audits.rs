//! The diagnostics that only painting a skin can find, such as poor contrast.

use std::{collections::HashMap, sync::Arc};

use crate::{
    skin::{Diagnostic, Skin},
    ui::{
        Jobs,
        graphics::{PaintTask, PainterPool},
        jobs::JobQueue,
    },
};

pub struct SkinAudits {
    painters: PainterPool,
    /// Keyed by the skin's content hash.
    results: HashMap<u64, Vec<Diagnostic>>,
    running: JobQueue<u64, Vec<Diagnostic>>,
}

impl SkinAudits {
    pub fn new(painters: PainterPool) -> Self {
        Self { painters, results: HashMap::new(), running: JobQueue::default() }
    }

    /// Empty until the skin has been audited.
    pub fn get(&self, skin: &Skin) -> &[Diagnostic] {
        self.results.get(&skin.fingerprint).map_or(&[], Vec::as_slice)
    }

    /// Starts a job for each of these skins that has not been audited.
    pub fn start<'a>(&mut self, skins: impl Iterator<Item = &'a Arc<Skin>>, jobs: &dyn Jobs) {
        for skin in skins.filter(|skin| !self.results.contains_key(&skin.fingerprint)) {
            let (hash, skin) = (skin.fingerprint, Arc::clone(skin));
            let audit = PaintTask::Audit { with_problems: false }.run(skin, self.painters.clone());
            self.running.request(hash, async { audit.await.diagnostics });
        }
        self.running.start_requested(jobs);
    }

    pub fn collect_finished_jobs(&mut self) {
        self.results.extend(self.running.take_finished());
    }

    pub fn keep_only(&mut self, skin: Option<&Arc<Skin>>) {
        self.results.retain(|hash, _| skin.is_some_and(|skin| skin.fingerprint == *hash));
    }
}
