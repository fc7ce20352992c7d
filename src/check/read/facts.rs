//! Why a text cannot be read, and what is worth saying of one that can.

use super::tokens::Line;

const QUOTED_CHARACTERS: usize = 50;

/// The start of a line, and its number, counting from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

impl Quote {
    pub(super) fn of(line: &Line) -> Self {
        let shown = line.text.trim().chars().filter(|&character| character != '\0');
        Self { line: line.number, text: shown.take(QUOTED_CHARACTERS).collect() }
    }
}

/// A `pattern` is how the likeliest moves are worded, as `--pattern` takes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Empty,
    /// Only a prompt or a total of 0, as a right program prints for no disks.
    NoMoveMade,
    OnlyACount,
    NoMoves,
    NotUtf8,
    SourceCode,
    Unproved {
        pattern: String,
    },
    FourthPeg {
        quote: Quote,
        pattern: String,
    },
    Stray {
        quote: Quote,
        pattern: String,
    },
    SeveralWordings {
        pattern: String,
    },
    DependsOnLine {
        quote: Quote,
        pattern: String,
    },
    PerfectBackwards {
        pattern: String,
    },
    DoubtfulNumbers {
        pattern: String,
    },
    SeveralRuns,
    /// The moves solve this many disks, but there may be more.
    SizeInDoubt {
        solved: u8,
    },
    NothingFitsPattern,
    PatternFindsPegs(Vec<String>),
    NoSuchGoal {
        given: String,
        names: Vec<String>,
    },
}

impl Unreadable {
    pub fn has_nothing_like_moves(&self) -> bool {
        matches!(self, Self::Empty | Self::NoMoveMade | Self::OnlyACount | Self::NoMoves)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Read {
        moves: u64,
        pattern: String,
        names: Vec<String>,
    },
    Commentary,
    NotAMove(Quote),
    DisksInferred(u8),
    OtherTotal {
        printed: u64,
        moves: u64,
    },
    LargestNeverMoves(u8),
    MovesFromLists,
    /// What the program said as it ended.
    EndedWithStatus(String),
    CrashedAfterwards(String),
    WaitsForInput,
    /// The opening call, where it was not the file's own.
    RunAs(String),
    GoalNotChecked,
    GivenInput(u8),
    OwnNumberOfDisks(u8),
    OneOfSeveralRuns {
        runs: usize,
        shown: usize,
    },
    NoRecursion,
}
