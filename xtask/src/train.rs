//! Runs `examples/train.rs`. It is a program of its own so that xtask does not depend on the game.

use std::path::{self, PathBuf};

use anyhow::Result;

use crate::{cargo::cargo, execute, root};

/// With no flags, makes the weights that ship.
#[derive(clap::Args)]
pub struct TrainArgs {
    /// The random seed of the training games
    #[arg(long, default_value_t = 2048)]
    seed: u64,
    /// Millions of moves to learn from, counting those in the checkpoint
    #[arg(long, value_name = "N", default_value_t = 1640, value_parser = clap::value_parser!(u32).range(1..))]
    million_moves: u32,
    /// Where the run is saved as it goes, and resumed from [default: target/train/SEED.checkpoint]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// The file of weights to write [default: assets/coach/weights.bin]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: TrainArgs) -> Result<()> {
    let or_default = |given: Option<PathBuf>, default: &str| {
        path::absolute(given.unwrap_or_else(|| root().join(default)))
    };
    execute(
        cargo()
            .args(["run", "--profile=dist", "--example", "train", "--"])
            .args([args.seed.to_string(), args.million_moves.to_string()])
            .arg(or_default(args.checkpoint, &format!("target/train/{}.checkpoint", args.seed))?)
            .arg(or_default(args.out, "assets/coach/weights.bin")?),
    )
}
