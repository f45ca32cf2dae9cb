//! The data that ICU4X compiles into the program.

use icu_datetime::{FixedCalendarDateTimeFormatter, fieldsets::YMD, input};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use icu_segmenter::WordSegmenter;
use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use super::Cldr;

pub struct Icu;

impl Cldr for Icu {
    fn composed(&self, text: &str) -> String {
        text.nfc().collect()
    }

    fn number(&self, locale: &str, number: u128) -> String {
        DecimalFormatter::try_new(with_latin_digits(locale).into(), Default::default())
            .map_or_else(|_| number.to_string(), |format| format.format(&number.into()).to_string())
    }

    fn date(&self, locale: &str, date: Date) -> String {
        let format = FixedCalendarDateTimeFormatter::try_new(
            with_latin_digits(locale).into(),
            YMD::medium(),
        );
        let day = input::Date::try_new_gregorian(
            date.year().into(),
            date.month() as u8,
            date.day() as u8,
        );
        match (format, day) {
            (Ok(format), Ok(day)) => format.format(&day).to_string(),
            _ => date.to_string(),
        }
    }

    fn word_boundaries(&self, text: &str) -> Vec<usize> {
        WordSegmenter::new_lstm(Default::default()).segment_str(text).collect()
    }
}

fn with_latin_digits(locale: &str) -> Locale {
    format!("{locale}-u-nu-latn").parse().unwrap_or(Locale::UNKNOWN)
}
