//! What a site or a package that is built with `--skin` takes from the skin. The game's own program
//! checks, packs and draws it, in `src/cli/skin/publish.rs`.

use std::{
    env::{self, consts::EXE_SUFFIX},
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    cargo::{Project, cargo},
    execute,
};

pub struct PublishedSkin {
    pub id: String,
    /// One line with no control characters, as is the description, which may be empty.
    pub title: String,
    pub description: String,
    pub light: PageColors,
    pub dark: PageColors,
    pub pack: Vec<u8>,
    folder: TempDir,
}

/// As `#rrggbb`.
pub struct PageColors {
    pub page: String,
    pub text: String,
    pub board: String,
    pub cell: String,
}

impl PublishedSkin {
    /// `skin` is an id or a path. The game prints the mistakes of one that it refuses.
    pub fn prepare(skin: &str) -> Result<Self> {
        let (program, folder) = (program()?, tempfile::tempdir()?);
        let mut publish = Command::new(&program);
        publish.args(["skin", "publish", "--", skin]).arg(folder.path());
        let status =
            publish.status().with_context(|| format!("cannot run {}", program.display()))?;
        ensure!(status.success(), "nothing was built, because the skin cannot be used");

        let about: Value = serde_json::from_slice(&fs::read(folder.path().join("about.json"))?)?;
        let text = |pointer: &str| {
            let value = about.pointer(pointer).and_then(Value::as_str);
            value.map(str::to_owned).with_context(|| format!("the game gave no {pointer}"))
        };
        let colors = |look| -> Result<_> {
            let [page, text, board, cell] =
                ["page", "text", "board", "cell"].map(|name| text(&format!("/{look}/{name}")));
            Ok(PageColors { page: page?, text: text?, board: board?, cell: cell? })
        };
        Ok(Self {
            id: text("/id")?,
            title: text("/title")?,
            description: text("/description")?,
            light: colors("light")?,
            dark: colors("dark")?,
            pack: fs::read(folder.path().join("skin.zip"))?,
            folder,
        })
    }

    /// The path of `preview.jpg`, or of the `web` or `android` folder of icons.
    pub fn pictures(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The desktop program: the one that `MOTLEY_PROGRAM` names, or else a debug build.
fn program() -> Result<PathBuf> {
    if let Some(path) = env::var_os("MOTLEY_PROGRAM").filter(|path| !path.is_empty()) {
        return Ok(path.into());
    }
    // The program does not need the site's address, and a change of it would cost a build.
    execute(cargo().args(["build", "--locked", "--bin", "motley2048"]).env_remove("MOTLEY_SITE"))?;
    Ok(Project::read()?.target_folder.join(format!("debug/motley2048{EXE_SUFFIX}")))
}
