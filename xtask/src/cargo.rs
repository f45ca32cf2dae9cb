//! Running Cargo and rustc on the game.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{execute, output_of, reproducible, root, web};

/// Cargo, at the top of the checkout.
pub fn cargo() -> Command {
    const WRAPPER: &str = "RUSTC_WORKSPACE_WRAPPER";
    let mut cargo = tool("CARGO", "cargo");
    // Cargo runs no wrapper for an empty name, but hashes it into the game's symbols all the same.
    if env::var_os(WRAPPER).is_some_and(|name| name.is_empty()) {
        cargo.env_remove(WRAPPER);
    }
    cargo
}

/// rustc, at the top of the checkout.
pub fn rustc() -> Command {
    tool("RUSTC", "rustc")
}

fn tool(variable: &str, default: &str) -> Command {
    let mut command = Command::new(env::var_os(variable).unwrap_or_else(|| default.into()));
    command.current_dir(root());
    command
}

/// Installs Rust's standard library for a target, if it is missing.
pub fn add_target(target: &str) -> Result<()> {
    let folder = output_of(rustc().args(["--print", "target-libdir", "--target", target]))?;
    if Path::new(folder.trim()).is_dir() {
        return Ok(());
    }
    execute(Command::new("rustup").current_dir(root()).args(["target", "add", target]))
        .with_context(|| format!("install Rust's standard library for {target}"))
}

/// How a package is compiled: in the `dist` profile, or for the site `web`, unless `--debug` is given.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct BuildProfile {
    /// Build quickly, for a game that is slow and large
    #[arg(long)]
    pub debug: bool,
}

impl BuildProfile {
    /// For `cargo build` and `cargo rustc`. Either way, every skin in `skins/` is embedded.
    pub fn flags(self) -> &'static [&'static str] {
        if self.debug {
            &["--locked"]
        } else {
            &["--locked", "--features=all-skins", "--profile=dist"]
        }
    }

    /// The same, for a package that must be the same wherever it is built.
    pub fn flags_for(self, target: &str) -> Result<Vec<OsString>> {
        let profile = if target == web::TARGET { "=web" } else { "=dist" };
        let flags = self.flags().iter().map(|flag| flag.replace("=dist", profile).into());
        let mut flags = Vec::<OsString>::from_iter(flags);
        if !self.debug {
            flags.extend(["--config".into(), reproducible::write_config(target)?.into()]);
        }
        Ok(flags)
    }

    /// The name of the folder that Cargo builds it in.
    pub fn folder(self) -> &'static str {
        if self.debug { "debug" } else { "dist" }
    }
}

/// The game's entry in `cargo metadata`.
pub struct Project {
    pub version: String,
    pub target_folder: PathBuf,
}

impl Project {
    pub fn read() -> Result<Self> {
        let json = output_of(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: Value = serde_json::from_str(&json)?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let game = packages.find(|package| package["name"] == "motley2048");
        let version = game.and_then(|game| game["version"].as_str()).context("no version")?;
        let target = metadata["target_directory"].as_str().context("no target directory")?;
        Ok(Self { version: version.into(), target_folder: target.into() })
    }
}
