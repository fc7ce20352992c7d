//! The machine that runs lesson code on a call stack that can be watched.
//!
//! To see how a call stack works, read [`frame`] and then [`execute`]. The rest makes
//! long runs quick ([`summary`]) and tells views what it holds ([`describe`]).

mod describe;
mod execute;
mod frame;
mod setup;
mod state;
mod summary;

use std::rc::Rc;

pub use setup::{Judge, Setup};
pub use summary::TooMuchWork;

use crate::run::{Ahead, Moment, Run, Subject};
use frame::StackFrame;
use state::State;
use summary::Survey;

/// Python's own default limit.
pub const MAX_FRAMES: usize = 1000;

#[derive(Clone)]
pub struct Machine {
    setup: Rc<Setup>,
    survey: Rc<Survey>,
    subject: Rc<Subject>,
    moment: State,
}

impl Machine {
    /// Runs the program to its end once, to learn its totals, and stands at its start.
    pub fn new(setup: Setup) -> Result<Self, TooMuchWork> {
        let setup = Rc::new(setup);
        let survey = Rc::new(Survey::new(&setup)?);
        Ok(Self { moment: State::start(&setup), subject: Rc::new(describe::subject(&setup)), setup, survey })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }
}

impl Run for Machine {
    fn subject(&self) -> &Subject {
        &self.subject
    }

    fn moment(&self) -> &dyn Moment {
        &self.moment
    }

    fn end(&self) -> &dyn Moment {
        &self.survey.end
    }

    fn deepest(&self) -> usize {
        self.survey.deepest
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn restart(&mut self) {
        self.moment = State::start(&self.setup);
    }

    fn step(&mut self) -> bool {
        !self.is_over() && execute::step(&self.setup, &mut self.moment, &mut 0)
    }

    fn ahead(&self) -> Option<Ahead> {
        self.survey.summaries.find(&self.moment).map(|summary| summary.ahead)
    }

    fn skip_call(&mut self, ahead: Ahead) {
        self.survey.summaries.get(ahead).apply(&mut self.moment);
    }
}

#[cfg(test)]
mod tests;
