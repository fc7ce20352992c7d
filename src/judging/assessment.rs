//! All that is known of one file's answer to a task.

use super::cause::{Cause, Mistake};
use super::outcome::{Obstacle, Outcome, Shortfall};
use super::traps::Trap;
use crate::check::Judgement;
use crate::run::{Name, SourceLine, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    NotRecursive,
    Wrong,
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Assessment {
    pub verdict: Verdict,
    /// Empty if the file could not be loaded.
    pub tests: Vec<TestResult>,
    /// There if the verdict is `Unreadable`.
    pub obstacle: Option<Obstacle>,
    /// There if the verdict is `Wrong`.
    pub diagnosis: Option<Diagnosis>,
    pub remarks: Vec<Remark>,
    pub code: Vec<SourceLine>,
}

#[derive(Clone, Debug)]
pub struct TestResult {
    pub call: String,
    pub outcome: Outcome,
    /// The value that it should give, if it is judged by that.
    pub wanted: Option<Value>,
    pub calls: u128,
    pub(super) symptom: Symptom,
}

/// As much of a failure as two answers with the same mistake have in common.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Symptom {
    None,
    Gives {
        value: String,
        printed: String,
    },
    /// All runaways look alike but for the arguments that they run to.
    RunsTo(Vec<String>),
    Crashes,
    Stuck,
    Slow {
        branches: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// Which test it explains.
    pub test: usize,
    pub wrong_call: Option<WrongCall>,
    pub cause: Cause,
    pub line: Option<usize>,
    /// Whether a small change to that line alone was seen to make every test pass.
    pub is_line_proved: bool,
    pub proof: Vec<ProofLine>,
}

/// The deepest call that is known to be wrong.
#[derive(Clone, Debug)]
pub struct WrongCall {
    pub in_python: String,
    pub shown: String,
    /// Whether the test itself makes it, or code that is given.
    pub is_opening_call: bool,
    pub wanted: Option<Value>,
    pub shortfall: Shortfall,
}

/// A line of the short trace that bears a diagnosis out.
#[derive(Clone, Debug)]
pub struct ProofLine {
    pub depth: usize,
    pub line: Option<usize>,
    pub fact: Fact,
}

#[derive(Clone, Debug)]
pub enum Fact {
    Call(String),
    Test {
        condition: Name,
        holds: bool,
    },
    /// A call in one line. It `is_right` if the reference gave the same.
    Folded {
        call: String,
        result: Value,
        is_right: bool,
        is_dropped: bool,
    },
    Print(String),
    Return {
        working: Option<String>,
        value: Value,
        is_wrong: bool,
    },
    /// It comes to the end of its function, and so returns `None`.
    RunsOff {
        is_wrong: bool,
    },
    Error(String),
    /// So many lines are left out.
    Gap(usize),
    FillsStack,
    GoesRound,
    /// These two are about the one list that a result holds several times.
    KeepsList {
        call: String,
        is_again: bool,
    },
    ChangesList {
        call: String,
    },
}

/// Worth knowing, though no test fails for it.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    ChangesArgument {
        call: String,
        parameter: Name,
        left: Value,
    },
    /// Python takes the two as equal, as it does `True` and `1`.
    OtherType {
        call: String,
        wanted: Value,
        found: Value,
    },
    /// No recursive call had any effect on an answer.
    RecursionUnused {
        line: usize,
    },
    /// It names itself, but no test came to that line.
    NeverGetsToRecursion {
        function: Name,
    },
    ManyMoreCalls {
        call: String,
        enough: u128,
        found: u128,
    },
    Borrowed(Vec<Name>),
    /// Only in a wrong answer.
    Trap(Trap),
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::NotRecursive => "not-recursive",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }

    pub fn judgement(self) -> Judgement {
        match self {
            Self::Right => Judgement::Right,
            Self::NotRecursive | Self::Wrong => Judgement::Wrong,
            Self::Unreadable => Judgement::Unknown,
        }
    }
}

impl TestResult {
    pub fn shortfall(&self) -> Option<&Shortfall> {
        match &self.outcome {
            Outcome::Failed(shortfall) => Some(shortfall),
            _ => None,
        }
    }
}

impl Assessment {
    /// One test that fails settles it, whatever kept the others from being judged.
    pub(super) fn of(tests: Vec<TestResult>, recurses: bool, code: Vec<SourceLine>) -> Self {
        let obstacle = tests.iter().find_map(|test| match &test.outcome {
            Outcome::Unknown(why) => Some(why.clone()),
            _ => None,
        });
        let (verdict, obstacle) = if tests.iter().any(|test| test.shortfall().is_some()) {
            (Verdict::Wrong, None)
        } else if obstacle.is_some() {
            (Verdict::Unreadable, obstacle)
        } else if recurses {
            (Verdict::Right, None)
        } else {
            (Verdict::NotRecursive, None)
        };
        Self { verdict, tests, obstacle, diagnosis: None, remarks: Vec::new(), code }
    }

    pub fn unreadable(obstacle: Obstacle, source: &str) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            tests: Vec::new(),
            obstacle: Some(obstacle),
            diagnosis: None,
            remarks: Vec::new(),
            code: SourceLine::all_of(source),
        }
    }

    /// Whether two answers go wrong in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.tests.iter().map(|test| &test.symptom).eq(other.tests.iter().map(|test| &test.symptom))
    }

    pub fn passed(&self) -> usize {
        self.tests.iter().filter(|test| test.outcome == Outcome::Passed).count()
    }

    /// The first test that fails, without the value that it expects.
    pub fn failing_call(&self) -> Option<&str> {
        self.tests.iter().find(|test| test.shortfall().is_some()).map(|test| test.call.as_str())
    }

    pub fn wrong_call(&self) -> Option<&str> {
        Some(&self.diagnosis.as_ref()?.wrong_call.as_ref()?.in_python)
    }

    /// Likeliest first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.diagnosis.as_ref().map(|diagnosis| diagnosis.cause.mistakes()).unwrap_or_default()
    }

    pub fn source_line(&self) -> Option<usize> {
        match (&self.diagnosis, &self.obstacle) {
            (Some(diagnosis), _) => diagnosis.line,
            (_, obstacle) => obstacle.as_ref()?.line(),
        }
    }
}
