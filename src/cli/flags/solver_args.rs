//! The flags that choose a solver: lesson code, which is given its puzzle.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::puzzle_args::{DEFAULT_DISKS, PegArgs};
use crate::cli::system::files;
use crate::cli::terminal::console::Console;
use crate::layout::problem;
use crate::machine::{Machine, Setup};
use crate::program::{Expr, MAX_SOURCE_BYTES, Problem, Program, solvers};
use crate::puzzle::MAX_DISKS;
use crate::words::code::remark;
use crate::words::flags as words;

#[derive(clap::Args)]
pub struct SolverArgs {
    #[command(flatten)]
    pub pegs: PegArgs,
    /// One of `hanoi solvers`, or a file of lesson code [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    pub solver: Option<String>,
    /// The opening call, such as 'factorial(5)'
    #[arg(long)]
    pub call: Option<String>,
}

impl SolverArgs {
    pub fn name(&self) -> &str {
        self.solver.as_deref().unwrap_or("classic")
    }

    pub fn machine(&self, disks: Option<u8>, console: &Console) -> Result<Machine> {
        let solver = self.name();
        let names = self.pegs.puzzle(disks)?.names;
        match solvers::find(solver) {
            Ok(built_in) => {
                self.run(solver, &built_in.source_for(&names), disks, built_in.usual_size, console)
            }
            Err(unknown) if !Path::new(solver).exists() && !solver.contains(['.', '/', '\\']) => {
                bail!(words::unknown_solver(&unknown))
            }
            Err(_) => {
                let source = files::read_text(Path::new(solver), MAX_SOURCE_BYTES)?;
                self.run(solver, &source, disks, DEFAULT_DISKS, console)
            }
        }
    }

    pub fn run(
        &self,
        name: &str,
        source: &str,
        disks: Option<u8>,
        usual: u8,
        console: &Console,
    ) -> Result<Machine> {
        let in_call = self.call.as_deref().and_then(disks_in);
        let puzzle = self.pegs.puzzle(Some(disks.or(in_call).unwrap_or(usual)))?;
        let mut program = Program::parse(source).map_err(|why| located(&why, name, source, console))?;
        if let Some(call) = &self.call {
            let called = program.with_opening_call(call, &puzzle.names);
            program = called.map_err(|why| located(&why, "--call", call, console))?;
        }
        ensure!(program.has_opening_call(), words::no_opening_call(name));
        Ok(Machine::run(Setup::new(program, puzzle)))
    }
}

pub fn located(why: &Problem, file: &str, text: &str, console: &Console) -> anyhow::Error {
    anyhow!(problem::describe(&remark(why), file, text, console.page()))
}

/// `move(5, A, C, B)` asks for five disks.
fn disks_in(call: &str) -> Option<u8> {
    let number = Expr::parse(call).ok()?.first_number()?;
    number.try_into().ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}
