//! What is worth saying beside a verdict.

use crate::run::{LostResult, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Read {
        moves: u64,
        pattern: String,
        names: Vec<String>,
    },
    Commentary,
    CountsFromZero,
    /// A line that names two pegs, with its number.
    NotAMove {
        line: usize,
        text: String,
    },
    DisksInferred(u8),
    OtherTotal {
        printed: u64,
        moves: u64,
    },
    LargestNeverMoves(u8),
    MovesFromLists,
    MovesOnStandardError,
    /// What the program said as it ended.
    EndedWithStatus(String),
    CrashedAfterwards(String),
    WaitsForInput,
    /// The opening call, where it was not the file's own.
    RunAs(String),
    GoalNotChecked,
    GivenInput(u8),
    OwnNumberOfDisks(u8),
    /// It made the same moves when it was handed another number.
    IgnoresTheNumber,
    MayBeAFullStack,
    OneOfSeveralRuns {
        runs: usize,
        shown: usize,
    },
    NoRecursion,
    LostResult(LostResult),
    /// A recursive call gives no value for a parameter that had one in the opening call.
    MissingArgument {
        line: usize,
        parameter: Name,
        shown: Name,
    },
    RecursionError,
    /// It shows no moves, so it may be some other homework.
    MayNeedTests,
    NotRecorded(Unrecorded),
    OnlyThisFile,
}

/// Why a program that ran has no recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unrecorded {
    Threads,
    Output,
    Code,
    OtherFiles,
}
