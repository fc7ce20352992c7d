//! What the tutor has seen in an answer. `words/grading.rs` has the sentences.

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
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
    FormulaForNumber,
    RoleForPeg,
    PerhapsOption(usize),
    PegLetterInCode {
        is_in_function: bool,
    },

    // An answer that is wrong.
    PrintsInPlaceOfReturning,
    ReturnsInPlaceOfPrinting,
    /// `left == first or second`.
    BareValueAfterOr {
        left: String,
        first: String,
        second: String,
    },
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

    // Replies to commands.
    Help,
    NothingToRun,
    NoAttemptToRun,
    RunShowsAnswer,
}
