//! The solvers that come with the tutor.

use crate::program::Value;
use crate::puzzle::{Peg, PegNames};

pub struct Solver {
    pub name: &'static str,
    pub about: &'static str,
    /// `N`, where none is given.
    pub usual_size: u8,
    pub source: &'static str,
}

macro_rules! solver {
    ($name:literal, $size:literal, $about:literal) => {
        Solver {
            name: $name,
            about: $about,
            usual_size: $size,
            source: include_str!(concat!("../../lessons/solvers/", $name, ".py")),
        }
    };
}

pub const ALL: [Solver; 15] = [
    solver!("classic", 3, "The usual solver; its base case is one disk"),
    solver!("base-zero", 3, "The base case is no disks, and does nothing"),
    solver!("middle-first", 3, "Another order of arguments: source, middle, target"),
    solver!("three-calls", 3, "The middle phase is a call too: move(1, ...)"),
    solver!("adjacent", 3, "A disk may only go to the peg next to it"),
    solver!("cyclic", 3, "Disks go one way round; two functions call each other"),
    solver!("countdown", 3, "No pegs: the simplest recursion there is"),
    solver!("factorial", 3, "No pegs: each call hands a result back"),
    solver!("fibonacci", 5, "Two calls from each, and the same work done again"),
    solver!("fibonacci-memo", 5, "The same, with each result remembered"),
    solver!("binary-search", 17, "Looks for N in half of what is left"),
    solver!("merge-sort", 4, "Sorts each half of N numbers, and merges them"),
    solver!("tree", 3, "The height of a tree of objects"),
    solver!("subsets", 2, "Choose, explore, undo: every subset of 1 to N"),
    solver!("queens", 4, "Backtracking: N queens on a board, none attacked"),
];

/// The name that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownSolver(pub String);

pub fn find(name: &str) -> Result<&'static Solver, UnknownSolver> {
    let found = ALL.iter().find(|solver| solver.name.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| UnknownSolver(name.into()))
}

impl Solver {
    /// The source, with the pegs that it writes as `"A"`, `"B"` and `"C"` given these names.
    pub fn source_for(&self, names: &PegNames) -> String {
        let rename = |(index, piece): (usize, &str)| match PegNames::default().find_exactly(piece) {
            Some(peg) if index % 2 == 1 => quoted_name(names, peg),
            _ => piece.to_owned(),
        };
        self.source.split('"').enumerate().map(rename).collect::<Vec<_>>().join("\"")
    }
}

/// A peg's name as it is written between double quotes.
fn quoted_name(names: &PegNames, peg: Peg) -> String {
    let quoted = Value::from(&names[peg]).quoted();
    quoted[1..quoted.len() - 1].to_owned()
}
