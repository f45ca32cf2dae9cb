//! Runs `web/bench`, and `examples/bench`, a program of its own so that xtask does not depend on the game.

use anyhow::Result;

use crate::{cargo::cargo, execute, web};

#[derive(clap::Args)]
pub struct BenchArgs {
    /// The benchmarks to run, such as `saves` or `browser`; all if none is named
    names: Vec<String>,
    /// `dist` is what ships, and `release` is what `cargo run --release` plays
    #[arg(long, default_value = "dist", value_parser = ["dist", "release"])]
    profile: String,
}

pub fn run(args: BenchArgs) -> Result<()> {
    let flags = ["run", "--profile", &args.profile, "--example", "bench", "--"];
    let (in_browser, native): (Vec<_>, Vec<_>) = args.names.iter().partition(|it| *it == "browser");
    let is_all = args.names.is_empty();
    let native = (is_all || !native.is_empty()).then(|| execute(cargo().args(flags).args(native)));
    let in_browser = (is_all || !in_browser.is_empty()).then(web::bench);
    native.into_iter().chain(in_browser).collect()
}
