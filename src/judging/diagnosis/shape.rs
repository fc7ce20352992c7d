//! What can be told of a function from its operations, whichever of them ran.

use crate::program::{Action, Code, Function, Name, Op};

/// How many of its `return`s can be reached without calling one of the `recursive` functions.
pub fn base_cases(function: &Function, code: &Code, recursive: &[Name]) -> usize {
    let is_recursive = |name: &Name| recursive.contains(name) || *name == function.name;
    let (mut is_seen, mut unseen, mut count) = (vec![false; function.ops.len()], vec![0], 0);
    while let Some(at) = unseen.pop() {
        if std::mem::replace(&mut is_seen[at], true) {
            continue;
        }
        match function.ops[at] {
            Op::LoadGlobal(global) if is_recursive(&code.globals[global].name) => {}
            Op::LoadCell(slot) if is_recursive(&function.slots[slot].name) => {}
            Op::Method(method) if is_recursive(&function.attributes[method].name) => {}
            Op::Return => count += 1,
            Op::Jump(target) => unseen.push(target),
            Op::JumpIfFalse(target) | Op::JumpIfTrue(target) | Op::Next(target) => {
                unseen.extend([target, at + 1])
            }
            _ => unseen.push(at + 1),
        }
    }
    count
}

pub fn returns_values(function: &Function) -> bool {
    function
        .statements
        .iter()
        .any(|statement| matches!(&statement.action, Action::Return(pieces) if !pieces.is_empty()))
}

pub fn first_test_line(function: &Function) -> Option<usize> {
    let mut statements = function.statements.iter();
    statements.find(|statement| matches!(statement.action, Action::Test(_))).map(|statement| statement.line)
}
