//! `hanoi lessons`.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::json;

use crate::cli::Status;
use crate::cli::flags::values::Format;
use crate::cli::storage::library::Library;
use crate::cli::storage::store::Store;
use crate::cli::terminal::console::{self, Console};
use crate::layout::contents;
use crate::lesson::progress::Shelf;
use crate::render::json;

/// List the lessons, and how far you are
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lessons\n  hanoi lessons --format json")]
pub struct Args {
    /// A teacher's file or folder [default: the built-in course]
    path: Option<String>,
    /// What to write
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let library = Library::find(args.path.as_deref(), console)?;
    let store = Store::open();
    let shelf = store.progress.shelf(library.origin);
    if args.format == Format::Json {
        let rows = library.lessons.iter().map(|lesson| {
            json!({ "id": lesson.id(), "title": lesson.title(), "exercises": lesson.exercises().count(), "done": shelf.done(lesson) })
        });
        console::write(rows.map(|row| json::line(&row)).collect::<String>())?;
    } else {
        console.print(contents::lines(&library.lessons, shelf, console.page()))?;
        console::write("\n")?;
        print_bar(&library, shelf, console)?;
    }
    Ok(Status::Done)
}

/// Where indicatif draws nothing, as in a pipe, the words are printed alone.
pub fn print_bar(library: &Library, shelf: &Shelf, console: &Console) -> Result<()> {
    let total: usize = library.lessons.iter().map(|lesson| lesson.exercises().count()).sum();
    let done: usize = library.lessons.iter().map(|lesson| shelf.done(lesson)).sum();
    let words = format!("{done} of {total} exercises done");
    if !console.is_terminal || console::is_dumb() || console.page().spoken || total == 0 {
        return console.print([words.into()]);
    }
    let width = console.page().width.saturating_sub(words.len() + 4).clamp(1, 40);
    let style = ProgressStyle::with_template(&format!("[{{bar:{width}}}] {{msg}}"))?.progress_chars("#-");
    let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::stdout());
    bar.with_style(style).with_position(done as u64).abandon_with_message(words);
    console::write("\n")
}
