//! Cargo's settings for a build whose bytes do not depend on where or when it is made.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    cargo::{cargo, rustc},
    output_of, web, write_file,
};

/// Writes `target/TARGET/reproducible.toml`, for `cargo --config`, and returns its path.
pub fn write_config(target: &str) -> Result<PathBuf> {
    let mut metadata = cargo();
    metadata.args(["metadata", "--locked", "--format-version=1", "--filter-platform", target]);
    let metadata: Value = serde_json::from_str(&output_of(&mut metadata)?)?;
    let target_folder = metadata["target_directory"].as_str().context("no target directory")?;

    // Each panic message holds its file's path. Only the game's own are relative already.
    let mut renamed = vec![(target_folder.into(), "/target".into()), standard_library()?];
    renamed.extend(crate_folders(&metadata).into_iter().map(|folder| (folder, "/crates".into())));
    let flags =
        renamed.iter().map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    let flags = flags
        .chain(web::RUSTC_FLAGS.map(String::from).into_iter().filter(|_| target == web::TARGET));
    // JSON's array of strings is also TOML's.
    let flags = serde_json::to_string(&Vec::from_iter(flags))?;

    // Without a seed, Rhai's hasher takes new random keys each time it is compiled.
    let config =
        format!("env.CONST_RANDOM_SEED = \"motley2048\"\ntarget.{target}.rustflags = {flags}\n");
    let path = Path::new(target_folder).join(target).join("reproducible.toml");
    write_file(&path, config)?;
    Ok(path)
}

/// Where the `rust-src` component would be, and the path that rustc uses without it.
fn standard_library() -> Result<(PathBuf, String)> {
    let sysroot = output_of(rustc().args(["--print", "sysroot"]))?;
    let version = output_of(rustc().args(["--version", "--verbose"]))?;
    let commit = version.lines().find_map(|line| line.strip_prefix("commit-hash: "));
    let sources = Path::new(sysroot.trim()).join("lib/rustlib/src/rust");
    Ok((sources, format!("/rustc/{}", commit.context("rustc names no commit")?)))
}

/// The folders that the dependencies were unpacked in.
fn crate_folders(metadata: &Value) -> BTreeSet<PathBuf> {
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let fetched = packages.filter(|package| !package["source"].is_null());
    let manifests = fetched.filter_map(|package| package["manifest_path"].as_str());
    manifests.filter_map(|path| Some(Path::new(path).ancestors().nth(2)?.to_owned())).collect()
}
