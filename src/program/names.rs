//! Finds unknown names and wrong numbers of arguments before anything runs.

use super::builtins::builtins;
use super::expr::{Kind, Operation};
use super::{Expr, HELPERS, Problem, Refusal, Signature};

/// The variables that lesson code is given.
pub const GIVEN: [&str; 4] = ["N", "START", "GOAL", "SPARE"];

/// The names that mean something in a hole.
#[derive(Clone)]
pub struct Vocabulary<'a> {
    pub variables: Vec<&'a str>,
    pub functions: Vec<Signature<'a>>,
}

impl Vocabulary<'_> {
    pub fn of_holes() -> Self {
        Self { variables: GIVEN.into(), functions: HELPERS.into_iter().chain(builtins()).collect() }
    }

    pub fn check(&self, expr: &Expr) -> Result<(), Problem> {
        self.check_alone(expr).map_err(|refusal| Problem::new(refusal, expr.span.clone()))?;
        expr.operands().iter().try_for_each(|operand| self.check(operand))
    }

    fn check_alone(&self, expr: &Expr) -> Result<(), Refusal> {
        let (Kind::Variable(name) | Kind::Apply(Operation::Call(name), _)) = &expr.kind else {
            return Ok(());
        };
        let name = name.to_string();
        match (&expr.kind, self.functions.iter().find(|known| *known.name == *name)) {
            (Kind::Variable(_), _) if self.variables.contains(&&*name) => Ok(()),
            (Kind::Variable(_), Some(function)) => {
                Err(Refusal::NotCalled { name, takes_arguments: function.fewest > 0 })
            }
            (Kind::Variable(_), None) => Err(unknown_variable(name, &self.variables)),
            (_, Some(function)) => function.check(expr.operands().len()),
            (_, None) => Err(Refusal::UnknownFunction {
                name,
                known: self.functions.iter().map(|known| known.name.into()).collect(),
            }),
        }
    }
}

pub(super) fn unknown_variable(name: String, variables: &[&str]) -> Refusal {
    let mut known: Vec<String> = variables.iter().map(|&variable| variable.into()).collect();
    // In a function, `spare` is likelier meant for a parameter than for `SPARE`.
    if GIVEN.contains(&name.to_uppercase().as_str())
        && known.iter().any(|own| own.contains(char::is_lowercase))
    {
        known.retain(|own| !GIVEN.contains(&&**own));
    }
    Refusal::UnknownVariable { name, known }
}
