//! `hanoi solvers`.

use anyhow::{Result, anyhow};

use crate::cli::Status;
use crate::cli::terminal::console::{self, Console};
use crate::layout::{Line, Style};
use crate::program::solvers;
use crate::words::flags::unknown_solver;

const NAME_WIDTH: usize = 16;

/// List the built-in solvers, or print the source of one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi solvers\n  hanoi solvers classic --output mine.py")]
pub struct Args {
    /// The solver to print
    name: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    match &args.name {
        Some(name) => {
            console::write(solvers::find(name).map_err(|why| anyhow!(unknown_solver(&why)))?.source)?
        }
        None => console.print(solvers::ALL.iter().flat_map(|solver| {
            Line::from(solver.about)
                .hanging(Line::styled(solver.name, Style::Strong).padded(NAME_WIDTH), console.page())
        }))?,
    }
    Ok(Status::Done)
}
