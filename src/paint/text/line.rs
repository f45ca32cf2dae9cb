//! Shaping: turns one line of text into positioned glyphs, in visual order.

use std::{ops::Range, sync::Arc};

use harfrust::{Direction, UnicodeBuffer, script};
use resvg::tiny_skia::{Rect, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    FontFace, ShapingStyle, Typesetter, bundled,
    glyph::{Glyph, GlyphKind},
};

/// Bounds the glyphs that a hostile font can substitute for the text.
const MAX_GLYPHS_PER_BYTE: usize = 4;
/// In ems. Bounds a hostile font's advances and offsets.
const MAX_ADVANCE: f32 = 16.0;

#[derive(Default)]
pub struct ShapedLine {
    /// Each glyph with its origin and its scale.
    pub(super) glyphs: Vec<(Glyph, [f32; 3])>,
    pub(super) advance: f32,
    /// For each byte of the text, the advance of the cluster that starts there.
    pub(super) cluster_advances: Vec<f32>,
    pub ink: Option<Rect>,
    /// Whether to centre the line by its baseline, ignoring descenders, as suits Latin text.
    pub stands_on_baseline: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct LineKey {
    text: String,
    lang: String,
    font: Option<u64>,
    flags: [bool; 3],
}

/// Characters that are shaped together.
struct TextRun {
    range: Range<usize>,
    face: Option<Arc<FontFace>>,
    script: Script,
}

impl ShapedLine {
    /// False if the line has only colour glyphs, such as emoji.
    pub fn uses_text_color(&self) -> bool {
        self.glyphs.iter().any(|(glyph, _)| !matches!(glyph.kind, GlyphKind::Color(..)))
    }

    fn push(&mut self, glyph: Glyph, x: f32, y: f32) {
        self.push_scaled(glyph, [x, y, 1.0]);
    }

    pub(super) fn push_scaled(&mut self, glyph: Glyph, [x, y, scale]: [f32; 3]) {
        let Some(ink) =
            glyph.ink.transform(Transform::from_translate(x, y).pre_scale(scale, scale))
        else {
            return;
        };
        self.ink = self.ink.map_or(Some(ink), |so_far| so_far.join(&ink));
        self.glyphs.push((glyph, [x, y, scale]));
    }
}

impl Typesetter {
    /// `rtl` is the direction of the paragraph that the line is from.
    pub fn line(&mut self, text: &str, style: ShapingStyle, rtl: bool) -> Arc<ShapedLine> {
        let key = LineKey {
            text: text.to_owned(),
            lang: style.lang.to_owned(),
            font: style.font.map(|font| font.fingerprint),
            flags: [style.bold, style.tabular, rtl],
        };
        self.lines.get(&key).unwrap_or_else(|| {
            let line = self.shape_line(text, style, rtl);
            let glyphs: usize = line.glyphs.iter().map(|(glyph, _)| glyph.cost()).sum();
            let cost = self.cache_cost(256 + 8 * text.len() + glyphs);
            self.lines.insert(key, Arc::new(line), cost)
        })
    }

    fn shape_line(&mut self, text: &str, style: ShapingStyle, rtl: bool) -> ShapedLine {
        let mut line =
            ShapedLine { cluster_advances: vec![0.0; text.len()], ..ShapedLine::default() };
        if text.is_empty() {
            return line;
        } else if text.contains(super::formula::MARKS) {
            return self.shape_formula(text, style);
        }
        let bidi =
            ParagraphBidiInfo::new(text, Some(if rtl { Level::rtl() } else { Level::ltr() }));
        let (levels, spans) = bidi.visual_runs(0..text.len());
        for span in spans {
            let rtl = levels[span.start].is_rtl();
            let mut runs = self.runs(text, span, style);
            if rtl {
                runs.reverse();
            }
            for run in runs {
                if run.face.is_some() || !self.push_platform_run(&mut line, text, &run, style, rtl)
                {
                    self.shape_run(&mut line, text, run, style, rtl);
                }
            }
        }
        let is_alphabetic = |character: char| character < '\u{530}';
        line.stands_on_baseline = text.chars().all(is_alphabetic)
            && text.chars().any(|character| character.is_uppercase() || character.is_numeric());
        line
    }

    /// Splits a span of one direction where the font or the script changes.
    fn runs(&mut self, text: &str, span: Range<usize>, style: ShapingStyle) -> Vec<TextRun> {
        let mut runs: Vec<TextRun> = Vec::new();
        for (offset, cluster) in text[span.clone()].grapheme_indices(true) {
            let range = span.start + offset..span.start + offset + cluster.len();
            let script = cluster.chars().next().map_or(Script::Common, |first| first.script());
            let is_neutral = |script| matches!(script, Script::Common | Script::Inherited);
            let face = self.fonts.choose(cluster, style);
            let id = |face: &Option<Arc<FontFace>>| face.as_ref().map(|face| face.id);
            match runs.last_mut() {
                Some(run) if id(&run.face) == id(&face) && is_neutral(run.script) => {
                    (run.range.end, run.script) = (range.end, script);
                }
                Some(run)
                    if id(&run.face) == id(&face)
                        && (is_neutral(script) || script == run.script) =>
                {
                    run.range.end = range.end;
                }
                _ => runs.push(TextRun { range, face, script }),
            }
        }
        runs
    }

    /// If no font has the run's characters, the bundled font draws its missing-glyph box.
    fn shape_run(
        &mut self,
        line: &mut ShapedLine,
        text: &str,
        run: TextRun,
        style: ShapingStyle,
        rtl: bool,
    ) {
        let Some(face) = run.face.or_else(|| bundled::text_face(style.bold).cloned()) else {
            return;
        };
        let mut buffer = UnicodeBuffer::new();
        // The marks of direction have done their work. For a character that the font lacks, the shaper
        // reads a table that the web's first download does without.
        let is_direction_mark =
            |it| matches!(it, '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
        for (index, character) in text[run.range.clone()].char_indices() {
            if !is_direction_mark(character) {
                buffer.add(character, index as u32);
            }
        }
        buffer.set_direction(if rtl { Direction::RightToLeft } else { Direction::LeftToRight });
        if let Ok(language) = style.lang.parse() {
            buffer.set_language(language);
        }
        // Punctuation has no script, but CJK fonts list its regional forms under Han.
        let language = style.lang.split('-').next().unwrap_or_default();
        if run.script == Script::Common && ["zh", "ja", "ko", "yue"].contains(&language) {
            buffer.set_script(script::HAN);
        }
        buffer.guess_segment_properties();
        let Some(shaped) = face.shape(buffer, style.tabular) else { return };

        let ems = |units: i32| (units as f32 / face.units_per_em).clamp(-MAX_ADVANCE, MAX_ADVANCE);
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        for (info, position) in glyphs.take(MAX_GLYPHS_PER_BYTE * run.range.len()) {
            if let Some(glyph) = self.glyph(&face, info.glyph_id) {
                line.push(glyph, line.advance + ems(position.x_offset), -ems(position.y_offset));
            }
            let step = ems(position.x_advance).max(0.0);
            line.advance += step;
            if let Some(cluster) =
                line.cluster_advances.get_mut(run.range.start + info.cluster as usize)
            {
                *cluster += step;
            }
        }
    }

    /// Adds a run that the platform draws. Returns false if the platform cannot.
    fn push_platform_run(
        &mut self,
        line: &mut ShapedLine,
        text: &str,
        run: &TextRun,
        style: ShapingStyle,
        rtl: bool,
    ) -> bool {
        let text = &text[run.range.clone()];
        // Drawn in pieces, since a browser's canvas has a maximum width.
        let starts: Vec<usize> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let pieces: Vec<&[usize]> = starts.chunks(32).collect();
        // The platform does not know the direction, and would put punctuation on the wrong side.
        let mark = if rtl { "\u{200f}" } else { "" };
        for drawn in 0..pieces.len() {
            let index = if rtl { pieces.len() - 1 - drawn } else { drawn };
            let piece = pieces[index];
            let end = pieces.get(index + 1).map_or(text.len(), |next| next[0]);
            let marked = [mark, &text[piece[0]..end], mark].concat();
            let Some((glyph, advance)) = self.platform_glyph(&marked, style) else {
                return drawn > 0;
            };
            if let Some(glyph) = glyph {
                line.push(glyph, line.advance, 0.0);
            }
            line.advance += advance;
            for start in piece {
                line.cluster_advances[run.range.start + start] = advance / piece.len() as f32;
            }
        }
        true
    }
}
