//! The text of a skin's TOML file, and locations in it.

use std::{ops::Range, sync::Arc};

use super::{
    Diagnostic, FileContent, Severity,
    wording::{escaped, one_line},
};

pub struct SourceFile {
    /// The file's name in messages.
    pub file: String,
    /// With `\n` for every line break, and no byte-order mark.
    pub text: String,
    line_starts: Vec<usize>,
}

/// A byte range in a source file.
#[derive(Clone)]
pub struct Location {
    pub source: Arc<SourceFile>,
    pub span: Range<usize>,
}

impl SourceFile {
    /// Reads text in any Unicode encoding that an editor may have saved it in.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Arc<Self>, Diagnostic> {
        if let Some(what) = FileContent::of(bytes).description() {
            return Err(Diagnostic::fatal(file, format!("this is {what}, not a TOML file")));
        }
        let refuse = |what| {
            Diagnostic::fatal(file, format!("this file is {what}; save it as plain text in UTF-8"))
        };
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, rest) = bytes.as_chunks();
            let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
            text.ok().filter(|_| rest.is_empty()).ok_or_else(|| refuse("damaged UTF-16"))
        };
        let text = match bytes {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(refuse("UTF-32")),
            [b'{', b'\\', b'r', b't', b'f', ..] => Err(refuse("rich text (RTF)")),
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(u16::from_be_bytes),
            _ if bytes.contains(&0) => Err(refuse("not text")),
            _ => str::from_utf8(bytes)
                .map(str::to_owned)
                .map_err(|_| legacy_encoding_error(file, bytes)),
        }?;
        Ok(Self::new(file, &text))
    }

    pub(super) fn new(file: &str, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(breaks).collect();
        Arc::new(Self { file: escaped(file), text, line_starts })
    }

    pub fn location(self: &Arc<Self>, span: Range<usize>) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        Location {
            source: self.clone(),
            span: start..self.text.ceil_char_boundary(span.end.max(start)),
        }
    }
}

fn legacy_encoding_error(file: &str, bytes: &[u8]) -> Diagnostic {
    let source = SourceFile::new(file, &String::from_utf8_lossy(bytes));
    let at = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let message = "this file is in a legacy encoding, such as Windows-1252, GBK or Shift JIS; save it as UTF-8";
    source.location(at..at + 1).diagnose(Severity::Fatal, message)
}

impl Location {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// Narrows a TOML string's location to `part` of its content, unless escapes shift the offsets.
    pub fn within(&self, content: &str, part: Range<usize>) -> Self {
        let Some(offset) = self.text().rfind(content) else { return self.clone() };
        let start = self.span.start + offset;
        self.source.location(start + part.start..start + part.end)
    }

    /// From 1.
    pub fn line(&self) -> usize {
        self.source.line_starts.partition_point(|&start| start <= self.span.start)
    }

    /// The location's line, split at the start of the location.
    pub fn split_line(&self) -> (&str, &str) {
        let SourceFile { text, line_starts, .. } = &*self.source;
        let line = self.line();
        let end = line_starts.get(line).map_or(text.len(), |next| next - 1);
        (&text[line_starts[line - 1]..self.span.start], &text[self.span.start..end])
    }

    pub fn diagnose(&self, severity: Severity, message: &str) -> Diagnostic {
        let (before, after) = self.split_line();
        let lead = &before[before.ceil_char_boundary(before.len().saturating_sub(100))..];
        let rest = &after[..after.floor_char_boundary(140)];
        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        let lead = format!("{}{lead}", ellipsis(lead.len() < before.len()));
        Diagnostic {
            severity,
            file: self.source.file.clone(),
            line: self.line(),
            column: before.chars().count() + 1,
            message: one_line(message, 500),
            source_line: format!("{lead}{rest}{}", ellipsis(rest.len() < after.len())),
            marked: lead.len()..lead.len() + self.span.len().min(rest.len()),
        }
    }

    /// A key that is equal for locations that start at the same byte of the same file.
    pub fn identity(&self) -> (usize, usize) {
        (Arc::as_ptr(&self.source).addr(), self.span.start)
    }
}
