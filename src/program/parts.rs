//! A file compiled one top-level statement at a time, so that tests can use its functions and leave the rest.

use std::ops::Range;

use super::{Name, Problem, Program};

pub struct Parts {
    /// Its own top level does nothing. Each statement and test is a function in its code.
    pub program: Program,
    /// The given statements, and then the file's own.
    pub statements: Vec<Part>,
    pub tests: Vec<CompiledTest>,
    /// It calls the global [`CALLEE`] with the items of the global [`ARGUMENTS`].
    pub caller: usize,
    /// The functions before this one are not the file's own.
    pub first_own_function: usize,
}

pub const CALLEE: &str = "__callee__";
pub const ARGUMENTS: &str = "__arguments__";

pub struct Part {
    pub outline: Outline,
    pub is_given: bool,
    /// The globals that it gives values to.
    pub globals: Vec<usize>,
    /// The function that runs it, or why the machine cannot.
    pub function: Result<usize, Problem>,
}

/// What can be said of a top-level statement without compiling it.
#[derive(Clone, Debug)]
pub struct Outline {
    pub kind: StatementKind,
    pub line: usize,
    pub span: Range<usize>,
    /// The globals that it gives values to. `*` stands for all that a module has.
    pub binds: Vec<Name>,
    /// The functions and methods that it defines, at any depth.
    pub defines: Vec<Name>,
    /// The names that occur in it, and those of them that it calls.
    pub mentions: Vec<Name>,
    pub calls: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatementKind {
    Function,
    Class,
    Import,
    Other,
}

/// A test as it is written: any statements, and then an expression.
#[derive(Clone, Debug)]
pub struct TestOutline {
    /// The test without the value that it expects.
    pub call: String,
    /// What stands on the other side of its `==`.
    pub expected: Option<String>,
    /// Whether it is some other comparison, which should hold.
    pub is_condition: bool,
    /// Whether its value is that of its first callee.
    pub is_one_call: bool,
    pub mentions: Vec<Name>,
    /// Outermost first.
    pub callees: Vec<Callee>,
}

#[derive(Clone, Debug)]
pub struct Callee {
    pub name: Name,
    /// Whether another call is among its arguments.
    pub wraps_a_call: bool,
}

#[derive(Clone, Copy)]
pub struct CompiledTest {
    pub call: usize,
    pub expected: Option<usize>,
}
