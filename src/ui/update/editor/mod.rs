//! Opens, stores, saves and closes the editor's draft.

mod files;

pub use files::{add_files, pick_files, takes_files};

use super::install::{short, store};
use crate::{
    skin::{
        Diagnostics, Library,
        edit::{Draft, SavedDraft},
    },
    ui::{
        action::Action,
        screens::{editor, gallery, new_skin},
        state::{AppState, DraftPreview, Editor, StoredDraft},
        translations::{Cause, TextId},
        widgets::{Button, Dialog},
    },
};

#[derive(Clone)]
pub enum EditRequest {
    New,
    /// By id.
    Existing(String),
    /// The stored draft.
    Resume,
    /// The player has agreed that this may replace the stored draft.
    Confirmed(Box<EditRequest>),
}

/// At start-up. If the game ended with the editor open, a notice leads back to it.
pub fn find_stored_draft(state: &mut AppState) {
    state.stored_draft = StoredDraft::read(&mut state.session);
    if let Some(stored) = state.stored_draft.as_ref().filter(|stored| stored.is_open) {
        let text = state
            .translations
            .format(TextId::DraftUnfinished, [("name", short(&stored.name).into())]);
        let label = state.translations.get(TextId::DraftContinue);
        state
            .notices
            .confirm_with(text, Button::new("resume", label, Action::Edit(EditRequest::Resume)));
    }
}

pub fn open(state: &mut AppState, request: EditRequest) {
    // Another window may have changed it.
    state.stored_draft = StoredDraft::read(&mut state.session);
    let stored_id =
        state.stored_draft.as_ref().map(|it| it.origin.as_ref().map(|origin| &origin.id));
    match (request, stored_id) {
        (EditRequest::Resume, _) => resume(state, |_| {}),
        (EditRequest::Existing(id), Some(Some(stored))) if id == *stored => resume(state, |_| {}),
        (EditRequest::Confirmed(request), _) => begin(state, *request),
        (request, None) => begin(state, request),
        (request, Some(_)) => ask_about_stored_draft(state, request),
    }
}

/// Opens the editor on a new skin.
pub fn start(state: &mut AppState, draft: Draft) {
    load(state, true, |_| Ok(draft), |_| {});
}

pub fn tick(state: &mut AppState) {
    let Some(editor) = &mut state.editor else { return };
    let waiting_until = editor.store_due_ms.filter(|&due_ms| due_ms > state.now.uptime_ms);
    let services = (&*state.pending.jobs, &state.painters, &state.codec);
    editor.preview.tick(&editor.draft, waiting_until.is_none(), services);
    match waiting_until {
        Some(due_ms) => state.request_frame_at(due_ms),
        // Many new photos would take too long for one frame.
        None if editor.store_due_ms.is_some()
            && StoredDraft::write_ahead(state.session.storage(), editor) =>
        {
            state.request_frame_at(state.now.uptime_ms)
        }
        None => store_draft(state),
    }
}

/// Stores any change that is still waiting.
pub fn store_draft(state: &mut AppState) {
    if state.editor.as_mut().is_some_and(|editor| editor.store_due_ms.take().is_some()) {
        write(state, true);
    }
}

/// Closes the editor, and keeps its draft.
pub fn close(state: &mut AppState) {
    if state.editor.as_ref().is_some_and(|editor| editor.has_changes) {
        write(state, false);
    }
    state.editor = None;
}

/// Saves the draft as a skin and switches to it. `then` gives the page to show, from the skin's id.
pub fn save(state: &mut AppState, then: fn(&str) -> Option<Action>) {
    let Some(editor) = state.editor.as_mut().filter(|editor| !editor.is_saving) else { return };
    editor.is_saving = true;
    let (library, draft) = (state.skins.own_library().clone(), editor.draft.clone());
    let save = async move {
        let saved = store(&library, |library| library.save_draft(&draft)).await?;
        Ok((library.catalog().remove(&saved.id).unwrap_or_default().name, saved))
    };
    state.spawn_job(save, move |state, saved: Result<_, String>| {
        state.editor.iter_mut().for_each(|editor| editor.is_saving = false);
        let (name, SavedDraft { id, is_copy }) = match saved {
            Ok(saved) => saved,
            Err(cause) => return state.warn_with_cause(TextId::DraftNotSaved, cause),
        };
        // A draft that was never changed was never stored, and the stored one is another skin's.
        if state.editor.take().is_none_or(|editor| editor.has_changes) {
            discard_stored_draft(state);
        }
        // An offered skin could have the same id, and would hide this one.
        state.end_skin_offer();
        state.skins.on_installed_changed();
        state.queue(Action::CloseAllPages);
        then(&id).into_iter().for_each(|action| state.queue(action));
        state.choose_skin(id);
        let text = if is_copy { TextId::DraftSavedAsCopy } else { TextId::DraftSaved };
        let text = state.translations.format(text, [("name", short(&name).into())]);
        if is_copy { state.notices.warn(text) } else { state.notices.confirm(text) }
    });
}

pub fn discard_stored_draft(state: &mut AppState) {
    match StoredDraft::remove(state.session.storage()) {
        Ok(()) => state.stored_draft = None,
        Err(cause) => state.warn_with_cause(TextId::Failed, cause),
    }
}

fn write(state: &mut AppState, is_open: bool) {
    let Some(editor) = &state.editor else { return };
    fn warn(state: &mut AppState, cause: impl Cause) {
        state.storage_notices.warn(state.translations.with_cause(TextId::DraftNotKept, cause));
    }
    match StoredDraft::write(state.session.storage(), editor, is_open) {
        Ok(stored) => state.stored_draft = Some(stored),
        Err(cause) => return warn(state, cause),
    }
    let flush = state.session.flush_storage();
    state
        .spawn_job(flush, move |state, flushed| flushed.unwrap_or_else(|cause| warn(state, cause)));
}

fn ask_about_stored_draft(state: &mut AppState, request: EditRequest) {
    let (Some(stored), translations) = (&state.stored_draft, &state.translations) else { return };
    let answer =
        |id, label, request| Button::new(id, translations.get(label), Action::Edit(request));
    state.queue(Action::OpenDialog(Dialog {
        title: translations.get(TextId::DraftTitle),
        text: translations.format(TextId::DraftReplaceText, [("name", short(&stored.name).into())]),
        answers: vec![
            answer("discard", TextId::DraftDiscard, EditRequest::Confirmed(Box::new(request))),
            answer("resume", TextId::DraftContinue, EditRequest::Resume).primary(),
        ],
    }));
}

/// The stored draft stays until the new one has a change to store.
fn begin(state: &mut AppState, request: EditRequest) {
    state.stored_draft.iter_mut().for_each(|stored| stored.pick = None);
    let EditRequest::Existing(id) = request else { return state.queue(new_skin::open()) };
    let name = short(&state.skin_name(&id));
    let child_name = state.translations.format(TextId::DraftChildName, [("name", name.into())]);
    // The name goes into the skin's text, where Fluent's invisible marks would puzzle its maker.
    let child_name = child_name.replace(['\u{2068}', '\u{2069}'], "");
    // A skin from a link is stored nowhere, so there is nothing to save over.
    let is_borrowed = state.skins.is_offered(&id);
    let read = move |library: &Library| {
        library.draft_of(&id, &child_name).map(|it| if is_borrowed { it.detached() } else { it })
    };
    load(state, false, read, |_| {});
}

fn resume(state: &mut AppState, then: impl FnOnce(&mut AppState) + Send + 'static) {
    let Some(stored) = &state.stored_draft else { return };
    let mut draft = match stored.to_draft(state.session.storage()) {
        Ok(draft) => draft,
        Err(cause) => return state.warn_with_cause(TextId::Failed, cause),
    };
    let with_origin_files = move |library: &Library| {
        let origin = draft.origin.as_ref().and_then(|origin| library.draft_of(&origin.id, "").ok());
        draft.origin_files = origin.unwrap_or_default().origin_files;
        Ok(draft)
    };
    load(state, true, with_origin_files, then);
}

/// Reads and loads a draft in a job, and opens the editor over the gallery.
fn load(
    state: &mut AppState,
    has_changes: bool,
    read: impl FnOnce(&Library) -> Result<Draft, Diagnostics> + Send + 'static,
    then: impl FnOnce(&mut AppState) + Send + 'static,
) {
    let (library, dark) = (state.skins.library.clone(), state.is_dark());
    let work = async move { read(&library).map(|it| (DraftPreview::new(&library, &it, dark), it)) };
    state.spawn_job(work, move |state, loaded| match loaded {
        // A second tap has opened it already.
        Ok(_) if state.editor.is_some() => then(state),
        Ok((preview, draft)) => {
            state.editor = Some(Editor::new(draft, preview, has_changes));
            state.queue(Action::CloseAllPages);
            state.queue(gallery::open());
            state.queue(editor::open());
            then(state);
        }
        Err(fatal) => state.warn_with_cause(TextId::Failed, fatal[0].brief()),
    });
}
