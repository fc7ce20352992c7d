//! `hanoi check --test`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::args::{Args, ReportFormat};
use super::class::{bar, files_in};
use crate::check::{Judgement, is_python, is_source_code};
use crate::cli::system::files;
use crate::cli::terminal::console::{self, Console};
use crate::judging::{Assessment, Obstacle, Task};
use crate::layout::{assessment, report};
use crate::lesson::Library;
use crate::program::MAX_SOURCE_BYTES;
use crate::render::{csv, json};
use crate::view::assessment::{AssessmentView, class};
use crate::words::judging as words;
use crate::words::running::no_programs;

pub fn run(args: &Args, console: &Console) -> Result<Vec<Judgement>> {
    ensure!(args.run.is_empty() && args.python.is_empty(), words::TEST_RUNS_ON_THE_MACHINE);
    // A file that is named after the tests is taken for one of them.
    let (late_files, tests): (Vec<_>, Vec<_>) =
        args.test.iter().cloned().partition(|test| is_python(Path::new(test)));
    let named: Vec<PathBuf> =
        args.files.iter().cloned().chain(late_files.into_iter().map(PathBuf::from)).collect();
    ensure!(!named.is_empty() && !named.contains(&"-".into()), words::TEST_NEEDS_FILE);
    let mut paths = Vec::new();
    for path in &named {
        let is_answer =
            |file: &PathBuf| file == path || (is_python(file) && Some(file) != args.against.as_ref());
        let found: Vec<_> = files_in(path)?.into_iter().filter(is_answer).collect();
        ensure!(!found.is_empty(), no_programs(path, &["py"]));
        paths.extend(found);
    }
    let task = task(&tests, args.against.as_ref())?;
    let is_class = paths.len() > 1 || named.iter().any(|path| path.is_dir());
    let mut all = Vec::new();
    for path in bar(is_class, paths.len(), console)?.wrap_iter(paths.iter()) {
        all.push((path.display().to_string(), assess(&task, path, is_class)?));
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
    Ok(all.iter().map(|(_, one)| one.verdict.judgement()).collect())
}

fn task(tests: &[String], reference: Option<&PathBuf>) -> Result<Task> {
    let reference = reference.map(|path| read(path)).transpose()?;
    Task::new(tests, reference.as_deref()).map_err(|bad| anyhow!(words::bad_task(&bad)))
}

/// In a class, a file that cannot be read gets a row like any other.
fn assess(task: &Task, path: &Path, is_class: bool) -> Result<Assessment> {
    match read(path) {
        Ok(source) => Ok(task.judge(&source)),
        Err(error) if is_class => Ok(Assessment::unreadable(Obstacle::CannotOpen(format!("{error:#}")), "")),
        Err(error) => Err(error),
    }
}

fn read(path: &Path) -> Result<String> {
    ensure!(is_python(path) || !is_source_code(path), words::not_python(path));
    files::read_text(path, MAX_SOURCE_BYTES)
}
