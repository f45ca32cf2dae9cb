//! Opens links and codes: a game is replayed, and a skin or rules are shown and offered.

use std::sync::Arc;

use super::install::{install_or_ask, refusal, short};
use crate::{
    link::{self, LinkContents},
    play::CodeError,
    skin::{ImportError, Library, LinkedSkin, ReceivedSkin, Skin},
    ui::{
        action::Action,
        screens::{open_skin_file, replay},
        state::AppState,
        translations::TextId,
        widgets::Button,
    },
};

/// A skin from a link, loaded and not yet shown.
struct LoadedOffer {
    linked: LinkedSkin,
    code: String,
    result: Result<(ReceivedSkin, Arc<Skin>), ImportError>,
    comes_with_game: bool,
}

/// Opens whatever a text holds. It may be a link, a code or a whole message.
pub fn open_link(state: &mut AppState, text: &str) {
    if let Some(load) = open_all_but_skin(state, text) {
        state.spawn_job(async move { load() }, show_offer);
    }
}

/// The same without a job, so that the first frame is in the link's skin.
pub fn open_link_at_launch(state: &mut AppState, text: &str) {
    if let Some(load) = open_all_but_skin(state, text) {
        show_offer(state, load());
    }
}

pub fn keep_offered_skin(state: &mut AppState) {
    let Some(offer) = state.skins.offer() else { return };
    match offer.new.clone() {
        Some(skin) => install_or_ask(state, skin),
        None => state.choose_skin(offer.id.clone()),
    }
}

pub fn decline_offered_skin(state: &mut AppState) {
    let Some(code) = state.end_skin_offer() else { return };
    let undo =
        Button::new("undo-decline", state.translations.get(TextId::Undo), Action::OpenLink(code));
    state.notices.confirm_with(state.translations.get(TextId::OfferDeclined), undo);
}

/// Returns the slow work of loading the text's skin, if it has one.
fn open_all_but_skin(
    state: &mut AppState,
    text: &str,
) -> Option<impl FnOnce() -> LoadedOffer + Send + use<>> {
    let LinkContents { game, skin, rules, error } = LinkContents::read(text);
    match error {
        Some(CodeError::NotFound) if link::asks_for_file(text) => {
            state.queue(open_skin_file::open())
        }
        Some(error) => state.notices.warn(state.translations.get(explanation(error))),
        None => {}
    }
    rules.into_iter().for_each(|rules| super::rules::open_linked(state, &rules));
    let comes_with_game = game.is_some();
    game.into_iter().for_each(|game| state.queue(replay::open_shared(game)));
    let (linked, library, dark) = (skin?, state.skins.own_library().clone(), state.is_dark());
    let code = link::find_skin_code(text);
    Some(move || LoadedOffer {
        result: load(&library, &linked, dark),
        linked,
        code,
        comes_with_game,
    })
}

fn load(
    library: &Library,
    linked: &LinkedSkin,
    dark: bool,
) -> Result<(ReceivedSkin, Arc<Skin>), ImportError> {
    let received = library.receive(linked)?;
    let skin = received.library.load(&received.id, dark).map_err(ImportError::Broken)?;
    Ok((received, skin))
}

fn show_offer(state: &mut AppState, offer: LoadedOffer) {
    let LoadedOffer { linked, code, result, comes_with_game } = offer;
    let (received, skin) = match result {
        Ok(loaded) => loaded,
        Err(error) => {
            return state.notices.warn(refusal(&state.translations, &linked.own.id, &error));
        }
    };
    let name = [("name", short(&skin.name).into())];
    if received.new.is_none() && received.id == state.settings().skin {
        state.end_skin_offer();
        if !comes_with_game {
            state.notices.confirm(state.translations.format(TextId::SkinInstalledAlready, name));
        }
    } else {
        state.announcement.say(state.translations.format(TextId::OfferKeepSkin, name));
        state.begin_skin_offer(received, skin, code);
    }
    if !comes_with_game {
        state.queue(Action::CloseAllPages);
    }
}

fn explanation(error: CodeError) -> TextId {
    match error {
        CodeError::NotFound => TextId::CodeNotFound,
        CodeError::Cut => TextId::CodeCut,
        CodeError::Mistyped => TextId::CodeMistyped,
        CodeError::Newer => TextId::TooNew,
        CodeError::TooLong => TextId::CodeTooLong,
    }
}
