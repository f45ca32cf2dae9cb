//! A site's title, colours and pictures: the game's own, or those of the skin that it is published in.

use anyhow::{Result, ensure};
use fs_err as fs;
use serde_json::{Value, json};

use super::{read_folder, site::SiteFiles};
use crate::{
    publish::{PageColors, PublishedSkin},
    root,
};

/// All its text is plain, and is escaped where it is used.
pub struct Branding {
    pub manifest: Value,
    /// The theme colour in dark mode. The manifest has the other.
    pub dark_color: String,
    pub icons: SiteFiles,
    /// The id of the published skin.
    pub skin: String,
    /// A JPEG of 1200 by 630 pixels.
    pub preview: Option<Vec<u8>>,
    /// Where the site will be, ending in `/`.
    pub address: Option<String>,
}

impl Branding {
    pub fn own(address: Option<String>) -> Result<Self> {
        let web = root().join("web");
        let mut icons = read_folder(&web.join("icons"))?;
        icons.insert("icon.svg".into(), fs::read(root().join("assets/icon/icon.svg"))?);
        Ok(Self {
            manifest: serde_json::from_slice(&fs::read(web.join("manifest.webmanifest"))?)?,
            dark_color: "#191422".into(),
            icons,
            skin: String::new(),
            preview: None,
            address,
        })
    }

    pub fn take_from(&mut self, skin: &PublishedSkin) -> Result<()> {
        for (field, value) in [
            ("name", &skin.title),
            ("short_name", &skin.title),
            ("description", &skin.description),
            ("background_color", &skin.light.page),
            ("theme_color", &skin.light.page),
        ] {
            if !value.is_empty() {
                self.manifest[field] = json!(value);
            }
        }
        self.dark_color.clone_from(&skin.dark.page);
        self.icons = read_folder(&skin.pictures("web"))?;
        self.skin.clone_from(&skin.id);
        self.preview = Some(fs::read(skin.pictures("preview.jpg"))?);
        Ok(())
    }

    pub fn text(&self, field: &str) -> &str {
        self.manifest[field].as_str().unwrap_or_default()
    }
}

/// Overrides the colours at the top of `style.css`, which show while the game loads.
pub fn style(skin: &PublishedSkin) -> String {
    let rule = |PageColors { page, text, board, cell }: &PageColors| {
        let outline = format!("--board: {board}; --cell: {cell};");
        format!(":root {{ --page: {page}; --ink: {text}; --track: {text}22; {outline} }}")
    };
    let (light, dark) = (rule(&skin.light), rule(&skin.dark));
    format!("\n{light}\n@media (prefers-color-scheme: dark) {{ {dark} }}\n")
}

/// The address of the site's folder, from that of the folder or of its page.
pub fn folder_address(given: &str) -> Result<String> {
    let address = given.trim().split(['?', '#']).next().unwrap_or_default();
    let rest = address.split_once("://").filter(|(scheme, _)| {
        ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
    });
    ensure!(
        rest.is_some_and(|(_, rest)| !rest.is_empty() && !rest.starts_with('/')),
        "the site's address must be whole, such as https://example.org/game/, and {given:?} is not"
    );
    let folder = address.strip_suffix("/index.html").unwrap_or(address).trim_end_matches('/');
    Ok(format!("{}/", folder.replace(' ', "%20")))
}

#[cfg(test)]
mod tests {
    use super::folder_address;

    #[test]
    fn an_address_is_taken_as_people_paste_it() {
        for ending in ["", "/", "/index.html", "/?skin=farm", "/#code", "/ \n"] {
            let address = folder_address(&format!("https://example.org/my game{ending}"));
            assert_eq!(address.unwrap(), "https://example.org/my%20game/");
        }
        for partial in ["example.org", "/game/", "https://", "https:///game", "file:///game"] {
            assert!(folder_address(partial).is_err(), "{partial}");
        }
    }
}
