//! What is said of saved progress, and of a teacher's lesson files.

use std::fmt::Display;
use std::path::Path;

use super::yaml;
use crate::english::count;
use crate::lesson::progress::{CannotWrite, Damage, MAX_NAME_LENGTH, MAX_PROGRESS_BYTES};

pub const NO_HOME: &str = "there is no home folder: set HANOI_HOME";
pub const MERGED: &str = "Merged.";
pub const NOTHING_TO_RESET: &str = "There is no progress to reset.";
pub const ASK_TO_RESET: &str = "Start every lesson again? Type yes or no: ";
pub const NOT_RESET: &str = "Nothing was changed.";
pub const IS_RESET: &str = "Progress is reset. To undo that, import this file:";

pub fn from_newer_version(path: &Path, version: u64) -> String {
    format!(
        "{} is from a newer hanoi (format version {version}), so it is left alone: install a newer hanoi",
        path.display()
    )
}

pub fn cannot_write_in(folder: &Path) -> String {
    format!("cannot write in {} (set HANOI_HOME to another folder)", folder.display())
}

pub fn cannot_write_progress(path: &Path) -> String {
    format!("cannot write {} (free some space, or set HANOI_HOME)", path.display())
}

pub fn lock_is_held(lock: &Path) -> String {
    format!("another program holds {} (close the other hanoi, which may be suspended)", lock.display())
}

pub fn cannot_write(why: &CannotWrite) -> String {
    match why {
        CannotWrite::TooLarge => format!(
            "the progress would pass its limit of {} KB, so yours is left as it was",
            MAX_PROGRESS_BYTES / 1024
        ),
        CannotWrite::NoName => "the name is empty: give the name that your teacher knows you by".into(),
        CannotWrite::LongName => format!("the name is over {MAX_NAME_LENGTH} characters: shorten it"),
        CannotWrite::ControlCharacterInName => "the name holds a control character: type it again".into(),
    }
}

pub fn cannot_set_aside(path: &Path) -> String {
    format!("cannot set {} aside", path.display())
}

pub fn damaged(damage: &Damage, kept: &Path) -> String {
    format!("The progress file is damaged ({}).\nIt is kept as {}", yaml::damage(damage), kept.display())
}

pub fn not_progress(path: &Path, damage: &Damage) -> String {
    let cause = yaml::damage(damage);
    format!(
        "{} is not a progress file ({cause}): copy the one that `hanoi progress path` names",
        path.display()
    )
}

pub fn cannot_save(cause: impl Display) -> String {
    format!("Progress cannot be saved: {cause:#}")
}

pub fn exercises_done(done: usize, total: usize) -> String {
    format!("{done} of {total} exercises done")
}

pub fn no_such_lesson(name: &str, nearest: Option<&str>) -> String {
    let remedy = nearest.map_or("`hanoi lessons` lists them".into(), |id| format!("did you mean `{id}`?"));
    format!("there is no lesson `{name}`: {remedy}")
}

pub fn no_lessons(folder: &Path) -> String {
    format!("{} holds no .yaml lessons: start one with `hanoi author new`", folder.display())
}

pub fn cannot_write_lesson(path: &Path) -> String {
    format!("cannot write {} (choose another place)", path.display())
}

pub fn exists_already(path: &Path) -> String {
    format!("{} exists already, and is left as it is: choose another name", path.display())
}

pub fn wrote_lesson(path: &Path) -> String {
    format!("Wrote {}. Edit it, then:", path.display())
}

pub fn weak_tests(warnings: usize) -> String {
    format!("{}: the tests may let a wrong answer through.", count(warnings, "warning"))
}

pub fn lessons_checked(lessons: usize, exercises: usize, flaws: usize) -> String {
    match flaws {
        0 => format!("No faults in {} with {}.", count(lessons, "lesson"), count(exercises, "exercise")),
        _ => format!("{} to mend.", count(flaws, "fault")),
    }
}
