//! What is said of a flag whose value will not do.

use std::fmt;
use std::path::Path;

use super::puzzle::bad_peg_names;
use crate::check::BadPattern;
use crate::english::{count, list, suggestion};
use crate::program::solvers::{self, UnknownSolver};
use crate::puzzle::{BadPegNames, MAX_DISKS, PegNames};

/// Each reads as its remedy, since clap has already named the flag and the value.
#[derive(Debug)]
pub enum BadValue {
    Disks,
    Number,
    Depth,
    Speed { slowest: f32, fastest: f32 },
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
            Self::Speed { slowest, fastest } => write!(f, "give a speed from {slowest} to {fastest}"),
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

pub const TWO_PROGRAMS: &str = "more than one program was given: choose one FILE, --solver or --run";
pub const TWO_SIZES: &str = "more than one number of disks was given: choose one";
pub const ONLY_FOR_A_PROGRAM: &str = "--input and --no-pegs are for a whole program: give its FILE too";
pub const ONLY_FOR_A_SOLVER: &str = "a whole program chooses its own pegs: leave out --pegs and --from";

pub fn no_such_peg(name: &str, names: &PegNames) -> String {
    format!("there is no peg `{name}`: use {}", list(names.all(), "or"))
}

pub fn one_peg_twice(name: &str) -> String {
    format!("--from and --to are both {name}: choose two different pegs")
}

pub fn no_such_goal(goal: &str, names: &PegNames) -> String {
    format!("`{goal}` cannot be this program's goal: its pegs are {}", names.all().join(", "))
}

pub fn no_opening_call(solver: &str) -> String {
    format!("{solver} never calls a function: end it with an opening call, or give one with --call")
}

pub fn calls_nothing(file: &Path) -> String {
    format!("{} never calls a function: give an opening call, like --call 'total([1, 2])'", file.display())
}

pub fn nothing_to_hide(name: &str) -> String {
    format!("the program defines no function `{name}`: give --hide the name of one that it does")
}

pub fn input_was_made_up(disks: u8) -> String {
    format!("The program was given {disks} as its input. To give it other lines, add --input TEXT.")
}

pub fn run_as_a_solver(file: &str, given: &str) -> String {
    format!("{file} uses `{given}` and does not define it, so it is run as lesson code, which is given that.")
}

pub fn too_long_for_pegs() -> String {
    "This run is too long to look for pegs in. If it is Hanoi, try fewer disks, or `hanoi check`.".into()
}

pub fn position_disagrees(disks: u8) -> String {
    format!("the position has {disks} disks: leave N out, or make them agree")
}
