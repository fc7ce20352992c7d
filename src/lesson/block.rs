//! The pieces that a lesson puts before a student.

use crate::machine::Machine;
use crate::program::{Problem, SourceLine};
use crate::puzzle::{PegNames, Position};
use crate::run::Excerpt;

#[derive(Clone)]
pub enum Block {
    /// Markdown.
    Text(String),
    /// Markdown, said in a certain way.
    Remark(Tone, String),
    Options(Vec<String>),
    Code(Machine),
    /// Code that an exercise speaks of by its line numbers.
    Lines(Vec<SourceLine>),
    /// What a run printed, or code as it is to be typed.
    Verbatim(Vec<String>),
    Pegs(Position, PegNames),
    Trace(Machine, Excerpt),
    /// A trace that waits after each move or print.
    Walk(Machine, Excerpt),
    /// These three show the moment that their machine stands at.
    Stack(Machine),
    Stepper(Machine),
    Fault(Machine),
    /// Why typed code cannot run, and that code.
    Problem(Problem, String),
}

impl Block {
    pub fn numbered(code: &str) -> Self {
        Self::Lines(
            (1..).zip(code.lines()).map(|(number, text)| SourceLine { number, text: text.into() }).collect(),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Heading,
    Question,
    Right,
    Wrong,
    Hint,
    Aside,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Block {
        Block::Remark(self, text.into())
    }
}
