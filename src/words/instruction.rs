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
    match medium {
        Medium::Keyboard => at_the_keyboard(instruction),
        Medium::Paper => on_paper(instruction),
    }
}

fn on_paper(instruction: &Instruction) -> String {
    match instruction {
        Instruction::Choose { .. } => "Circle one answer.".into(),
        Instruction::Number => "Write a number.".into(),
        Instruction::Peg(_) => "Name the peg.".into(),
        Instruction::Move(_) => "Say from which peg, and to which.".into(),
        Instruction::Solve(_) => "List the moves. For each, say from which peg, and to which.".into(),
        Instruction::Call { .. } => "Write the call, with the value of each argument.".into(),
        Instruction::StackByNames | Instruction::StackByArguments | Instruction::StackOfLists => {
            "List the calls, oldest first.".into()
        }
        Instruction::Output => "Write the whole answer, in order.".into(),
        Instruction::Value => "Write the value as Python would.".into(),
        Instruction::Order { .. } => "Write the numbers of the lines, in the order that they belong.".into(),
        Instruction::Fill { blanks: 1 } => "Write what goes in the blank.".into(),
        Instruction::Fill { .. } => "Write what goes in each blank, in order.".into(),
        Instruction::Repair => "Write the new line, and say where it goes.".into(),
        Instruction::Function => "Write the function.".into(),
    }
}

fn at_the_keyboard(instruction: &Instruction) -> String {
    match instruction {
        Instruction::Choose { options } => format!("Type a number from 1 to {options}."),
        Instruction::Number => "Type a number.".into(),
        Instruction::Peg(names) => {
            let [a, b, c] = names.all();
            format!("Type {a}, {b} or {c}.")
        }
        Instruction::Move(names) | Instruction::Solve(names) => {
            let [a, b, _] = names.all();
            format!("Type a move as two pegs: where from, then where to, like `{b} {a}`.")
        }
        Instruction::Call { function, arguments } => {
            let arguments: Vec<_> = arguments.iter().map(argument).collect();
            format!("Type the call with its values, in the form `{function}({})`.", arguments.join(", "))
        }
        Instruction::StackByNames => "Type the names of the functions, oldest call first.".into(),
        Instruction::StackByArguments => {
            "Type the first argument of each call, oldest call first, like `9 8 7`.".into()
        }
        Instruction::StackOfLists => {
            "Type the first argument of each call, oldest call first, like `[8, 9] [9]`.".into()
        }
        Instruction::Output => "Type it all on one line, with spaces between.".into(),
        Instruction::Value => "Type the value as Python writes it, like `7`, `\"ab\"` or `[8, 9]`.".into(),
        Instruction::Order { lines } => {
            format!("Type the numbers 1 to {lines} in the order that the lines belong.")
        }
        Instruction::Fill { blanks: 1 } => "Type what goes in the blank.".into(),
        Instruction::Fill { blanks } => {
            format!("Type what goes in the {blanks} blanks, with commas between.")
        }
        Instruction::Repair => "Type the line's number and the new line, like `9 return n`. \
             To add a line, type it like `add 9 return n`."
            .into(),
        Instruction::Function => {
            "Type the lines of the function, and an empty line when you are done.".into()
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
