//! What makes a package that is built with `--skin` another app: its id, label, colours and icon.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fs_err as fs;

use crate::{files_under, publish::PublishedSkin, write_file};

/// The game's own app id, and the Java package of every build.
pub const OWN_ID: &str = "app.motley2048";
const PACK_PATH: &str = "assets/skin.zip";
const ICON_FOLDER: &str = "drawable-xxxhdpi";

pub struct Branding {
    pub app_id: String,
    pub skin: PublishedSkin,
}

impl Branding {
    /// Android refuses to install two apps that have the same provider authority.
    pub fn manifest(&self, own: &str) -> String {
        own.replace(&authority(OWN_ID), &authority(&self.app_id))
    }

    /// Writes a folder of resources that take the place of the game's own.
    pub fn write_resources(&self, folder: &Path) -> Result<PathBuf> {
        let Self { skin, .. } = self;
        let color = |color| format!(r#"<color name="page">{color}</color>"#);
        let label = string_resource("label", &skin.title);
        for (name, values) in
            [("values", label + &color(&skin.light.page)), ("values-night", color(&skin.dark.page))]
        {
            let file = folder.join(name).join("skin.xml");
            write_file(&file, format!("<resources>{values}</resources>\n"))?;
        }
        let icons = skin.pictures("android");
        for name in files_under(&icons)? {
            write_file(&folder.join(ICON_FOLDER).join(&name), fs::read(icons.join(name))?)?;
        }
        Ok(folder.to_owned())
    }

    /// The files that `src/platform/android/published.rs` reads.
    pub fn assets(&self) -> [(String, Vec<u8>); 2] {
        [
            ("assets/skin-id.txt".into(), self.skin.id.clone().into_bytes()),
            (PACK_PATH.into(), self.skin.pack.clone()),
        ]
    }
}

/// Whether this file of a package is a published skin's pack, or an icon painted from it.
pub fn is_skin_file(path: &str) -> bool {
    path == PACK_PATH || path.strip_prefix("res/").is_some_and(|it| it.starts_with(ICON_FOLDER))
}

/// As `OutgoingFileProvider.java` has it.
pub fn authority(app_id: &str) -> String {
    format!("{app_id}.outbox")
}

/// Checks an app id against Android's rules.
pub fn parse_app_id(id: &str) -> Result<String> {
    let is_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    ensure!(
        id.contains('.') && id.split('.').all(is_name) && id.len() <= 150,
        "an app id is two or more names joined by dots, such as org.example.farm. Each starts with \
         a letter and has only A to Z, digits and _, and the whole has at most 150 characters"
    );
    ensure!(id != OWN_ID, "that is the game's own id, so the package would replace the game");
    Ok(id.to_owned())
}

/// aapt2 gives a meaning to `@`, `?`, `%`, quotes and backslashes, as XML does to `<` and `&`. So
/// all ASCII punctuation is written as an escape, and the quotes keep other spaces as they are.
fn string_resource(name: &str, text: &str) -> String {
    let escape = |it: char| match it.is_ascii() && !it.is_ascii_alphanumeric() {
        true => format!("\\u{:04x}", it as u32),
        false => it.to_string(),
    };
    let text = String::from_iter(text.chars().map(escape));
    format!(r#"<string name="{name}" formatted="false">"{text}"</string>"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_id_that_android_takes_for_another_app_is_accepted() {
        assert!(parse_app_id("org.Example.farm_2").is_ok());
        for id in
            ["farm", "org..farm", "org.2048", "org.my-farm", "org.färm", "a.b\"", "../a.b", OWN_ID]
        {
            assert!(parse_app_id(id).is_err(), "{id}");
        }
    }
}
