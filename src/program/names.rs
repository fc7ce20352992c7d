//! Finds unknown names and wrong numbers of arguments before anything runs.

use super::builtins::BUILTINS;
use super::expr::{Kind, Operation};
use super::{Expr, Function, HELPERS, Problem};
use crate::english;

/// The variables that every program is given.
pub const GIVEN: [&str; 4] = ["N", "START", "GOAL", "SPARE"];

/// The functions that make an event.
pub const EFFECTS: [Signature; 2] =
    [Signature::new("move_disk", 3, 3), Signature::new("print", 0, usize::MAX)];

/// A function's name, and how many arguments it takes.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a> {
    pub name: &'a str,
    fewest: usize,
    most: usize,
}

impl<'a> Signature<'a> {
    pub const fn new(name: &'a str, fewest: usize, most: usize) -> Self {
        Self { name, fewest, most }
    }

    pub fn of(function: &'a Function) -> Self {
        Self::new(&function.name, function.parameters.len(), function.parameters.len())
    }
}

/// The names that mean something in one place.
#[derive(Clone)]
pub struct Vocabulary<'a> {
    pub variables: Vec<&'a str>,
    pub functions: Vec<Signature<'a>>,
}

impl<'a> Vocabulary<'a> {
    pub fn of_code(defined: impl Iterator<Item = Signature<'a>>) -> Self {
        Self { variables: GIVEN.into(), functions: defined.chain(EFFECTS).chain(BUILTINS).collect() }
    }

    pub fn of_holes() -> Self {
        Self { variables: GIVEN.into(), functions: HELPERS.into_iter().chain(BUILTINS).collect() }
    }

    pub fn check(&self, expr: &Expr) -> Result<(), Problem> {
        match &expr.kind {
            Kind::Variable(name) if !self.variables.contains(&&**name) => {
                let remedy = self.remedy_for_variable(name);
                return Err(Problem::new(
                    format!("there is no variable `{name}` here"),
                    expr.span.clone(),
                    remedy,
                ));
            }
            Kind::Apply(Operation::Call(name), arguments) => self.check_call(expr, name, arguments.len())?,
            _ => {}
        }
        expr.operands().iter().try_for_each(|operand| self.check(operand))
    }

    fn remedy_for_variable(&self, name: &str) -> String {
        // In a function, `spare` is likelier meant for a parameter than for `SPARE`.
        let own = self.variables.iter().copied().filter(|known| !GIVEN.contains(known));
        match self.functions.iter().find(|known| known.name == name) {
            Some(Signature { fewest: 0, .. }) => format!("it is a function: write `{name}()`"),
            Some(_) => format!("it is a function: write `{name}(...)`"),
            None if GIVEN.contains(&name.to_uppercase().as_str())
                && own.clone().any(|known| known.contains(char::is_lowercase)) =>
            {
                english::suggestion(name, own)
            }
            None => english::suggestion(name, self.variables.iter().copied()),
        }
    }

    fn check_call(&self, call: &Expr, name: &str, given: usize) -> Result<(), Problem> {
        let problem = |message, remedy| Err(Problem::new(message, call.span.clone(), remedy));
        let Some(&Signature { fewest, most, .. }) = self.functions.iter().find(|known| known.name == name)
        else {
            let remedy = english::suggestion(name, self.functions.iter().map(|known| known.name));
            return problem(format!("there is no function `{name}` here"), remedy);
        };
        if !(fewest..=most).contains(&given) {
            let wanted = english::count(given.clamp(fewest, most), "argument");
            return problem(
                format!("`{name}` takes {wanted}, not {given}"),
                format!("call it with {wanted}"),
            );
        }
        Ok(())
    }
}
