//! Plays the first screen in Chromium, to find which functions it needs.

use std::{collections::HashSet, path::Path, process::Command};

use anyhow::{Context, Result};
use fs_err as fs;

use crate::{execute, root};

/// `site` must have been built from `Parts::for_recording`. Returns the functions' indices.
pub fn functions_run(site: &Path) -> Result<HashSet<usize>> {
    let calls = tempfile::NamedTempFile::new()?;
    let mut node = Command::new("node");
    node.args(["--test", "--test-reporter=spec", "tests/first-screen.test.js"]);
    node.current_dir(root().join("web"))
        .env("MOTLEY_TEST_SITE", site)
        .env("MOTLEY_CALLS", calls.path());
    execute(&mut node)
        .context("the recording failed; it needs Chromium, Node.js, and `npm ci` in web/")?;
    let text = fs::read_to_string(calls.path())?;
    Ok(text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}
