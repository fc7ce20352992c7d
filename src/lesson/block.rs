//! The pieces that a lesson puts before a student.

use crate::machine::{Excerpt, Machine};
use crate::program::{Problem, Program, SourceLine};
use crate::puzzle::{PegNames, Position};

#[derive(Clone)]
pub enum Block {
    /// Markdown.
    Text(String),
    /// Markdown, said in a certain way.
    Remark(Tone, String),
    Options(Vec<String>),
    Code(Program),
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
