//! How one test, or one call, came out.

use crate::program::{Problem, Refusal};
use crate::run::{Name, Stop, Unsupported, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed(Shortfall),
    Unknown(Obstacle),
}

/// How a call falls short of what it should do.
#[derive(Clone, Debug, PartialEq)]
pub enum Shortfall {
    Returns {
        wanted: Value,
        found: Value,
    },
    /// A test that is a condition is false.
    DoesNotHold,
    Prints {
        wanted: String,
        found: String,
    },
    Leaves {
        parameter: Name,
        wanted: Value,
        found: Value,
    },
    /// In Python's words.
    Crashes(String),
    RunsAway,
    Stuck,
    /// These two are faults only in a task that asks for speed.
    TooManyCalls {
        enough: u128,
        found: u128,
    },
    TooSlow,
}

/// Why the tutor cannot tell. None of these is held against the function.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    CannotOpen(String),
    Refused {
        refusal: Refusal,
        line: usize,
    },
    Unsupported {
        what: Unsupported,
        line: Option<usize>,
    },
    /// `near` is the file's function with the likest name.
    NoFunction {
        name: String,
        near: Option<String>,
    },
    /// The function needs a name, and the statement that defines it did not finish.
    NotDefined {
        name: String,
        line: usize,
        error: Option<String>,
    },
    /// The test's own code ends in this error.
    TestFails(String),
    AsksForInput {
        line: Option<usize>,
    },
    Stopped {
        stop: Stop,
        line: Option<usize>,
    },
    CannotCompare,
}

impl Obstacle {
    pub(super) fn refused(problem: &Problem, source: &str) -> Self {
        let line = source[..source.floor_char_boundary(problem.span.start)].matches('\n').count() + 1;
        Self::Refused { refusal: problem.refusal.clone(), line }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Refused { line, .. } | Self::NotDefined { line, .. } => Some(*line),
            Self::Unsupported { line, .. } | Self::AsksForInput { line } | Self::Stopped { line, .. } => {
                *line
            }
            _ => None,
        }
    }
}
