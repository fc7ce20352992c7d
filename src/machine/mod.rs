//! The machine that runs Python on a call stack that can be watched.
//!
//! To see how a call stack works, read [`calls`], and then [`execute`] and [`frame`].
//! [`survey`] and [`travel`] make long runs quick to move about in, and [`describe`] tells
//! views what a moment holds. What `+` or `append` does is in [`crate::runtime`].

mod advance;
mod arguments;
pub mod call_tree;
mod callables;
mod calls;
mod checkpoints;
mod data;
mod describe;
mod effects;
mod execute;
mod frame;
mod generators;
mod recorder;
mod setup;
mod shortcuts;
mod state;
mod summary;
mod survey;
mod tester;
mod travel;
mod unset;

use std::rc::Rc;

pub use recorder::Watch;
pub use setup::{Allowance, Judge, Setup};
pub use survey::MAX_EVENTS;
pub use tester::{Lasting, Tester};

use crate::run::{Ahead, Counter, Fault, Mark, Moment, Run, Stop, Subject};
use describe::{Described, Shared};
use survey::Survey;

/// Python's own default limit, and the most that `sys.setrecursionlimit` can make of it here.
pub const MAX_FRAMES: usize = 1000;
pub const MAX_FRAMES_EVER: usize = 100_000;

/// Work is counted in the simplest operations, such as loading a variable.
pub const MAX_WORK: u64 = 200_000_000;
/// Apart from its printing.
const MAX_WORK_OF_A_BRIEF_RUN: u64 = 2_000_000;
const WORK_OF_A_TEST: u64 = 3;
const WORK_OF_A_CALL: u64 = 12;
const WORK_OF_A_PRINT: u64 = 200;

#[derive(Clone)]
pub struct Machine {
    now: Described,
    end: Described,
}

/// A run that the machine stopped at one of its own limits.
#[derive(Debug, PartialEq)]
pub struct TooMuchWork;

impl Machine {
    /// Runs the program once, to its end or to a limit, and stands at its start.
    pub fn run(setup: Setup) -> Self {
        let shared = Rc::new(Shared::new(Survey::new(setup)));
        let now = Described { state: shared.survey.start(), shared };
        let mut end = now.clone();
        end.shared.survey.seek(&mut end.state, Mark::END);
        Self { now, end }
    }

    /// As [`Self::run`], for those who have no use for a part of a run.
    pub fn new(setup: Setup) -> Result<Self, TooMuchWork> {
        let machine = Self::run(setup);
        match machine.end.fault() {
            Some(Fault::Stopped(Stop::Limit(_))) => Err(TooMuchWork),
            _ => Ok(machine),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.now.shared.survey.setup
    }

    /// The lines of its input that the whole run reads.
    pub fn lines_read(&self) -> &[String] {
        &self.setup().input[..self.now.shared.survey.lines_read]
    }
}

impl Run for Machine {
    fn subject(&self) -> &Subject {
        &self.now.shared.subject
    }

    fn moment(&self) -> &dyn Moment {
        &self.now
    }

    fn end(&self) -> &dyn Moment {
        &self.end
    }

    fn deepest(&self) -> usize {
        self.now.shared.survey.deepest
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn restart(&mut self) {
        self.now.state = self.now.shared.survey.start();
    }

    fn step(&mut self) -> bool {
        self.now.shared.survey.step(&mut self.now.state)
    }

    fn step_to_change(&mut self) -> bool {
        self.now.shared.survey.step_to_change(&mut self.now.state)
    }

    fn is_brief(&self) -> bool {
        let survey = &self.now.shared.survey;
        let printing = u64::try_from(survey.totals[Counter::Prints])
            .unwrap_or(u64::MAX)
            .saturating_mul(2 * WORK_OF_A_PRINT);
        survey.work.saturating_sub(printing) <= MAX_WORK_OF_A_BRIEF_RUN
    }

    fn ahead(&self) -> Option<Ahead> {
        self.now.shared.survey.ahead(&self.now.state)
    }

    fn skip_call(&mut self, ahead: Ahead) {
        self.now.shared.survey.skip_call(&mut self.now.state, ahead);
    }

    fn seek(&mut self, mark: Mark) {
        let shared = &self.now.shared;
        shared.survey.approach(&mut self.now.state, &mut shared.nearby.borrow_mut(), mark);
        shared.survey.seek(&mut self.now.state, mark);
    }

    fn finish_call(&mut self) {
        self.now.shared.survey.finish_call(&mut self.now.state);
    }
}

#[cfg(test)]
mod tests;
