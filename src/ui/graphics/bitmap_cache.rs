//! Painted bitmaps, keyed by what they show, within a memory limit.

use std::{
    cell::Cell,
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use serde::{Deserialize, Serialize};

use super::{Icon, QrCode};
use crate::{
    paint::{self, Pixmap, Text},
    skin::{Rgba, TileKey},
    ui::Bitmap,
};

/// Counted for each bitmap on top of its pixels, so that tiny ones do not pile up.
const OVERHEAD_BYTES: usize = 16 << 10;

/// All lengths are in pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum BitmapKey {
    Text(Text),
    Icon {
        icon: Icon,
        side: u32,
    },
    /// A white rounded square with edges of length `straight`. A `stroke` of 0 fills it.
    Corners {
        radius: u32,
        stroke: u32,
        straight: u32,
    },
    /// Each point is an x and a height, from 0 to `u16::MAX`.
    Graph {
        width: u32,
        height: u32,
        stroke: u32,
        points: Vec<[u16; 2]>,
    },
    QrCode {
        code: QrCode,
        module_pixels: u32,
    },
    /// A colour picker's strip of all hues.
    Hues {
        width: u32,
        height: u32,
    },
    /// White and black that turn a panel of one hue into all its shades.
    Shades {
        width: u32,
        height: u32,
        radius: u32,
    },
    SkinPart(SkinPartKey),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SkinPartKey {
    /// Of all that the part shows, so that a change to a skin repaints only the parts that it affects.
    pub content_hash: u64,
    pub part: SkinPart,
    pub width: u32,
    pub height: u32,
    /// A skin gives its lengths as fractions of a tile's side.
    pub tile_side: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SkinPart {
    Window,
    Board,
    Cell,
    Stone,
    HexagonBoard,
    HexagonCell,
    HexagonStone,
    Tile {
        key: TileKey,
        show_number: bool,
    },
    Thumbnail {
        corner_radius: u32,
    },
    /// The window's surface on a panel.
    WindowPanel {
        corner_radius: u32,
    },
    /// All of a tile's picture, in its own proportions.
    WholePicture(TileKey),
    /// Every frame of an animated tile.
    TileFrames {
        key: TileKey,
        show_number: bool,
    },
    Particle(TileKey),
    Logo,
}

#[derive(Default)]
pub struct BitmapCache {
    bitmaps: HashMap<BitmapKey, CachedBitmap>,
    /// The most recent bitmap of each part, by skin id.
    latest_parts: HashMap<(String, SkinPart), BitmapKey>,
    /// The last result of `average_color`, with its bitmap's id.
    last_average: Cell<Option<(u64, Rgba)>>,
    bytes: usize,
    frame: u64,
}

struct CachedBitmap {
    bitmap: Arc<Bitmap>,
    last_used_frame: Cell<u64>,
}

impl BitmapCache {
    pub fn get(&self, key: &BitmapKey) -> Option<Arc<Bitmap>> {
        let cached = self.bitmaps.get(key)?;
        cached.last_used_frame.set(self.frame);
        Some(Arc::clone(&cached.bitmap))
    }

    pub fn contains(&self, key: &BitmapKey) -> bool {
        self.bitmaps.contains_key(key)
    }

    /// The part as it was last painted, at any size and from any version of the skin.
    pub fn latest_part(&self, skin_id: &str, part: SkinPart) -> Option<Arc<Bitmap>> {
        self.get(self.latest_parts.get(&(skin_id.to_owned(), part))?)
    }

    pub fn average_color(&self, bitmap: &Bitmap) -> Rgba {
        let known = self.last_average.get().filter(|&(id, _)| id == bitmap.id);
        let color = known.map_or_else(|| paint::mean_pixels(&bitmap.pixels), |(_, color)| color);
        self.last_average.set(Some((bitmap.id, color)));
        color
    }

    pub fn insert(&mut self, key: BitmapKey, pixels: Pixmap) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let bitmap = Arc::new(Bitmap { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), pixels });
        let cached = CachedBitmap { bitmap, last_used_frame: Cell::new(self.frame) };
        self.bytes += cached.bytes();
        self.bytes -= self.bitmaps.insert(key, cached).map_or(0, |old| old.bytes());
    }

    pub fn insert_part(&mut self, skin_id: String, key: SkinPartKey, pixels: Pixmap) {
        self.insert(BitmapKey::SkinPart(key), pixels);
        self.latest_parts.insert((skin_id, key.part), BitmapKey::SkinPart(key));
    }

    /// Past `max_bytes`, drops the least recently used bitmaps, but none that this frame shows.
    pub fn end_frame(&mut self, max_bytes: usize) {
        if self.bytes > max_bytes {
            let mut by_age: Vec<_> = self
                .bitmaps
                .values()
                .map(|cached| (cached.last_used_frame.get(), cached.bytes()))
                .collect();
            by_age.sort_unstable();
            let mut bytes_left = self.bytes;
            let last_dropped = by_age.into_iter().find(|&(_, bytes)| {
                bytes_left -= bytes;
                bytes_left < max_bytes / 4 * 3
            });
            let oldest_kept =
                last_dropped.map_or(self.frame, |(frame, _)| (frame + 1).min(self.frame));
            self.bitmaps.retain(|_, cached| cached.last_used_frame.get() >= oldest_kept);
            self.latest_parts.retain(|_, key| self.bitmaps.contains_key(key));
            self.bytes = self.bitmaps.values().map(CachedBitmap::bytes).sum();
        }
        self.frame += 1;
    }
}

impl CachedBitmap {
    fn bytes(&self) -> usize {
        self.bitmap.pixels.data().len() + OVERHEAD_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_bounded_and_bitmaps_in_use_stay() {
        let key = |side| BitmapKey::Icon { icon: Icon::Menu, side };
        let mut cache = BitmapCache::default();
        cache.insert(key(0), Pixmap::new(8, 8).unwrap());
        for frame in 1..300 {
            assert!(cache.get(&key(0)).is_some());
            cache.insert(key(frame), Pixmap::new(256, 256).unwrap());
            cache.end_frame(4 << 20);
            assert!(cache.bytes <= 4 << 20);
        }
        assert!(!cache.contains(&key(1)));
    }
}
