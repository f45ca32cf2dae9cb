//! Paints the parts of skins: within the frame where that is quick, and otherwise in jobs.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{BitmapCache, BitmapKey, PaintTask, PainterPool, SkinPart, SkinPartKey, shapes};
use crate::{
    paint::{self, Painter, Pixmap},
    skin::{Look, Skin, Surface, Texture},
    ui::{Jobs, jobs::JobQueue},
};

/// The web's code is compiled for size, and paints more slowly.
const MAX_PIXELS_PER_FRAME: u32 = if cfg!(target_arch = "wasm32") { 120_000 } else { 300_000 };

pub struct SkinPainter {
    painter: Painter,
    painters: PainterPool,
    /// The first frame has no limit, so that the game opens with no placeholders.
    pixels_left: u32,
    /// Each job returns its skin's id with the pixels.
    jobs: JobQueue<SkinPartKey, (String, Option<Pixmap>)>,
}

impl SkinPainter {
    pub fn new(painters: PainterPool) -> Self {
        Self {
            painter: painters.new_painter(),
            painters,
            pixels_left: u32::MAX,
            jobs: JobQueue::default(),
        }
    }

    pub fn collect_finished_jobs(&mut self, cache: &mut BitmapCache) {
        for (key, (skin_id, pixels)) in self.jobs.take_finished() {
            cache.insert_part(skin_id, key, pixels.expect("the task was to paint a part"));
        }
    }

    /// Returns whether it painted any.
    pub fn paint_now(
        &mut self,
        parts: &[(Arc<Skin>, SkinPartKey)],
        cache: &mut BitmapCache,
    ) -> bool {
        let pixels_before = self.pixels_left;
        for (skin, key) in parts {
            let pixel_count = key.width * key.height;
            if pixel_count <= self.pixels_left
                && !cache.contains(&BitmapKey::SkinPart(*key))
                && is_quick(skin, key.part)
            {
                self.pixels_left -= pixel_count;
                cache.insert_part(skin.id.clone(), *key, paint_part(&mut self.painter, skin, *key));
            }
        }
        self.pixels_left < pixels_before
    }

    pub fn end_frame(&mut self, parts: Vec<(Arc<Skin>, SkinPartKey)>, jobs: &dyn Jobs) {
        for (skin, key) in parts {
            let id = skin.id.clone();
            let painted = PaintTask::Part(key).run(skin, self.painters.clone());
            self.jobs.request(key, async move { (id, painted.await.pixels) });
        }
        self.jobs.start_requested(jobs);
        if self.jobs.is_idle() {
            self.painters.clear();
        }
        self.pixels_left = MAX_PIXELS_PER_FRAME;
    }
}

impl SkinPart {
    pub fn content_hash(self, skin: &Skin) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            Self::Tile { key, .. } | Self::TileFrames { key, .. } => {
                paint::tile_inputs(skin.look(), &skin.tile(key)).hash(&mut hasher)
            }
            Self::WholePicture(key) => {
                let texture = &skin.tile(key).surface.texture;
                texture.as_ref().map(|it| (&it.image, it.frame, it.smooth)).hash(&mut hasher)
            }
            Self::Particle(key) => skin.tile(key).effects.particle_image.hash(&mut hasher),
            Self::Logo => skin.look().ui.logo.hash(&mut hasher),
            Self::Thumbnail { .. } => skin.fingerprint.hash(&mut hasher),
            _ => self.surface(skin.look()).hash(&mut hasher),
        }
        hasher.finish()
    }

    pub fn is_hexagon(self) -> bool {
        matches!(self, Self::HexagonBoard | Self::HexagonCell | Self::HexagonStone)
    }

    /// `None` for a part that is more than a surface.
    pub fn surface(self, look: &Look) -> Option<&Surface> {
        match self {
            Self::Window | Self::WindowPanel { .. } => Some(&look.window),
            Self::Board | Self::HexagonBoard => Some(&look.board),
            Self::Cell | Self::HexagonCell => Some(&look.cell),
            Self::Stone | Self::HexagonStone => Some(&look.stone),
            _ => None,
        }
    }
}

fn is_quick(skin: &Skin, part: SkinPart) -> bool {
    match part {
        SkinPart::Tile { key, .. } => paint::paints_quickly(skin.look(), &skin.tile(key)),
        _ => part.surface(skin.look()).is_some_and(paint::needs_no_decoding),
    }
}

pub(super) fn paint_part(painter: &mut Painter, skin: &Skin, key: SkinPartKey) -> Pixmap {
    let SkinPartKey { part, width, height, tile_side, .. } = key;
    let look = skin.look();
    match part {
        SkinPart::Tile { key, show_number } => {
            let number = show_number.then(|| key.value.to_string());
            painter.tile(look, &skin.tile(key), tile_side, number.as_deref())
        }
        SkinPart::Thumbnail { corner_radius } => {
            let mut pixels = painter.thumbnail(skin, width, height);
            shapes::round_corners(&mut pixels, corner_radius as f32);
            pixels
        }
        SkinPart::WindowPanel { corner_radius } => {
            let mut pixels = painter.surface(&look.window, width, height, tile_side as f32);
            shapes::round_corners(&mut pixels, corner_radius as f32);
            pixels
        }
        SkinPart::WholePicture(key) => {
            painter.whole_picture(skin.tile(key).surface.texture.as_ref(), width, height)
        }
        SkinPart::Particle(key) => {
            let image = skin.tile(key).effects.particle_image.clone();
            painter.whole_picture(image.map(Texture::whole).as_ref(), width, height)
        }
        SkinPart::Logo => {
            painter.whole_picture(look.ui.logo.clone().map(Texture::whole).as_ref(), width, height)
        }
        _ => {
            let surface = Surface {
                is_hexagon: part.is_hexagon(),
                ..part.surface(look).unwrap_or(&look.cell).clone()
            };
            painter.surface(&surface, width, height, tile_side as f32)
        }
    }
}
