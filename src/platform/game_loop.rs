//! The loop that every platform runs: handle events, draw a frame, then sleep.

use macroquad::{conf::Conf, miniquad::ShaderError};

use super::{Shell, render::Renderer};
use crate::{
    play::Now,
    ui::{App, Environment, Event, LaunchOptions, Services, Wake},
};

pub const WINDOW_TITLE: &str = "Motley 2048";
const MAX_SKIPPED_FRAMES: u8 = 3;

/// The game and its renderer.
pub struct GameLoop {
    pub app: App,
    environment: Environment,
    /// Created in the first frame, since it needs the GL context.
    renderer: Option<Renderer>,
    skips_left: u8,
}

impl GameLoop {
    pub fn new(
        services: Services,
        launch: LaunchOptions,
        environment: Environment,
        now: Now,
    ) -> Self {
        let app = App::new(services, launch, environment.clone(), now);
        Self { app, environment, renderer: None, skips_left: 0 }
    }

    /// Shells may report the environment at any time. The game is told only of changes.
    pub fn handle(&mut self, event: Event, now: Now) {
        match &event {
            Event::Environment(environment) if *environment == self.environment => return,
            Event::Environment(environment) => {
                (self.environment, self.skips_left) = (environment.clone(), 0)
            }
            // The page must know where a Tab has put the focus before the key's event returns.
            Event::Key { .. } => self.skips_left = 0,
            _ => {}
        }
        self.app.handle(event, now);
    }

    /// Must be called in a frame of the window. Fails if the GPU cannot compile the shaders.
    pub fn frame(&mut self, shell: &mut impl Shell) -> Result<(), ShaderError> {
        for event in shell.take_events() {
            self.handle(event, shell.now());
        }
        self.app.take_sound_effects().into_iter().for_each(|effect| shell.perform(effect));

        let now = shell.now();
        // After a resize or a reset there is no earlier frame to leave on the screen.
        let may_skip = self.skips_left > 0 && self.renderer.is_some();
        let limit_ms = shell.frame_limit_ms().filter(|_| may_skip);
        let is_late = || limit_ms.is_some_and(|ms| shell.now().uptime_ms > now.uptime_ms + ms);
        let Some(mut frame) = self.app.frame_unless(now, &is_late) else {
            self.skips_left -= 1;
            shell.schedule_frame(Wake::NextFrame);
            return Ok(());
        };
        self.skips_left = MAX_SKIPPED_FRAMES;
        match &mut self.renderer {
            Some(renderer) => renderer.draw(&frame),
            none => none.insert(Renderer::new()?).draw(&frame),
        }
        for effect in frame.effects.drain(..) {
            shell.perform(effect);
        }
        shell.present(&frame, &self.app);
        shell.schedule_frame(frame.wake);
        Ok(())
    }

    /// After a lost GL context is restored, makes the next frame upload everything again.
    #[cfg(target_arch = "wasm32")]
    pub fn reset_renderer(&mut self) {
        self.renderer = None;
    }
}

/// The window settings that all platforms share. Frames are drawn only on request.
pub fn conf() -> Conf {
    let mut conf = Conf::default();
    conf.miniquad_conf.window_title = WINDOW_TITLE.into();
    conf.miniquad_conf.high_dpi = true;
    // miniquad's EGL code asserts if multisampling is unavailable, and the bitmaps need none.
    conf.miniquad_conf.sample_count = 0;
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf
}

/// Opens the window and calls `start` in the first frame. The closure it returns draws each frame.
#[cfg(not(target_arch = "wasm32"))]
pub fn run<F: FnMut()>(conf: Conf, start: impl FnOnce() -> F + 'static) {
    macroquad::Window::from_config(conf, async {
        let mut frame = start();
        loop {
            frame();
            macroquad::window::next_frame().await;
        }
    });
}
