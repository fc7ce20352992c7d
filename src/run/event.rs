//! What can happen in a run.

use std::rc::Rc;

use super::{Counter, Limit, Name, Unsupported, Value, Variable};
use crate::puzzle::{Illegal, Move, PegNames, StatedMove};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Nothing has happened yet.
    Start,
    /// The new frame is on top of the stack.
    Call,
    /// A frame that had left the stack unfinished is back on top.
    Resume,
    Cached(Rc<CachedCall>),
    /// The frame's last test came out this way.
    Test(bool),
    Move(Move),
    Print(Printed),
    /// The frame has left the stack with this result.
    Return(Value),
    /// The frame has left the stack in another way.
    Leave(Departure),
    Fault(Fault),
    /// An assignment, or a change to data. It comes only when it is asked for, and is not counted.
    Change(Rc<Change>),
}

impl Event {
    /// What counts this kind of event.
    pub fn counter(&self) -> Option<Counter> {
        match self {
            Self::Call => Some(Counter::Calls),
            Self::Move(_) => Some(Counter::Moves),
            Self::Print(_) => Some(Counter::Prints),
            Self::Return(_) => Some(Counter::Returns),
            _ => None,
        }
    }

    pub fn opens_frame(&self) -> bool {
        matches!(self, Self::Call | Self::Resume)
    }

    pub fn closes_frame(&self) -> bool {
        matches!(self, Self::Return(_) | Self::Leave(_))
    }
}

/// A call that a cache answered, so that it had no frame.
#[derive(Clone, Debug, PartialEq)]
pub struct CachedCall {
    pub name: Name,
    pub arguments: Vec<Variable>,
    pub result: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The line or the call that made the change, as it is written.
    pub code: Name,
    /// The variables that this starts from, as they are now.
    pub variables: Vec<Variable>,
}

/// One line of output, or a part of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Printed {
    pub text: String,
    pub ends_line: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    /// It hands over a value, and may be resumed.
    Yield(Value),
    /// It waits while other work runs, and may be resumed.
    Pause,
    /// This error ends it, in the language's own words.
    Raise(String),
}

/// Why a run ended before its time. The frames stay as they were when it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Illegal(StatedMove, Illegal),
    Unfinished,
    Runaway,
    /// In the language's own words.
    Error(String),
    BadMove(BadMove),
    /// It is no fault of the program's.
    Unsupported(Unsupported),
    Stopped(Stop),
}

/// What `move_disk` was given in place of a disk's number, or of one of these pegs.
#[derive(Clone, Debug, PartialEq)]
pub enum BadMove {
    NotADisk(String),
    NotAPeg(String, PegNames),
}

/// An end that is the tutor's doing, and says nothing against the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    RecordingFull {
        events: usize,
    },
    /// The recording was full, and later the program's stack was too.
    RanAwayUnrecorded,
    Time {
        seconds: u64,
    },
    Output {
        megabytes: u64,
    },
    Limit(Limit),
    /// The list of moves that it returns has more items than are kept of any data.
    LongResult {
        items: usize,
    },
    /// It asked for more input than it was given.
    NoInput,
    /// The recording breaks off, and nothing says why.
    Lost,
}
