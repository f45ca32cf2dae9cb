//! Numbers, dates, word boundaries and composed text, from Unicode's locale data (CLDR).
//!
//! The data is too large for the web's download, so there the browser's copy is used.

#[cfg(not(target_arch = "wasm32"))]
mod icu;

use jiff::civil::Date;

/// `locale` is a BCP 47 tag. Digits are always 0 to 9, as on the tiles.
pub trait Cldr: Sync {
    /// With its digits grouped.
    fn number(&self, locale: &str, number: u128) -> String;

    /// In the Gregorian calendar, at medium length.
    fn date(&self, locale: &str, date: Date) -> String;

    /// The byte index of each boundary between words, even in scripts that use no spaces.
    fn word_boundaries(&self, text: &str) -> Vec<usize>;

    /// In Unicode's composed form, NFC.
    fn composed(&self, text: &str) -> String;
}

#[cfg(not(target_arch = "wasm32"))]
pub fn cldr() -> &'static dyn Cldr {
    &icu::Icu
}

/// A static, since Fluent gives its formatter of numbers no context.
#[cfg(target_arch = "wasm32")]
pub static BROWSER: std::sync::OnceLock<&dyn Cldr> = std::sync::OnceLock::new();

#[cfg(target_arch = "wasm32")]
pub fn cldr() -> &'static dyn Cldr {
    *BROWSER.get().expect("the page sets it before the game starts")
}
