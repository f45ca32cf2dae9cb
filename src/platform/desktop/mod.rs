//! Linux, Windows and macOS. Each has a `WindowSystem` with the same methods.

mod effects;
mod files;
mod gamepads;
mod icon;
mod input;
mod keys;
mod screen_reader;
mod shell;
pub mod speaker;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod waker;

use std::{
    env,
    fmt::Display,
    io::{self, Write},
    panic,
    path::PathBuf,
    process,
    sync::Arc,
};

use macroquad::conf::{Conf, UpdateTrigger};

use super::{
    GameLoop, Shell, game_loop,
    native::{
        diagnostics::Diagnostics, storage::DiskStorage, system_fonts::InstalledFonts,
        threads::Threads, watch::SkinWatcher,
    },
};
use crate::{
    skin::Library,
    ui::{Capabilities, Event, Failure, LaunchOptions, Services},
};
use shell::DesktopShell;
use system::WindowSystem;
use waker::WAKER;

pub struct DesktopSetup {
    pub data: PathBuf,
    pub skins: Library,
    /// The folders whose changes reload the skins.
    pub watched: Vec<PathBuf>,
    /// The folder that "Open the skins folder" shows.
    pub installed_skins: PathBuf,
    pub launch: LaunchOptions,
}

/// Plays until the window is closed. The stored game is not touched unless the window opens.
pub fn play(
    DesktopSetup { data, skins, watched, installed_skins, launch }: DesktopSetup,
) -> Result<(), String> {
    let system = WindowSystem::connect()?;
    let _watch =
        SkinWatcher::start(watched, || WAKER.post(Event::SkinsChanged)).inspect_err(|error| {
            WAKER.post(Event::Failed(Failure::System(format!(
                "cannot watch the skins folders for changes: {error}"
            ))));
        });

    // miniquad reports a missing library or OpenGL driver only by panicking.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        exit_with_error(panic.payload_as_str().unwrap_or("no reason given"))
    }));
    game_loop::run(conf(&system), move || {
        panic::set_hook(usual_hook);
        let diagnostics = Diagnostics::start(os_name(), &data);
        let shell = DesktopShell::new(system, skins.clone(), installed_skins, diagnostics)
            .unwrap_or_else(|why| exit_with_error(why));
        let services = Services {
            storage: Box::new(DiskStorage::new(data)),
            skins,
            fonts: Arc::new(InstalledFonts::default()),
            codec: Arc::new(crate::image::NativeCodec::default()),
            jobs: Box::new(Threads::new(|| WAKER.request_frame())),
            paint_worker: None,
            temporary_file: Box::new(|| tempfile::tempfile_in(files::downloads().ok()?).ok()),
            capabilities: Capabilities { open_skins_folder: true, ..Capabilities::default() },
        };
        let game = GameLoop::new(services, launch, shell.environment(), shell.now());
        let mut window = GameWindow { game, shell };
        move || window.frame()
    });
    Ok(())
}

/// On Linux, with the desktop and whether that uses X11 or Wayland.
fn os_name() -> String {
    let session = ["XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE"].into_iter().flat_map(env::var);
    session.fold(env::consts::OS.to_owned(), |name, part| format!("{name}, {part}"))
}

struct GameWindow {
    game: GameLoop,
    shell: DesktopShell,
}

impl GameWindow {
    fn frame(&mut self) {
        self.shell.begin_frame();
        self.game.frame(&mut self.shell).unwrap_or_else(|why| exit_with_error(why));
    }
}

impl Drop for GameWindow {
    fn drop(&mut self) {
        WAKER.end_sleep();
        // Stops the play clock, as losing the focus does.
        self.game.handle(Event::Paused, self.shell.now());
    }
}

fn conf(system: &WindowSystem) -> Conf {
    let mut conf = game_loop::conf();
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    conf.miniquad_conf.icon = icon::icon(&env::current_exe().unwrap_or_default());
    (conf.miniquad_conf.window_width, conf.miniquad_conf.window_height) =
        system.monitor().first_window_size();
    system.configure(&mut conf.miniquad_conf.platform);
    conf
}

/// Ends the program from inside miniquad's loop, which cannot return an error.
fn exit_with_error(reason: impl Display) -> ! {
    let advice = "The game needs OpenGL 2 or later: check that a graphics driver is installed.";
    let message = format!("cannot open the window ({reason})\n{advice}");
    let _ = writeln!(io::stderr(), "error: {message}");
    #[cfg(windows)]
    system::alert(&message);
    process::exit(1)
}
