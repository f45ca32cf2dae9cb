//! Splits the wasm in two, so that the first move waits only for the code of the first screen.
//! The game is compiled once, as a whole. See docs/web-loading.md.

mod contents;
mod deferred;
mod plan;
mod program;
#[cfg(test)]
mod tests;
mod write;

use anyhow::{Context, Result};

pub use self::{deferred::Deferred, program::Program};
use self::{plan::Plan, write::Writer};

pub struct Parts {
    pub first: Vec<u8>,
    pub rest: Vec<u8>,
    /// What each is made of, as text.
    pub contents: String,
}

impl Parts {
    pub fn split(program: &Program, deferred: &Deferred) -> Result<Self> {
        Self::write(program, &Plan::new(program, deferred), false)
    }

    /// All the code is in the first part, and each function that runs marks its byte in the
    /// exported memory `calls`.
    pub fn for_recording(program: &Program) -> Result<Self> {
        Self::write(program, &Plan::new(program, &Deferred::default()), true)
    }

    fn write(program: &Program, plan: &Plan, records_calls: bool) -> Result<Self> {
        let writer = Writer::new(program, plan, records_calls);
        let (first, rest) = (writer.first()?, writer.rest()?);
        wasmparser::validate(&first).context("the first part is not valid")?;
        wasmparser::validate(&rest).context("the rest is not valid")?;
        Ok(Self { first, rest, contents: contents::list(program, plan, writer.stub_slots()) })
    }
}
