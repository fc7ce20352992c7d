//! What a run is a run of: the code and, if it has one, the puzzle.

use super::{Frame, Value, Variable};
use crate::puzzle::{Peg, Puzzle};

#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// The code as it is shown.
    pub listing: Vec<SourceLine>,
    /// What the code says of itself, shown above a trace.
    pub legend: Option<String>,
    /// The lines that are numbered phases, with their numbers.
    pub phases: Vec<(usize, u8)>,
    /// The lines of the top level that use a given name such as `N`, with the values put in.
    pub filled_lines: Vec<(usize, String)>,
    pub puzzle: Option<Puzzle>,
}

#[derive(Clone, Debug)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

impl Subject {
    /// Empty if there is no such line.
    pub fn line(&self, number: usize) -> &str {
        self.listing.iter().find(|line| line.number == number).map_or("", |line| &line.text)
    }

    pub fn phase_at(&self, line: usize) -> Option<u8> {
        self.phases.iter().find(|(at, _)| *at == line).map(|(_, phase)| *phase)
    }

    /// The peg that a text names.
    pub fn peg(&self, value: &Value) -> Option<Peg> {
        self.puzzle.as_ref()?.names.find_exactly(value.as_str()?)
    }

    /// A value as it is shown: pegs go without quotes, and a long value is shortened.
    pub fn show(&self, value: &Value) -> String {
        if self.peg(value).is_some() { value.to_string() } else { value.shortened() }
    }

    /// A variable's value, or the name of the peg that it stands for.
    pub fn show_variable(&self, variable: &Variable) -> String {
        match (&self.puzzle, variable.peg) {
            (Some(puzzle), Some(peg)) => puzzle.names[peg].into(),
            _ => variable.value.shortened(),
        }
    }

    /// `move(3, A, C, B)`.
    pub fn show_call(&self, frame: &Frame) -> String {
        self.show_call_of(&frame.name, &frame.arguments)
    }

    pub fn show_call_of(&self, name: &str, arguments: &[Variable]) -> String {
        let shown = arguments.iter().filter(|argument| !argument.is_implied);
        let shown: Vec<String> = shown.map(|argument| self.show_variable(argument)).collect();
        format!("{name}({})", shown.join(", "))
    }
}
