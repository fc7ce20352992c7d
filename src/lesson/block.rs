//! The pieces that a lesson puts before a student.

use std::rc::Rc;

use super::feedback::{Feedback, Rejection};
use crate::judging::{Assessment, Remark};
use crate::machine::Machine;
use crate::program::Problem;
use crate::puzzle::{PegNames, Position};
use crate::run::Excerpt;

#[derive(Clone)]
pub enum Block {
    /// These four are the author's own Markdown.
    Text(String),
    Question(String),
    Hint(String),
    Options(Vec<String>),

    Feedback(Feedback),
    /// About typed code, whatever its verdict.
    Remark(Remark),
    Code(Machine),
    /// Code that an exercise speaks of by its line numbers.
    Numbered(String),
    /// Lines to put in order, under those that stay where they are.
    Shuffled {
        fixed: Vec<String>,
        lines: Vec<String>,
    },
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
    /// Why a typed function fails. With `names_mistake`, the lesson has no words of its own for that.
    Diagnosis {
        assessment: Rc<Assessment>,
        names_mistake: bool,
    },
    /// Why typed code cannot run, and that code.
    Problem(Problem, String),
}

impl Block {
    /// The run that it shows, or shows the code of.
    pub fn run(&self) -> Option<&Machine> {
        match self {
            Self::Code(run) | Self::Stack(run) | Self::Stepper(run) | Self::Fault(run) => Some(run),
            Self::Trace(run, _) | Self::Walk(run, _) => Some(run),
            _ => None,
        }
    }
}

impl From<Feedback> for Block {
    fn from(feedback: Feedback) -> Self {
        Self::Feedback(feedback)
    }
}

impl From<Rejection> for Block {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Feedback(feedback) => Self::Feedback(feedback),
            Rejection::Problem(problem, source) => Self::Problem(problem, source),
        }
    }
}
