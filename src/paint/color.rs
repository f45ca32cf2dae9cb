//! Alpha blending, contrast ratios and mean colours.

use resvg::tiny_skia::Pixmap;

use super::{pixels, surface};
use crate::skin::{Fill, Rgba};

pub const WHITE: Rgba = Rgba([255; 4]);
const BLACK: Rgba = Rgba([0, 0, 0, 255]);
/// Softer than black, and preferred to it wherever it has enough contrast.
const DARK_TEXT: Rgba = Rgba([36, 32, 42, 255]);
/// WCAG's level AA for text of any size.
pub const GOOD_CONTRAST: f32 = 4.5;

/// Alpha-blends `top` over `bottom`.
pub fn over(top: Rgba, bottom: Rgba) -> Rgba {
    let above = u32::from(top.0[3]) * 255;
    let below = u32::from(bottom.0[3]) * u32::from(255 - top.0[3]);
    let total = above + below;
    let mix = |at: usize| {
        let sum = u32::from(top.0[at]) * above + u32::from(bottom.0[at]) * below;
        ((sum + total / 2) / total.max(1)) as u8
    };
    Rgba([mix(0), mix(1), mix(2), ((total + 127) / 255) as u8])
}

/// WCAG's contrast ratio, from 1 to 21. The background's alpha is ignored.
pub fn contrast(text: Rgba, background: Rgba) -> f32 {
    let text = over(text, with_alpha(background, 255));
    let (a, b) = (luminance(text) + 0.05, luminance(background) + 0.05);
    a.max(b) / a.min(b)
}

/// Light or dark text, with a contrast of 4.5 or better on this background.
pub fn readable_on(background: Rgba) -> Rgba {
    most_readable(|text| contrast(text, background))
}

/// Chooses white or dark text, given a function that measures a colour's contrast.
pub fn most_readable(contrast_of: impl Fn(Rgba) -> f32) -> Rgba {
    let light = contrast_of(WHITE);
    if light >= GOOD_CONTRAST {
        WHITE
    } else if contrast_of(DARK_TEXT) >= GOOD_CONTRAST {
        DARK_TEXT
    } else if contrast_of(BLACK) > light {
        BLACK
    } else {
        WHITE
    }
}

/// The mean colour of a square with this fill.
pub fn mean_fill(fill: &Fill) -> Rgba {
    match fill {
        Fill::Solid(color) => *color,
        gradient => mean_pixels(&surface::filled(gradient, 8, 8)),
    }
}

/// The mean colour of a pixmap, weighted by alpha. Its alpha is the mean alpha.
pub fn mean_pixels(pixmap: &Pixmap) -> Rgba {
    // A whole window is measured within a frame, so a large pixmap is only sampled.
    const MAX_SAMPLES: usize = 100_000;
    let pixels = pixels::of(pixmap);
    mean(pixels.iter().step_by(pixels.len().div_ceil(MAX_SAMPLES) | 1))
}

/// The mean colour of a region, estimated from samples. The edges are fractions of the size.
pub fn mean_within(pixmap: &Pixmap, [left, top, right, bottom]: [f32; 4]) -> Rgba {
    const SAMPLES: u32 = 8;
    let at = |from: f32, to: f32, step: u32, side: u32| {
        let fraction = from + (to - from) * (step as f32 + 0.5) / SAMPLES as f32;
        ((fraction * side as f32) as usize).min(side as usize - 1)
    };
    mean((0..SAMPLES * SAMPLES).map(|sample| {
        let x = at(left, right, sample % SAMPLES, pixmap.width());
        let y = at(top, bottom, sample / SAMPLES, pixmap.height());
        &pixels::of(pixmap)[y * pixmap.width() as usize + x]
    }))
}

fn mean<'a>(pixels: impl ExactSizeIterator<Item = &'a [u8; 4]>) -> Rgba {
    let (mut sums, count) = ([0_u64; 4], pixels.len() as u64);
    // `zip` is not inlined without LTO.
    for &[red, green, blue, alpha] in pixels {
        sums[0] += u64::from(red);
        sums[1] += u64::from(green);
        sums[2] += u64::from(blue);
        sums[3] += u64::from(alpha);
    }
    let straight = |at: usize| ((sums[at] * 255 + sums[3] / 2) / sums[3].max(1)) as u8;
    Rgba([straight(0), straight(1), straight(2), ((sums[3] + count / 2) / count) as u8])
}

pub fn with_alpha(Rgba([red, green, blue, _]): Rgba, alpha: u8) -> Rgba {
    Rgba([red, green, blue, alpha])
}

pub fn luminance(Rgba(color): Rgba) -> f32 {
    let [red, green, blue, _] = csscolorparser::Color::from(color).to_linear_rgba();
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
