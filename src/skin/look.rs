//! The resolved values of a skin, which the painter and the screens read.
//!
//! Every length is a fraction of a tile's side.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Playback, TileEffects, limits};
use crate::image::Preview;

/// A colour in sRGB, with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl fmt::Display for Rgba {
    /// As `#rrggbbaa`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

impl Rgba {
    /// As `#rrggbb`, or `#rrggbbaa` if it is translucent.
    pub fn hex(self) -> String {
        self.to_string()[..if self.0[3] == 255 { 7 } else { 9 }].to_owned()
    }
}

/// Identifies a tile to resolve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TileKey {
    /// From 1.
    pub rank: u8,
    /// The tile's number under the current rules.
    pub value: i128,
    /// The rank that wins.
    pub goal: u8,
    pub is_hexagon: bool,
}

impl TileKey {
    /// The tile of this rank in the classic game, where 2048 wins.
    pub fn classic(rank: u8) -> Self {
        Self { rank, value: 1 << rank.min(limits::MAX_RANK), goal: limits::GOAL, is_hexagon: false }
    }
}

/// Everything in a skin but its tiles.
#[derive(Clone, Debug)]
pub struct Look {
    pub window: Surface,
    pub board: Surface,
    /// The space between the cells and around them.
    pub gap: f32,
    pub cell: Surface,
    pub stone: Surface,
    pub ui: UiLook,
    pub words: SkinStrings,
    pub motion: Motion,
    pub sounds: super::SkinSounds,
    /// A language tag such as `zh-Hant`, which picks glyph forms.
    pub lang: Option<String>,
}

#[derive(Clone, Debug)]
pub struct TileLook {
    pub surface: Surface,
    pub border_color: Option<Rgba>,
    pub border_width: f32,
    pub shadow_color: Option<Rgba>,
    pub glow_color: Option<Rgba>,
    pub merge_effect: MergeEffect,
    /// Played when the tile is made.
    pub sound: Option<Asset>,
    pub label: String,
    pub caption: String,
    /// `None` means `auto`: dark or light, whichever contrasts with the painted background.
    pub text_color: Option<Rgba>,
    /// `None` means the label's colour.
    pub caption_color: Option<Rgba>,
    pub outline_color: Option<Rgba>,
    /// The label's largest size; it shrinks to fit.
    pub text_size: f32,
    pub label_position: Anchor,
    pub font: Option<Asset>,
    /// Empty if it has none.
    pub name: String,
    /// The picture is made smaller, to leave the caption a strip of its own.
    pub is_caption_below: bool,
    pub is_formula: bool,
    /// It gets a minus mark.
    pub is_negative: bool,
    pub effects: TileEffects,
}

/// A filled, rounded shape, perhaps with a picture on it.
#[derive(Clone, Debug)]
pub struct Surface {
    pub fill: Fill,
    pub radius: f32,
    /// It stands on a corner if it is no wider than it is tall, and otherwise on a side.
    pub is_hexagon: bool,
    pub texture: Option<Texture>,
}

impl Surface {
    /// From 0 for a square to 1 for a circle. Text takes a hexagon for a circle.
    pub fn roundness(&self) -> f32 {
        if self.is_hexagon { 1.0 } else { (self.radius * 2.0).clamp(0.0, 1.0) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fill {
    Solid(Rgba),
    /// The angle is CSS's: 0 points up, 90 right.
    Linear {
        degrees: f32,
        stops: Vec<ColorStop>,
    },
    /// Reaches the farthest corner from `center`, which is in fractions of the shape.
    Radial {
        center: [f32; 2],
        circle: bool,
        stops: Vec<ColorStop>,
    },
}

/// A gradient has at least two stops, sorted by `at`, which runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorStop {
    pub at: f32,
    pub color: Rgba,
}

#[derive(Clone, Debug)]
pub struct Texture {
    pub image: Asset,
    pub fit: Fit,
    pub focus: Focus,
    /// 1 or more.
    pub zoom: f32,
    pub padding: f32,
    pub smooth: bool,
    pub frame: Option<SheetFrame>,
    /// `None` for a still picture.
    pub playback: Option<Playback>,
}

impl Texture {
    /// A still picture, shown whole.
    pub fn whole(image: Asset) -> Self {
        let (fit, focus) = (Fit::Contain, Focus::CENTER);
        Self {
            image,
            fit,
            focus,
            zoom: 1.0,
            padding: 0.0,
            smooth: true,
            frame: None,
            playback: None,
        }
    }

    /// Whether it is pixel art, a sheet or a pattern, which shrinking would spoil.
    pub fn needs_every_pixel(&self) -> bool {
        self.frame.is_some() || !self.smooth || self.fit == Fit::Repeat
    }
}

/// A point of a picture, in fractions across and down. As with CSS's `object-position`, it is drawn
/// at the same fractions of the tile, so it is always in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus(pub [f32; 2]);

impl Focus {
    pub const CENTER: Self = Self([0.5; 2]);

    /// The x, y and side of the square that a tile shows of a picture that covers it.
    pub fn square(self, [width, height]: [f32; 2], zoom: f32) -> [f32; 3] {
        let side = width.min(height) / zoom;
        [(width - side) * self.0[0], (height - side) * self.0[1], side]
    }
}

impl Default for Focus {
    fn default() -> Self {
        Self::CENTER
    }
}

impl fmt::Display for Focus {
    /// As it is written in a skin, to a tenth of a percent.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.map(|fraction| (fraction * 1000.0).round() / 10.0) {
            [50.0, 50.0] => f.write_str("center"),
            [x, y] => write!(f, "{x}% {y}%"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SheetFrame {
    pub columns: u32,
    pub rows: u32,
    /// From 0, row by row, and always within the sheet.
    pub index: u32,
}

/// An image, font or sound file of a skin, not yet decoded.
#[derive(Clone)]
pub struct Asset {
    /// The file name as written in the skin.
    pub name: String,
    /// A hash of the bytes, for caches.
    pub fingerprint: u64,
    pub bytes: Arc<[u8]>,
    /// If this is set, the image is painted from it, which is quick and needs no codec.
    pub preview: Option<Arc<Preview>>,
}

impl Asset {
    pub fn new(name: &str, bytes: Arc<[u8]>) -> Self {
        let fingerprint = u64::from(crc32fast::hash(&bytes)) << 32 | bytes.len() as u64;
        Self { name: name.to_owned(), fingerprint, bytes, preview: None }
    }
}

impl Eq for Asset {}

/// Assets are equal if their contents are.
impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl std::hash::Hash for Asset {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Asset({:?}, {:x})", self.name, self.fingerprint)
    }
}

#[derive(Clone, Debug)]
pub struct UiLook {
    /// Text on the window. `None` is `auto`.
    pub text_color: Option<Rgba>,
    /// Score boxes, buttons, cards and rows.
    pub panel_color: Rgba,
    /// The main button, the focus ring, switches and charts.
    pub accent_color: Rgba,
    pub font: Option<Asset>,
    pub logo: Option<Asset>,
    /// `None` shows the legend if the tiles hide their numbers.
    pub shows_legend: Option<bool>,
    pub has_secret_tiles: bool,
    pub panel: PanelStyle,
}

/// Of panels and buttons. Lengths are fractions of a button's height.
#[derive(Clone, Copy, Debug, Default)]
pub struct PanelStyle {
    pub radius: f32,
    pub border_color: Option<Rgba>,
    pub border_width: f32,
    pub shadow_color: Option<Rgba>,
}

/// Text that replaces the game's own.
#[derive(Clone, Debug, Default)]
pub struct SkinStrings {
    pub title: Option<String>,
    pub win: Option<String>,
    pub lose: Option<String>,
    pub tagline: Option<String>,
    pub score: Option<String>,
    pub best: Option<String>,
    pub goal: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub slide_ms: f32,
    pub pop_ms: f32,
    /// The control points of a CSS `cubic-bezier`: x1, y1, x2, y2.
    pub easing: [f32; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fit {
    #[default]
    Cover,
    Contain,
    Stretch,
    Repeat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Anchor {
    #[default]
    Center,
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MergeEffect {
    #[default]
    None,
    Ring,
    Sparks,
}
