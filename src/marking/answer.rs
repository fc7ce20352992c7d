//! What was found of one student's answer to one question.

use crate::check::{Judgement, Report};
use crate::judging::Assessment;
use crate::lesson::{Grade, Lesson};

/// A student's verdict is the last of these that any of their answers has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    NotRecursive,
    Wrong,
    NeedsReview,
    Missing,
}

pub struct Answer {
    pub verdict: Verdict,
    pub evidence: Evidence,
    /// The paths of the files that were read for it. The evidence is about the first.
    pub files: Vec<String>,
    pub notes: Vec<Note>,
}

pub enum Evidence {
    Function(Box<Assessment>),
    Hanoi(Box<Report>),
    /// For an exercise with `move_disk`.
    Solver(Box<Grade>),
    /// With a loop, in an exercise that allows one.
    Passes,
    Doubt(Doubt),
    /// The student answered other questions, and not this one.
    LeftOut,
    NothingHandedIn,
}

/// Why a person must look at an answer.
pub enum Doubt {
    Empty,
    /// No file that could be read holds any code.
    NoCode,
    NoPython,
    NoSuchFunction {
        name: String,
        others: Vec<String>,
    },
    /// Each file, with its verdict.
    FilesDisagree(Vec<(String, Verdict)>),
    TooManyFiles {
        most: usize,
    },
    /// What was read is not right, but another file could not be read.
    MayBeElsewhere,
    /// The file is not UTF-8, and its code has letters that were lost.
    LostLetters,
    /// Only `--run` runs this language.
    NeedsRun {
        language: &'static str,
    },
    UnknownLanguage,
    /// With the system's own words.
    CannotRun(String),
    /// It solves this number, and could not be given another.
    TooFewDisks(u8),
    /// It solves another number.
    NoMovesFor(u8),
    /// Its moves are right. Its language is not traced, and no function is seen to call itself.
    RecursionUnseen,
}

/// How a verdict was reached, where a reader would not expect it.
pub enum Note {
    SolvedSizes(Vec<u8>),
    /// It is right for this number, and could be given no other.
    OneSize(u8),
    RecursionUnused,
    ChangedNumber {
        line: usize,
    },
    /// Its function was judged alone, since the whole file ends as this report says.
    JudgedAlone(Box<Report>),
    RecursionReadFromText,
    /// A file that it imports was put after its last line.
    Joined {
        path: String,
    },
    Notebook,
    RunOutside,
    /// Real Python could run what the machine does not.
    TryRun,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::NotRecursive => "not-recursive",
            Self::Wrong => "wrong",
            Self::NeedsReview => "needs-review",
            Self::Missing => "missing",
        }
    }

    pub fn judgement(self) -> Judgement {
        match self {
            Self::Right => Judgement::Right,
            Self::NeedsReview => Judgement::Unknown,
            Self::NotRecursive | Self::Wrong | Self::Missing => Judgement::Wrong,
        }
    }
}

impl Answer {
    pub fn new(verdict: Verdict, evidence: Evidence) -> Self {
        Self { verdict, evidence, files: Vec::new(), notes: Vec::new() }
    }

    pub fn in_doubt(doubt: Doubt) -> Self {
        Self::new(Verdict::NeedsReview, Evidence::Doubt(doubt))
    }

    /// Likeliest first.
    pub fn mistakes(&self) -> Vec<&'static str> {
        match &self.evidence {
            _ if self.verdict != Verdict::Wrong => Vec::new(),
            Evidence::Function(assessment) => assessment.mistakes().iter().map(|it| it.name()).collect(),
            Evidence::Hanoi(report) if report.verdict().is_right() => vec!["extra-moves"],
            Evidence::LeftOut => vec!["left-out"],
            Evidence::Hanoi(report) => report.mistakes().iter().map(|it| it.name()).collect(),
            _ => Vec::new(),
        }
    }

    /// The one that teaches its likeliest mistake.
    pub fn lesson<'a>(&self, lessons: &'a [Lesson]) -> Option<&'a Lesson> {
        lessons.iter().find(|lesson| match &self.evidence {
            _ if self.verdict != Verdict::Wrong => false,
            Evidence::Function(found) => {
                found.mistakes().first().and_then(|it| it.lesson()) == Some(lesson.id())
            }
            Evidence::Hanoi(report) => report.mistakes().first().is_some_and(|&it| lesson.explains(it)),
            _ => false,
        })
    }

    pub fn line(&self) -> Option<usize> {
        match &self.evidence {
            Evidence::Function(assessment) => assessment.source_line(),
            Evidence::Hanoi(report) => report.source_line(),
            _ => None,
        }
    }
}
