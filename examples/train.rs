//! Trains the coach's network. Run it as `cargo xtask train`, which documents the arguments.

use std::{
    env,
    error::Error,
    ffi::OsString,
    fs, io,
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use motley2048::coach::training::Training;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MILLION: u64 = 1_000_000;
const SAVE_PERIOD: Duration = Duration::from_secs(30);

fn main() -> ExitCode {
    match run(&env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[OsString]) -> Result<()> {
    let [seed, million_moves, checkpoint, out] = arguments else {
        return Err("run this as `cargo xtask train`".into());
    };
    let goal = million_moves.to_string_lossy().parse::<u64>()?.saturating_mul(MILLION);
    let checkpoint = Path::new(checkpoint);
    let mut training = open(checkpoint, seed.to_string_lossy().parse()?, goal)
        .map_err(|error| format!("cannot resume from {}: {error}", checkpoint.display()))?;
    while training.moves_learned() < goal {
        train_until_next_save(&mut training, goal);
        write(checkpoint, &training.checkpoint())?;
    }
    let file = training.network_file();
    write(Path::new(out), &file)?;
    eprintln!("wrote {} bytes to {}", file.len(), out.display());
    Ok(())
}

fn open(checkpoint: &Path, seed: u64, goal: u64) -> Result<Training> {
    let training = match fs::read(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Training::new(seed)),
        bytes => Training::resume(&bytes?)?,
    };
    let millions = training.moves_learned() / MILLION;
    if training.seed() != seed {
        return Err(format!("it is a run with the seed {}", training.seed()).into());
    }
    if millions > goal / MILLION {
        return Err(format!("it is already at {millions} million moves").into());
    }
    eprintln!("resuming at {millions} million moves");
    Ok(training)
}

fn train_until_next_save(training: &mut Training, goal: u64) {
    let (began, moves_before) = (Instant::now(), training.moves_learned());
    let (mut rounds, mut survived) = (0_u64, 0);
    while rounds == 0 || (training.moves_learned() < goal && began.elapsed() < SAVE_PERIOD) {
        survived += u64::from(training.run_round());
        rounds += 1;
    }
    let speed = (training.moves_learned() - moves_before) as f64 / began.elapsed().as_secs_f64();
    eprintln!(
        "{} of {} million moves; {:.1}% of stages survived; {:.0} minutes to go",
        training.moves_learned() / MILLION,
        goal / MILLION,
        100.0 * survived as f64 / rounds as f64,
        goal.saturating_sub(training.moves_learned()) as f64 / speed / 60.0,
    );
}

/// Replaces the file atomically, so that stopping the run cannot damage it.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = written.and_then(|()| fs::write(&partial, bytes));
    let written = written.and_then(|()| fs::rename(&partial, path));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
