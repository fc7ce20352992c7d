//! The command line. Only here does the tutor touch files, processes, the clock or the terminal.

mod commands;
mod flags;
mod help;
mod storage;
mod system;
mod terminal;

#[cfg(test)]
pub use commands::step::action_for;
#[cfg(test)]
pub use system::{outside::ThisComputer, submissions};

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use commands::{
    author, check, completions, grade, learn, lessons, play, practice, progress, show, solve, solvers, step,
    trace, worksheet,
};
use terminal::console::{self, Console, Look};
use terminal::output;

use crate::words::system as words;

/// Learn recursion with the Tower of Hanoi. With no command, starts or resumes the course.
#[derive(Parser)]
#[command(name = "hanoi", version, color = clap::ColorChoice::Never, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<HanoiCommand>,
    #[command(flatten)]
    look: Look,
}

#[derive(Subcommand)]
enum HanoiCommand {
    Learn(learn::Args),
    Lessons(lessons::Args),
    Practice(practice::Args),
    Progress(progress::Args),
    Play(play::Args),
    Step(step::Args),
    Check(check::Args),
    Grade(grade::Args),
    Worksheet(worksheet::Args),
    Author(author::Args),
    Completions(completions::Args),
    Trace(trace::Args),
    Solve(solve::Args),
    Show(show::Args),
    Solvers(solvers::Args),
}

/// How a command ended. One that could not be carried out returns an error instead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// What was under judgement is wrong, or a game is left unsolved.
    Wrong = 1,
    /// The command has already said why it could not be carried out.
    Failed = 2,
}

impl Status {
    fn wrong_if(is_wrong: bool) -> Self {
        if is_wrong { Self::Wrong } else { Self::Done }
    }
}

pub fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            console::say(&words::error(&format!("{error:#}")));
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(output::is_closed_pipe)
}

fn commands() -> clap::Command {
    output::offer(Cli::command())
}

fn run() -> Result<Status> {
    let matches = match help::grouped(commands()).try_get_matches() {
        Ok(matches) => matches,
        Err(refusal) if refusal.use_stderr() => {
            console::say(refusal.to_string().trim_end());
            return Ok(Status::Failed);
        }
        Err(help) => return console::write(help.to_string()).map(|()| Status::Done),
    };
    let cli = Cli::from_arg_matches(&matches)?;
    output::choose(&matches)?;
    let console = &Console::new(cli.look);
    match cli.command.unwrap_or(HanoiCommand::Learn(learn::Args::default())) {
        HanoiCommand::Learn(args) => learn::run(&args, console),
        HanoiCommand::Lessons(args) => lessons::run(&args, console),
        HanoiCommand::Practice(args) => practice::run(&args, console),
        HanoiCommand::Progress(args) => progress::run(&args, console),
        HanoiCommand::Play(args) => play::run(&args, console),
        HanoiCommand::Step(args) => step::run(&args, console),
        HanoiCommand::Check(args) => check::run(&args, console),
        HanoiCommand::Grade(args) => grade::run(&args, console),
        HanoiCommand::Worksheet(args) => worksheet::run(&args, console),
        HanoiCommand::Author(args) => author::run(&args, console),
        HanoiCommand::Completions(args) => completions::run(&args, commands()),
        HanoiCommand::Trace(args) => trace::run(&args, console),
        HanoiCommand::Solve(args) => solve::run(args, console),
        HanoiCommand::Show(args) => show::run(&args, console),
        HanoiCommand::Solvers(args) => solvers::run(&args, console),
    }
}
