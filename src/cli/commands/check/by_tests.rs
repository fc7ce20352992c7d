//! `hanoi check --test`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::check::{is_python, is_source_code};
use crate::cli::system::files;
use crate::judging::{Assessment, Obstacle, Task};
use crate::program::MAX_SOURCE_BYTES;
use crate::words::judging as words;

pub fn task(tests: &[String], reference: Option<&PathBuf>) -> Result<Task> {
    let reference = reference.map(|path| read(path)).transpose()?;
    Task::new(tests, reference.as_deref()).map_err(|bad| anyhow!(words::bad_task(&bad)))
}

/// In a class, a file that cannot be read gets a row like any other.
pub fn assess(task: &Task, path: &Path, is_class: bool) -> Result<Assessment> {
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
