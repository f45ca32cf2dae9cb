//! What the shared loop needs from a platform.

use crate::{
    play::Now,
    ui::{App, Effect, Event, Frame, Wake},
};

/// One platform's part of a frame. After the first two, the methods are listed in the order they are called.
pub trait Shell {
    fn now(&self) -> Now;

    /// A frame that has new things to paint is finished in the next once it has taken this long.
    fn frame_limit_ms(&self) -> Option<f64> {
        None
    }

    /// The events since the last frame, in order.
    fn take_events(&mut self) -> Vec<Event> {
        Vec::new()
    }

    fn perform(&mut self, effect: Effect);

    /// Updates the system bars and screen readers for the frame just drawn.
    fn present(&mut self, _frame: &Frame, _app: &App) {}

    /// Schedules the next frame. A shell also requests one after each event and each job.
    fn schedule_frame(&mut self, wake: Wake);
}
