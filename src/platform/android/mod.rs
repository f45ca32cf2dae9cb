//! Android. The Java shell in `android/java` owns the window and all input. It exchanges the port's
//! messages with the game as JSON, and gives miniquad a surface to draw on.

mod events;
mod java;
mod published;
mod shell;
mod surface;

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use serde::Deserialize;

use self::shell::AndroidShell;
use super::{
    GameLoop, Shell, game_loop,
    native::{
        diagnostics::Diagnostics, skin_folder, storage::DiskStorage, system_fonts::InstalledFonts,
        threads::Threads, watch::SkinWatcher,
    },
};
use crate::ui::{Capabilities, Event, LaunchOptions, Services};

/// What Java passes to `start`, before it calls anything else.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
struct AndroidSetup {
    /// The installed package.
    apk: PathBuf,
    data: PathBuf,
    internal_skins: PathBuf,
    /// The folder that is visible over USB. `None` while shared storage is not mounted.
    external_skins: Option<PathBuf>,
    /// Where files are written to be shared or saved.
    outbox: PathBuf,
    /// A folder that is not backed up, for the last panic.
    crashes: PathBuf,
    /// The model and its Android version.
    device: String,
    capabilities: Capabilities,
}

static SETUP: OnceLock<AndroidSetup> = OnceLock::new();

/// miniquad calls this once, when the first surface is shown. The loop then runs on a thread of
/// its own for as long as the process lives.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    let mut conf = game_loop::conf();
    // In full screen, miniquad would call a method that only its own activity has.
    conf.miniquad_conf.fullscreen = false;
    game_loop::run(conf, || {
        let setup = SETUP.get().expect("Java calls `start` before it shows a surface").clone();
        let diagnostics = Diagnostics::start(setup.device, &setup.crashes);
        let installed = setup.external_skins.clone().unwrap_or(setup.internal_skins.clone());
        let folders: Vec<_> =
            setup.external_skins.into_iter().chain([setup.internal_skins]).collect();
        let services = Services {
            storage: Box::new(DiskStorage::new(setup.data)),
            skins: skin_folder::library(&folders, &installed),
            fonts: Arc::new(InstalledFonts::default()),
            codec: Arc::new(crate::image::NativeCodec::default()),
            jobs: Box::new(Threads::new(surface::request_frame)),
            paint_worker: None,
            temporary_file: {
                let outbox = setup.outbox.clone();
                Box::new(move || tempfile::tempfile_in(outbox.parent()?).ok())
            },
            capabilities: setup.capabilities,
        };
        // It runs until the process ends. If it fails, skins still reload on each return to the game.
        std::mem::forget(SkinWatcher::start(folders, || events::post(Event::SkinsChanged)));
        let mut shell = AndroidShell::new(setup.outbox, diagnostics);
        let environment = events::take_environment();
        let mut launch = LaunchOptions::default();
        launch.provided.published = published::skin_in(&setup.apk);
        let mut game = GameLoop::new(services, launch, environment, shell.now());
        surface::start_timer();
        move || surface::frame(|| game.frame(&mut shell).expect("the GPU runs OpenGL ES 2"))
    });
}
