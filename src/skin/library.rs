//! Finding skins by id in a list of folders.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Diagnostic, Diagnostics, Folder, FolderEntry, MemoryFolder, Skin,
    chain::Chain,
    rules::RulesLibrary,
    store::{Bundled, CachedFolder, StoredSkin, fold_name},
    wording::{MAX_CANDIDATES, quote, suggest},
};

/// The folders to search for skins. Nothing is cached, so each call sees the current files.
#[derive(Clone)]
pub struct Library {
    /// A skin opened by its path. It takes precedence over all others.
    external: Option<StoredSkin>,
    /// In the order of search. The bundled one is last.
    folders: Arc<[Arc<dyn Folder>]>,
    pub(super) installed: Arc<dyn Folder>,
    pub(super) clock: ScriptClock,
    /// Where the rules that skins name are found.
    pub rules: RulesLibrary,
}

/// Returns the seconds since an arbitrary fixed moment. It enforces the scripts' time limit.
pub type ScriptClock = fn() -> f64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// In lower case.
    pub id: String,
    /// The skin's file or folder, for display.
    pub origin: String,
    pub bundled: bool,
    /// It is in the folder that skins are installed in, and can be uninstalled.
    pub installed: bool,
}

impl Library {
    /// Searches `searched`, then `installed` unless it is among those, then the bundled skins.
    pub fn new(mut searched: Vec<Arc<dyn Folder>>, installed: Arc<dyn Folder>) -> Self {
        if !searched.iter().any(|folder| Arc::ptr_eq(folder, &installed)) {
            searched.push(installed.clone());
        }
        searched.push(Arc::new(Bundled));
        Self {
            external: None,
            folders: searched.into(),
            installed,
            clock: || 0.0,
            rules: RulesLibrary::default(),
        }
    }

    /// Limits scripts by time as well as by operations.
    pub fn with_clock(mut self, clock: ScriptClock) -> Self {
        (self.clock, self.rules.clock) = (clock, clock);
        self
    }

    /// Also searches a site's or a package's own skins: after the player's, before the bundled ones.
    pub fn with_provided(&self, provided: Arc<dyn Folder>) -> Self {
        let mut folders = self.folders.to_vec();
        folders.insert(folders.len() - 1, provided);
        Self { folders: folders.into(), ..self.clone() }
    }

    /// Whether a skin with this id is found before the bundled ones.
    pub fn has_own(&self, id: &str) -> bool {
        self.find(id).iter().any(|stored| !self.is_bundled(stored))
    }

    /// A library of the bundled skins, which installs into memory.
    pub fn bundled() -> Self {
        Self::new(Vec::new(), Arc::new(MemoryFolder::new("")))
    }

    /// A read-only copy that lists each folder once, for working through many skins.
    pub fn cached(&self) -> Self {
        let mut cached = self.clone();
        let cache = |folder: &Arc<dyn Folder>| {
            let copy: Arc<dyn Folder> = Arc::new(CachedFolder::new(folder.clone()));
            if Arc::ptr_eq(folder, &self.installed) {
                cached.installed = copy.clone();
            }
            copy
        };
        cached.folders = self.folders.iter().map(cache).collect();
        cached
    }

    /// See [`Folder::flush`]. An install, a removal or an undo has succeeded only once this has.
    pub fn flush(&self) -> super::SkinFlush {
        self.installed.flush()
    }

    /// Adds a skin from outside the searched folders and returns its id. None if it is not a skin.
    pub fn with_external(
        &self,
        folder: Arc<dyn Folder>,
        entry: &FolderEntry,
    ) -> Option<(Self, String)> {
        let external = StoredSkin::of(&folder, "", entry)?;
        Some((self.preferring(external.clone()), external.id))
    }

    /// This library, with one more folder that is searched before the others.
    pub(super) fn with_folder(&self, folder: Arc<dyn Folder>) -> Self {
        let folders = [folder].into_iter().chain(self.folders.iter().cloned()).collect();
        Self { folders, ..self.clone() }
    }

    /// The first skin of each id, in order of id. No file is read.
    pub fn list(&self) -> Vec<Listing> {
        let found = self.folders.iter().flat_map(|folder| StoredSkin::all_in(folder, ""));
        let mut first = BTreeMap::new();
        for stored in self.external.iter().cloned().chain(found) {
            first.entry(stored.id.clone()).or_insert_with(|| Listing {
                origin: stored.origin(),
                bundled: self.is_bundled(&stored),
                installed: stored.is_in(&self.installed),
                id: stored.id,
            });
        }
        first.into_values().collect()
    }

    /// Fails only on a fatal error. It reads files and runs scripts, so call it from a background
    /// job.
    pub fn load(&self, id: &str, dark: bool) -> Result<Arc<Skin>, Diagnostics> {
        Skin::new(self.chain(id)?, dark).map(Arc::new)
    }

    /// The same for a job, which it holds for a shorter time at once.
    pub async fn load_in_steps(&self, id: &str, dark: bool) -> Result<Arc<Skin>, Diagnostics> {
        Skin::new_in_steps(self.chain(id)?, dark).await.map(Arc::new)
    }

    /// The normalised id, or an error message if no skin has it.
    pub fn id_of(&self, id: &str) -> Result<String, String> {
        self.first(id).map(|stored| stored.id)
    }

    pub(super) fn chain(&self, id: &str) -> Result<Chain, Diagnostics> {
        Chain::follow(self, self.first(id).map_err(|unknown| Diagnostic::fatal(id, unknown))?)
    }

    pub(super) fn first(&self, id: &str) -> Result<StoredSkin, String> {
        self.find(&fold_name(id)).into_iter().next().ok_or_else(|| {
            let advice = self.suggest(id, "no skins folder holds it");
            format!("there is no skin {}; {advice}", quote(id))
        })
    }

    /// Suggests a similar id, or returns `otherwise`.
    pub(super) fn suggest(&self, id: &str, otherwise: &str) -> String {
        let mut skins = Vec::from_iter(self.external.clone());
        for folder in self.folders.iter() {
            let index = folder.index("").unwrap_or_default();
            skins.extend(StoredSkin::among(
                folder,
                "",
                index.values().flatten().take(MAX_CANDIDATES),
            ));
        }
        suggest(id, skins.iter().map(|skin| &*skin.id), otherwise)
    }

    /// Every skin with this id, in the order of search.
    pub(super) fn find(&self, id: &str) -> Vec<StoredSkin> {
        let external = self.external.iter().filter(|external| external.id == id).cloned();
        external
            .chain(self.folders.iter().flat_map(|folder| StoredSkin::with_id(folder, "", id)))
            .collect()
    }

    /// Candidates for `child`'s parent. An external skin searches its own folder first.
    pub(super) fn find_for(&self, child: &StoredSkin, id: &str) -> Vec<StoredSkin> {
        let external = self.external.iter().filter(|external| child.is_in(&external.folder));
        external
            .flat_map(|external| StoredSkin::with_id(&external.folder, "", id))
            .chain(self.find(id))
            .collect()
    }

    /// False for a parent that an installed skin embeds.
    pub(super) fn is_installed(&self, stored: &StoredSkin) -> bool {
        stored.is_in(&self.installed) && !stored.path.contains('/')
    }

    /// This library, with `stored` found before any other skin of its id.
    pub(super) fn preferring(&self, stored: StoredSkin) -> Self {
        Self { external: Some(stored), ..self.clone() }
    }

    pub(super) fn is_bundled(&self, stored: &StoredSkin) -> bool {
        self.folders.last().is_some_and(|bundled| stored.is_in(bundled))
    }
}
