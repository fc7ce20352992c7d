//! Lesson code: the small part of Python that a first lesson on recursion needs.

mod builtins;
mod expr;
mod names;
mod operators;
mod problem;
mod python;
pub mod solvers;
mod template;

use std::rc::Rc;

pub use builtins::{HELPERS, builtin, helper};
pub use expr::{EvalError, Expr, Scope};
pub use names::{GIVEN, Signature, Vocabulary};
pub use problem::Problem;
pub use template::Template;

use crate::puzzle::{PegNames, Rule};
pub use crate::run::{Name, SourceLine, Value};

pub const MAX_SOURCE_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug)]
pub struct Program {
    /// The docstring, shown above a trace.
    pub legend: Option<String>,
    pub functions: Vec<Rc<Function>>,
    /// The statements outside any function: usually just the opening call.
    pub main: Rc<Function>,
    pub rule: Rule,
    /// False for a program without pegs, such as a countdown.
    pub is_puzzle: bool,
    /// The code as it is shown: no docstring and no `#:` comments.
    pub listing: Vec<SourceLine>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub line: usize,
    pub last_line: usize,
    pub note: Option<Note>,
    /// A flat list, so that one index says where a frame is. It always ends with a return.
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub struct Statement {
    pub line: usize,
    pub note: Option<Note>,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Evaluate(Expr),
    Assign(Name, Expr),
    /// An `if`: go on when the condition holds, or else to the statement at `otherwise`.
    Test {
        condition: Expr,
        otherwise: usize,
    },
    /// The end of a branch, which goes past the branches after it.
    Jump(usize),
    Return(Option<Expr>),
}

/// A `#:` comment, which explains the statement under it.
#[derive(Debug)]
pub struct Note {
    pub phase: Option<u8>,
    pub text: Template,
}

impl Program {
    pub fn parse(source: &str) -> Result<Self, Problem> {
        python::program(source)
    }

    pub fn function(&self, name: &str) -> Option<&Rc<Function>> {
        self.functions.iter().find(|function| &*function.name == name)
    }

    pub fn has_opening_call(&self) -> bool {
        self.main.body.len() > 1
    }

    /// The function whose `def` holds this line.
    pub fn function_at(&self, line: usize) -> Option<&Rc<Function>> {
        self.functions.iter().find(|function| (function.line..=function.last_line).contains(&line))
    }

    /// The same functions with another opening call. Pegs need no quotes in it, as in a trace.
    pub fn with_opening_call(&self, call: &str, pegs: &PegNames) -> Result<Self, Problem> {
        let mut expr = Expr::parse(call)?;
        expr.quote_names(&|name| pegs.find_exactly(name).is_some() && !GIVEN.contains(&name));
        Vocabulary::of_code(self.functions.iter().map(|function| Signature::of(function))).check(&expr)?;
        if !expr.has_call() {
            return Err(Problem::new(
                "this is not a call",
                0..call.len(),
                "write a call, such as factorial(3)",
            ));
        }
        let line = self.listing.last().map_or(0, |line| line.number) + 2;
        let last_def = self.functions.last().map_or(0, |function| function.last_line);
        let mut listing: Vec<_> =
            self.listing.iter().filter(|line| line.number <= last_def).cloned().collect();
        listing.push(SourceLine { number: line - 1, text: String::new() });
        listing.push(SourceLine { number: line, text: call.trim().into() });
        let body = [Action::Evaluate(expr), Action::Return(None)].map(|action| Statement {
            line,
            note: None,
            action,
        });
        let main = Rc::new(Function { body: body.into(), ..Function::default() });
        Ok(Self { main, listing, ..self.clone() })
    }
}

impl Statement {
    pub fn phase(&self) -> Option<u8> {
        self.note.as_ref()?.phase
    }

    pub fn expression(&self) -> Option<&Expr> {
        match &self.action {
            Action::Evaluate(expr) | Action::Assign(_, expr) | Action::Test { condition: expr, .. } => {
                Some(expr)
            }
            Action::Return(expr) => expr.as_ref(),
            Action::Jump(_) => None,
        }
    }
}

#[cfg(test)]
mod tests;
