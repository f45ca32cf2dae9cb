//! Divides a paragraph into lines of a given width.

use std::{ops::Range, sync::Arc};

use unicode_bidi::Direction;
use unicode_segmentation::UnicodeSegmentation;

use super::{ShapedLine, ShapingStyle, Typesetter, breaks::line_breaks};
use crate::cldr::cldr;

/// Longer text could not be shown, so it is truncated before shaping.
const MAX_CHARACTERS: usize = 10_000;

/// Text with no forced break in it.
pub struct Paragraph<'a> {
    text: String,
    style: ShapingStyle<'a>,
    rtl: bool,
    /// For each byte index, the advance of the text before it.
    offsets: Vec<f32>,
    /// The byte indices at which a line may break, each after any trailing spaces.
    word_ends: Vec<usize>,
    cluster_ends: Vec<usize>,
}

impl<'a> Paragraph<'a> {
    pub fn split(typesetter: &mut Typesetter, text: &str, style: ShapingStyle<'a>) -> Vec<Self> {
        let tidy = |character: char| match character {
            '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\t' => Some(' '),
            _ => Some(character).filter(|character| !character.is_control()),
        };
        let text: String = text.chars().take(MAX_CHARACTERS).filter_map(tidy).collect();
        let text = cldr().composed(&text);
        text.split('\n').map(|text| Self::new(typesetter, text.trim_end(), style)).collect()
    }

    pub(super) fn new(typesetter: &mut Typesetter, text: &str, style: ShapingStyle<'a>) -> Self {
        let rtl = unicode_bidi::get_base_direction(text) == Direction::Rtl;
        let mut offsets = vec![0.0];
        for (index, step) in typesetter.line(text, style, rtl).cluster_advances.iter().enumerate() {
            offsets.push(offsets[index] + step);
        }
        Self {
            word_ends: line_breaks(text),
            cluster_ends: text
                .grapheme_indices(true)
                .map(|(at, cluster)| at + cluster.len())
                .collect(),
            text: text.to_owned(),
            style,
            rtl,
            offsets,
        }
    }

    pub fn width(&self) -> f32 {
        self.offsets[self.text.len()]
    }

    pub fn end(&self) -> usize {
        self.text.len()
    }

    pub fn is_inside_word(&self, at: usize) -> bool {
        at < self.end() && self.word_ends.binary_search(&at).is_err()
    }

    /// Breaks the text into lines of at most `width`. A wider word overflows unless `split_words`.
    pub fn wrap(&self, width: f32, split_words: bool) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut start = 0;
        while start < self.end() || lines.is_empty() {
            let end = self.line_end(start, width, split_words);
            lines.push(start..end);
            start = end;
        }
        lines
    }

    /// The end of the line that begins at `start`. A line has at least one grapheme cluster.
    pub fn line_end(&self, start: usize, width: f32, split_words: bool) -> usize {
        let words = after(&self.word_ends, start);
        self.last_within(words, start, width)
            .or_else(|| split_words.then(|| self.cluster_line_end(start, width)))
            .or(words.first().copied())
            .unwrap_or(self.end())
    }

    /// Like [`Self::line_end`], but the line may end inside a word.
    pub fn cluster_line_end(&self, start: usize, width: f32) -> usize {
        let clusters = after(&self.cluster_ends, start);
        self.last_within(clusters, start, width).or(clusters.first().copied()).unwrap_or(self.end())
    }

    /// Shapes a range of the text on its own, with trailing spaces replaced by `suffix`.
    pub fn line(
        &self,
        typesetter: &mut Typesetter,
        range: Range<usize>,
        suffix: &str,
    ) -> Arc<ShapedLine> {
        typesetter.line(&[self.text[range].trim_end(), suffix].concat(), self.style, self.rtl)
    }

    fn last_within(&self, ends: &[usize], start: usize, width: f32) -> Option<usize> {
        let fits = |&end: &usize| {
            let visible = start + self.text[start..end].trim_end().len();
            self.offsets[visible] - self.offsets[start] <= width
        };
        ends.iter().copied().take_while(fits).last()
    }
}

fn after(ends: &[usize], start: usize) -> &[usize] {
    &ends[ends.partition_point(|&end| end <= start)..]
}
