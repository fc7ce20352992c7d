//! How a program came to its end, and whose doing that was.

use super::stack_trace::{self, Place};
use crate::program::Refusal;
use crate::run::{Runaway, Stop, Unsupported};

/// What the usual languages say, in lower case, when the stack is full.
const STACK_IS_FULL: [&str; 5] =
    ["recursionerror", "stackoverflow", "stack overflow", "call stack size", "stack level too deep"];
/// When input has run out.
const NO_INPUT: [&str; 2] = ["eoferror", "nosuchelementexception"];
/// When a compiled program has gone on without its input, and has then crashed.
const PAST_THE_INPUT: &str = "after the end of its input";
/// When input or arguments are not what the program wants.
const OTHER_INPUT: [&str; 7] = [
    "usage:",
    "argv[",
    "to unpack",
    "inputmismatch",
    "invalid literal",
    "numberformat",
    "index 0 out of bounds for length 0",
];
const AN_ERROR: [&str; 3] = ["error", "exception", "panic"];
const LONGEST_CAUSE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// It chose to end with a status that is not 0. That is a crash only if the tower is not finished.
    Exited(Crash),
    Crashed(Crash),
    /// A crash that a full stack would explain, though nothing shows that it was one.
    MayHaveFilledItsStack(Crash),
    /// With all that the compiler said.
    Uncompiled(Crash),
    NeverStops(Endless),
    /// It says nothing against the program.
    Hindered(Hindrance),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    /// In the program's or its language's own words.
    pub said: String,
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Endless {
    /// With the reason, where its frames were seen.
    StackFull(Option<Box<Runaway>>),
    /// A full stack, with the call that a stack trace repeats.
    Repeats(Place),
    /// A loop at this line goes round with nothing changed.
    Loop { line: usize },
}

/// What the tutor did, or could not do, that keeps a program from being judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    Stopped(Stop),
    /// It failed, saying this, on the number that it was given unasked.
    MadeUpInput {
        disks: u8,
        said: String,
    },
    UnfitCall {
        call: String,
        is_guessed: bool,
        said: String,
    },
    NeverCalled,
    /// `--to` names none of its pegs.
    NoSuchGoal {
        given: String,
        names: Vec<String>,
    },
    /// The tutor's own machine does not run this.
    Unsupported {
        what: Unsupported,
        line: usize,
    },
    /// Nor this, which it sees before it starts. The line is `None` for the call that was given.
    Refused {
        refusal: Refusal,
        line: Option<usize>,
    },
    /// It needs another file, or a library that is not here. With all that the compiler said.
    NotBuilt(String),
    /// It needs something that is not here, such as a package or a browser. In its language's own words.
    Lacking(String),
    /// The file is a program, and was not run.
    SourceFile,
    ZipOrNotebook,
    /// In the system's own words.
    CannotOpen(String),
}

/// A program that ended badly, seen only from outside.
pub struct Failure<'a> {
    /// The system's words for how it ended.
    pub status: String,
    pub was_signalled: bool,
    /// Whether a full stack ends a program in this way.
    pub may_be_a_full_stack: bool,
    pub errors: &'a str,
    /// The number that the tutor chose to give it as input.
    pub made_up_input: Option<u8>,
    pub has_moves: bool,
}

impl Failure<'_> {
    pub fn ending(&self) -> Ending {
        let errors = self.errors.to_lowercase();
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
        let place = stack_trace::innermost(self.errors);
        let detail = match &place {
            Some(Place { file, line }) => format!("{file}:{line}"),
            None => self.status.clone(),
        };
        let said = match self.cause() {
            Some(line) => format!("{} ({detail})", line.chars().take(LONGEST_CAUSE).collect::<String>()),
            None => detail,
        };
        let line = place.map(|place| place.line);
        if !self.has_moves && errors.contains(PAST_THE_INPUT) {
            Ending::Hindered(Hindrance::Stopped(Stop::NoInput))
        } else if mentions(&STACK_IS_FULL) {
            let call = stack_trace::commonest(self.errors);
            Ending::NeverStops(call.map_or(Endless::StackFull(None), Endless::Repeats))
        } else if mentions(&NO_INPUT) {
            Ending::Hindered(Hindrance::Stopped(Stop::NoInput))
        } else if let Some(disks) = self.made_up_input.filter(|_| !self.has_moves && mentions(&OTHER_INPUT)) {
            Ending::Hindered(Hindrance::MadeUpInput { disks, said })
        } else if self.may_be_a_full_stack {
            Ending::MayHaveFilledItsStack(Crash { said, line })
        } else if self.was_signalled || mentions(&AN_ERROR) {
            Ending::Crashed(Crash { said, line })
        } else {
            Ending::Exited(Crash { said, line })
        }
    }

    /// The last line at the margin that speaks of an error, or else just the last. What is indented is a stack trace.
    fn cause(&self) -> Option<&str> {
        let lines =
            self.errors.lines().rev().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
        let speaks_of_error = |line: &&str| AN_ERROR.iter().any(|word| line.to_lowercase().contains(word));
        lines.clone().find(speaks_of_error).or(lines.clone().next()).map(without_javas_lead)
    }
}

fn without_javas_lead(line: &str) -> &str {
    let after_thread = line.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    after_thread.map(|(_, error)| error).or(line.strip_prefix("Caused by: ")).unwrap_or(line)
}
