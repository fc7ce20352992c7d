//! `hanoi lessons`.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::Status;
use crate::cli::flags::values::TextOrJson;
use crate::cli::storage::library;
use crate::cli::storage::store::Store;
use crate::cli::terminal::console::{self, Console};
use crate::layout::contents;
use crate::lesson::progress::Origin;
use crate::render::json;
use crate::view::{self, contents::LessonRow};
use crate::words::{self, storage};

/// List the lessons, and how far you are
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi lessons\n  hanoi lessons --format json")]
pub struct Args {
    /// A teacher's file or folder [default: the built-in course]
    path: Option<String>,
    /// What to write
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let library = library::find(args.path.as_deref(), console)?;
    let store = Store::open();
    let rows = view::contents::rows(&library.lessons, store.progress.records(library.origin));
    if args.format == TextOrJson::Json {
        console::write(rows.iter().map(json::lesson).collect::<String>())?;
    } else {
        console.print(contents::lines(&rows, console.page()))?;
        console::write("\n")?;
        print_bar(&rows, console)?;
        if let Some(number) = view::contents::later_start(&rows).filter(|_| library.origin == Origin::BuiltIn)
        {
            console.print(console.page().paragraph(words::contents::start_later(number)))?;
        }
    }
    Ok(Status::Done)
}

/// Where indicatif draws nothing, as in a pipe, the words are printed alone.
pub fn print_bar(rows: &[LessonRow], console: &Console) -> Result<()> {
    let total: usize = rows.iter().map(|row| row.exercises).sum();
    let done: usize = rows.iter().map(|row| row.done).sum();
    let words = storage::exercises_done(done, total);
    if !console.is_terminal || console::is_dumb() || console.page().spoken || total == 0 {
        return console.print([words.into()]);
    }
    let width = console.page().width.saturating_sub(words.len() + 4).clamp(1, 40);
    let style = ProgressStyle::with_template(&format!("[{{bar:{width}}}] {{msg}}"))?.progress_chars("#-");
    let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::stdout());
    bar.with_style(style).with_position(done as u64).abandon_with_message(words);
    console::write("\n")
}
