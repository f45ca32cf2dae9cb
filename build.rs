//! Embeds skins, rules, languages and, on Windows, the application manifest. Also generates the ids
//! of translations.
//!
//! Players add and edit skins in `skins/`, and the game reads them from the disk. So that this
//! costs no rebuild, a plain release build embeds only the project's own skins, and refreshes its
//! copy only when the code changes. Debug builds, which the tests use, and builds with the
//! `all-skins` feature, which are shipped, always embed the whole folder as it is now.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

#[allow(dead_code, reason = "the game uses the rest")]
#[path = "src/skin/file_types.rs"]
mod file_types;

/// The ids of the project's own skins.
const BUNDLED_SKINS: &str = "base black classic colorblind contrast default dynasties elements \
    garden molecules neon pixel quilt rainbow reef space sushi sweets wood";

const MAX_FILE_BYTES: u64 = 2 << 20;
const MAX_TOTAL_BYTES: u64 = 8 << 20;
const MAX_DEPTH: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        let manifest = std::path::absolute("packaging/windows.manifest")?;
        println!("cargo::rerun-if-changed={}", manifest.display());
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", manifest.display());
    }
    println!("cargo::rustc-env=MOTLEY_STANDARD_SKINS={BUNDLED_SKINS}");
    write_text_ids()?;
    embed_languages()?;
    embed_rules()?;
    embed_skins()
}

fn embed_skins() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    find_files(Path::new("skins"), "", &mut files);
    if cfg!(feature = "all-skins") || env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some() {
        println!("cargo::rerun-if-changed=skins");
    } else {
        println!("cargo::rerun-if-changed=src");
        files.retain(|(_, path)| is_in_bundled_skin(path));
    }
    // The project's skins come first and then the smallest files, so that the limit drops photos.
    let is_default = |path: &str| ["base.toml", "default.toml"].contains(&path);
    files.sort_by_key(|(size, path)| {
        (!is_default(path), !is_in_bundled_skin(path), *size, path.clone())
    });

    // The contents are written as literals, since `include_bytes!` would make Cargo watch each file.
    let ([mut paths, mut default, mut others], mut total) = ([const { String::new() }; 3], 0);
    for (size, path) in files {
        if size > MAX_FILE_BYTES || total + size > MAX_TOTAL_BYTES {
            let (file, all) = (MAX_FILE_BYTES >> 20, MAX_TOTAL_BYTES >> 20);
            println!("cargo::warning=not embedded, past {file} MiB or {all} MiB in all: {path:?}");
            continue;
        }
        match fs::read(Path::new("skins").join(&path)) {
            Ok(bytes) => {
                let contents = if is_default(&path) { &mut default } else { &mut others };
                writeln!(contents, "b\"{}\",", bytes.escape_ascii())?;
                writeln!(paths, "{path:?},")?;
            }
            Err(error) => println!("cargo::warning=not embedded: {path:?}: {error}"),
        }
        total += size;
    }
    let code = format!(
        "static PATHS: &[&str] = &[{paths}];
        static DEFAULT_FILES: &[&[u8]] = &[{default}];
        static OTHER_FILES: &[&[u8]] = &[{others}];"
    );
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("skins.rs"), code)?)
}

/// Only the files of the frozen rule sets are embedded, so adding another costs no rebuild.
fn embed_rules() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/rules/bundled.txt");
    let mut table = String::new();
    for line in fs::read_to_string("src/rules/bundled.txt")?.lines() {
        let id = line.split(' ').next().unwrap_or(line);
        let folder = if id.starts_with("puzzle-") { "rules/puzzles" } else { "rules" };
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/{id}.toml\")");
        writeln!(table, "({id:?}, include_str!({path})),")?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("rules.rs"), format!("&[{table}]"))?)
}

/// The web has only English built in, without its comments, and fetches the language in use.
fn embed_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let names = fs::read_dir("assets/locales")?.flatten().map(|entry| entry.file_name());
    let tags = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned()));
    let mut tags = Vec::from_iter(tags.filter(|tag| !tag.starts_with('.')));
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut table = String::new();
    for tag in tags {
        let path = format!("assets/locales/{tag}.ftl");
        let text = fs::read_to_string(&path)?;
        let value = |id| {
            text.lines().find_map(|line| {
                Some(line.split_once('=').filter(|it| it.0.trim() == id)?.1.trim())
            })
        };
        let name = value("language-name").ok_or(format!("{path} has no language-name"))?;
        let other_tags = value("language-tags").unwrap_or_default();
        let source = if is_web && tag != "en" {
            "None".to_owned()
        } else if is_web {
            let messages = Vec::from_iter(text.lines().filter(|line| !line.starts_with('#')));
            format!("Some({:?})", messages.join("\n"))
        } else {
            format!("Some(include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")))")
        };
        writeln!(
            table,
            "Language {{ tag: {tag:?}, name: {name:?}, other_tags: {other_tags:?}, source: {source} }},"
        )?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("languages.rs"), format!("&[{table}]"))?)
}

fn is_in_bundled_skin(path: &str) -> bool {
    let id = path.split_once('/').map(|(folder, _)| folder).or(path.strip_suffix(".toml"));
    BUNDLED_SKINS.split(' ').any(|bundled| id == Some(bundled))
}

/// Adds the size and relative path of each file of a type that skins use. Links are not followed.
fn find_files(folder: &Path, prefix: &str, files: &mut Vec<(u64, String)>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (Ok(name), Ok(metadata)) = (entry.file_name().into_string(), entry.metadata()) else {
            continue;
        };
        if name.starts_with('.') {
            continue;
        } else if metadata.is_dir() && prefix.matches('/').count() < MAX_DEPTH {
            find_files(&entry.path(), &format!("{prefix}{name}/"), files);
        } else if metadata.is_file() && file_types::FileRole::of(&name).is_some() {
            files.push((metadata.len(), format!("{prefix}{name}")));
        }
    }
}

/// Generates the `TextId` enum, with a variant for each id in the English translations.
fn write_text_ids() -> Result<(), Box<dyn Error>> {
    let source = fs::read_to_string("assets/locales/en.ftl")?;
    let lines = source.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    // `language-name` is read above, `form-…` is looked up by a skin key's name, and `page-…` by the
    // web page, which shares one message with the game.
    let needs_variant = |id: &&str| {
        let is_of_page = id.starts_with("page-") && *id != "page-no-download";
        *id != "language-name" && !id.starts_with("form-") && !is_of_page
    };
    let ids = lines.filter_map(|line| line.split(' ').next()).filter(needs_variant);
    let (mut variants, mut arms) = (String::new(), String::new());
    for id in ids {
        let words = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        let variant = String::from_iter(words);
        variants += &format!("{variant},");
        arms += &format!("Self::{variant} => {id:?},");
    }
    let code = format!(
        "#[derive(Clone, Copy)] pub enum TextId {{ {variants} }}
        impl TextId {{ fn as_str(self) -> &'static str {{ match self {{ {arms} }} }} }}"
    );
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("text_ids.rs"), code)?)
}
