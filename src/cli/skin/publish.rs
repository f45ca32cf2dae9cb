//! `skin publish`, which writes what `cargo xtask web --skin` and `apk --skin` need of a skin.
//! `xtask/src/publish.rs` reads it.

use std::path::Path;

use serde_json::{Value, json};

use super::{Outcome, open, painter, refuse, transfer::require_no_errors, write};
use crate::{
    image::{Codec, EncodeRequest, ImageFormat, NativeCodec},
    paint::{GOOD_CONTRAST, Painter, contrast, over, readable_on},
    skin::{Library, Rgba, Skin},
};

/// The side of Android's adaptive icon, 108 dp, at the highest density.
const ANDROID_SIDE: u32 = 432;
/// The tile's share of that side. A launcher may cut off all but a circle of 66 dp.
const ANDROID_TILE: f32 = 0.45;

pub fn run(library: &Library, skin: &str, folder: &Path) -> Outcome {
    let opened = open(library, skin)?;
    require_no_errors(&opened, "published")?;
    let (library, id, codec) = (&opened.library, &opened.id, NativeCodec::default());
    let pack = pollster::block_on(library.pack(id, &codec)).map_err(refuse)?;
    write(&folder.join("skin.zip"), &pack)?;

    let light = library.load(id, false).map_err(refuse)?;
    let dark = library.load(id, true).map_err(refuse)?;
    let mut painter = painter();
    let titles = [light.look().words.title.as_deref(), Some(&light.name), Some("Motley 2048")];
    let title = titles.into_iter().flatten().map(plain_line).find(|title| !title.is_empty());
    let (title, description) = (title.unwrap_or_default(), plain_line(&light.description));
    let about = json!({
        "id": id,
        "title": title,
        "description": description,
        "light": colors(&mut painter, &light),
        "dark": colors(&mut painter, &dark),
    });
    write(&folder.join("about.json"), about.to_string().as_bytes())?;

    let pictures = [
        ("preview.jpg", painter.link_preview(&light, &title, &description)),
        ("web/icon-192.png", painter.icon(&light, 192, 0.82, 0.16)),
        ("web/icon-512.png", painter.icon(&light, 512, 0.82, 0.16)),
        // Only a circle of 80% of the side is sure to be shown.
        ("web/maskable-512.png", painter.icon(&light, 512, 0.56, 0.0)),
        ("web/apple-180.png", painter.icon(&light, 180, 0.76, 0.0)),
        ("android/banner.png", painter.banner(&light, &title)),
        ("android/background.png", painter.icon_background(&light, ANDROID_SIDE)),
        ("android/foreground.png", painter.icon_foreground(&light, ANDROID_SIDE, ANDROID_TILE)),
        ("android/monochrome.png", painter.icon_monochrome(&light, ANDROID_SIDE, ANDROID_TILE)),
    ];
    for (name, pixels) in pictures {
        let format = if name.ends_with(".jpg") { ImageFormat::Jpeg } else { ImageFormat::Png };
        let encoded = pollster::block_on(codec.encode(EncodeRequest { pixels, format }));
        write(&folder.join(name), &encoded.map_err(|error| format!("{name} {error}"))?)?;
    }
    Ok(())
}

/// The colours to show while the game loads, as `#rrggbb`.
fn colors(painter: &mut Painter, skin: &Skin) -> Value {
    let page = over(painter.mean_surface(&skin.look().window), Rgba([255; 4]));
    let own = skin.look().ui.text_color.filter(|&text| contrast(text, page) >= GOOD_CONTRAST);
    let text = over(own.unwrap_or_else(|| readable_on(page)), page);
    let board = over(painter.mean_surface(&skin.look().board), page);
    let cell = over(painter.mean_surface(&skin.look().cell), board);
    let hex = |Rgba([red, green, blue, _])| format!("#{red:02x}{green:02x}{blue:02x}");
    json!({ "page": hex(page), "text": hex(text), "board": hex(board), "cell": hex(cell) })
}

/// One line, without the characters that XML and HTML cannot hold.
fn plain_line(text: &str) -> String {
    let is_gap = |it: char| it.is_control() || matches!(it, ' ' | '\u{fffe}' | '\u{ffff}');
    Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}
