//! Compiles a program to wasm.

use std::{ffi::OsString, path::PathBuf, process::Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    cargo::{BuildProfile, add_target, cargo},
    output_of,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// For an optimised build.
pub const RUSTC_FLAGS: [&str; 6] = [
    // The rasteriser is smaller and faster with it.
    "-Ctarget-feature=+simd128",
    // In the default scheme, the instances of a generic function share one name.
    "-Csymbol-mangling-version=v0",
    // LLVM inlines a function of almost any size into its only caller, which ties what seldom runs
    // to what always does. That bonus has no setting, so these multiply the other costs by 15.
    "-Cllvm-args=-inline-instr-cost=75",
    "-Cllvm-args=-inline-call-penalty=375",
    "-Cllvm-args=-inline-threshold=75",
    "-Cllvm-args=-inlinehint-threshold=4875",
];

pub struct WasmBuild {
    pub wasm: PathBuf,
    /// The source folder of the miniquad crate that was linked.
    pub miniquad: PathBuf,
}

pub fn compile(package: &str, profile: BuildProfile) -> Result<WasmBuild> {
    add_target(TARGET)?;
    let mut flags = profile.flags_for(TARGET)?;
    if package == "motley2048" {
        // The split needs the symbols and the relocations.
        flags.extend(["--", "-Clink-arg=--emit-relocs"].map(OsString::from));
    } else {
        flags.retain(|flag| flag != "--features=all-skins");
        flags.extend(["--", "-Cstrip=symbols"].map(OsString::from));
    }
    let json = output_of(
        cargo()
            .args(["rustc", "--package", package, "--bin", package, "--target", TARGET])
            .arg("--message-format=json-render-diagnostics")
            .args(flags)
            .stderr(Stdio::inherit()),
    )?;
    let messages = serde_json::Deserializer::from_str(&json).into_iter();
    let messages: Vec<Value> = messages.collect::<Result<_, _>>()?;
    let find = |name: &str, field: &str| {
        let mut of_target = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = of_target.find_map(|message| message[field].as_str());
        path.map(PathBuf::from).with_context(|| format!("cargo did not report {name}"))
    };
    let mut miniquad = find("miniquad", "manifest_path")?;
    miniquad.pop();
    Ok(WasmBuild { wasm: find(package, "executable")?, miniquad })
}
