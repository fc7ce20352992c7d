//! `hanoi author`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::cli::Status;
use crate::cli::storage::library::{self, Search};
use crate::cli::terminal::console::{self, Console};
use crate::layout::Line;
use crate::lesson::MAX_ID_LENGTH;
use crate::words::{storage, system};

const STARTER: &str = include_str!("../../../lessons/template/starter.yaml");

/// Start or check a lesson of your own
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi author new first.yaml\n  hanoi author check first.yaml")]
pub struct Args {
    #[command(subcommand)]
    action: AuthorAction,
}

#[derive(clap::Subcommand)]
enum AuthorAction {
    /// Write a short lesson to start from; never overwrites a file
    #[command(after_help = "Example:\n  hanoi author new first.yaml")]
    New {
        /// The file to write
        path: PathBuf,
    },
    /// Run every part with every number that it can draw, and report faults and weak tests
    #[command(after_help = "Example:\n  hanoi author check first.yaml")]
    Check {
        /// A lesson, or a folder of lessons
        path: PathBuf,
    },
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    match &args.action {
        AuthorAction::New { path } => new(path, console),
        AuthorAction::Check { path } => check(path, console),
    }
}

fn new(path: &Path, console: &Console) -> Result<Status> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id: String = if words.is_empty() {
        "my-lesson".into()
    } else {
        words.join("-").chars().take(MAX_ID_LENGTH).collect()
    };
    let cannot_write = || storage::cannot_write_lesson(path);
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(cannot_write)?;
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!(storage::exists_already(path))
        }
        file => file.with_context(cannot_write)?,
    };
    if let Err(error) = file.write_all(STARTER.replacen("id: my-lesson", &format!("id: {id}"), 1).as_bytes())
    {
        fs::remove_file(path).ok();
        return Err(error).with_context(cannot_write);
    }
    let shown = path.display().to_string();
    let quoted = shlex::try_quote(&shown).unwrap_or_default();
    let next = [
        storage::wrote_lesson(path),
        format!("  hanoi author check {quoted}"),
        format!("  hanoi learn {quoted}"),
    ];
    console.print(next.map(Line::from))?;
    Ok(Status::Done)
}

fn check(path: &Path, console: &Console) -> Result<Status> {
    let checked = library::check(path, Search::WeakTestsToo, console)?;
    for flaw in &checked.flaws {
        console::say(&format!("{}\n", system::error(flaw)));
    }
    for warning in &checked.warnings {
        console::say(&format!("{}\n", system::warning(warning)));
    }
    let exercises: usize = checked.lessons.iter().map(|lesson| lesson.exercises().count()).sum();
    console.print([Line::from(storage::lessons_checked(
        checked.lessons.len(),
        exercises,
        checked.flaws.len(),
    ))])?;
    if !checked.warnings.is_empty() {
        console.print([Line::from(storage::weak_tests(checked.warnings.len()))])?;
    }
    Ok(Status::wrong_if(!checked.flaws.is_empty()))
}
