//! The expression in a hole, and how it is worked out.
//!
//! A hole sees copies of a run's values, so it can never change the run.

use std::ops::Range;

use super::{Name, Value};
use crate::runtime::{self, Arguments, Attribute, Comparison, Conversion, Heap, Operator, Sign, Stop};

/// The most work that one hole may do.
pub const HOLE_WORK: u64 = 200_000;

#[derive(Clone, Debug)]
pub struct Expr {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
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
    Method(Name),
    Field(Name),
    Arithmetic(Operator),
    Sign(Sign),
    Not,
    And,
    Or,
    /// A chain such as `0 < n <= 3`.
    Compare(Vec<Comparison>),
    /// `a if condition else b`.
    Choose,
    Index,
    Slice,
    List,
    Tuple,
    /// A value and its spec.
    Format(Conversion),
    /// The pieces of an f-string.
    Join,
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq)]
pub enum EvalError {
    /// In CPython's own words.
    Python(String),
    TooLarge,
    NotInHole,
    Unset(String),
    NotWhole(String),
    UnknownFunction(String),
}

impl From<Box<Stop>> for EvalError {
    fn from(stop: Box<Stop>) -> Self {
        match *stop {
            Stop::Error(error) => Self::Python(error.to_string()),
            Stop::Limit(_) => Self::TooLarge,
            Stop::Unsupported(_) | Stop::Ask(_) => Self::NotInHole,
        }
    }
}

/// What an expression needs from its surroundings.
pub trait Scope {
    /// Why evaluation ended early.
    type Stop: From<EvalError>;

    fn variable(&self, name: &str) -> Option<Value>;

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Result<Value, Self::Stop>;
}

impl Expr {
    pub(super) fn operands(&self) -> &[Self] {
        match &self.kind {
            Kind::Apply(_, operands) => operands,
            _ => &[],
        }
    }

    /// Every variable and function that is named, in the order of writing.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        if let Kind::Variable(name) | Kind::Apply(Operation::Call(name), _) = &self.kind {
            names.push(&**name);
        }
        names.extend(self.operands().iter().flat_map(Self::names));
        names
    }

    /// The first number that is written out, such as the 4 in `move(4, A, C, B)`.
    pub fn first_number(&self) -> Option<i128> {
        match &self.kind {
            Kind::Constant(Value::Int(number)) => Some(*number),
            Kind::Apply(Operation::List | Operation::Tuple, _) => None,
            _ => self.operands().iter().find_map(Self::first_number),
        }
    }

    pub fn evaluate<E: From<EvalError>>(&self, scope: &mut dyn Scope<Stop = E>) -> Result<Value, E> {
        // Passing these through a heap would only lose the parts of data that were left out.
        match &self.kind {
            Kind::Constant(value) => Ok(value.clone()),
            Kind::Variable(name) => {
                Ok(scope.variable(name).ok_or_else(|| EvalError::Unset(name.to_string()))?)
            }
            Kind::Apply(Operation::Call(function), operands) => {
                let arguments =
                    operands.iter().map(|operand| operand.evaluate(scope)).collect::<Result<_, _>>()?;
                scope.call(function, arguments)
            }
            Kind::Apply(..) => {
                let mut evaluation = Evaluation { heap: Heap::new(HOLE_WORK), scope };
                let value = evaluation.of(self)?;
                checked(evaluation.heap.spend(0))?;
                Ok(evaluation.heap.snapshot(value))
            }
        }
    }
}

fn checked<T>(outcome: runtime::Outcome<T>) -> Result<T, EvalError> {
    Ok(outcome?)
}

struct Evaluation<'a, E> {
    heap: Heap,
    scope: &'a mut dyn Scope<Stop = E>,
}

impl<E: From<EvalError>> Evaluation<'_, E> {
    fn of(&mut self, expr: &Expr) -> Result<runtime::Value, E> {
        checked(self.heap.spend(1))?;
        match &expr.kind {
            Kind::Constant(_) | Kind::Variable(_) | Kind::Apply(Operation::Call(_), _) => {
                Ok(checked(self.heap.restore(&expr.evaluate(self.scope)?))?)
            }
            Kind::Apply(Operation::And, operands) => self.first_that_is(false, operands),
            Kind::Apply(Operation::Or, operands) => self.first_that_is(true, operands),
            Kind::Apply(Operation::Compare(comparisons), operands) => self.chain(comparisons, operands),
            Kind::Apply(Operation::Choose, operands) => {
                let condition = self.of(&operands[1])?;
                let chosen = if checked(self.heap.is_true(condition))? { 0 } else { 2 };
                self.of(&operands[chosen])
            }
            Kind::Apply(operation, operands) => {
                let values = operands.iter().map(|operand| self.of(operand)).collect::<Result<_, _>>()?;
                Ok(checked(apply(&mut self.heap, operation, values))?)
            }
        }
    }

    /// Or else the last.
    fn first_that_is(&mut self, truth: bool, operands: &[Expr]) -> Result<runtime::Value, E> {
        let mut value = runtime::Value::None;
        for operand in operands {
            value = self.of(operand)?;
            if checked(self.heap.is_true(value))? == truth {
                break;
            }
        }
        Ok(value)
    }

    fn chain(&mut self, comparisons: &[Comparison], operands: &[Expr]) -> Result<runtime::Value, E> {
        let mut left = self.of(&operands[0])?;
        for (&comparison, operand) in comparisons.iter().zip(&operands[1..]) {
            let right = self.of(operand)?;
            if checked(self.heap.compare(comparison, left, right))? != runtime::Value::True {
                return Ok(false.into());
            }
            left = right;
        }
        Ok(true.into())
    }
}

/// An operation that needs all its operands.
fn apply(
    heap: &mut Heap,
    operation: &Operation,
    values: Vec<runtime::Value>,
) -> runtime::Outcome<runtime::Value> {
    match operation {
        Operation::Arithmetic(operator) => heap.operate(*operator, values[0], values[1], false),
        Operation::Sign(sign) => heap.signed(*sign, values[0]),
        Operation::Not => Ok((!heap.is_true(values[0])?).into()),
        Operation::Index => heap.item(values[0], values[1]),
        Operation::Slice => heap.slice(values[0], [values[1], values[2], values[3]]),
        Operation::List => Ok(heap.list(values)),
        Operation::Field(name) => heap.attribute(values[0], &Attribute::new(name)),
        Operation::Method(name) => match heap.method(values[0], &Attribute::new(name))? {
            (runtime::Value::Native(method), own) if own == values[0] => {
                method.call(heap, Arguments::new(&values, &[]))
            }
            _ => Err(Stop::unsupported(&**name)),
        },
        Operation::Format(conversion) => heap.format_to_text(values[0], *conversion, values[1]),
        Operation::Join => heap.join(&values),
        _ => Ok(heap.tuple(values)),
    }
}
