//! `hanoi worksheet`.

use anyhow::Result;
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::storage::library;
use crate::cli::terminal::console::{self, Console};
use crate::layout::{Page, worksheet};
use crate::lesson::Library;
use crate::lesson::worksheet::Worksheet;
use crate::render::{html, markdown};
use crate::view::worksheet::WorksheetView;

/// Print exercises for paper, and their answers
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi worksheet 6 7 9 --output sheet.md\n  hanoi worksheet --seed 2 --answers --format html --output sheet.html"
)]
pub struct Args {
    /// The lessons to draw from: ids, numbers or paths [default: the whole course]
    #[arg(value_name = "ID|PATH")]
    lessons: Vec<String>,
    /// The same seed gives the same sheet
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Add the answers, on a page of their own
    #[arg(long)]
    answers: bool,
    /// What to write
    #[arg(long, default_value = "markdown", ignore_case = true)]
    format: SheetFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum SheetFormat {
    Markdown,
    Html,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let libraries = match args.lessons.as_slice() {
        [] => vec![Library::course()?],
        names => names.iter().map(|name| library::find(Some(name), console)).collect::<Result<_>>()?,
    };
    let lessons: Vec<_> = libraries.iter().flat_map(Library::asked_for).map(|(_, lesson)| lesson).collect();
    let sheet = WorksheetView::of(&Worksheet::draw(&lessons, args.seed)?);
    // Paper is the same whatever terminal the command is typed in.
    let page = Page { width: 80, colour: false, spoken: false, ..console.page() };
    let sections = worksheet::sections(&sheet, args.answers, page);
    console::write(match args.format {
        SheetFormat::Markdown => markdown::worksheet(&sheet.title, sections, page),
        SheetFormat::Html => html::worksheet::page(&sheet.title, sections, page),
    })?;
    Ok(Status::Done)
}
