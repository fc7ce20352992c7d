//! How some code came out in each test of an exercise.

use super::function_tests::FunctionTests;
use super::program_tests::{ProgramTests, are_alike};
use crate::judging::{Assessment, Remark};
use crate::lesson::block::Block;
use crate::lesson::feedback::Feedback;
use crate::machine::Machine;
use crate::program::Program;

pub enum Trial<'a> {
    Function { tests: &'a FunctionTests, assessment: Box<Assessment>, source: String, program: Program },
    Program { tests: &'a ProgramTests, runs: Vec<Machine> },
}

impl Trial<'_> {
    pub fn is_passed(&self) -> bool {
        match self {
            Self::Function { assessment, .. } => assessment.passed() == assessment.tests.len(),
            Self::Program { tests, runs } => tests.are_passed_in(runs),
        }
    }

    /// Whether the solution recurses in some test, and this code in none.
    pub fn lacks_recursion(&self) -> bool {
        match self {
            Self::Function { tests, assessment, .. } => tests.lacks_recursion(assessment),
            Self::Program { tests, runs } => tests.lacks_recursion(runs),
        }
    }

    /// What a right function does that its author may not mean.
    pub fn remarks(&self) -> impl Iterator<Item = &Remark> {
        let all = match self {
            Self::Function { assessment, .. } => &assessment.remarks[..],
            Self::Program { .. } => &[],
        };
        all.iter()
            .filter(|remark| matches!(remark, Remark::ChangesArgument { .. } | Remark::OtherType { .. }))
    }

    /// Whether two answers go wrong in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Function { assessment: one, .. }, Self::Function { assessment: other, .. }) => {
                one.is_like(other)
            }
            (Self::Program { runs: one, .. }, Self::Program { runs: other, .. }) => are_alike(one, other),
            _ => false,
        }
    }

    /// Whether each line names the pegs of the solution's move. `None` unless it prints and moves nothing.
    pub fn printed_moves_are_right(&self) -> Option<bool> {
        match self {
            Self::Function { .. } => None,
            Self::Program { tests, runs } => tests.printed_moves_are_right(runs),
        }
    }

    /// The run that fails or, if all pass, the longest that is still short. With its heading.
    pub fn run_to_show(&self) -> Option<(Feedback, Machine)> {
        match self {
            Self::Function { tests, assessment, program, .. } => tests.run_to_show(assessment, program),
            Self::Program { tests, runs } => Some(tests.run_to_show(runs)),
        }
    }

    /// What shows that it fails. With `names_mistake`, it goes on to say why.
    pub fn evidence(&self, names_mistake: bool) -> Vec<Block> {
        match self {
            Self::Function { tests, source, .. } => vec![tests.evidence_against(source, names_mistake)],
            Self::Program { tests, runs } => tests.evidence_against(runs, names_mistake),
        }
    }
}
