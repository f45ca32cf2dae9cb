//! Loads skins: reads their files, and returns a resolved [`Skin`] with its diagnostics.
//!
//! `store` finds a skin's files, `parse` reads each into a document, `eval` turns a chain of
//! documents into values, `rules` reads rules files, `edit` changes a skin, and `share` packs and installs. [`Library`] is the entry point.

mod catalog;
mod chain;
mod content;
mod diagnostic;
pub mod edit;
mod effects;
mod eval;
mod file_types;
mod formula;
mod keys;
mod library;
mod limits;
mod lint;
mod loaded;
mod look;
mod look_hash;
mod parse;
mod report;
pub mod rules;
mod schema;
mod share;
mod snapshot;
mod sounds;
mod source;
mod store;
mod vision;
mod wording;

pub use catalog::CatalogEntry;
pub use content::FileContent;
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use effects::{Playback, TileEffects, TileMotion};
pub use eval::{Resolved, Value};
pub use file_types::{FILE_TYPES, FileRole, FileType};
pub use formula::{Baseline, formula_runs};
pub use keys::{LookupTarget, MAX_ZOOM, SkinKey, TableKind, ValueKind};
pub use library::{Library, Listing, ScriptClock};
pub use limits::{CHECKED_RANKS, FILE_BYTES, GOAL, LABEL_CHARS, PACK_BYTES};
pub use loaded::Skin;
pub use look::*;
pub(crate) use parse::{ColorNames, ValueError, color::parse as parse_color};
pub use schema::schema;
pub use share::DownloadedSkin;
pub use share::backup::{FileTree, LazyFile, RestoredSkins, SkipReason, SkippedFile};
pub use share::{
    Clash, ImportError, InstallError, InstalledSkin, LeftOutFile, LeftOutReason, NewSkin, Picture,
    PictureSkin, Selection, SkinFiles, as_parent, new_id, starter, with_schema,
};
pub use share::{LinkedFile, LinkedSkin, NotLinkable, ReceivedSkin};
pub use snapshot::LayerSnapshot;
pub use sounds::{SkinSound, SkinSounds};
pub use store::{
    DRAFT_PREFIX, FileStream, Folder, FolderEntry, MemoryFolder, ReadError, SkinFlush, Undo,
};
#[cfg(target_arch = "wasm32")]
pub(crate) use store::{entries_in, join, top_name};
pub use vision::ColorVision;
pub use wording::{escaped, one_line, quote, series};
