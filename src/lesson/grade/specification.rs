//! Grades code by running it. What it should do is what the lesson's own solution does.

use super::demands::Demands;
use super::function_tests::FunctionTests;
use super::program_tests::ProgramTests;
use crate::judging::{self, Assessment, Depth, Remark};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Untestable};
use crate::lesson::flaw::Unsolvable;
use crate::machine::{Allowance, Machine};
use crate::program::Program;
use crate::puzzle::Puzzle;

pub struct Specification {
    pub demands: Demands,
    tests: Tests,
}

enum Tests {
    Function(FunctionTests),
    /// A solver, or other code that reads the lesson's `N` and pegs.
    Program(ProgramTests),
}

/// How some code came out in each test.
pub enum Trial {
    Function { assessment: Box<Assessment>, source: String, program: Program },
    Program(Vec<Machine>),
}

impl Trial {
    /// What a right function does that its author may not mean.
    pub fn remarks(&self) -> impl Iterator<Item = &Remark> {
        let all = match self {
            Self::Function { assessment, .. } => &assessment.remarks[..],
            Self::Program(_) => &[],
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
            (Self::Program(one), Self::Program(other)) => super::program_tests::are_alike(one, other),
            _ => false,
        }
    }
}

impl Specification {
    /// Tries each of `calls` or, `on_several_sizes`, the one opening call with each N. `solution` is `model`, compiled.
    pub fn new(
        (model, solution): (&str, Program),
        puzzle: Puzzle,
        calls: Vec<String>,
        on_several_sizes: bool,
        allowance: Allowance,
        demands: Demands,
    ) -> Result<Self, Unsolvable> {
        let tests = if FunctionTests::can_judge(&solution, &calls, &puzzle) {
            Tests::Function(FunctionTests::new(model, puzzle, &calls, on_several_sizes, allowance, &demands)?)
        } else {
            Tests::Program(ProgramTests::new(solution, puzzle, calls, on_several_sizes, allowance)?)
        };
        Ok(Self { demands, tests })
    }

    /// What judges a whole file, unless the exercise is about a solver.
    pub fn function_task(&self) -> Option<&judging::Task> {
        match &self.tests {
            Tests::Function(tests) => Some(&tests.task),
            Tests::Program(_) => None,
        }
    }

    /// It is quick, and so takes code that is far slower than the lesson's own for wrong.
    pub fn is_met_by_source(&self, source: &str) -> bool {
        match &self.tests {
            Tests::Function(tests) => tests.task.is_met_by(source) && self.demands.compile(source).is_ok(),
            Tests::Program(tests) => {
                self.demands.compile(source).is_ok_and(|program| tests.are_passed_by(&program))
            }
        }
    }

    /// `program` is `source`, compiled.
    pub fn try_out(&self, source: &str, program: Program) -> Result<Trial, Untestable> {
        Ok(match &self.tests {
            Tests::Function(tests) => {
                Trial::Function { assessment: tests.try_out(source)?.into(), source: source.into(), program }
            }
            Tests::Program(tests) => Trial::Program(tests.try_out(&program)?),
        })
    }

    pub fn is_met_in(&self, trial: &Trial) -> bool {
        match (&self.tests, trial) {
            (_, Trial::Function { assessment, .. }) => assessment.passed() == assessment.tests.len(),
            (Tests::Program(tests), Trial::Program(runs)) => tests.are_passed_in(runs),
            _ => false,
        }
    }

    pub fn is_peg(&self, word: &str) -> bool {
        matches!(&self.tests, Tests::Program(tests) if tests.is_peg(word))
    }

    /// Whether the solution recurses in some test, and this trial in none.
    pub fn lacks_recursion(&self, trial: &Trial) -> bool {
        self.demands.recursive
            && match (&self.tests, trial) {
                (Tests::Function(tests), Trial::Function { assessment, .. }) => {
                    tests.lacks_recursion(assessment)
                }
                (Tests::Program(tests), Trial::Program(runs)) => tests.lacks_recursion(runs),
                _ => false,
            }
    }

    /// Whether each line names the pegs of the solution's move. `None` unless it prints and moves nothing.
    pub fn printed_moves_are_right(&self, trial: &Trial) -> Option<bool> {
        match (&self.tests, trial) {
            (Tests::Program(tests), Trial::Program(runs)) => tests.printed_moves_are_right(runs),
            _ => None,
        }
    }

    /// The run that fails or, if all pass, the longest that is still short. With its heading.
    pub fn run_to_show(&self, trial: &Trial) -> Option<(Feedback, Machine)> {
        match (&self.tests, trial) {
            (Tests::Function(tests), Trial::Function { assessment, program, .. }) => {
                tests.run_to_show(assessment, program)
            }
            (Tests::Program(tests), Trial::Program(runs)) => Some(tests.run_to_show(runs)),
            _ => None,
        }
    }

    /// What shows that a trial fails. With `names_mistake`, it goes on to say why.
    pub fn evidence_against(&self, trial: &Trial, names_mistake: bool) -> Vec<Block> {
        match (&self.tests, trial) {
            (Tests::Function(tests), Trial::Function { source, .. }) => {
                let depth = if names_mistake { Depth::Mistake } else { Depth::Evidence };
                let assessment = tests.task.judge_to(depth, source);
                // With no trace to show, the cause is all the evidence that there is.
                let lacks_trace =
                    assessment.diagnosis.as_ref().is_some_and(|found| found.cause.is_left_over());
                vec![Block::Diagnosis {
                    assessment: assessment.into(),
                    names_mistake: names_mistake || lacks_trace,
                }]
            }
            (Tests::Program(tests), Trial::Program(runs)) => tests.evidence_against(runs, names_mistake),
            _ => Vec::new(),
        }
    }
}
