//! `hanoi check`.

mod args;
mod by_moves;
mod by_tests;
mod class;

use anyhow::Result;

pub use args::Args;

use crate::check::Judgement;
use crate::cli::Status;
use crate::cli::terminal::console::Console;

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let judgements =
        if args.test.is_empty() { by_moves::run(args, console)? } else { by_tests::run(args, console)? };
    // A class does as well as its worst file.
    Ok(match judgements.into_iter().max().unwrap_or(Judgement::Right) {
        Judgement::Right => Status::Done,
        Judgement::Wrong => Status::Wrong,
        Judgement::Unknown => Status::Failed,
    })
}
