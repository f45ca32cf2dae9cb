//! The messages that only the web needs. `web/src/handlers.js` and `game.js` handle them, along
//! with each `Effect` and `ShellUpdate`.

use std::collections::BTreeSet;

use serde::Serialize;

use super::paint_worker::{Order, Outcome};
use crate::ui::json::BytesOut;

#[derive(Serialize)]
#[serde(tag = "type", content = "data", rename_all = "camelCase")]
pub enum Request<'a> {
    /// Asks for the `PageSetup`.
    Start,
    Now,
    NextFrame,
    FrameAfter(f64),
    /// Asks for a call of `motley_work`.
    Work,
    /// The reply to `motley_status`.
    Status(String),
    /// The reply to `motley_read_download`.
    DownloadRead {
        pack: Result<BytesOut<'a>, &'a str>,
        parent: Option<&'a str>,
        missing: &'a BTreeSet<String>,
    },
    /// Whether there is a worker for `Paint`.
    CanPaint,
    /// Answered by a call of `motley_painted` with the order's id.
    Paint(Order<BytesOut<'a>>),
    /// From the worker.
    Painted(u32, Outcome<BytesOut<'a>>),
    DrawLine {
        text: &'a str,
        size: f32,
        bold: bool,
        color: String,
        lang: &'a str,
    },
    FormatNumber {
        locale: &'a str,
        value: &'a str,
    },
    FormatDate {
        locale: &'a str,
        value: &'a str,
    },
    WordBoundaries(&'a str),
    Composed(&'a str),
    Panicked(String),

    ListFiles(&'a str),
    ReadFile(&'a str),
    AppendFile {
        name: &'a str,
        at: u64,
        bytes: BytesOut<'a>,
    },
    ReplaceFile {
        name: &'a str,
        bytes: BytesOut<'a>,
    },
    ReplaceFileDeferred {
        name: &'a str,
        bytes: BytesOut<'a>,
    },
    RemoveFile(&'a str),
    MarkFileInactive(&'a str),
    /// Answered by a call of `motley_flushed` with this id.
    FlushFiles(u32),

    ListSkins,
    ReadSkin(&'a str),
    WriteSkin {
        name: &'a str,
        bytes: BytesOut<'a>,
    },
    RemoveSkin(&'a str),
    FlushSkins(u32),
}
