//! Splits the wasm in two, so that the first move waits only for the code of the first screen.
//! The game is compiled once, as a whole. docs/web.md explains the rest.

mod contents;
mod plan;
mod program;
#[cfg(test)]
mod tests;
mod write;

use anyhow::{Context, Result};

use self::{
    plan::{Plan, Prefixes},
    program::Program,
    write::Writer,
};

pub struct Parts {
    pub first: Vec<u8>,
    pub rest: Vec<u8>,
    /// What each is made of, as text.
    pub contents: String,
}

impl Parts {
    /// `wasm` must have its symbols and relocations. `list` is the text of `web/parts.txt`.
    pub fn split(wasm: &[u8], list: &str) -> Result<Self> {
        let (program, prefixes) = (Program::read(wasm)?, Prefixes::parse(list));
        for prefix in prefixes.unused(&program) {
            eprintln!("note: no function matches `{prefix}` in web/parts.txt");
        }
        let plan = Plan::new(&program, &prefixes)?;
        let writer = Writer::new(&program, &plan);
        let (first, rest) = (writer.first()?, writer.rest()?);
        wasmparser::validate(&first).context("the first part is not valid")?;
        wasmparser::validate(&rest).context("the rest is not valid")?;
        Ok(Self { first, rest, contents: contents::list(&program, &plan, writer.stub_slots()) })
    }
}
