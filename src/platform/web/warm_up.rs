//! Browsers compile each function at its first call, which is half of the game's start. Instances
//! share the compiled code, so a worker makes those calls on another core, just ahead of the game.

use super::paint_worker::PAINTERS;
use crate::{
    paint::Text,
    skin::{Library, Rgba, TileKey},
};

/// It begins with text, which the game comes to last.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn motley_warm_up() {
    let mut painter = PAINTERS.with(|painters| painters.new_painter());
    painter.text(&Text { lang: "en".into(), ..Text::new("Motley 2048", 20, Rgba([255; 4])) });
    if let Ok(skin) = Library::bundled().load("default", false) {
        painter.tile(skin.look(), &skin.tile(TileKey::classic(1)), 40, None);
    }
}
