//! `hanoi check`.

mod by_tests;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::check::{
    self, Ending, Expected, Finding, Hindrance, Judgement, Known, Pattern, Report, is_python, is_source_code,
};
use crate::cli::Status;
use crate::cli::flags::values;
use crate::cli::system::files;
use crate::cli::system::running::{self, Language, MissingTool, PYTHON};
use crate::cli::terminal::console::{self, Console};
use crate::layout::{assessment, report};
use crate::lesson::Library;
use crate::program::MAX_SOURCE_BYTES;
use crate::recording::{self, Given, Request};
use crate::render::{csv, json};
use crate::view::assessment::{AssessmentView, class};
use crate::view::report::{ClassView, ReportView};
use crate::words::commands as words;
use crate::words::flags::BadValue;
use crate::words::judging::{TEST_NEEDS_FILE, TEST_RUNS_ON_THE_MACHINE};
use crate::words::running::no_programs;
use crate::words::system::cannot_read;

/// At three disks, many mistakes make the same moves.
const DEFAULT_DISKS: u8 = 4;
const MAX_FOLDER_DEPTH: usize = 8;

/// Judge your own solver or function, and name its mistake
///
/// With --run or a COMMAND, this runs the program with your rights. It is no sandbox.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  java Hanoi | hanoi check\n  hanoi check --disks 5 -- ./a.out\n  \
                        hanoi check homework.py\n  hanoi check --run class/ --format csv\n  \
                        hanoi check mine.py --test 'total([1, 2]) == 3'")]
pub struct Args {
    /// Python programs to run on the tutor's own machine, saved output, or folders of either [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Python, Java, JavaScript, C or C++ programs to run, or folders of them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    run: Vec<PathBuf>,
    /// As --run, for Python alone
    #[arg(long, value_name = "FILE", num_args = 1.., hide = true)]
    python: Vec<PathBuf>,
    /// The number of disks [default: inferred; 4 for a program that is run]
    #[arg(long, value_name = "N", value_parser = disks, allow_negative_numbers = true)]
    disks: Option<u8>,
    /// The peg that the tower must reach [default: either other peg]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
    /// How a move is worded, such as 'disk {disk}: {from} -> {to}'
    #[arg(long, value_parser = values::pattern)]
    pattern: Option<Pattern>,
    /// The opening call, for a file that only defines its function
    #[arg(long)]
    call: Option<String>,
    /// A line for the program to read, in place of the number of disks; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// Judge any Python function by calls, such as 'total([1, 2]) == 3'
    #[arg(long, value_name = "TEST", num_args = 1.., conflicts_with_all = ["disks", "to", "pattern", "call", "input", "command"])]
    test: Vec<String>,
    /// A right solution, which says what each test and each smaller call should give
    #[arg(long, value_name = "REFERENCE", requires = "test")]
    against: Option<PathBuf>,
    /// What to write
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    /// A program to run; it gets the number of disks on standard input
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ReportFormat {
    Text,
    Json,
    Csv,
}

/// A base case is worth trying on no disks at all.
fn disks(text: &str) -> Result<u8, BadValue> {
    if text == "0" { Ok(0) } else { values::disks(text) }
}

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

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    if !args.test.is_empty() {
        return run_tests(args, console);
    }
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
    Ok(status(Judgement::of_class(reports.iter().map(|(_, report)| report))))
}

fn run_tests(args: &Args, console: &Console) -> Result<Status> {
    ensure!(args.run.is_empty() && args.python.is_empty(), TEST_RUNS_ON_THE_MACHINE);
    // A file that is named after the tests is taken for one of them.
    let (late_files, tests): (Vec<_>, Vec<_>) =
        args.test.iter().cloned().partition(|test| is_python(Path::new(test)));
    let named: Vec<PathBuf> =
        args.files.iter().cloned().chain(late_files.into_iter().map(PathBuf::from)).collect();
    ensure!(!named.is_empty() && !named.contains(&"-".into()), TEST_NEEDS_FILE);
    let mut paths = Vec::new();
    for path in &named {
        let is_answer =
            |file: &PathBuf| file == path || (is_python(file) && Some(file) != args.against.as_ref());
        let found: Vec<_> = below(path, 0)?.into_iter().filter(is_answer).collect();
        ensure!(!found.is_empty(), no_programs(path, &["py"]));
        paths.extend(found);
    }
    let task = by_tests::task(&tests, args.against.as_ref())?;
    let is_class = paths.len() > 1 || named.iter().any(|path| path.is_dir());
    let mut all = Vec::new();
    for path in bar(is_class, paths.len(), console)?.wrap_iter(paths.iter()) {
        all.push((path.display().to_string(), by_tests::assess(&task, path, is_class)?));
    }

    let lessons = Library::course()?.lessons;
    match args.format {
        ReportFormat::Json => console::write(
            all.iter().map(|(name, one)| json::line(&json::assessment(name, one))).collect::<String>(),
        )?,
        ReportFormat::Csv => console::write(csv::assessments(&all)?)?,
        ReportFormat::Text if is_class => {
            console.print(report::class(&class(&all, &lessons), console.page()))?
        }
        ReportFormat::Text => {
            let (_, only) = &all[0];
            console.print(assessment::lines(&AssessmentView::of(only, &lessons), console.page()))?
        }
    }
    Ok(status(all.iter().map(|(_, one)| one.verdict.judgement()).max().unwrap_or(Judgement::Right)))
}

fn bar(is_class: bool, length: usize, console: &Console) -> Result<ProgressBar> {
    let bar = if is_class { console.bar(length as u64) } else { ProgressBar::hidden() };
    let style = ProgressStyle::with_template(words::CHECKING_BAR)?.progress_chars("#>-");
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

fn status(judgement: Judgement) -> Status {
    match judgement {
        Judgement::Right => Status::Done,
        Judgement::Wrong => Status::Wrong,
        Judgement::Unknown => Status::Failed,
    }
}

fn submissions(args: &Args) -> Result<Vec<Submission>> {
    let mut all = Vec::new();
    for path in &args.files {
        let found = if path == Path::new("-") {
            vec![Submission::StandardInput]
        } else {
            below(path, 0)?.into_iter().map(Submission::of_file).collect()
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
        for file in below(path, 0)? {
            if let Some(language) = Language::of(&file) {
                all.push(Submission::Run(file, language));
            }
        }
        ensure!(all.len() > before, no_programs(path, &Language::all_endings()));
    }
    for path in &args.python {
        let found: Vec<_> =
            below(path, 0)?.into_iter().filter(|file| file == path || is_python(file)).collect();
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

/// A file, or the files in a folder and in the folders inside it.
fn below(path: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    if !path.is_dir() || depth > MAX_FOLDER_DEPTH {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    // A link to a folder could lead in a circle, and a named pipe would never end.
    for entry in files::in_folder(path)?
        .into_iter()
        .filter(|entry| entry.is_file() || (entry.is_dir() && !entry.is_symlink()))
    {
        found.extend(below(&entry, depth + 1).unwrap_or_else(|_| vec![entry]));
    }
    Ok(found)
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
    fn known(&self, disks: Option<u8>) -> Known {
        Known { disks, pattern: self.pattern.clone(), pegs: Vec::new() }
    }

    fn request(&self, given: &Given) -> Request {
        Request {
            disks: self.disks,
            offered: given.disks,
            input_is_made_up: self.input.is_empty(),
            goal: self.to.clone(),
            pattern: self.pattern.clone(),
        }
    }

    fn expected(&self, disks: Option<u8>) -> Expected {
        Expected { disks, goal: self.to.clone(), witness: None }
    }
}

fn examine_output(output: impl Read, submission: &Submission, args: &Args) -> Result<Report> {
    let reading = running::read_moves(output, &args.known(args.disks))
        .with_context(|| cannot_read(name(submission, args)))?;
    Ok(check::judge(reading, &args.expected(args.disks), Ending::Finished))
}

fn examine_command(given: &Given, args: &Args) -> Result<Report> {
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]);
    running::examine_command(command, given, &args.request(given))
        .with_context(|| words::cannot_run(args.command[0].display()))
}
