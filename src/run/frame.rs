//! What can be seen of one call at one moment.

use super::{Counts, Name, Value};
use crate::puzzle::{Peg, Position};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The same for all calls of one function.
    pub function: usize,
    /// Empty for the top level.
    pub name: Name,
    pub defined_at: usize,
    /// As they were when the call was made.
    pub arguments: Vec<Variable>,
    /// For each argument, whether the neighbouring call of the same function has it too. Empty if there is none.
    pub steady: Vec<bool>,
    /// Whether that neighbour is its caller.
    pub is_inner: bool,
    /// The variables that have been given a value since, or whose data has changed.
    pub assigned: Vec<Variable>,
    /// The line that it is at. A caller stays on its call until that returns.
    pub line: usize,
    /// The counts and the pegs just after it came onto the stack.
    pub began: Counts,
    pub found: Position,
    /// The latest result of each `if` that it has tested, the oldest first.
    pub tests: Vec<Test>,
    /// Whether its code, up to this line, can choose between two ways.
    pub can_have_chosen: bool,
    pub kind: CallKind,
    pub phase: Option<u8>,
    /// At a `return`, its expression with values put in: `3 * 2`, or `3 * ?` while a call is under way.
    pub working: Option<String>,
    /// `None` where its future is not known.
    pub outlook: Option<Outlook>,
}

/// What its caller gets from a call.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CallKind {
    /// A result, which it goes on to use.
    #[default]
    Valued,
    /// Nothing: its statement is only this call, so it drops the result.
    Lone,
    /// A new object.
    Constructor,
    /// Items, one at a time.
    Generator,
    /// Nothing, and it does not wait: the call starts a thread.
    Thread,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: Name,
    pub value: Value,
    /// The peg that the value stands for.
    pub peg: Option<Peg>,
    /// The object that every call of a method is made on tells no call from another.
    pub is_implied: bool,
    /// Whether it gathers the other arguments, as `*args` does.
    pub is_rest: bool,
    /// Whether it is shown with its name, since it is only a part of an argument, or several together.
    pub is_named: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub line: usize,
    /// As it is written.
    pub condition: Name,
    pub holds: bool,
    /// The variables that it names.
    pub names: Vec<Name>,
    /// What it looked up, such as `maze[r][c]`, as that is written. Known only at the moment of the test.
    pub lookups: Vec<(Name, Value)>,
    /// How far apart the two whole numbers were, if it compares two.
    pub gap: Option<u128>,
}

/// What a frame has left to do after its present statement.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    pub phases: Vec<u8>,
    /// The line of the next statement, unless that is a bare return.
    pub next_line: Option<usize>,
}

impl Variable {
    /// As an argument of a call, in a few characters.
    pub fn mentioned(&self) -> String {
        format!("{}{}", if self.is_rest { "*" } else { "" }, self.value.mentioned())
    }
}

impl Frame {
    pub fn has_pegs(&self) -> bool {
        self.arguments.iter().any(|argument| argument.peg.is_some())
    }

    /// Each variable with its present value, parameters first.
    pub fn variables(&self) -> Vec<&Variable> {
        let mut variables: Vec<&Variable> = self.arguments.iter().collect();
        for assigned in &self.assigned {
            match variables.iter().position(|known| known.name == assigned.name) {
                Some(index) => variables[index] = assigned,
                None => variables.push(assigned),
            }
        }
        variables
    }

    pub fn variable(&self, name: &str) -> Option<Value> {
        let found = self.variables().into_iter().find(|variable| &*variable.name == name)?;
        Some(found.value.clone())
    }
}
