//! `hanoi progress`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::{lessons, progress_report};
use crate::cli::Status;
use crate::cli::storage::store::{self, Locked, PATIENCE};
use crate::cli::terminal::console::{self, Console};
use crate::cli::terminal::prompt::Prompter;
use crate::lesson::Library;
use crate::lesson::progress::{Origin, ProgressError};
use crate::lesson::vocabulary::YES;
use crate::view::contents;
use crate::words::storage as words;

/// See your strong and weak ideas, or a class's; hand in your progress
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi progress report\n  hanoi progress path\n  hanoi progress import laptop.yaml"
)]
pub struct Args {
    #[command(subcommand)]
    action: Option<ProgressAction>,
}

#[derive(clap::Subcommand)]
enum ProgressAction {
    /// Show your strong and weak ideas, or a class's
    #[command(after_help = "Examples:\n  hanoi progress report\n  hanoi progress report week-3.zip")]
    Report(progress_report::Args),
    /// Print where progress is kept (HANOI_HOME moves it)
    #[command(after_help = "Example:\n  hanoi progress path")]
    Path,
    /// Write your progress with your name on it, to hand in
    #[command(after_help = "Example:\n  hanoi progress export --name \"Ada Lovelace\" --output ada.yaml")]
    Export {
        /// The name that your teacher knows you by
        #[arg(long)]
        name: String,
    },
    /// Merge a progress file from another computer into yours
    #[command(after_help = "Example:\n  hanoi progress import laptop.yaml")]
    Import {
        /// A copy of that computer's progress file
        file: PathBuf,
    },
    /// Start again, after asking
    #[command(after_help = "Example:\n  hanoi progress reset")]
    Reset,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    match &args.action {
        None | Some(ProgressAction::Path) => console.print([store::path()?.display().to_string().into()])?,
        Some(ProgressAction::Report(args)) => progress_report::run(args, console)?,
        Some(ProgressAction::Export { name }) => export(name)?,
        Some(ProgressAction::Import { file }) => import(file, console)?,
        Some(ProgressAction::Reset) => reset(console)?,
    }
    Ok(Status::Done)
}

fn export(name: &str) -> Result<()> {
    console::write(store::load()?.to_hand_in(name).map_err(|why| anyhow!(words::cannot_write(&why)))?)
}

fn import(path: &Path, console: &Console) -> Result<()> {
    let theirs = match store::read(path)? {
        Ok(progress) => progress,
        Err(ProgressError::Newer(version)) => return Err(store::newer(path, version)),
        Err(ProgressError::Damaged(damage)) => bail!(words::not_progress(path, &damage)),
    };
    let file = Locked::new(PATIENCE)?;
    let mut progress = file.load()?;
    progress.merge(&theirs);
    file.save(&progress)?;
    console.print([words::MERGED.into()])?;
    lessons::print_bar(
        &contents::rows(&Library::course()?.lessons, progress.records(Origin::BuiltIn)),
        console,
    )
}

fn reset(console: &Console) -> Result<()> {
    let path = store::path()?;
    if !path.exists() {
        return console.print([words::NOTHING_TO_RESET.into()]);
    }
    if let Err(ProgressError::Newer(version)) = store::read(&path)? {
        return Err(store::newer(&path, version));
    }
    let answer = Prompter::new(console)?.line(words::ASK_TO_RESET)?.unwrap_or_default();
    if !YES.contains(&answer.trim().to_lowercase().as_str()) {
        return console.print([words::NOT_RESET.into()]);
    }
    let kept = Locked::new(PATIENCE)?.set_aside("reset")?;
    console.print([words::IS_RESET.into(), kept.display().to_string().into()])
}
