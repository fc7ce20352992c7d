//! How to give an answer. The sentences are Markdown.

use crate::english::count;
use crate::lesson::Instruction;
use crate::lesson::feedback::ArgumentKind;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Keyboard,
    Paper,
}

pub fn how_to_answer(instruction: &Instruction, medium: Medium) -> String {
    let (verb, small_verb) = if medium == Medium::Paper { ("Write", "write") } else { ("Type", "type") };
    match instruction {
        Instruction::Choose { options } => format!("{verb} a number from 1 to {options}."),
        Instruction::Number => format!("{verb} a number."),
        Instruction::Peg(names) => {
            let [a, b, c] = names.all();
            format!("{verb} {a}, {b} or {c}.")
        }
        Instruction::Solve(_) if medium == Medium::Paper => "List the moves.".into(),
        Instruction::Move(names) | Instruction::Solve(names) => {
            let [a, b, _] = names.all();
            format!("{verb} a move as two pegs: where from, then where to, like `{b} {a}`.")
        }
        Instruction::Call { function, arguments } => {
            let arguments: Vec<_> = arguments.iter().map(argument).collect();
            format!("{verb} the call with its values, in the form `{function}({})`.", arguments.join(", "))
        }
        Instruction::StackByNames => format!("{verb} the names of the functions, oldest call first."),
        Instruction::StackByArguments => {
            format!("{verb} the first argument of each call, oldest call first, like `9 8 7`.")
        }
        Instruction::StackOfLists => {
            format!("{verb} the first argument of each call, oldest call first, like `[8, 9] [9]`.")
        }
        Instruction::Output => format!("{verb} it all on one line, with spaces between."),
        Instruction::Value => {
            format!("{verb} the value as Python writes it, like `7`, `\"ab\"` or `[8, 9]`.")
        }
        Instruction::Order { lines } => {
            format!("{verb} the numbers 1 to {lines} in the order that the lines belong.")
        }
        Instruction::Fill { blanks: 1 } => format!("{verb} what goes in the blank."),
        Instruction::Fill { blanks } => {
            format!("{verb} what goes in the {blanks} blanks, with commas between.")
        }
        Instruction::Repair => format!(
            "{verb} the line's number and the new line, like `9 return n`. \
             To add a line, {small_verb} it like `add 9 return n`."
        ),
        Instruction::Function => {
            format!("{verb} the lines of the function, and an empty line when you are done.")
        }
    }
}

fn argument(kind: &ArgumentKind) -> &'static str {
    match kind {
        ArgumentKind::Number => "number",
        ArgumentKind::Peg => "peg",
        ArgumentKind::Other => "value",
    }
}

/// For an answer that has no place in the given code.
pub fn how_to_fit(instruction: &Instruction) -> String {
    match instruction {
        Instruction::Order { lines } => format!("Use each of the numbers 1 to {lines} once."),
        Instruction::Fill { blanks } => format!("Give {}, with commas between.", count(blanks, "answer")),
        _ => format!("Which line, and what should it be? {}", how_to_answer(instruction, Medium::Keyboard)),
    }
}
