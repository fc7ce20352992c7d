//! Grades code by running it. What it should do is what the lesson's own solution does.

use super::demands::Demands;
use super::function_tests::FunctionTests;
use super::program_tests::ProgramTests;
use super::trial::Trial;
use crate::judging;
use crate::lesson::feedback::Untestable;
use crate::lesson::flaw::Unsolvable;
use crate::machine::Allowance;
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

impl Specification {
    /// Tries each of `calls` or, `on_several_sizes`, the one opening call with each N. `solution` is `model`, compiled.
    pub fn new(
        model: &str,
        solution: Program,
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
    pub fn try_out(&self, source: &str, program: Program) -> Result<Trial<'_>, Untestable> {
        Ok(match &self.tests {
            Tests::Function(tests) => {
                let assessment = tests.try_out(source)?.into();
                Trial::Function { tests, assessment, source: source.into(), program }
            }
            Tests::Program(tests) => Trial::Program { tests, runs: tests.try_out(&program)? },
        })
    }

    pub fn is_peg(&self, word: &str) -> bool {
        matches!(&self.tests, Tests::Program(tests) if tests.is_peg(word))
    }
}
