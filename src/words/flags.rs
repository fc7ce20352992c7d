//! What is said of a flag whose value will not do.

use std::fmt;

use super::puzzle::bad_peg_names;
use crate::check::BadPattern;
use crate::english::{count, suggestion};
use crate::program::solvers::{self, UnknownSolver};
use crate::puzzle::{BadPegNames, MAX_DISKS};

/// Each reads as its remedy, since clap has already named the flag and the value.
#[derive(Debug)]
pub enum BadValue {
    Disks,
    Number,
    Depth,
    Range,
    MoveZero,
    Backwards { first: u128, last: u128 },
    PegNames(BadPegNames),
    Pattern(BadPattern),
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Disks => write!(f, "give the number of disks in digits, from 1 to {MAX_DISKS}"),
            Self::Number => f.write_str("give a whole number in digits, such as 5"),
            Self::Depth => f.write_str("give a number of levels, such as 2, or `all`"),
            Self::Range => f.write_str("give a range of moves such as 3..7, 3.. or ..7"),
            Self::MoveZero => f.write_str("moves count from 1: give a range such as 1..7"),
            Self::Backwards { first, last } => write!(f, "the range runs backwards: try {last}..{first}"),
            Self::PegNames(why) => f.write_str(&bad_peg_names(why)),
            Self::Pattern(BadPattern) => f.write_str(
                "write one move with {from} and {to} once each, like 'disk {disk}: {from} -> {to}'",
            ),
        }
    }
}

impl std::error::Error for BadValue {}

pub fn unknown_solver(UnknownSolver(name): &UnknownSolver) -> String {
    let remedy = suggestion(name, solvers::ALL.iter().map(|solver| solver.name));
    format!("there is no solver named `{name}`: {remedy}")
}

pub fn no_such_move(number: u128, total: u128) -> String {
    past_the_end("move", number, total)
}

pub fn no_such_event(number: u128, total: u128) -> String {
    past_the_end("event", number, total)
}

fn past_the_end(noun: &str, number: u128, total: u128) -> String {
    let remedy =
        if total > 0 { format!("choose a number up to {total}") } else { "leave this flag out".into() };
    format!("there is no {noun} {number}, as this run has {}: {remedy}", count(total, noun))
}
