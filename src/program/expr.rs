//! Expressions, and how they are worked out.

use std::ops::Range;
use std::rc::Rc;

use super::operators::{self, Arithmetic, Comparison};
use super::{Name, Problem, Value, python};

#[derive(Clone, Debug)]
pub struct Expr {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    /// The whole text that `span` points into.
    pub(super) source: Rc<str>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Constant(Value),
    Variable(Name),
    /// An operation and what it works on, in the order of writing.
    Apply(Operation, Vec<Expr>),
}

#[derive(Clone, Debug)]
pub(super) enum Operation {
    Call(Name),
    Arithmetic(Arithmetic),
    Negate,
    Not,
    And,
    Or,
    /// A chain such as `0 < n <= 3`.
    Compare(Vec<Comparison>),
    /// `a if condition else b`.
    Choose,
    Index,
    Slice,
    /// The pieces of an f-string.
    Join,
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq)]
pub enum EvalError {
    /// A number or a text outgrew what lesson code can hold.
    Overflow(String),
    Invalid(String),
}

impl EvalError {
    pub fn message(self) -> String {
        let (Self::Overflow(message) | Self::Invalid(message)) = self;
        message
    }
}

/// What an expression needs from its surroundings.
pub trait Scope {
    /// Why evaluation ended early. The machine also stops here to make a call.
    type Stop: From<EvalError>;

    fn variable(&self, name: &str) -> Option<Value>;

    /// `site` tells one call in an expression from another.
    fn call(&mut self, site: usize, function: &str, arguments: Vec<Value>) -> Result<Value, Self::Stop>;

    /// The result of the call at `site`, if it has been made already.
    fn result(&self, _site: usize) -> Option<Value> {
        None
    }

    /// Told of each value that is worked out, so that work can be limited.
    fn count_work(&mut self, _value: &Value) {}
}

impl Expr {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        python::expression(text)
    }

    /// As it is written.
    pub fn text(&self) -> &str {
        &self.source[self.span.clone()]
    }

    pub(super) fn operands(&self) -> &[Self] {
        match &self.kind {
            Kind::Apply(_, operands) => operands,
            _ => &[],
        }
    }

    /// What tells this call from the others in its statement.
    pub fn site(&self) -> usize {
        self.span.start
    }

    pub fn is_call(&self) -> bool {
        matches!(self.kind, Kind::Apply(Operation::Call(_), _))
    }

    pub fn has_call(&self) -> bool {
        self.is_call() || self.operands().iter().any(Self::has_call)
    }

    /// Whether it can come out in two ways without an `if` statement.
    pub fn has_choice(&self) -> bool {
        matches!(self.kind, Kind::Apply(Operation::And | Operation::Or | Operation::Choose, _))
            || self.operands().iter().any(Self::has_choice)
    }

    /// Every variable and function that is named, in the order of writing.
    pub fn names(&self) -> Vec<&str> {
        let own = match &self.kind {
            Kind::Variable(name) | Kind::Apply(Operation::Call(name), _) => Some(&**name),
            _ => None,
        };
        own.into_iter().chain(self.operands().iter().flat_map(Self::names)).collect()
    }

    /// The first number that is written out, such as the 4 in `move(4, A, C, B)`.
    pub fn first_number(&self) -> Option<i128> {
        match &self.kind {
            Kind::Constant(Value::Int(number)) => Some(*number),
            _ => self.operands().iter().find_map(Self::first_number),
        }
    }

    /// The two sides of a comparison such as `n == 1`.
    pub fn compared(&self) -> Option<(&Self, &Self)> {
        match (&self.kind, self.operands()) {
            (Kind::Apply(Operation::Compare(_), _), [left, right]) => Some((left, right)),
            _ => None,
        }
    }

    /// Reads the chosen bare names as if they stood in quotes.
    pub(super) fn quote_names(&mut self, chosen: &impl Fn(&str) -> bool) {
        match &mut self.kind {
            Kind::Variable(name) if chosen(name) => self.kind = Kind::Constant(Value::Str(name.clone())),
            Kind::Apply(_, operands) => operands.iter_mut().for_each(|operand| operand.quote_names(chosen)),
            _ => {}
        }
    }

    /// The text with known values put in: `n * factorial(n - 1)` becomes `3 * 2`.
    pub fn with_values(
        &self,
        variable: &impl Fn(&str) -> Option<Value>,
        result: &impl Fn(usize) -> Option<Value>,
    ) -> String {
        let known = match &self.kind {
            Kind::Variable(name) => variable(name),
            Kind::Apply(Operation::Call(_), _) => result(self.span.start),
            _ => None,
        };
        if let Some(value) = known {
            return value.quoted();
        }
        let mut text = String::new();
        let mut copied = self.span.start;
        for operand in self.operands().iter().filter(|operand| !matches!(operand.kind, Kind::Constant(_))) {
            text += &self.source[copied..operand.span.start];
            text += &operand.with_values(variable, result);
            copied = operand.span.end;
        }
        text + &self.source[copied..self.span.end]
    }

    pub fn evaluate<S: Scope>(&self, scope: &mut S) -> Result<Value, S::Stop> {
        let value = match &self.kind {
            Kind::Constant(value) => value.clone(),
            Kind::Variable(name) => scope
                .variable(name)
                .ok_or_else(|| EvalError::Invalid(format!("`{name}` is used before it has a value")))?,
            Kind::Apply(operation, operands) => self.apply(operation, operands, scope)?,
        };
        scope.count_work(&value);
        Ok(value)
    }

    fn apply<S: Scope>(
        &self,
        operation: &Operation,
        operands: &[Self],
        scope: &mut S,
    ) -> Result<Value, S::Stop> {
        let known = matches!(operation, Operation::Call(_)).then(|| scope.result(self.span.start)).flatten();
        if let Some(result) = known {
            return Ok(result);
        }
        let mut operand = |index: usize| operands[index].evaluate(scope);
        Ok(match operation {
            Operation::Call(function) => {
                let mut arguments = Vec::with_capacity(operands.len());
                for index in 0..operands.len() {
                    arguments.push(operand(index)?);
                }
                scope.call(self.span.start, function, arguments)?
            }
            Operation::Arithmetic(operator) => operator.apply(&operand(0)?, &operand(1)?)?,
            Operation::Negate => Arithmetic::Subtract.apply(&Value::Int(0), &operand(0)?)?,
            Operation::Not => Value::Bool(!operand(0)?.is_true()),
            Operation::And | Operation::Or => {
                let decides = matches!(operation, Operation::Or);
                let mut value = operand(0)?;
                for index in 1..operands.len() {
                    if value.is_true() == decides {
                        break;
                    }
                    value = operand(index)?;
                }
                value
            }
            Operation::Compare(comparisons) => {
                let mut left = operand(0)?;
                for (index, comparison) in comparisons.iter().enumerate() {
                    let right = operand(index + 1)?;
                    if !comparison.holds(&left, &right)? {
                        return Ok(Value::Bool(false));
                    }
                    left = right;
                }
                Value::Bool(true)
            }
            Operation::Choose => {
                let chosen = if operand(1)?.is_true() { 0 } else { 2 };
                operand(chosen)?
            }
            Operation::Index => operators::index(&operand(0)?, &operand(1)?)?,
            Operation::Slice => operators::slice(&operand(0)?, &operand(1)?, &operand(2)?, &operand(3)?)?,
            Operation::Join => {
                let pieces: Vec<Value> = (0..operands.len()).map(operand).collect::<Result<_, _>>()?;
                operators::text(pieces.iter().map(Value::to_string).collect())?
            }
        })
    }
}
