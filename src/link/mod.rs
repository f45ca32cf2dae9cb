//! Links that carry a game, a skin or rules after their `#`, so that no server holds anything.
//! `docs/formats.md` gives the format.

mod compression;
mod site;
mod skin_code;

pub use site::{Site, SiteError};
pub use skin_code::{
    MAX_SKIN_CODE_CHARS, find_rules, find_skin, find_skin_code, rules_code, skin_code,
};

use crate::{
    play::{CodeError, MAX_CHAT_CODE_CHARS, Recording},
    skin::{LinkedSkin, rules::RulesText},
};

/// After the `#` of the link that goes with a pack. The site then asks for the file.
pub const OPEN_FILE: &str = "open";

/// What a link, a code or a whole message holds.
pub struct LinkContents {
    pub game: Option<Recording>,
    pub skin: Option<LinkedSkin>,
    pub rules: Option<RulesText>,
    /// Why a part of it, or all of it, cannot be read. `NotFound` only if it has no part.
    pub error: Option<CodeError>,
}

impl LinkContents {
    pub fn read(text: &str) -> Self {
        let (game, skin) = (Recording::from_code(text), find_skin(text));
        let rules = (skin == Err(CodeError::NotFound)).then(|| find_rules(text).ok()).flatten();
        let error = match [game.as_ref().err(), skin.as_ref().err()] {
            [Some(CodeError::NotFound), Some(CodeError::NotFound)] => {
                rules.is_none().then_some(CodeError::NotFound)
            }
            errors => errors.into_iter().flatten().copied().find(|it| *it != CodeError::NotFound),
        };
        Self { game: game.ok(), skin: skin.ok(), rules, error }
    }
}

/// A link to the site, or without one the bare code, which can be pasted.
pub fn link_or_code(site: Option<&Site>, code: &str) -> String {
    site.map_or_else(|| code.to_owned(), |site| format!("{site}#{code}"))
}

/// Adds a skin's code to a game's link or code, unless that makes it too long for a chat.
pub fn with_skin(game_link: &str, skin_code: &str) -> Option<String> {
    (game_link.len() + 1 + skin_code.len() <= MAX_CHAT_CODE_CHARS)
        .then(|| format!("{game_link}-{skin_code}"))
}

/// Whether a text is [`OPEN_FILE`], or has a link that ends in it.
pub fn asks_for_file(text: &str) -> bool {
    let is_punctuation = |it: char| !it.is_ascii_alphanumeric();
    let first_words = text.split('#').skip(1).filter_map(|it| it.split(is_punctuation).next());
    let mut words = first_words.chain([text.trim_end_matches(is_punctuation)]);
    words.any(|word| word.eq_ignore_ascii_case(OPEN_FILE))
}
