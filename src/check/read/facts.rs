//! Why a text cannot be read.

use super::tokens::OutputLine;

const QUOTED_CHARACTERS: usize = 50;

/// The start of a line, and its number, counting from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

impl Quote {
    pub(super) fn of(line: &OutputLine) -> Self {
        let shown = line.text.trim().chars().filter(|&character| character != '\0');
        Self { line: line.number, text: shown.take(QUOTED_CHARACTERS).collect() }
    }
}

/// A `pattern` is how the likeliest moves are worded, as `--pattern` takes it.
/// `NoMoveMade` is only a prompt or a total of 0, as a right program prints for no disks.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Empty,
    NoMoveMade,
    OnlyACount,
    NoMoves,
    NotUtf8,
    SourceCode,
    /// A list was printed without its end.
    Shortened,
    Unproved {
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
    SizeInDoubt {
        solved: u8,
    },
    NothingFitsPattern,
    PatternFindsPegs(Vec<String>),
}

impl Unreadable {
    pub fn has_nothing_like_moves(&self) -> bool {
        matches!(self, Self::Empty | Self::NoMoveMade | Self::OnlyACount | Self::NoMoves)
    }
}
