//! A run of a real program, read from a tracer's log: as a [`Run`](crate::run::Run) to show, and as moves to judge.

mod context;
mod ending;
mod examine;
mod game;
mod heap;
mod history;
mod homework;
mod log;
mod moment;
mod pegs;
mod piles;
mod repeats;
mod replay;
mod solver;
mod steps;
mod watch;
mod witness;

use std::rc::Rc;

use include_dir::{Dir, include_dir};

pub use examine::examine;
pub use game::Request;
pub use history::History;
pub use homework::{Given, Homework, examine_homework};
pub use pegs::NoSuchGoal;
pub use replay::Recording;

use crate::run::Stop;

/// The program that writes a log of a Python file. It starts at `record.py`.
pub static PYTHON_TRACER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/recording/python");

/// The same for Java. `Prepare` compiles the file, and `Launch` runs it.
pub static JAVA_TRACER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/recording/java");
/// The same for JavaScript. It starts at `start.js`, and needs the files of [`ACORN`] beside it.
pub static JAVASCRIPT_TRACER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/recording/javascript");
/// A parser of JavaScript, as its makers publish it, with its licence.
pub static ACORN: Dir = include_dir!("$CARGO_MANIFEST_DIR/vendor/acorn");

/// About 14 disks.
pub const MAX_EVENTS: usize = 100_000;

/// `stopped` says why the program was killed, if it was.
pub fn read_log(text: &str, stopped: Option<Stop>) -> Rc<History> {
    Rc::new(History::new(log::parse(text), stopped))
}

#[cfg(test)]
mod tests;
