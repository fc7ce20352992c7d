//! The functions that any hole can call: a few helpers, and some of Python's own.

use super::expr::HOLE_WORK;
use super::{EvalError, Signature, Value};
use crate::english;
use crate::runtime::{Arguments, Heap, library};

pub const HELPERS: [Signature; 3] =
    [Signature::new("tower", 1, 1), Signature::new("count", 2, 2), Signature::new("commas", 1, 1)];

const BUILTINS: [&str; 13] =
    ["len", "str", "int", "abs", "min", "max", "sum", "sorted", "list", "tuple", "repr", "round", "float"];

pub fn builtins() -> impl Iterator<Item = Signature<'static>> {
    BUILTINS.into_iter().filter_map(library::builtin).map(Signature::of_builtin)
}

/// A helper, or else a built-in.
pub fn helper(function: &str, arguments: &[Value]) -> Result<Value, EvalError> {
    Ok(match (function, arguments) {
        ("tower", [largest]) => english::tower(whole_number(largest)?).into(),
        ("count", [number, noun]) => english::count(whole_number(number)?, &noun.to_string()).into(),
        ("commas", [number]) => english::commas(whole_number(number)?).into(),
        _ => builtin(function, arguments)?,
    })
}

fn whole_number(value: &Value) -> Result<i128, EvalError> {
    value.as_int().ok_or_else(|| EvalError::NotWhole(value.shortened()))
}

fn builtin(function: &str, arguments: &[Value]) -> Result<Value, EvalError> {
    if let ("len", [Value::Data(data)]) = (function, arguments) {
        return Ok(Value::Int(data.length as i128));
    }
    let native = library::builtin(function).ok_or_else(|| EvalError::UnknownFunction(function.into()))?;
    let mut heap = Heap::new(HOLE_WORK);
    let values = arguments.iter().map(|argument| heap.restore(argument)).collect::<Result<Vec<_>, _>>()?;
    let result = native.call(&mut heap, Arguments::new(&values, &[]))?;
    Ok(heap.snapshot(result))
}
