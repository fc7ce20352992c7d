//! The flags that choose a run, which `trace`, `solve`, `show` and `step` share.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::values;
use crate::cli::system::files;
use crate::cli::system::python::{self, Given};
use crate::cli::terminal::console::Console;
use crate::english;
use crate::layout::problem;
use crate::machine::{Machine, Setup};
use crate::program::{Expr, MAX_SOURCE_BYTES, Program, solvers};
use crate::puzzle::{MAX_DISKS, Peg, PegNames, Puzzle};
use crate::recording::{NoSuchGoal, Recording, Request};
use crate::run::Run;

const DEFAULT_DISKS: u8 = 3;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The number of disks, from 1 to 64 [default: 3]
    #[arg(id = "disks", value_name = "N", value_parser = values::disks, allow_negative_numbers = true)]
    pub disks: Option<u8>,
    /// The pegs' names, left to right
    #[arg(long, value_name = "A,B,C", value_parser = values::peg_names)]
    pegs: Option<PegNames>,
    /// The peg that the tower starts on [default: the first]
    #[arg(long, value_name = "PEG")]
    from: Option<String>,
    /// The peg that it must reach [default: the last]
    #[arg(long, value_name = "PEG")]
    pub to: Option<String>,
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle> {
        let names = self.pegs.clone().unwrap_or_default();
        let find = |name: &String| {
            names
                .find(name)
                .ok_or_else(|| anyhow!("there is no peg `{name}`: use {}", english::list(names.all(), "or")))
        };
        let (from, to) = (self.from.as_ref().map(find).transpose()?, self.to.as_ref().map(find).transpose()?);
        // A default gives way, so that `--from C` alone means something.
        let start = from.unwrap_or(if to == Some(Peg::LEFT) { Peg::RIGHT } else { Peg::LEFT });
        let goal = to.unwrap_or(if start == Peg::RIGHT { Peg::LEFT } else { Peg::RIGHT });
        ensure!(start != goal, "--from and --to are both {}: choose two different pegs", &names[start]);
        Ok(Puzzle { names, start, goal, ..Puzzle::standard(self.disks.unwrap_or(DEFAULT_DISKS)) })
    }
}

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// One of `hanoi solvers`, or a file of lesson code [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    solver: Option<String>,
    /// The opening call, such as 'factorial(5)'
    #[arg(long)]
    pub call: Option<String>,
}

impl RunArgs {
    fn solver(&self) -> &str {
        self.solver.as_deref().unwrap_or("classic")
    }

    pub fn machine(&self, console: &Console) -> Result<Machine> {
        let mut puzzle = self.puzzle.puzzle()?;
        let solver = self.solver();
        let source = match solvers::find(solver) {
            Ok(embedded) => embedded.source_for(&puzzle.names),
            Err(unknown) if !Path::new(solver).exists() && !solver.contains(['.', '/', '\\']) => {
                return Err(anyhow!(crate::words::flags::unknown_solver(&unknown)));
            }
            Err(_) => files::read_text(Path::new(solver), MAX_SOURCE_BYTES)?,
        };
        let located = |problem, file: &str, text: &str| {
            anyhow!(problem::describe(&crate::words::code::remark(&problem), file, text, console.page()))
        };
        let mut program = Program::parse(&source).map_err(|problem| located(problem, solver, &source))?;
        if let Some(call) = &self.call {
            program = program
                .with_opening_call(call, &puzzle.names)
                .map_err(|problem| located(problem, "--call", call))?;
            puzzle.disks = self.puzzle.disks.or_else(|| disks_in(call)).unwrap_or(DEFAULT_DISKS);
        }
        ensure!(
            program.has_opening_call(),
            "{solver} never calls a function: end it with an opening call, or give one with --call"
        );
        Ok(Machine::run(Setup::new(program, puzzle)))
    }
}

/// `move(5, A, C, B)` asks for five disks.
fn disks_in(call: &str) -> Option<u8> {
    let number = Expr::parse(call).ok()?.first_number()?;
    number.try_into().ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// As [`RunArgs`], or else a whole Python program.
#[derive(clap::Args)]
pub struct AnyRunArgs {
    #[command(flatten)]
    lesson_code: RunArgs,
    /// A Python program to run with your rights; it is given N as input and as its argument
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "pegs", "from"])]
    python: Option<PathBuf>,
    /// A line for that program to read, in place of N; may be repeated
    #[arg(long, value_name = "TEXT", requires = "python", allow_hyphen_values = true)]
    input: Vec<String>,
    /// Show that program's prints as they are, and no pegs
    #[arg(long, requires = "python", conflicts_with = "to")]
    no_pegs: bool,
}

impl AnyRunArgs {
    pub fn name(&self) -> String {
        let path = self.python.as_deref().unwrap_or(Path::new(self.lesson_code.solver()));
        path.file_name().unwrap_or_default().display().to_string()
    }

    pub fn start(&self, console: &Console) -> Result<Box<dyn Run>> {
        let Some(file) = &self.python else { return Ok(Box::new(self.lesson_code.machine(console)?)) };
        let RunArgs { puzzle, call, .. } = &self.lesson_code;
        let disks = puzzle.disks.unwrap_or(DEFAULT_DISKS);
        let given = Given { disks, input: &self.input, call: call.as_deref(), may_guess: false };
        let history = python::record(file, &given)?.history;
        let request = Request {
            offered: disks,
            input_is_made_up: self.input.is_empty(),
            goal: puzzle.to.clone(),
            ..Request::default()
        };
        let recording = Recording::new(&history, &request, !self.no_pegs).map_err(|NoSuchGoal(names)| {
            let goal = puzzle.to.as_deref().unwrap_or_default();
            anyhow!("`{goal}` cannot be this program's goal: its pegs are {}", names.all().join(", "))
        })?;
        ensure!(
            recording.end().counts().events() > 0,
            "{} never calls a function: give an opening call, like --call 'total([1, 2])'",
            file.display()
        );
        if self.input.is_empty() && history.inputs().next().is_some() && recording.subject().puzzle.is_none()
        {
            let note = format!(
                "The program was given {disks} as its input. To give it other lines, add --input TEXT."
            );
            console.note(console.page().paragraph(note));
        }
        Ok(Box::new(recording))
    }
}
