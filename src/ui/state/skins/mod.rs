//! Decides which skin is active, and keeps the skins that screens show loaded and up to date.

mod audits;
mod cache;
mod image_check;
mod list;
mod offer;

use std::sync::Arc;

pub use self::image_check::image_errors;
use self::{audits::SkinAudits, cache::SkinCache, list::SkinList, offer::SkinOffer};
use crate::{
    skin::{Diagnostic, Diagnostics, Library, Severity, Skin},
    ui::{Jobs, graphics::PainterPool},
};

pub type SkinResult = Result<Arc<Skin>, Diagnostics>;

/// A skin that a scene shows, and that must therefore be loaded.
pub struct SkinRequest {
    pub id: String,
    /// Whether the scene also shows the diagnostics that only painting the skin can find.
    pub audit: bool,
}

pub struct SkinManager {
    pub library: Library,
    pub list: SkinList,
    cache: SkinCache,
    audits: SkinAudits,
    selection: SkinSelection,
    /// Overrides the stored choice until the player chooses a skin.
    temporary_id: Option<String>,
    offer: Option<SkinOffer>,
    /// The skin that the game is drawn in: the selected one, its last working version, or the default.
    active: Arc<Skin>,
    /// The game itself changed the files, so the next reload is shown even if parts are missing.
    accepts_next_reload: bool,
}

#[derive(Default)]
struct SkinSelection {
    /// In lower case.
    id: String,
    /// The error that the player has already opened.
    seen_error: Option<Diagnostic>,
    is_reported_missing: bool,
    /// Its files have been changed from outside while it was active.
    is_being_edited: bool,
}

impl SkinManager {
    /// Loads the selected skin at once, and no other.
    pub fn new(
        library: Library,
        painters: PainterPool,
        stored_id: &str,
        temporary_id: Option<String>,
        dark: bool,
    ) -> Self {
        let id = temporary_id.as_deref().unwrap_or(stored_id).to_lowercase();
        let loaded = library.load(&id, dark);
        Self {
            active: loaded.clone().unwrap_or_else(|_| Skin::fallback(dark)),
            list: SkinList::new(&library),
            cache: SkinCache::new(painters.clone(), id.clone(), loaded, dark),
            audits: SkinAudits::new(painters),
            selection: SkinSelection { id, ..SkinSelection::default() },
            temporary_id,
            offer: None,
            accepts_next_reload: false,
            library,
        }
    }

    pub fn active(&self) -> &Arc<Skin> {
        &self.active
    }

    pub fn selected_id(&self) -> &str {
        &self.selection.id
    }

    pub fn is_selected(&self, id: &str) -> bool {
        id.to_lowercase() == self.selection.id
    }

    pub fn select(&mut self, stored_id: &str, dark: bool) {
        let id = self.temporary_id.as_deref().unwrap_or(stored_id).to_lowercase();
        if id != self.selection.id {
            self.selection = SkinSelection { id, ..SkinSelection::default() };
        }
        self.cache.set_dark(dark);
    }

    pub fn clear_temporary(&mut self) {
        self.temporary_id = None;
    }

    pub fn on_files_changed(&mut self) {
        self.cache.invalidate();
        self.list.refresh(&self.library);
    }

    /// After the game has installed, replaced or removed a skin.
    pub fn on_installed_changed(&mut self) {
        (self.accepts_next_reload, self.selection.is_being_edited) = (true, false);
        self.on_files_changed();
    }

    /// What to call a skin. It is the id only until something has been read.
    pub fn name<'a>(&'a self, id: &'a str) -> &'a str {
        let loaded = || Some(&*self.get(id)?.as_ref().ok()?.name);
        self.list.name(id).or_else(loaded).unwrap_or(id)
    }

    /// Whether the selected skin's errors are likely to be read by its maker, and not by a player
    /// who was given it. A skin with a fatal error cannot have been imported.
    pub fn is_used_by_its_maker(&self) -> bool {
        let id = &self.selection.id;
        self.selection.is_being_edited
            || self.get(id).is_some_and(Result::is_err)
            || self.list.get(id).is_some_and(|listed| !listed.installed && !self.is_offered(id))
    }

    /// A skin as it last loaded. It is loaded only while a scene has a [`SkinRequest`] for it.
    pub fn get(&self, id: &str) -> Option<&SkinResult> {
        self.cache.get(id).map(|cached| &cached.result)
    }

    /// The diagnostics found so far, the most severe first.
    pub fn diagnostics(&self, id: &str) -> Vec<Diagnostic> {
        let mut diagnostics = match self.get(id) {
            None => Vec::new(),
            Some(Err(fatal)) => fatal.to_vec(),
            Some(Ok(skin)) => [&skin.diagnostics[..], self.audits.get(skin)].concat(),
        };
        diagnostics.sort_by_key(|diagnostic| std::cmp::Reverse(diagnostic.severity));
        diagnostics
    }

    /// The selected skin's most severe error, until it is fixed or the player has opened it.
    pub fn unseen_error(&self) -> Option<Diagnostic> {
        self.selected_error().filter(|error| Some(error) != self.selection.seen_error.as_ref())
    }

    pub fn mark_error_seen(&mut self) {
        self.selection.seen_error = self.selected_error();
    }

    /// Returns the selected id once each time that its skin goes missing.
    pub fn take_missing_id(&mut self) -> Option<&str> {
        let is_missing = self.list.get(&self.selection.id).is_none();
        let was_reported = std::mem::replace(&mut self.selection.is_reported_missing, is_missing);
        (is_missing && !was_reported).then_some(&self.selection.id)
    }

    pub fn collect_finished_jobs(&mut self) {
        self.cache.collect_finished_jobs();
        self.audits.collect_finished_jobs();
        self.list.collect_finished_jobs();
        self.update_active();
        let error = self.selected_error();
        self.selection.seen_error.take_if(|seen| Some(&*seen) != error.as_ref());
    }

    /// Starts loading the selected skin and the requested ones, and frees others.
    pub fn end_frame(&mut self, mut requests: Vec<SkinRequest>, may_audit: bool, jobs: &dyn Jobs) {
        requests.insert(0, SkinRequest { id: self.selection.id.clone(), audit: true });
        let ids = requests.iter().map(|request| request.id.to_lowercase()).collect();
        self.cache.load(ids, &self.library, &self.active, jobs);
        if !may_audit {
            return;
        }
        // The bundled skins are audited by the tests.
        let audited = requests.iter().filter(|request| {
            request.audit && self.list.get(&request.id).is_some_and(|listed| !listed.bundled)
        });
        let skins = audited.filter_map(|request| self.cache.get(&request.id)?.result.as_ref().ok());
        self.audits.start(skins, jobs);
    }

    /// Starts reading every skin's name, once those in sight have loaded.
    pub fn read_names(&mut self, jobs: &dyn Jobs) {
        if self.cache.is_idle() {
            self.list.read_catalog(&self.library, jobs);
        }
    }

    pub fn free_unselected(&mut self) {
        self.cache.keep_only(&self.selection.id);
        let selected =
            self.cache.get(&self.selection.id).and_then(|cached| cached.result.as_ref().ok());
        self.audits.keep_only(selected);
    }

    fn selected_error(&self) -> Option<Diagnostic> {
        let diagnostics = self.diagnostics(&self.list.get(&self.selection.id)?.id);
        diagnostics.into_iter().find(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    fn update_active(&mut self) {
        let (id, dark) = (&self.selection.id, self.cache.is_dark());
        let Some(cached) = self.cache.get_mut(id) else { return };
        if cached.result.is_err() && self.list.get(id).is_none() {
            // Cached under the missing id, so that the default is loaded only once.
            cached.result = Ok(Skin::fallback(dark));
        }
        let keeps_last_look = !self.accepts_next_reload;
        match &cached.result {
            Ok(skin) if Arc::ptr_eq(skin, &self.active) => return,
            Ok(skin) => {
                let old = &self.active;
                let is_reload = keeps_last_look && skin.id == old.id && skin.is_dark == old.is_dark;
                self.selection.is_being_edited |= is_reload && skin.fingerprint != old.fingerprint;
                if !(keeps_last_look && cached.has_newly_broken_image && skin.id == old.id) {
                    self.active = Arc::clone(skin);
                }
            }
            // A skin that breaks while it is active keeps its last working look.
            Err(_) if (keeps_last_look && self.active.id == *id) || self.active.id == "default" => {
            }
            Err(_) => self.active = Skin::fallback(dark),
        }
        self.accepts_next_reload = false;
    }
}
