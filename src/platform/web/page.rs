//! The page's part of a frame.

use super::{
    bridge::{query, send},
    request::Request,
};
use crate::{
    platform::{Shell, updates::UpdateSender},
    play::Now,
    ui::{App, Effect, Frame, Wake},
};

#[derive(Default)]
pub struct WebShell(UpdateSender);

impl Shell for WebShell {
    fn now(&self) -> Now {
        now()
    }

    /// The browser handles input only between frames.
    fn frame_limit_ms(&self) -> Option<f64> {
        Some(15.0)
    }

    fn perform(&mut self, effect: Effect) {
        send(&effect);
    }

    /// A page cannot detect a screen reader, so it always gets the description.
    fn present(&mut self, frame: &Frame, app: &App) {
        self.0.send_changes(frame, Some(app.describe()), |update| send(update));
    }

    fn schedule_frame(&mut self, wake: Wake) {
        match wake {
            Wake::Never => {}
            Wake::NextFrame => send(&Request::NextFrame),
            Wake::AfterMs(ms) => send(&Request::FrameAfter(ms)),
        }
    }
}

pub fn now() -> Now {
    let (uptime_ms, unix_ms, utc_offset_seconds) =
        query(Request::Now).expect("the page has a clock");
    Now { uptime_ms, unix_ms, utc_offset_seconds }
}
