//! What the tutor has seen in an answer. `words/grading.rs` has the sentences.

use crate::check::Mistake;
use crate::judging::Obstacle;
use crate::program::{Problem, Refusal, SourceLine};
use crate::puzzle::PegNames;

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    // An answer that is nearly right, or may be.
    RightWithoutRecursion,
    /// `are_right` if the lines name the right pegs in the right order.
    PrintsItsMoves {
        are_right: bool,
    },
    RightLineWithoutValues,
    RightArgumentsUnknownFunction,
    RightFormula,
    RightFramesNewestFirst,
    RightPegsUncheckedDisk,
    /// The line would be right if it were added before this one, and did not replace it.
    RightIfAdded {
        line: usize,
        code: String,
    },

    // An answer that cannot be judged.
    CannotRead(Instruction),
    /// An answer in code has no place in the given code.
    DoesNotFit(Instruction),
    OrderCannotRun,
    Untestable(Untestable),
    FormulaForNumber,
    RoleForPeg,
    PerhapsOption(usize),
    PegLetterInCode {
        is_in_function: bool,
    },

    // An answer that is wrong.
    /// `idea` is the author's name for the thought behind it.
    Wrong {
        idea: Option<String>,
    },
    Differs(Difference),
    /// `call` is the one to blame, if that was found.
    FallsShort {
        call: Option<String>,
        shortfall: Shortfall,
    },
    /// The kind of mistake that makes a solver's moves, and its line if the run leaves no doubt of that.
    SolverMistake(Mistake, Option<SourceLine>),
    TraceStopsBeforeAnswer,

    // What was done with an answer.
    TakenAsLine {
        line: usize,
        is_added: bool,
    },
    /// The lesson's own answer comes next, since what follows speaks of it.
    LessonAnswersOtherwise,
    /// The student's code is traced for this call. `disks` is `N`, if the code makes the call itself.
    OwnRun {
        call: String,
        disks: Option<u8>,
    },

    // The answer, when it is asked for.
    AnswerIs(String),
    AnswerFollows,
    NothingToRun,
    /// How to go on and get help, which differs from screen to screen.
    Controls,
    NoAttemptToRun,
}

/// Why an answer is not judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Feedback(Feedback),
    /// Why typed code cannot run, and that code.
    Problem(Problem, String),
}

impl From<Feedback> for Rejection {
    fn from(feedback: Feedback) -> Self {
        Self::Feedback(feedback)
    }
}

/// How to give an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Choose { options: usize },
    Number,
    Peg(PegNames),
    Move(PegNames),
    Solve(PegNames),
    Call { function: String, arguments: Vec<ArgumentKind> },
    StackByNames,
    StackByArguments,
    StackOfLists,
    Output,
    Value,
    Order { lines: usize },
    Fill { blanks: usize },
    Repair,
    Function,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArgumentKind {
    Number,
    Peg,
    Other,
}

/// Why code cannot be given its tests.
#[derive(Clone, Debug, PartialEq)]
pub enum Untestable {
    CannotBeCalled { call: String, cause: Refusal },
    TooMuchWork,
    Obstacle { why: Obstacle, test: Option<String> },
}

/// How a prediction differs from the right one, without giving that away.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    /// `asked` is what the right number counts, and `found` is where the run has the given one.
    Number {
        given: i128,
        asked: Option<Measure>,
        found: Option<Found>,
    },
    Peg(String),
    Disk {
        disk: u8,
        are_pegs_right: bool,
    },
    /// `from` is right, if it was given.
    Target {
        from: Option<String>,
        to: String,
    },
    Source(String),
    Value {
        are_items_right: bool,
    },
    FunctionName,
    Empty,
    TooShort,
    TooLong,
    WrongAfter {
        agreed: usize,
        of: Listed,
    },
}

/// Something about a run that is a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Calls,
    Moves,
    Frames,
    Result,
    Variable,
    Disk,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Total(Measure),
    /// A smaller call returns it.
    ResultOf(String),
}

/// What a prediction is a list of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    Arguments,
    Frames,
    Items,
}

/// How a call falls short of what it should do.
#[derive(Clone, Debug, PartialEq)]
pub enum Shortfall {
    Returns { wanted: String, found: String },
    Prints { wanted: Vec<String>, found: Vec<String> },
    Leaves(Vec<StrayDisk>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StrayDisk {
    pub disk: u8,
    pub wanted: String,
    pub found: String,
}
