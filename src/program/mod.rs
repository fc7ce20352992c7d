//! First-year Python, compiled for the machine; and text with holes.

mod builtins;
mod expr;
mod function;
pub mod mends;
mod names;
mod op;
pub mod parts;
mod problem;
mod python;
mod refusal;
mod shortcuts;
mod signature;
mod slips;
pub mod solvers;
mod template;

use std::rc::Rc;

pub use builtins::{HELPERS, helper};
pub use expr::{EvalError, Expr, Scope};
pub use function::*;
pub use names::{GIVEN, Vocabulary};
pub use op::{DataOp, Op};
pub use problem::Problem;
pub use python::{MAX_NESTING, MAX_TOKENS_IN_STATEMENT};
pub use refusal::{Construct, Invalid, Refusal};
pub use shortcuts::Shortcut;
pub use signature::Signature;
pub use slips::Slip;
pub use template::Template;

use crate::puzzle::{PegNames, Rule};
pub use crate::run::{Name, SourceLine, Value};
use crate::runtime::{self, Heap};

pub const MAX_SOURCE_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug)]
pub struct Program {
    pub code: Rc<Code>,
    pub rule: Rule,
    /// False for a program without pegs, such as a countdown.
    pub is_puzzle: bool,
    /// The docstring, shown above a trace.
    pub legend: Option<String>,
    /// The code as it is shown: no docstring and no `#:` comments.
    pub listing: Vec<SourceLine>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    /// A solver, or an answer in a lesson. It is given `N` and `move_disk`, its `#:` comments are
    /// notes, and an unknown name is refused before anything runs.
    Lesson,
    /// A program as CPython would run it.
    Whole,
}

#[derive(Debug)]
pub struct Code {
    pub dialect: Dialect,
    /// The built-ins that are written in Python come first, and the top level is last.
    pub functions: Vec<Rc<Function>>,
    pub globals: Vec<Global>,
    /// A heap that holds only the constants.
    pub heap: Heap,
    /// The calls at the top level that use a given name, cut so that each such name is a piece.
    pub given_lines: Vec<(usize, Vec<String>)>,
    /// The first line of the top level that does more than define things, or 0.
    pub opening_line: usize,
    source: Rc<str>,
}

#[derive(Debug)]
pub struct Global {
    pub name: Name,
    /// What it means until the program gives it a value: a built-in, or nothing.
    pub initial: runtime::Value,
    pub is_assigned: bool,
    /// Known before any function is compiled, which `is_assigned` is not.
    pub may_be_assigned: bool,
    pub is_read_in_function: bool,
}

impl Program {
    /// Reads lesson code.
    pub fn parse(source: &str) -> Result<Self, Problem> {
        python::program(source, Dialect::Lesson, None)
    }

    /// Reads a program that was written for CPython.
    pub fn parse_whole(source: &str) -> Result<Self, Problem> {
        python::program(source, Dialect::Whole, None)
    }

    /// Whether its top level does more than define things.
    pub fn has_opening_call(&self) -> bool {
        self.code.opening_line > 0
    }

    /// A name that it uses and does not define, and that lesson code is given.
    pub fn given_name_used(&self) -> Option<&str> {
        let is_given = |name: &str| name == "move_disk" || names::GIVEN.contains(&name);
        let global =
            self.code.globals.iter().find(|global| !global.may_be_assigned && is_given(&global.name))?;
        Some(&global.name)
    }

    /// The functions and methods that it defines.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.code.functions.iter().map(Rc::as_ref).filter(|function| function.is_shown())
    }

    /// The same definitions with another opening call. Pegs need no quotes in it, as in a trace.
    pub fn with_opening_call(&self, call: &str, pegs: &PegNames) -> Result<Self, Problem> {
        let opening = python::Opening { call, pegs };
        let program = python::program(&self.code.source, self.code.dialect, Some(opening))?;
        Ok(Self { rule: self.rule, is_puzzle: self.is_puzzle, ..program })
    }
}

impl Code {
    pub fn top_level(&self) -> usize {
        self.functions.len() - 1
    }
}

#[cfg(test)]
mod tests;
