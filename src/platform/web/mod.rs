//! The browser. The page in `web/` handles input and schedules frames, and calls the exports here.

mod bridge;
mod cldr;
mod codec;
mod flush;
mod fonts;
mod jobs;
mod link;
mod page;
mod paint_worker;
mod replies;
mod request;
mod skin_download;
mod skin_folder;
mod storage;
mod warm_up;

use std::{cell::RefCell, sync::Arc};

use macroquad::miniquad;
use serde::Deserialize;

use self::{bridge::send, link::LinkParameters, page::WebShell, request::Request};
use super::{GameLoop, game_loop};
use crate::ui::{Capabilities, Environment, File, LaunchOptions, ProvidedPacks, Services};

thread_local! {
    /// Kept outside the frame closure, so that input need not wait for a frame.
    static GAME: RefCell<Option<GameLoop>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageSetup {
    capabilities: Capabilities,
    environment: Environment,
    link: LinkParameters,
    provided: ProvidedPacks,
    language_file: Option<File>,
    lacks_code: bool,
}

pub fn main() {
    crate::cldr::BROWSER.get_or_init(|| &cldr::BrowserCldr);
    // Not through macroquad's window, whose fonts and batcher would only delay the first move.
    miniquad::start(game_loop::conf().miniquad_conf, || {
        std::panic::set_hook(Box::new(|panic| send(&Request::Panicked(panic.to_string()))));
        let PageSetup { capabilities, environment, link, provided, language_file, lacks_code } =
            bridge::query(Request::Start).expect("the page sends its setup");
        let services = Services {
            storage: Box::new(storage::BrowserStorage),
            skins: skin_folder::library(),
            fonts: Arc::new(fonts::BrowserFonts),
            codec: Arc::new(codec::BrowserCodec),
            jobs: Box::new(jobs::BetweenFrames),
            paint_worker: Some(Arc::new(paint_worker::BrowserWorker)),
            temporary_file: Box::new(|| None),
            capabilities,
        };
        let launch = LaunchOptions { provided, language_file, lacks_code, ..link.into() };
        GAME.set(Some(GameLoop::new(services, launch, environment, page::now())));
        Box::new(WebShell::default())
    });
}

impl miniquad::EventHandler for WebShell {
    fn update(&mut self) {}

    fn draw(&mut self) {
        with_game(|game| game.frame(self).expect("WebGL compiles the shaders"));
    }
}

fn with_game(act: impl FnOnce(&mut GameLoop)) {
    GAME.with_borrow_mut(|game| game.as_mut().map(act));
}

// SAFETY, for each export: no other symbol's name begins with `motley_`.

/// Handles the `Event` in the page's buffers.
#[unsafe(no_mangle)]
extern "C" fn motley_handle(is_held: bool) {
    let event = if is_held { bridge::receive_held() } else { bridge::receive() };
    let event = event.expect("the page sends only valid events");
    with_game(|game| {
        game.handle(event, page::now());
        // The next frame may be 16 ms away, and in a hidden tab it never comes.
        game.app.take_sound_effects().iter().for_each(send);
    });
}

#[unsafe(no_mangle)]
extern "C" fn motley_work() {
    jobs::work();
}

#[unsafe(no_mangle)]
extern "C" fn motley_status() {
    with_game(|game| send(&Request::Status(game.app.status())));
}

#[unsafe(no_mangle)]
extern "C" fn motley_reset_renderer() {
    with_game(GameLoop::reset_renderer);
}
