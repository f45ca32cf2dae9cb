//! Lays the site out. Code goes in a folder named after a hash of the whole release, so that
//! neither the host's cache nor the browser's can mix files from two releases.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::{branding::Branding, languages::Languages};

/// The two parts of the game's code.
pub const WASM: &str = "motley2048.wasm";
pub const REST: &str = "rest.wasm";
/// The pack of the skin that the site is published in.
pub const SKIN: &str = "skin.zip";

/// File contents by relative path.
pub type SiteFiles = BTreeMap<String, Vec<u8>>;

pub struct SiteSources {
    pub page: String,
    pub worker: String,
    pub branding: Branding,
    /// Scripts, styles, the wasm and the published skin.
    pub code: SiteFiles,
    pub languages: Languages,
    /// What the game fetches on demand, by path under `assets/`.
    pub assets: SiteFiles,
}

pub fn assemble(sources: SiteSources) -> SiteFiles {
    let SiteSources { page, worker, branding, code, languages, assets } = sources;
    let (mut asset_files, mut asset_list) = (SiteFiles::new(), Vec::new());
    for (name, bytes) in assets.into_iter().chain(languages.assets) {
        // `coach/weights.bin` is served as `coach-HASH.bin`. A language is a `.txt`, which hosts compress.
        let hash = content_hash([&bytes[..]]);
        let file = match name.strip_suffix(".ftl") {
            Some(stem) => format!("{stem}-{hash}.txt"),
            None => format!("{}-{hash}.bin", name.split('/').next().unwrap_or_default()),
        };
        asset_list.push(format!("{name},{file},{}", bytes.len()));
        asset_files.insert(file, bytes);
    }
    // Named by its contents, since chat apps keep a picture for as long as its address stays.
    let preview = branding.preview.clone().map(|bytes| {
        let file = format!("preview-{}.jpg", content_hash([&bytes[..]]));
        asset_files.insert(file.clone(), bytes);
        file
    });
    let length = |name| code.get(name).map_or(0, Vec::len).to_string();
    let has_svg = branding.icons.contains_key("icon.svg");
    let mut values = BTreeMap::from([
        ("assets", asset_list.join(" ")),
        ("languages", escaped(&languages.tags)),
        ("messages", escaped(&languages.page_messages)),
        ("wasm_bytes", length(WASM)),
        ("rest_bytes", length(REST)),
        ("skin", escaped(&branding.skin)),
        ("skin_bytes", length(SKIN)),
        ("title", escaped(branding.text("name"))),
        ("description", escaped(branding.text("description"))),
        ("light", escaped(branding.text("theme_color"))),
        ("dark", escaped(&branding.dark_color)),
        ("icon", if has_svg { "icons/icon.svg" } else { "icons/icon-192.png" }.into()),
        ("link_preview", link_preview(&branding, preview.as_deref())),
    ]);
    let Branding { manifest, icons, .. } = branding;
    let manifest = format!("{manifest:#}\n").into_bytes();
    let singles = [page.as_bytes(), worker.as_bytes(), &manifest];
    let singles = singles.into_iter().chain(values.values().map(String::as_bytes));
    let named = code.iter().chain(&icons).flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    let release = format!("app-{}", content_hash(singles.chain(named)));

    values.insert("release", release.clone());
    let page = fill(&page, &values);

    let mut site = SiteFiles::from([("manifest.webmanifest".into(), manifest)]);
    for (folder, files) in [(release.as_str(), code), ("icons", icons)] {
        site.extend(files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
    }
    let offline: Vec<_> = site.keys().map(String::as_str).collect();
    let worker = worker.replace("{{release}}", &release).replace("{{files}}", &offline.join(" "));
    site.insert("sw.js".into(), worker.into_bytes());
    site.insert("index.html".into(), page.into_bytes());
    site.extend(asset_files);
    site
}

/// The Open Graph tags. The game's own site has its icon for a picture.
fn link_preview(branding: &Branding, preview: Option<&str>) -> String {
    let address = branding.address.as_deref().unwrap_or_default();
    let image = format!("{address}{}", preview.unwrap_or("icons/icon-512.png"));
    let (card, width, height) = match preview {
        Some(_) => ("summary_large_image", "1200", "630"),
        None => ("summary", "512", "512"),
    };
    let properties = [
        ("type", "website"),
        ("title", branding.text("name")),
        ("description", branding.text("description")),
        ("image", &image),
        ("image:width", width),
        ("image:height", height),
    ];
    let tags = properties.map(|(name, value)| {
        format!(r#"<meta property="og:{name}" content="{}" />"#, escaped(value))
    });
    format!("{}\n    <meta name=\"twitter:card\" content=\"{card}\" />", tags.join("\n    "))
}

/// Replaces each `{{name}}` in one pass, so that a value which holds one stays as it is.
fn fill(template: &str, values: &BTreeMap<&str, String>) -> String {
    let mut parts = template.split("{{");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("}}").expect("the page closes each placeholder");
        filled.extend([&values[name], rest]);
    }
    filled
}

/// For an element's text, or an attribute in double quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn content_hash<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    format!("{:.12x}", hash.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources() -> SiteSources {
        SiteSources {
            page: "{{release}} {{assets}} {{wasm_bytes}}".into(),
            worker: "{{files}}".into(),
            branding: Branding {
                icons: SiteFiles::from([("icon.svg".into(), b"<svg/>".into())]),
                ..Branding::own(None).unwrap()
            },
            code: SiteFiles::from([
                ("main.js".into(), b"main".into()),
                (WASM.into(), b"\0asm".into()),
            ]),
            languages: Languages::default(),
            assets: SiteFiles::from([("coach/weights.bin".into(), b"weights".into())]),
        }
    }

    fn name_of(site: &SiteFiles, prefix: &str) -> String {
        site.keys().find(|name| name.starts_with(prefix)).unwrap().clone()
    }

    #[test]
    fn any_change_makes_a_new_release_and_nothing_else_does() {
        let first = assemble(sources());
        assert_eq!(assemble(sources()), first);
        let changes: [fn(&mut SiteSources); 10] = [
            |sources| sources.page.push(' '),
            |sources| sources.worker.push(' '),
            |sources| sources.branding.manifest["display"] = "browser".into(),
            |sources| sources.branding.skin.push('a'),
            |sources| sources.branding.dark_color.push('0'),
            |sources| sources.branding.preview = Some(Vec::new()),
            |sources| sources.branding.address = Some("https://example.org/".into()),
            |sources| sources.code.get_mut(WASM).unwrap().push(0),
            |sources| sources.branding.icons.clear(),
            |sources| sources.assets.values_mut().for_each(|bytes| bytes[0] ^= 1),
        ];
        for change in changes {
            let mut changed = sources();
            change(&mut changed);
            assert_ne!(name_of(&assemble(changed), "app-"), name_of(&first, "app-"));
        }
    }

    #[test]
    fn the_weights_keep_their_name_when_the_code_changes() {
        let changed = assemble(SiteSources { code: SiteFiles::new(), ..sources() });
        assert_eq!(name_of(&changed, "coach-"), name_of(&assemble(sources()), "coach-"));
    }

    #[test]
    fn the_worker_fetches_all_but_the_weights_ahead() {
        let site = assemble(sources());
        let main = name_of(&site, "app-");
        let wasm = main.replace("main.js", WASM);
        assert_eq!(
            String::from_utf8_lossy(&site["sw.js"]),
            format!("{main} {wasm} icons/icon.svg manifest.webmanifest")
        );
    }
}
