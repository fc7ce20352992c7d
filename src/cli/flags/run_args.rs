//! The flags that choose a run for `trace`, `step` and `show`: a solver, or someone's whole program.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::puzzle_args::DEFAULT_DISKS;
use super::solver_args::{SolverArgs, located};
use super::values::{self, Operand};
use crate::cli::system::files;
use crate::cli::system::running::{self, Language, PYTHON};
use crate::cli::terminal::console::Console;
use crate::program::{MAX_SOURCE_BYTES, Program};
use crate::recording::{Given, Homework, NoSuchGoal, Recording, Request};
use crate::run::{Changes, Run, Wishes};
use crate::words::flags as words;
use crate::words::running::{ONLY_THIS_FILE, needs_run};

#[derive(clap::Args)]
pub struct RunArgs {
    /// The number of disks, from 1 to 64 [default: 3], and a Python program to run on the tutor's own machine
    #[arg(value_name = "N|FILE", value_parser = values::operand, allow_negative_numbers = true)]
    operands: Vec<Operand>,
    #[command(flatten)]
    solver: SolverArgs,
    /// A Python, Java or JavaScript program to run with your own tools, and your rights
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "pegs", "from"])]
    run: Option<PathBuf>,
    /// As --run, for Python whatever the file's ending
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "pegs", "from"], hide = true)]
    python: Option<PathBuf>,
    /// A line for the program to read; may be repeated [default: N, which is also its argument]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// Show the program's prints as they are, and no pegs
    #[arg(long, conflicts_with = "to")]
    no_pegs: bool,
}

/// The flags that say how much of a run is shown.
#[derive(clap::Args)]
pub struct DetailArgs {
    /// Fold each call of this function to one line; may be repeated
    #[arg(long, value_name = "NAME")]
    hide: Vec<String>,
    /// Show each assignment, and each change to a list or an object
    #[arg(long)]
    changes: bool,
}

impl DetailArgs {
    /// Output for programs gets only what is asked for.
    pub fn wishes(&self, run: &dyn Run, is_for_people: bool) -> Result<Wishes> {
        for name in &self.hide {
            ensure!(run.subject().defines(name), words::nothing_to_hide(name));
        }
        let changes = match (self.changes, is_for_people) {
            (true, _) => Changes::All,
            (false, true) => Changes::Lasting,
            (false, false) => Changes::None,
        };
        Ok(Wishes { hidden: self.hide.clone(), folds_constructors: is_for_people, changes })
    }
}

impl RunArgs {
    pub fn name(&self) -> String {
        let path = self.programs().next().unwrap_or(Path::new(self.solver.name()));
        path.file_name().unwrap_or_default().display().to_string()
    }

    pub fn start(&self, console: &Console) -> Result<Box<dyn Run>> {
        let programs = self.programs().count() + self.solver.solver.iter().count();
        ensure!(programs <= 1, words::TWO_PROGRAMS);
        ensure!(self.operands.len() - self.files().count() <= 1, words::TWO_SIZES);
        if let Some(file) = &self.run {
            return self.record(file, Language::required_of(file)?, console);
        }
        if let Some(file) = &self.python {
            return self.record(file, &PYTHON, console);
        }
        if let Some(file) = self.files().next() {
            return self.run_file(file, console);
        }
        ensure!(self.input.is_empty() && !self.no_pegs, words::ONLY_FOR_A_PROGRAM);
        Ok(Box::new(self.solver.machine(self.disks(), console)?))
    }

    fn files(&self) -> impl Iterator<Item = &Path> {
        self.operands.iter().filter_map(Operand::file)
    }

    fn programs(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.run.as_deref()).chain(self.python.as_deref())
    }

    fn disks(&self) -> Option<u8> {
        self.operands.iter().find_map(Operand::disks)
    }

    fn given(&self) -> Given<'_> {
        let disks = self.disks().unwrap_or(DEFAULT_DISKS);
        Given { disks, input: &self.input, call: self.solver.call.as_deref(), may_guess: false }
    }

    fn request(&self) -> Request {
        Request {
            offered: self.given().disks,
            input_is_made_up: self.input.is_empty(),
            goal: self.solver.pegs.to.clone(),
            ..Request::default()
        }
    }

    fn record(&self, file: &Path, language: &Language, console: &Console) -> Result<Box<dyn Run>> {
        let history = running::record(file, language, &self.given())?;
        if history.start.has_other_files {
            console.note(console.page().paragraph(ONLY_THIS_FILE));
        }
        let recording = Recording::new(&history, &self.request(), !self.no_pegs);
        let run = Box::new(recording.map_err(|why| self.no_such_goal(why))?);
        self.introduce(run, file, history.inputs().next().is_some(), console)
    }

    fn run_file(&self, file: &Path, console: &Console) -> Result<Box<dyn Run>> {
        if let Some(other) = Language::of(file).filter(|_| !PYTHON.is_of(file)) {
            bail!(needs_run(other.name, file));
        }
        let (name, source) = (file.display().to_string(), files::read_text(file, MAX_SOURCE_BYTES)?);
        let program = Program::parse_whole(&source).map_err(|why| located(&why, &name, &source, console))?;
        if let Some(given) = program.given_name_used() {
            console.note(console.page().paragraph(words::run_as_a_solver(&name, given)));
            return Ok(Box::new(self.solver.run(&name, &source, self.disks(), DEFAULT_DISKS, console)?));
        }
        if self.solver.pegs.pegs.is_some() || self.solver.pegs.from.is_some() {
            bail!(words::ONLY_FOR_A_SOLVER);
        }
        let given = self.given();
        let homework = Homework::run(&program, &name, &source, &given)
            .map_err(|why| located(&why, "--call", given.call.unwrap_or_default(), console))?;
        if !self.no_pegs && homework.is_too_long_for_pegs() {
            console.note(console.page().paragraph(words::too_long_for_pegs()));
        }
        let has_read_input = homework.has_read_input();
        let run = homework.into_run(&self.request(), !self.no_pegs).map_err(|why| self.no_such_goal(why))?;
        self.introduce(run, file, has_read_input, console)
    }

    /// Says what a user would not expect of a program's run.
    fn introduce(
        &self,
        run: Box<dyn Run>,
        file: &Path,
        has_read_input: bool,
        console: &Console,
    ) -> Result<Box<dyn Run>> {
        ensure!(run.end().counts().events() > 0, words::calls_nothing(file));
        if has_read_input && self.input.is_empty() && run.subject().puzzle.is_none() {
            console.note(console.page().paragraph(words::input_was_made_up(self.given().disks)));
        }
        Ok(run)
    }

    fn no_such_goal(&self, NoSuchGoal(names): NoSuchGoal) -> anyhow::Error {
        anyhow!(words::no_such_goal(self.solver.pegs.to.as_deref().unwrap_or_default(), &names))
    }
}
