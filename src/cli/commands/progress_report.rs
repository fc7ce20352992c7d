//! `hanoi progress report`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::classroom::is_zip;
use crate::cli::storage::{library, store};
use crate::cli::system::submissions;
use crate::cli::terminal::console::{self, Console};
use crate::layout::progress as layout;
use crate::lesson::Library;
use crate::lesson::progress::{Class, Origin};
use crate::render::{csv, json};
use crate::view::class_progress::ClassProgressView;
use crate::view::progress::ProgressView;
use crate::words::progress as words;

#[derive(clap::Args)]
pub struct Args {
    /// A class's exported files: folders, zips or single files [default: your own progress]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Report on a teacher's file or folder of lessons [default: the built-in course]
    #[arg(long, value_name = "PATH")]
    lessons: Option<String>,
    /// What to write; csv has a row for each student
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

pub fn run(args: &Args, console: &Console) -> Result<()> {
    let library = Library { chosen: None, ..library::find(args.lessons.as_deref(), console)? }.with_bank()?;
    let path = args.lessons.as_deref().filter(|_| library.origin == Origin::File);
    let path = path.map(shlex::try_quote).transpose()?;
    if args.paths.is_empty() {
        of_student(&library, path.as_deref(), args.format, console)
    } else {
        of_class(&read_class(&args.paths, &library)?, path.as_deref(), args.format, console)
    }
}

fn of_student(library: &Library, path: Option<&str>, format: Format, console: &Console) -> Result<()> {
    let report = ProgressView::of(library, store::load()?.records(library.origin));
    match format {
        Format::Text => console.print(layout::of_student(&report, path, console.page())),
        Format::Json => console::write(json::line(&serde_json::to_value(report)?)),
        Format::Csv => bail!(words::CSV_IS_FOR_A_CLASS),
    }
}

fn read_class(paths: &[PathBuf], library: &Library) -> Result<ClassProgressView> {
    let mut class = Class::new(library.origin);
    for path in paths {
        let holder = if path.is_dir() || is_zip(&path.to_string_lossy()) {
            Some(path.as_path())
        } else {
            path.parent()
        };
        let prefix = match holder {
            Some(holder) if paths.len() > 1 => holder.join("").display().to_string(),
            _ => String::new(),
        };
        class.add(submissions::read(path)?, &prefix);
    }
    Ok(ClassProgressView::of(&class, library))
}

fn of_class(class: &ClassProgressView, path: Option<&str>, format: Format, console: &Console) -> Result<()> {
    if class.students.is_empty() {
        console.note(layout::files(class, console.page()));
        bail!(words::NO_PROGRESS_FILES);
    }
    match format {
        Format::Text => console.print(layout::of_class(class, path, console.page())),
        Format::Json => console::write(json::line(&serde_json::to_value(class)?)),
        Format::Csv => {
            console.note(layout::files(class, console.page()));
            console::write(csv::class_progress(class)?)
        }
    }
}
