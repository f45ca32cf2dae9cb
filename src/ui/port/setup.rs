use std::{pin::Pin, sync::Arc};

use serde::Deserialize;

use crate::{
    image::Codec,
    link::Site,
    paint::SystemFonts,
    play::Storage,
    rules::{Board, RuleSet, Size},
    skin::Library,
    ui::PaintWorker,
};

/// What a platform provides to the game.
pub struct Services {
    pub storage: Box<dyn Storage>,
    pub skins: Library,
    pub fonts: Arc<dyn SystemFonts>,
    pub codec: Arc<dyn Codec>,
    pub jobs: Box<dyn Jobs>,
    pub paint_worker: Option<Arc<dyn PaintWorker>>,
    pub temporary_file: TemporaryFileFactory,
    pub capabilities: Capabilities,
}

/// Creates a file with no name, to write a backup into. With `None` the backup is made in memory.
pub type TemporaryFileFactory = Box<dyn Fn() -> Option<std::fs::File>>;

/// What the command line or a link asks for. The default resumes the stored game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LaunchOptions {
    /// A skin's id, which becomes the player's choice.
    pub skin: Option<String>,
    /// The skin was named by its path, so it is used for this run only.
    pub skin_is_temporary: bool,
    pub provided: super::ProvidedPacks,
    pub size: Option<Size>,
    pub rules: Option<RuleSet>,
    /// This or `board` starts a new game, and the one in progress goes to the history.
    pub seed: Option<u64>,
    pub board: Option<Board>,
    /// A link's fragment: a shared game or skin to offer.
    pub code: Option<String>,
    /// The address that the game is served from, on the web.
    pub site: Option<Site>,
    /// Each of a link's parameters that is wrong, and why, to be shown as notices.
    pub problems: Vec<(&'static str, String)>,
    /// The Fluent file that the web fetched ahead, under its asset name.
    pub language_file: Option<super::File>,
    /// The web has started without `REST_OF_CODE`.
    pub lacks_code: bool,
}

/// What this platform can do, so that the screens hide the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Capabilities {
    /// Touch is the main input.
    pub touch: bool,
    pub haptics: bool,
    /// The platform lays its own text field over the one that is being edited.
    pub text_field: bool,
    /// That field's on-screen keyboard works with a D-pad, so the game shows none of its own.
    pub dpad_keyboard: bool,
    pub share_sheet: bool,
    pub open_skins_folder: bool,
    pub lock_orientation: bool,
}

/// Slow work. It may yield, and may wait only for the [`Codec`], the [`PaintWorker`], and a flush
/// of the storage or the skins.
pub type Job = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Runs slow work away from the frame: on threads, or where there are none, between frames.
pub trait Jobs {
    /// Jobs start in order. A frame follows the end of each.
    fn spawn(&self, job: Job);
}
