//! `hanoi check` of a Hanoi program, or of its output.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::args::{Args, ReportFormat};
use super::class::{bar, files_in};
use crate::check::{
    self, Ending, Expected, Finding, Hindrance, Judgement, Known, Report, is_python, is_source_code,
};
use crate::cli::system::files;
use crate::cli::system::running::{self, Language, MissingTool, PYTHON};
use crate::cli::terminal::console::{self, Console};
use crate::layout::report;
use crate::lesson::Library;
use crate::program::MAX_SOURCE_BYTES;
use crate::recording::{self, Given, Request};
use crate::render::{csv, json};
use crate::view::report::{ClassView, ReportView};
use crate::words::commands as words;
use crate::words::running::no_programs;
use crate::words::system::cannot_read;

/// At three disks, many mistakes make the same moves.
const DEFAULT_DISKS: u8 = 4;

enum Submission {
    StandardInput,
    Output(PathBuf),
    Homework(PathBuf),
    Run(PathBuf, &'static Language),
    Command,
}

impl Submission {
    fn of_file(path: PathBuf) -> Self {
        if is_python(&path) { Self::Homework(path) } else { Self::Output(path) }
    }

    fn takes_a_call(&self) -> bool {
        match self {
            Self::Run(_, language) => language.is_traced(),
            other => matches!(other, Self::Homework(_)),
        }
    }
}

pub fn run(args: &Args, console: &Console) -> Result<Vec<Judgement>> {
    let submissions = submissions(args)?;
    let is_class = submissions.len() > 1
        || args.files.iter().chain(&args.run).chain(&args.python).any(|path| path.is_dir());
    let bar = bar(is_class, submissions.len(), console)?;
    let mut reports = Vec::new();
    for submission in bar.wrap_iter(submissions.iter()) {
        let report = match examine(submission, args) {
            Err(error) if is_class && !error.is::<MissingTool>() => {
                hindered(Hindrance::CannotOpen(format!("{error:#}")))
            }
            report => report?,
        };
        reports.push((name(submission, args), report));
    }

    let lessons = Library::course()?.lessons;
    match args.format {
        ReportFormat::Json => console::write(
            reports.iter().map(|(name, report)| json::line(&json::report(name, report))).collect::<String>(),
        )?,
        ReportFormat::Csv => console::write(csv::table(&reports)?)?,
        ReportFormat::Text if is_class => {
            console.print(report::class(&ClassView::of(&reports, &lessons), console.page()))?
        }
        ReportFormat::Text => {
            let (_, report) = &reports[0];
            console.print(report::lines(&ReportView::of(report, &lessons), console.page()))?
        }
    }
    Ok(reports.iter().map(|(_, report)| Judgement::of(report.verdict())).collect())
}

fn submissions(args: &Args) -> Result<Vec<Submission>> {
    let mut all = Vec::new();
    for path in &args.files {
        let found = if path == Path::new("-") {
            vec![Submission::StandardInput]
        } else {
            files_in(path)?.into_iter().map(Submission::of_file).collect()
        };
        ensure!(!found.is_empty(), words::no_files(path));
        all.extend(found);
    }
    for path in &args.run {
        if !path.is_dir() {
            all.push(Submission::Run(path.clone(), Language::required_of(path)?));
            continue;
        }
        let before = all.len();
        for file in files_in(path)? {
            if let Some(language) = Language::of(&file) {
                all.push(Submission::Run(file, language));
            }
        }
        ensure!(all.len() > before, no_programs(path, &Language::all_endings()));
    }
    for path in &args.python {
        let found: Vec<_> =
            files_in(path)?.into_iter().filter(|file| file == path || is_python(file)).collect();
        ensure!(!found.is_empty(), no_programs(path, &["py"]));
        all.extend(found.into_iter().map(|file| Submission::Run(file, &PYTHON)));
    }
    if !args.command.is_empty() {
        all.push(Submission::Command);
    }
    let can_call = all.iter().any(|one| one.takes_a_call());
    ensure!(args.call.is_none() || can_call, words::CALL_NEEDS_A_PROGRAM);
    if all.is_empty() {
        ensure!(!io::stdin().is_terminal(), words::nothing_to_check());
        all.push(Submission::StandardInput);
    }
    Ok(all)
}

fn name(submission: &Submission, args: &Args) -> String {
    match submission {
        Submission::StandardInput => "-".into(),
        Submission::Output(path) | Submission::Homework(path) | Submission::Run(path, _) => {
            path.display().to_string()
        }
        Submission::Command => {
            args.command.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
        }
    }
}

fn hindered(hindrance: Hindrance) -> Report {
    Report::of(Finding::Hindered(hindrance))
}

fn examine(submission: &Submission, args: &Args) -> Result<Report> {
    let disks = args.disks.unwrap_or(DEFAULT_DISKS);
    let given = Given { disks, input: &args.input, call: args.call.as_deref(), may_guess: true };
    match submission {
        Submission::StandardInput => examine_output(io::stdin(), submission, args),
        Submission::Output(path) if check::has_ending(path, &["zip", "ipynb"]) => {
            Ok(hindered(Hindrance::ZipOrNotebook))
        }
        Submission::Output(path) if is_source_code(path) => Ok(hindered(Hindrance::SourceFile)),
        Submission::Output(path) => examine_output(files::open(path)?, submission, args),
        Submission::Homework(path) => {
            let source = files::read_text(path, MAX_SOURCE_BYTES)?;
            Ok(recording::examine_homework(&name(submission, args), &source, &given, &args.request(&given)))
        }
        Submission::Run(path, language) => running::examine(path, language, &given, &args.request(&given)),
        Submission::Command => examine_command(&given, args),
    }
}

impl Args {
    fn request(&self, given: &Given) -> Request {
        Request {
            disks: self.disks,
            offered: given.disks,
            input_is_made_up: self.input.is_empty(),
            goal: self.to.clone(),
            pattern: self.pattern.clone(),
        }
    }
}

fn examine_output(output: impl Read, submission: &Submission, args: &Args) -> Result<Report> {
    let known = Known { disks: args.disks, pattern: args.pattern.clone(), pegs: Vec::new() };
    let reading = running::read_moves(output, &known).with_context(|| cannot_read(name(submission, args)))?;
    let expected = Expected { disks: args.disks, goal: args.to.clone(), witness: None };
    Ok(check::judge(reading, &expected, Ending::Finished))
}

fn examine_command(given: &Given, args: &Args) -> Result<Report> {
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]);
    running::examine_command(command, given, &args.request(given))
        .with_context(|| words::cannot_run(args.command[0].display()))
}
