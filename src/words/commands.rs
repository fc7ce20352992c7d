//! What `check` and `solve` say, besides their reports.

use std::fmt::Display;
use std::path::Path;

use super::system::PYTHON;
use crate::english::{commas, duration};
use crate::puzzle::{Move, PegNames};

/// A template for indicatif.
pub const CHECKING_BAR: &str = "{bar:30} {pos} of {len} checked";

pub const CALL_NEEDS_A_PROGRAM: &str =
    "--call is for a Python, Java or JavaScript program: give its file too";

pub fn no_files(folder: &Path) -> String {
    format!("{} holds no files to check", folder.display())
}

pub fn nothing_to_check() -> String {
    format!("there is nothing to check.\nTry `hanoi check mine.py`, or `{PYTHON} mine.py | hanoi check`")
}

pub fn cannot_run(program: impl Display) -> String {
    format!("cannot run `{program}` (check its name; a program in this folder starts with ./)")
}

pub fn time_taken(moves: u128) -> String {
    format!("At one move a second, that takes {}.", duration(moves))
}

pub const ASK_FOR_DISKS: &str = "Enter number of disks: ";

pub const NO_DISKS_GIVEN: &str = "no number of disks was given: try `hanoi solve 3`";

pub const MOVES_NO_DISKS: &str = "this program moves no disks: see it with `hanoi trace`, or add --summary";

pub fn please(remedy: impl Display) -> String {
    format!("Please {remedy}.")
}

pub fn would_flood(moves: u128) -> String {
    format!(
        "{} moves would flood the terminal: use --summary, --moves K..L or a pipe, or add --force",
        commas(moves)
    )
}

pub fn move_line(moved: Move, names: &PegNames) -> String {
    format!("Move disk {} from {} to {}\n", moved.disk, &names[moved.from], &names[moved.to])
}
