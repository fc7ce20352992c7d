//! Finds the assignment that `hanoi grade` is given.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use super::library;
use crate::cli::terminal::console::Console;
use crate::lesson::Library;
use crate::marking::Assignment;
use crate::words::marking as words;

const CLASSIC: &str = "hanoi";

/// Where an assignment is. Compiled code cannot be shared between threads, so each reads it for itself.
pub enum AssignmentFile {
    Hanoi,
    BuiltIn(usize),
    Lesson(PathBuf),
}

impl AssignmentFile {
    /// A teacher's file is checked first, as `author check` would.
    pub fn open(name: &str, console: &Console) -> Result<(Self, Assignment)> {
        if name.eq_ignore_ascii_case(CLASSIC) {
            return Ok((Self::Hanoi, Assignment::hanoi()));
        }
        let path = Path::new(name);
        let file = match Library::course()?.find(name) {
            Some(index) => Self::BuiltIn(index),
            None => {
                ensure!(path.is_file() || !path.exists(), words::assignment_is_no_file(name));
                library::find(Some(name), console)?;
                Self::Lesson(path::absolute(path)?)
            }
        };
        let assignment = file.assignment()?;
        ensure!(!assignment.questions.is_empty(), words::no_written_exercise(name));
        Ok((file, assignment))
    }

    pub fn assignment(&self) -> Result<Assignment> {
        Ok(match self {
            Self::Hanoi => Assignment::hanoi(),
            Self::BuiltIn(index) => Assignment::of(&Library::course()?.lessons[*index])?,
            Self::Lesson(path) => Assignment::of(&library::read(path)?)?,
        })
    }
}
