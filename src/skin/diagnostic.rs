//! Errors and warnings about a skin, with their positions.

use std::{fmt, ops::Deref, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use serde::{Deserialize, Serialize};

use super::wording::escaped;

/// One error or warning. `Display` prints one line; [`Diagnostic::render`] adds the source.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error, Serialize, Deserialize)]
#[error("{file}:{line}:{column}: {severity}: {message}")]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// One line, which also says how to fix it.
    pub message: String,
    /// Shortened if it is long. Empty if the diagnostic is about the whole file.
    pub source_line: String,
    /// The byte range of `source_line` to underline.
    pub(super) marked: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Severity {
    /// The skin loads as written.
    Warning,
    /// The skin loads without the value.
    Error,
    /// The skin does not load.
    Fatal,
}

/// Diagnostics sorted by severity, the worst first.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", Vec::from_iter(.0.iter().map(Diagnostic::render)).join("\n"))]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostic {
    /// A fatal error about a whole file.
    pub(super) fn fatal(file: &str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Fatal,
            file: escaped(file),
            line: 1,
            column: 1,
            message: message.into(),
            source_line: String::new(),
            marked: 0..0,
        }
    }

    /// Whether both have the same file, line and column.
    pub fn is_at(&self, other: &Self) -> bool {
        (&self.file, self.line, self.column) == (&other.file, other.line, other.column)
    }

    /// One line, without the file's folder or the severity.
    pub fn brief(&self) -> String {
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{file}:{}:{}: {}", self.line, self.column, self.message)
    }

    /// The message, then the source line with the mistake underlined.
    pub fn render(&self) -> String {
        if self.source_line.is_empty() {
            return self.to_string();
        }
        let snippet = Snippet::source(&self.source_line)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let group = Group::with_level(Level::ERROR).element(snippet);
        format!("{self}\n{}", Renderer::plain().term_width(400).render(&[group]))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Warning => "warning",
            Self::Error => "error",
            Self::Fatal => "fatal error",
        })
    }
}

impl Diagnostics {
    pub fn worst(&self) -> Option<Severity> {
        self.first().map(|diagnostic| diagnostic.severity)
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    /// Sorts them and drops repeats.
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        fn order(d: &Diagnostic) -> impl Ord {
            (std::cmp::Reverse(d.severity), &d.file, d.line, d.column, &d.message)
        }
        let mut all = Vec::from_iter(diagnostics);
        all.sort_by(|a, b| order(a).cmp(&order(b)));
        all.dedup();
        Self(all)
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}
