//! The whole game without a window: events and a clock go in, a list of quads comes out.

mod action;
mod app;
mod board;
mod canvas;
mod geometry;
mod graphics;
mod input;
mod jobs;
mod port;
mod prelude;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod text_entry;
mod translations;
mod update;
mod widgets;

pub use app::App;
pub use geometry::{Insets, Point, Rect};
pub use graphics::{PaintTask, PaintWorker, Painted, PainterPool};
pub use port::*;
