//! A compiled function: flat operations to run, and statements to explain them by.

use super::shortcuts::Shortcuts;
use super::{Expr, Name, Op, Template};
use crate::runtime::{Attribute, Value};

#[derive(Debug, Default)]
pub struct Function {
    /// Empty for the top level.
    pub name: Name,
    /// With the names of what it is inside, such as `Stack.push`.
    pub full_name: Name,
    pub kind: Kind,
    pub line: usize,
    pub docstring: Option<Name>,
    pub note: Option<Note>,
    pub parameters: Parameters,
    /// One for each slot of a frame, parameters first.
    pub slots: Vec<Slot>,
    /// The slots that are given a new cell when a call begins.
    pub cells: Vec<usize>,
    pub captures: Vec<Capture>,

    /// It always ends with a return.
    pub ops: Vec<Op>,
    /// One for each operation.
    pub origins: Vec<Origin>,
    pub statements: Vec<Statement>,
    pub constants: Vec<Value>,
    pub attributes: Vec<Attribute>,
    pub named_calls: Vec<NamedCall>,
    pub classes: Vec<ClassBody>,
    pub changes: Vec<ChangePoint>,
    /// The plain names that it calls.
    pub callees: Vec<Name>,
    pub shortcuts: Shortcuts,
    /// So many slots, at the end, are for the shortcuts to work in.
    pub scratch: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    TopLevel,
    Function,
    /// It is defined in a class, and its first parameter is the object.
    Method,
    /// The frames of these two are not shown, and are not calls in a trace.
    GeneratorExpression,
    Builtin,
}

#[derive(Debug, Default)]
pub struct Parameters {
    pub count: usize,
    /// So many can be given by position, and so many of those in no other way.
    pub positional: usize,
    pub only_positional: usize,
    /// The slots of `*rest` and `**named`.
    pub rest: Option<usize>,
    pub named_rest: Option<usize>,
    pub has_defaults: bool,
}

#[derive(Debug)]
pub struct Slot {
    pub name: Name,
    pub role: Role,
    pub is_cell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Local,
    OfComprehension,
    /// It belongs to an outer function.
    Captured,
    /// The machine's own, or a class's while it is defined.
    Hidden,
}

/// A cell that an inner function takes from the frame that defines it.
#[derive(Debug)]
pub struct Capture {
    pub outer_slot: usize,
    pub slot: usize,
}

/// Where an operation comes from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub line: usize,
    pub statement: usize,
    /// How many comprehensions it is inside. CPython gives each a frame.
    pub comprehensions: usize,
}

#[derive(Debug)]
pub struct NamedCall {
    pub arguments: usize,
    /// The names of the last of them.
    pub names: Vec<Name>,
}

#[derive(Debug)]
pub struct ClassBody {
    pub name: Name,
    pub full_name: Name,
    /// The slots that hold its attributes.
    pub slots: Vec<usize>,
}

/// Where a variable or its data may just have changed.
#[derive(Debug)]
pub struct ChangePoint {
    /// The operation that finishes the change.
    pub op: usize,
    /// As it is written: `grid[row][column]`, or `path.pop()`.
    pub code: Name,
    pub variables: Vec<Reference>,
    /// A method of this name changes a list, but this one may not be a list's.
    pub is_method: bool,
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub name: Name,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Slot(usize),
    Global(usize),
}

#[derive(Debug)]
pub struct Statement {
    pub line: usize,
    pub note: Option<Note>,
    pub action: Action,
    /// The operation that comes after it, or after its first line if it has a block.
    pub end: usize,
    /// Whether it, or a statement before it, can choose between two ways.
    pub can_have_chosen: bool,
}

#[derive(Debug)]
pub enum Action {
    /// A `def`, a `class` or an `import`.
    Define,
    /// Any other after which the next statement is sure to come.
    Plain,
    Test(Condition),
    /// A loop's first line, `break`, `continue` or `raise`.
    Steer,
    /// With no pieces if it is bare.
    Return(Vec<Piece>),
}

#[derive(Debug)]
pub struct Condition {
    pub text: Name,
    pub names: Vec<Name>,
    /// The two sides of a comparison, or the one variable of `if n:` or `if not n:`. Empty if it cannot be worked out again.
    pub sides: Vec<Expr>,
    /// Its parts between `and`s or `or`s. Empty if it looks nothing up, or cannot be worked out again.
    pub clauses: Vec<Clause>,
}

#[derive(Debug)]
pub struct Clause {
    pub whole: Expr,
    /// If it comes out this way, the clauses after it are not run.
    pub ends_test_if: bool,
    /// Each item, field or length that it reads, as that is written.
    pub lookups: Vec<(Name, Expr)>,
}

/// A part of a returned expression.
#[derive(Debug)]
pub enum Piece {
    Text(String),
    Variable(Reference),
    /// A call of the program's own code, whose result is remembered in a slot.
    Call {
        slot: usize,
        pieces: Vec<Piece>,
    },
    /// Anything else that is remembered, such as `items[0]`.
    Part {
        slot: usize,
        text: String,
        pieces: Vec<Piece>,
    },
}

/// A `#:` comment, which explains the statement under it.
#[derive(Debug)]
pub struct Note {
    pub phase: Option<u8>,
    pub text: Template,
    /// Whether it may use a global that the program assigns.
    pub reads_globals: bool,
}

impl Function {
    pub fn is_shown(&self) -> bool {
        matches!(self.kind, Kind::Function | Kind::Method)
    }

    /// Whether its code has a call of its own name, which a run need not come to.
    pub fn names_itself(&self) -> bool {
        self.callees.contains(&self.name)
    }

    pub fn statement_at(&self, op: usize) -> &Statement {
        &self.statements[self.origins[op].statement]
    }

    /// False for the operations of the `return` that is implied at its end.
    pub fn is_written(&self, op: usize) -> bool {
        self.origins[op].statement + 1 < self.statements.len()
    }

    pub fn drops_result_of(&self, op: usize) -> bool {
        self.ops.get(op + 1) == Some(&Op::Pop)
    }
}

impl Statement {
    pub fn phase(&self) -> Option<u8> {
        self.note.as_ref()?.phase
    }
}
