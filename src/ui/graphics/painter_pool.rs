//! Painters for jobs, reused so that their caches last through a burst of work.

use std::sync::{Arc, Mutex};

use super::PaintWorker;
use crate::{
    image::Codec,
    paint::{Painter, Pixmap, SystemFonts, can_draw},
    skin::{Skin, TileKey},
    ui::jobs::lock,
};

#[derive(Clone)]
pub struct PainterPool {
    fonts: Arc<dyn SystemFonts>,
    codec: Arc<dyn Codec>,
    pub(super) worker: Option<Arc<dyn PaintWorker>>,
    idle: Arc<Mutex<Vec<Painter>>>,
}

impl PainterPool {
    pub fn new(
        fonts: Arc<dyn SystemFonts>,
        codec: Arc<dyn Codec>,
        worker: Option<Arc<dyn PaintWorker>>,
    ) -> Self {
        Self { fonts, codec, worker, idle: Arc::default() }
    }

    pub fn has_worker(&self) -> bool {
        self.worker.is_some()
    }

    pub fn new_painter(&self) -> Painter {
        Painter::new(Arc::clone(&self.fonts), Arc::clone(&self.codec))
    }

    /// Whether any font has this text's script. The first search of the system's fonts is slow.
    pub fn can_draw(&self, text: &str) -> bool {
        can_draw(text, &*self.fonts)
    }

    /// `work` runs again after any images that it lacked are decoded, so it must have no side effects.
    pub async fn with<T: Send>(self, work: impl FnMut(&mut Painter) -> T + Send) -> T {
        let idle = lock(&self.idle).pop();
        let mut painter = idle.unwrap_or_else(|| self.new_painter());
        let result = painter.with_images(work).await;
        lock(&self.idle).push(painter);
        result
    }

    /// The frames of an animated tile.
    pub async fn tile_frames(
        self,
        skin: Arc<Skin>,
        key: TileKey,
        side: u32,
        number: Option<String>,
    ) -> Pixmap {
        // It has a painter of its own, since its many pictures would crowd the others out of a cache.
        self.new_painter().tile_frames(skin.look(), &skin.tile(key), side, number.as_deref()).await
    }

    /// Frees the idle painters, whose caches hold megabytes.
    pub fn clear(&self) {
        lock(&self.idle).clear();
    }
}
