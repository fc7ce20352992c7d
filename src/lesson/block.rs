//! The pieces that a lesson puts before a student.

use super::Note;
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
    Note(Note),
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
    pub fn tone(&self) -> Option<Tone> {
        match self {
            Self::Remark(tone, _) => Some(*tone),
            Self::Note(note) => tone_of(note),
            _ => None,
        }
    }

    /// The run that it shows, or shows the code of.
    pub fn run(&self) -> Option<&Machine> {
        match self {
            Self::Code(run) | Self::Stack(run) | Self::Stepper(run) | Self::Fault(run) => Some(run),
            Self::Trace(run, _) | Self::Walk(run, _) => Some(run),
            _ => None,
        }
    }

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
    /// Not yet right, and not a miss.
    Nearly,
    Wrong,
    Hint,
    Aside,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> Block {
        Block::Remark(self, text.into())
    }
}

impl From<Note> for Block {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

/// `None` for plain text.
fn tone_of(note: &Note) -> Option<Tone> {
    match note {
        Note::RightWithoutRecursion
        | Note::PrintsItsMoves { .. }
        | Note::RightLineWithoutValues
        | Note::RightArgumentsUnknownFunction
        | Note::RightFormula
        | Note::RightFramesNewestFirst
        | Note::RightPegsUncheckedDisk
        | Note::RightIfAdded { .. } => Some(Tone::Nearly),
        Note::PrintsInPlaceOfReturning
        | Note::ReturnsInPlaceOfPrinting
        | Note::BareValueAfterOr { .. }
        | Note::LessonAnswersOtherwise
        | Note::Help
        | Note::OwnRun { .. } => None,
        _ => Some(Tone::Aside),
    }
}
