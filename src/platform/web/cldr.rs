//! The browser's locale data, from `web/src/cldr.js`.

use std::{cell::RefCell, collections::HashMap};

use jiff::civil::Date;

use super::{bridge::query, request::Request};
use crate::cldr::Cldr;

const MAX_CACHED: usize = 1024;

thread_local! {
    /// By locale and value. Each frame formats all that it shows, and asking the page is slow.
    static FORMATTED: RefCell<HashMap<String, String>> = RefCell::default();
}

pub struct BrowserCldr;

impl Cldr for BrowserCldr {
    fn number(&self, locale: &str, number: u128) -> String {
        format(locale, number.to_string(), |locale, value| Request::FormatNumber { locale, value })
    }

    fn date(&self, locale: &str, date: Date) -> String {
        format(locale, date.to_string(), |locale, value| Request::FormatDate { locale, value })
    }

    fn word_boundaries(&self, text: &str) -> Vec<usize> {
        query(Request::WordBoundaries(text)).unwrap_or_default()
    }

    fn composed(&self, text: &str) -> String {
        // Nothing before the combining marks changes.
        let may_change = text.chars().any(|character| character >= '\u{300}');
        may_change.then(|| query(Request::Composed(text)).ok()).flatten().unwrap_or(text.into())
    }
}

fn format(
    locale: &str,
    value: String,
    request: for<'a> fn(&'a str, &'a str) -> Request<'a>,
) -> String {
    FORMATTED.with_borrow_mut(|cache| {
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        let entry = cache.entry(format!("{locale} {value}"));
        entry.or_insert_with(|| query(request(locale, &value)).unwrap_or(value)).clone()
    })
}
