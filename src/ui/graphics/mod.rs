//! Paints and caches the bitmaps that drawing asks for.

mod bitmap_cache;
mod color_fields;
mod icons;
mod paint_task;
mod painter_pool;
mod qr_code;
mod shapes;
mod skin_painter;
mod text_engine;

use std::sync::Arc;

pub use bitmap_cache::{BitmapCache, BitmapKey, SkinPart, SkinPartKey};
pub use icons::Icon;
pub use paint_task::{PaintTask, PaintWorker, Painted};
pub use painter_pool::PainterPool;
pub use qr_code::QrCode;
use skin_painter::SkinPainter;
pub use text_engine::{FontSearch, TextEngine};

use super::Jobs;
use crate::skin::Skin;

/// What a scene needed and the caches did not have.
#[derive(Default)]
pub struct PaintRequests {
    /// Text, icons and shapes, which are always quick to paint.
    pub bitmaps: Vec<BitmapKey>,
    pub skin_parts: Vec<(Arc<Skin>, SkinPartKey)>,
    pub font_searches: Vec<FontSearch>,
}

pub struct Graphics {
    pub bitmaps: BitmapCache,
    pub text: TextEngine,
    skin_painter: SkinPainter,
}

impl Graphics {
    pub fn new(painters: &PainterPool) -> Self {
        Self {
            bitmaps: BitmapCache::default(),
            text: TextEngine::new(painters.clone()),
            skin_painter: SkinPainter::new(painters.clone()),
        }
    }

    pub fn collect_finished_jobs(&mut self) {
        self.text.collect_finished_jobs();
        self.skin_painter.collect_finished_jobs(&mut self.bitmaps);
    }

    /// Paints what fits in this frame. Returns whether it painted anything, in which case the
    /// scene must be drawn again.
    pub fn paint_now(&mut self, requests: &PaintRequests) -> bool {
        // Skin parts come first: they replace placeholders, and can change the colour of text.
        if self.skin_painter.paint_now(&requests.skin_parts, &mut self.bitmaps) {
            return true;
        }
        let mut has_painted = false;
        for key in &requests.bitmaps {
            let pixels = match key {
                _ if self.bitmaps.contains(key) => None,
                BitmapKey::Text(text) => self.text.paint(text),
                BitmapKey::Icon { icon, side } => icon.paint(*side),
                BitmapKey::Corners { radius, stroke, straight } => {
                    shapes::corners(*radius, *stroke, *straight)
                }
                BitmapKey::Graph { width, height, stroke, points } => {
                    shapes::graph(*width, *height, *stroke, points)
                }
                BitmapKey::QrCode { code, module_pixels } => code.paint(*module_pixels),
                BitmapKey::Hues { width, height } => color_fields::hues(*width, *height),
                BitmapKey::Shades { width, height, radius } => {
                    color_fields::shades(*width, *height, *radius)
                }
                BitmapKey::SkinPart(_) => None,
            };
            if let Some(pixels) = pixels {
                self.bitmaps.insert(key.clone(), pixels);
                has_painted = true;
            }
        }
        has_painted
    }

    /// Starts jobs for the remaining requests, and trims the caches.
    pub fn end_frame(&mut self, requests: PaintRequests, jobs: &dyn Jobs, window_pixels: f32) {
        self.skin_painter.end_frame(requests.skin_parts, jobs);
        self.text.end_frame(requests.font_searches, jobs);
        // Three times the window, at four bytes a pixel.
        self.bitmaps.end_frame(((12.0 * window_pixels) as usize).clamp(6 << 20, 48 << 20));
    }
}
