//! What can be wrong with a lesson. `words/flaw.rs` has the sentences.

use std::ops::Range;

use super::feedback::{Instruction, Rejection, Untestable};
use super::query::QueryError;
use crate::program::Problem;
use crate::program::solvers::UnknownSolver;
use crate::puzzle::{BadPegNames, BadPosition};
use crate::run::Fault;

#[derive(Debug, PartialEq)]
pub struct Flaw {
    pub kind: Box<FlawKind>,
    /// In bytes of the lesson, or of its solver file.
    pub span: Range<usize>,
    /// The numbers that bring it about, if the part has others too.
    pub numbers: Vec<(String, i128)>,
    /// The file that it is in, if it is not in the lesson's own.
    pub solver_file: Option<SolverFile>,
}

#[derive(Debug, PartialEq)]
pub struct SolverFile {
    pub name: String,
    pub text: String,
}

/// Why a solver file cannot be opened, in the words of whoever opens files.
#[derive(Debug, PartialEq)]
pub struct CannotOpen(pub String);

#[derive(Debug, PartialEq)]
pub enum FlawKind {
    Yaml(YamlFlaw),
    /// In code, or in a hole.
    Code(Problem),

    // In the lesson as a whole.
    NoVersion,
    NewerVersion(u64),
    PartCount,
    EmptyTitle,
    MalformedId,
    RepeatedPartId(String),
    RepeatedLessonId(String),
    UnknownMistake(String),
    NotATruth,
    Minutes,
    PegNames(BadPegNames),
    SolverFile(CannotOpen),
    UnknownSolver(UnknownSolver),

    // In a part's numbers.
    NumberName(String),
    DisksOutOfRange(i128),
    NotWhole(String),
    DrawCount,

    // In its keys.
    EmptyPart,
    KeyWithoutKind {
        key: &'static str,
        kinds: Vec<&'static str>,
    },
    UnknownKind {
        name: String,
        kinds: Vec<&'static str>,
    },
    MissingKey(&'static str),
    NeedlessKey {
        kind: String,
        key: &'static str,
    },
    SolverBesideCode,
    UnknownLevel(String),
    UnknownIdea(String),
    Points,

    // In its run.
    Goal {
        middle: String,
        right: String,
    },
    NoCall,
    TooMuchWork,
    SolverFails {
        disks: u8,
        fault: Fault,
        moves_made: u128,
    },
    CannotCompute(QueryError),
    CannotShow(ShowError),

    // In its exercise.
    RepeatedOption,
    OptionIsOtherNumber(String),
    NeitherTrueNorFalse,
    RightOptions {
        right: usize,
        options: usize,
    },
    FixedAnswer,
    Position(BadPosition),
    SolvedPuzzle,
    LongPuzzle,
    TooFewLinesToOrder,
    NoBlank,
    AnswerDoesNotFit(Instruction),
    AnswerCannotRun(Problem),
    Unsolvable(Unsolvable),
    SolvedCode,

    // Found by grading the lesson's own answers.
    NotAnAnswer {
        answer: String,
        why: Box<Rejection>,
    },
    AnswerFails,
    MistakeIsRight,
    /// It gets the reply of the mistake with this index.
    MistakeIsLike(usize),

    // Found by changing its answers. These are only warnings.
    LineNeverRun(String),
    /// `call` shows that the change is wrong.
    WrongChangePasses {
        after: String,
        call: String,
    },
    ChangesNotTried,
}

/// Why an item of `show` or `then` cannot be shown.
#[derive(Debug, PartialEq)]
pub enum ShowError {
    UnknownThing { thing: String, known: &'static [&'static str] },
    UnknownSetting { thing: String, setting: String },
    NothingGiven,
    NotADepth(String),
    TraceLongerThan(usize),
    Query(QueryError),
}

/// Why an exercise's own answer cannot be the measure of others.
#[derive(Debug, PartialEq)]
pub enum Unsolvable {
    Untestable(Untestable),
    TooManyTests,
    NeverCalled,
    FailsOn { call: String },
    Query(QueryError),
}

/// What keeps a text from being read as YAML, or as what its author meant.
#[derive(Debug, PartialEq)]
pub enum YamlFlaw {
    /// `cause` is in the parser's words.
    Syntax {
        cause: String,
        likely: SyntaxSlip,
    },
    ControlCharacter(char),
    NoBreakSpace,
    SecondDocument,
    /// A first word that starts with this.
    DroppedWord(char),
    DeeperThan(usize),
    OverMegabytes(usize),
    MergeKey,
    RepeatedKey(String),
    CutAtHash,
    CutAtComma,
    UnknownKey {
        key: String,
        known: Vec<String>,
    },
    MissingKey(String),
    MapForText,
    ListForText,
    /// What was found and what was expected, in serde's words.
    WrongType(String),
    /// Any other complaint of serde's.
    Other(String),
}

#[derive(Debug, PartialEq)]
pub enum SyntaxSlip {
    Nesting,
    Tabs,
    CodeFence,
    TitleOnTop,
    Unknown,
}

impl Flaw {
    pub fn new(kind: FlawKind, span: Range<usize>) -> Self {
        Self { kind: Box::new(kind), span, numbers: Vec::new(), solver_file: None }
    }
}

impl From<Problem> for Flaw {
    fn from(problem: Problem) -> Self {
        let span = problem.span.clone();
        Self::new(FlawKind::Code(problem), span)
    }
}

impl From<QueryError> for ShowError {
    fn from(error: QueryError) -> Self {
        Self::Query(error)
    }
}
