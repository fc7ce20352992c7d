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
    let judgement =
        if args.test.is_empty() { by_moves::run(args, console)? } else { by_tests::run(args, console)? };
    Ok(match judgement {
        Judgement::Right => Status::Done,
        Judgement::Wrong => Status::Wrong,
        Judgement::Unknown => Status::Failed,
    })
}
