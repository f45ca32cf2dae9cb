//! Prepares an image to leave the player's device: cleaned, made smaller, and readable everywhere.

use std::{ops::RangeInclusive, sync::Arc};

use futures_lite::future::yield_now;
use resvg::tiny_skia::{Pixmap, Rect};

use super::{
    Codec, DecodeRequest, EncodeRequest, Header, ImageError, ImageFormat, Orientation, check,
    codec::MAX_OUTPUT_SIDE, jpeg, svg_metadata, without_metadata,
};

/// A smaller reduction is not worth the loss from encoding again.
const MAX_SCALE: f64 = 0.75;

/// The image without its metadata. A much larger still image is shrunk to about `side` squared
/// pixels, if that saves bytes. BMP, AVIF and HEIC become PNG or JPEG.
pub async fn for_sharing(
    codec: &dyn Codec,
    file: Arc<[u8]>,
    side: u32,
) -> Result<Vec<u8>, ImageError> {
    if ImageFormat::of(&file) == Some(ImageFormat::Svg) {
        return svg_metadata::remove(&file);
    }
    // Each step reads or copies the whole file.
    yield_now().await;
    let header @ Header { format, orientation, .. } = Header::read(&file)?;
    let scale = f64::from(side) / (header.pixel_count() as f64).sqrt();
    let scale = if scale < MAX_SCALE { scale } else { 1.0 };
    if !matches!(format, ImageFormat::Avif | ImageFormat::Heic) {
        check(&file)?;
    }
    let must_encode = match format {
        ImageFormat::Bmp | ImageFormat::Avif | ImageFormat::Heic => true,
        // Without the marker, there is no telling where the pixels end and other data begins.
        ImageFormat::Jpeg => jpeg::padded_if_unterminated(&file).is_some(),
        _ => false,
    };
    if must_encode {
        return encode_again(codec, file, &header, scale).await;
    }
    yield_now().await;
    let clean = without_metadata(format, &file, orientation);
    if scale == 1.0 || header.may_be_animated {
        return Ok(clean);
    }
    let smaller = encode_again(codec, file, &header, scale).await?;
    Ok(if smaller.len() < clean.len() { smaller } else { clean })
}

/// The square at this x, y and side of a still image, made as small as it must be to fit in
/// `max_bytes`, within `sides`. An opaque image that is too large in its own format becomes a JPEG.
pub async fn square_for_sharing(
    codec: &dyn Codec,
    file: Arc<[u8]>,
    [x, y, side]: [u32; 3],
    sides: RangeInclusive<u32>,
    max_bytes: usize,
) -> Result<Vec<u8>, ImageError> {
    let header = Header::read(&file)?;
    let part = Rect::from_xywh(x as f32, y as f32, side as f32, side as f32);
    let part = part.ok_or(ImageError::Empty)?;
    let mut side = (side / header.least_reduction()).clamp(1, *sides.end());
    let mut format = header.format;
    loop {
        let request = DecodeRequest::whole(file.clone(), &header, side, side).cropped(part, true);
        let pixels = codec.decode(request).await?;
        let can_be_jpeg = format != ImageFormat::Jpeg && is_opaque(&pixels);
        let encoded = encode(codec, pixels, format).await?;
        if encoded.len() > max_bytes && can_be_jpeg {
            format = ImageFormat::Jpeg;
        } else if encoded.len() > max_bytes && side > *sides.start() {
            let scale = 0.95 * (max_bytes as f32 / encoded.len() as f32).sqrt();
            side = ((side as f32 * scale) as u32).max(*sides.start());
        } else {
            return Ok(encoded);
        }
    }
}

async fn encode_again(
    codec: &dyn Codec,
    file: Arc<[u8]>,
    header: &Header,
    scale: f64,
) -> Result<Vec<u8>, ImageError> {
    let size = header.size.map(f64::from);
    let scale = scale
        .min(f64::from(MAX_OUTPUT_SIDE) / size[0].max(size[1]))
        .min(1.0 / f64::from(header.least_reduction()));
    let [width, height] = size.map(|length| (length * scale).ceil() as u32);
    let pixels = codec.decode(DecodeRequest::whole(file, header, width, height)).await?;
    encode(codec, pixels, header.format).await
}

fn is_opaque(pixels: &Pixmap) -> bool {
    pixels.pixels().iter().all(|pixel| pixel.is_opaque())
}

/// In the format nearest to `original` that opens everywhere.
async fn encode(
    codec: &dyn Codec,
    pixels: Pixmap,
    original: ImageFormat,
) -> Result<Vec<u8>, ImageError> {
    let format = match original {
        ImageFormat::Jpeg | ImageFormat::WebP => original,
        ImageFormat::Avif | ImageFormat::Heic if is_opaque(&pixels) => ImageFormat::Jpeg,
        _ => ImageFormat::Png,
    };
    let encoded = codec.encode(EncodeRequest { pixels, format }).await?;
    // A browser may add metadata of its own.
    Ok(without_metadata(Header::read(&encoded)?.format, &encoded, Orientation::UPRIGHT))
}
