//! Runs the benchmarks in `web/bench`.

use std::process::Command;

use anyhow::{Result, ensure};
use fs_err as fs;

use super::{WebArgs, compile};
use crate::{cargo::BuildProfile, recreate_folder, root};

/// Builds the site, and beside it the empty page that it is compared with.
pub fn bench() -> Result<()> {
    super::run(WebArgs::default())?;
    let empty = compile("empty-page", BuildProfile::default())?;
    let folder = recreate_folder(root().join("dist/empty"))?;
    fs::copy(empty.wasm, folder.join("empty.wasm"))?;
    fs::copy(empty.miniquad.join("js/gl.js"), folder.join("gl.js"))?;
    fs::copy(root().join("web/bench/empty/index.html"), folder.join("index.html"))?;

    println!("browser");
    let mut has_passed = true;
    for script in ["web/bench/load.js", "web/bench/frames.js"] {
        has_passed &= Command::new("node").arg(root().join(script)).status()?.success();
    }
    ensure!(has_passed, "a benchmark in the browser failed, or missed its target");
    Ok(())
}
