//! The functions that need no frame: a few of Python's own, and helpers for holes.

use super::operators::{Comparison, characters, too_large, whole_number};
use super::{EvalError, Signature, Value};
use crate::english;

pub const BUILTINS: [Signature; 6] = [
    Signature::new("len", 1, 1),
    Signature::new("str", 1, 1),
    Signature::new("int", 1, 1),
    Signature::new("abs", 1, 1),
    Signature::new("min", 2, 2),
    Signature::new("max", 2, 2),
];

pub const HELPERS: [Signature; 3] =
    [Signature::new("tower", 1, 1), Signature::new("count", 2, 2), Signature::new("commas", 1, 1)];

pub fn builtin(function: &str, arguments: &[Value]) -> Result<Value, EvalError> {
    Ok(match (function, arguments) {
        ("len", [text]) => Value::Int(characters(text)?.len() as i128),
        ("str", [value]) => value.to_string().into(),
        ("int", [value]) => match value.as_str().and_then(|digits| digits.trim().parse().ok()) {
            Some(number) => Value::Int(number),
            None => Value::Int(whole_number(value)?),
        },
        ("abs", [number]) => Value::Int(whole_number(number)?.checked_abs().ok_or_else(too_large)?),
        ("min", [a, b]) => if Comparison::Less.holds(b, a)? { b } else { a }.clone(),
        ("max", [a, b]) => if Comparison::Greater.holds(b, a)? { b } else { a }.clone(),
        _ => return Err(EvalError::Invalid(format!("there is no function `{function}` here"))),
    })
}

/// A helper, or else a builtin.
pub fn helper(function: &str, arguments: &[Value]) -> Result<Value, EvalError> {
    Ok(match (function, arguments) {
        ("tower", [largest]) => english::tower(whole_number(largest)?).into(),
        ("count", [number, noun]) => english::count(whole_number(number)?, &noun.to_string()).into(),
        ("commas", [number]) => english::commas(whole_number(number)?).into(),
        _ => builtin(function, arguments)?,
    })
}
