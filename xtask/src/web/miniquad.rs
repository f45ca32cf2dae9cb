//! miniquad's WebGL bindings. They must come from the same version of miniquad as the wasm.

use std::path::Path;

use anyhow::Result;
use fs_err as fs;

pub const FILE: &str = "miniquad.js";

/// What `web/src/miniquad.d.ts` declares.
const EXPORTS: &str = "
export const env = importObject.env;

export function attach(exports, context) {
    gl = context;
    wasm_exports = exports;
    wasm_memory = exports.memory;
}
";

/// Turns `gl.js`, from the folder of miniquad's crate, into an ES module. `LICENSES.txt` has its licence.
pub fn module(miniquad: &Path) -> Result<String> {
    let script = fs::read_to_string(miniquad.join("js/gl.js"))?;
    // It leaves out semicolons, so it needs its line breaks, and the minifier cannot be used.
    let code = script.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    Ok(Vec::from_iter(code).join("\n") + "\n" + EXPORTS)
}
