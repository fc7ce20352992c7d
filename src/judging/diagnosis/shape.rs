//! What can be told of a function from its operations, whichever of them ran; and the size of a problem.

use crate::program::{Action, Code, DataOp, Function, Name, Op};
use crate::run::Value;

/// How many conditions it tests on the ways to a `return` that pass no call of the `recursive` functions.
///
/// `None` if there is no such way, and so no base case.
pub fn base_conditions(function: &Function, code: &Code, recursive: &[Name]) -> Option<usize> {
    let is_recursive = |name: &Name| recursive.contains(name) || *name == function.name;
    let mut comes_from: Vec<Vec<usize>> = vec![Vec::new(); function.ops.len()];
    let (mut unseen, mut returns) = (vec![0], Vec::new());
    while let Some(at) = unseen.pop() {
        let next = match function.ops[at] {
            Op::LoadGlobal(global) if is_recursive(&code.globals[global].name) => continue,
            Op::LoadCell(slot) if is_recursive(&function.slots[slot].name) => continue,
            Op::Method(method) if is_recursive(&function.attributes[method].name) => continue,
            Op::Data(DataOp::Raise(_)) => continue,
            Op::Return => {
                returns.push(at);
                continue;
            }
            Op::Jump(target) => vec![target],
            Op::JumpIfFalse(target) | Op::JumpIfTrue(target) | Op::Next(target) => vec![target, at + 1],
            _ => vec![at + 1],
        };
        for next in next {
            if comes_from[next].is_empty() && next > 0 {
                unseen.push(next);
            }
            comes_from[next].push(at);
        }
    }
    if returns.is_empty() {
        return None;
    }
    let (mut unseen, mut conditions) = (returns, 0);
    let mut is_counted = vec![false; function.ops.len()];
    while let Some(at) = unseen.pop() {
        if !std::mem::replace(&mut is_counted[at], true) {
            conditions += usize::from(matches!(function.ops[at], Op::JumpIfFalse(_) | Op::JumpIfTrue(_)));
            unseen.extend(&comes_from[at]);
        }
    }
    Some(conditions)
}

pub fn returns_values(function: &Function) -> bool {
    function
        .statements
        .iter()
        .any(|statement| matches!(&statement.action, Action::Return(pieces) if !pieces.is_empty()))
}

pub fn has_loop(function: &Function) -> bool {
    (0..).zip(&function.ops).any(|(at, op)| matches!(*op, Op::Jump(target) if target <= at))
}

/// Whether any `if` in it looks at the parameter in this place.
pub fn tests_parameter(function: &Function, place: usize) -> bool {
    let Some(parameter) = function.slots.get(place) else { return false };
    let mut statements = function.statements.iter();
    statements.any(
        |statement| matches!(&statement.action, Action::Test(test) if test.names.contains(&parameter.name)),
    )
}

pub fn first_test_line(function: &Function) -> Option<usize> {
    let mut statements = function.statements.iter();
    statements.find(|statement| matches!(statement.action, Action::Test(_))).map(|statement| statement.line)
}

/// A number's own size, or the length of anything else.
pub fn size(value: &Value) -> Option<i128> {
    match value {
        Value::Int(number) => Some(*number),
        Value::Str(text) => Some(text.chars().count() as i128),
        Value::Data(data) => Some(data.length as i128),
        _ => None,
    }
}
