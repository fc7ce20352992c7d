//! Grades an answer in code, by what it does when it runs.

use super::coding::{Assembled, Coding};
use super::result::{Anticipated, Grade, anticipated};
use super::specification::Specification;
use super::trial::Trial;
use crate::judging::{self, Remark};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Rejection};
use crate::machine::Machine;
use crate::program::Problem;

pub struct CodeTask {
    pub coding: Coding,
    pub specification: Specification,
    /// The whole code, with the lesson's own answer in it.
    pub model: String,
}

/// An answer that has been run.
struct Tried<'a> {
    version: Assembled,
    trial: Trial<'a>,
}

impl CodeTask {
    /// Of the ways to put an answer into the code, the first that passes or else the likeliest.
    fn try_answer(&self, typed: &str) -> Result<Tried<'_>, Rejection> {
        let mut outcomes = Vec::new();
        for version in self.coding.versions(typed) {
            if version.is_guess && !self.specification.is_met_by_source(&version.source) {
                continue;
            }
            match self.run(version) {
                Ok(tried) if tried.trial.is_passed() => return Ok(tried),
                outcome => outcomes.push(outcome),
            }
        }
        let outcome = match outcomes.iter().position(Result::is_ok) {
            Some(first_that_runs) => outcomes.swap_remove(first_that_runs),
            None if !outcomes.is_empty() => outcomes.swap_remove(0),
            None => Err(Feedback::DoesNotFit(self.coding.instruction()).into()),
        };
        // Code typed with Caps Lock on is still clear.
        match typed.to_lowercase() {
            lower if outcome.is_err() && lower != typed => self.try_answer(&lower).or(outcome),
            _ => outcome,
        }
    }

    fn run(&self, version: Assembled) -> Result<Tried<'_>, Rejection> {
        let program = self
            .specification
            .demands
            .compile(&version.source)
            .map_err(|problem| self.why_not(problem, &version.source))?;
        let trial = self.specification.try_out(&version.source, program).map_err(Feedback::Untestable)?;
        Ok(Tried { version, trial })
    }

    fn why_not(&self, problem: Problem, source: &str) -> Rejection {
        if source.get(problem.span.clone()).is_some_and(|word| self.specification.is_peg(word)) {
            let line = source[..problem.span.start].rsplit('\n').next().unwrap_or_default();
            return Feedback::PegLetterInCode { is_in_function: line.starts_with(' ') }.into();
        }
        if self.coding.is_an_ordering() {
            return Feedback::OrderCannotRun.into();
        }
        Rejection::Problem(problem, source.into())
    }

    /// A lesson's own answers mean just what they say.
    fn try_as_written(&self, answer: &str) -> Result<Tried<'_>, Rejection> {
        match self.coding.assemble(answer).map(|source| self.run(source.into())) {
            Some(Ok(tried)) => Ok(tried),
            _ => self.try_answer(answer),
        }
    }

    pub fn grade(&self, typed: &str, mistakes: &[Anticipated]) -> Grade {
        // A lesson may expect just this answer, and have a reply of its own.
        let is_expected = mistakes.iter().any(|mistake| mistake.answer == typed);
        let tried = if is_expected { self.try_as_written(typed) } else { self.try_answer(typed) };
        let Tried { version, trial } = match tried {
            Ok(tried) => tried,
            Err(why) => return Grade::Unreadable(why),
        };
        let mut remarks: Vec<Block> = version.placing.into_iter().map(Block::Feedback).collect();
        if trial.is_passed() {
            if self.specification.demands.recursive && trial.lacks_recursion() {
                return Grade::Nearly(Feedback::RightWithoutRecursion);
            }
            remarks.extend(trial.remarks().cloned().map(Block::Remark));
            return Grade::Right(remarks);
        }
        if let Some(note) = self.nearly_right(typed, &trial).filter(|_| !is_expected) {
            return Grade::Nearly(note);
        }
        let mut grade = anticipated(mistakes, |answer| self.behaves_like(answer, &trial))
            .unwrap_or_else(|| Grade::wrong(Feedback::Wrong { idea: None }));
        for trap in judging::traps_in(&version.source) {
            remarks.push(Block::Remark(Remark::Trap(trap)));
        }
        if self.coding.is_an_ordering() {
            remarks.push(Block::Numbered(version.source));
        }
        if let Grade::Wrong(expected, reply) = &mut grade {
            reply.extend(remarks);
            reply.extend(trial.evidence(expected.is_none()));
        }
        grade
    }

    fn behaves_like(&self, answer: &str, trial: &Trial) -> bool {
        self.try_as_written(answer).is_ok_and(|other| other.trial.is_like(trial))
    }

    fn nearly_right(&self, typed: &str, trial: &Trial) -> Option<Feedback> {
        if let Some(are_right) = trial.printed_moves_are_right() {
            return Some(Feedback::PrintsItsMoves { are_right });
        }
        let (repair, sources) = self.coding.as_added(typed)?;
        sources
            .iter()
            .any(|source| self.specification.is_met_by_source(source))
            .then_some(Feedback::RightIfAdded { line: repair.line, code: repair.code })
    }

    /// The run that says most about an answer, and what to call it.
    pub fn run_of(&self, typed: &str) -> Option<(Feedback, Machine)> {
        self.try_answer(typed).ok()?.trial.run_to_show()
    }

    /// The same for the code as it is given, if that can run.
    pub fn run_of_given(&self) -> Option<Machine> {
        if !self.coding.is_a_repair() {
            return None;
        }
        let (_, run) = self.run(self.coding.code().into()).ok()?.trial.run_to_show()?;
        Some(run)
    }

    /// What judges a whole file against this exercise, unless it is about a solver.
    pub fn function_task(&self) -> Option<&judging::Task> {
        self.specification.function_task()
    }

    /// Whether an answer is the lesson's own, but for spaces, comments, quotes and the order within a line.
    pub fn is_the_model(&self, typed: &str) -> bool {
        self.try_answer(typed).is_ok_and(|tried| squeezed(&tried.version.source) == squeezed(&self.model))
    }
}

fn squeezed(source: &str) -> Vec<Vec<char>> {
    let mut lines = Vec::new();
    for line in source.replace('\'', "\"").lines() {
        let code = line.split('#').next().unwrap_or_default();
        let mut letters: Vec<char> = code.chars().filter(|letter| !letter.is_whitespace()).collect();
        letters.sort_unstable();
        if !letters.is_empty() {
            lines.push(letters);
        }
    }
    lines
}
