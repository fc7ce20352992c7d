//! Checking many files at once: finding them, and showing how far it has got.

use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::system::files;
use crate::cli::terminal::console::Console;
use crate::words::commands as words;

const MAX_FOLDER_DEPTH: usize = 8;

/// A file, or the files in a folder and in the folders inside it.
pub fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    below(path, 0)
}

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

pub fn bar(is_class: bool, length: usize, console: &Console) -> Result<ProgressBar> {
    let bar = if is_class { console.bar(length as u64) } else { ProgressBar::hidden() };
    let style = ProgressStyle::with_template(words::CHECKING_BAR)?.progress_chars("#>-");
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}
