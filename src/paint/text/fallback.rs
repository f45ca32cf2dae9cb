//! Font fallback: the skin's font, then the bundled fonts, then the system's.

use std::sync::Arc;

use skrifa::MetadataProvider;

use super::{FontFace, ShapingStyle, bundled};
use crate::{
    cldr::cldr,
    paint::{FontFile, FontQuery, LineRequest, SystemFonts, cache::BoundedCache},
    skin::{Asset, Rgba},
};

const EMOJI_SELECTOR: char = '\u{fe0f}';
const TEXT_SELECTOR: char = '\u{fe0e}';
const UNASSIGNED: char = '\u{378}';

/// The characters of `text` that neither `font` nor a bundled font has, each once.
pub fn missing_glyphs(text: &str, font: Option<&Asset>) -> Vec<char> {
    let own = font.and_then(|font| FontFace::parse(&font.bytes, 0).ok()).map(|font| font.charmap());
    let mut missing = Vec::new();
    let text = cldr().composed(text);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_known = !needs_glyph(character)
            || own.as_ref().is_some_and(|charmap| charmap.map(character).is_some())
            || characters.peek() != Some(&EMOJI_SELECTOR) && bundled::has_glyph(character);
        if !is_known && !missing.contains(&character) {
            missing.push(character);
        }
    }
    missing
}

/// Whether the bundled fonts or the system's have the script of `text`.
pub fn can_draw(text: &str, system: &dyn SystemFonts) -> bool {
    let missing = missing_glyphs(text, None);
    let query = |character| FontQuery { character, emoji: false, bold: false, lang: "" };
    // A browser draws the same size of box for every character that it has no font for.
    let size_drawn = |character: char| {
        let text = &character.to_string();
        let line =
            LineRequest { text, size: 100.0, bold: false, color: Rgba([0, 0, 0, 255]), lang: "" };
        system.draw_line(&line).map(|it| (it.advance, it.pixels.width(), it.pixels.height()))
    };
    missing.iter().all(|&character| system.find(&query(character)).is_some())
        || size_drawn(missing[0]) != size_drawn(UNASSIGNED)
}

pub struct FontChooser {
    system: Arc<dyn SystemFonts>,
    /// By fingerprint and weight.
    skin_faces: BoundedCache<(u64, bool), Option<Arc<FontFace>>>,
    /// By the file's address, the face's index and weight. A face keeps its file at that address.
    system_faces: BoundedCache<(usize, u32, bool), Arc<FontFace>>,
}

impl FontChooser {
    pub fn new(system: Arc<dyn SystemFonts>) -> Self {
        Self { system, skin_faces: BoundedCache::new(6), system_faces: BoundedCache::new(32) }
    }

    /// The face for one grapheme cluster, or `None` if no font file has it.
    pub fn choose(&mut self, cluster: &str, style: ShapingStyle) -> Option<Arc<FontFace>> {
        let needed = || cluster.chars().filter(|&character| needs_glyph(character));
        let own = style.font.and_then(|font| self.skin_face(font, style.bold));
        if let Some(own) = own.filter(|face| face.has_glyphs(needed())) {
            return Some(own);
        }
        let wants_color = cluster.contains(EMOJI_SELECTOR);
        if !wants_color && let Some(face) = bundled::face_with(needed(), style.bold) {
            return Some(face.clone());
        }
        let Some(first) = needed().next() else {
            return bundled::text_face(style.bold).cloned();
        };
        let emoji = wants_color || is_emoji(first) && !cluster.contains(TEXT_SELECTOR);
        // Search by the last character: a font with a rare combining mark usually has its base too.
        let character = if emoji { first } else { needed().next_back().unwrap_or(first) };
        let mut find = |character| {
            self.system_face(&FontQuery { character, emoji, bold: style.bold, lang: style.lang })
        };
        find(character).filter(|face| face.has_glyphs([first].into_iter())).or_else(|| find(first))
    }

    fn skin_face(&mut self, font: &Asset, bold: bool) -> Option<Arc<FontFace>> {
        let key = (font.fingerprint, bold);
        self.skin_faces.get(&key).unwrap_or_else(|| {
            let file = FontFile { bytes: Arc::new(font.bytes.clone()), index: 0 };
            self.skin_faces.insert(key, FontFace::new(file, bold).ok().map(Arc::new), 1)
        })
    }

    fn system_face(&mut self, query: &FontQuery) -> Option<Arc<FontFace>> {
        let file = self.system.find(query)?;
        let key = (Arc::as_ptr(&file.bytes).addr(), file.index, query.bold);
        self.system_faces.get(&key).or_else(|| {
            let face = FontFace::new(file, query.bold).ok()?;
            Some(self.system_faces.insert(key, Arc::new(face), 1))
        })
    }
}

/// False for spaces, controls and Unicode's default-ignorable characters.
pub fn needs_glyph(character: char) -> bool {
    let is_ignorable = matches!(u32::from(character),
        0xad | 0x34f | 0x61c | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e
        | 0x2060..=0x206f | 0xfe00..=0xfe0f | 0xfeff | 0xe0000..=0xe0fff);
    !(is_ignorable || character.is_whitespace() || character.is_control())
}

/// Approximates Unicode's `Emoji_Presentation`: all of the emoji blocks count.
fn is_emoji(character: char) -> bool {
    "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕".contains(character)
        || matches!(u32::from(character), 0x2648..=0x2653 | 0x1f004 | 0x1f0cf | 0x1f170..=0x1faff)
}
