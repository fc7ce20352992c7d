//! The machine that runs lesson code on a call stack that can be watched.
//!
//! To see how a call stack works, read [`frame`] and then [`execute`]. The rest makes
//! long runs quick ([`summary`]) and lets views move about in them ([`run`], [`walk`]).

mod execute;
mod frame;
mod moment;
mod run;
mod runaway;
mod setup;
mod summary;
mod walk;

use std::rc::Rc;

pub use frame::Frame;
pub use moment::{Counter, Counts, Event, Fault, Mark, Moment};
pub use run::{Ahead, Run};
pub use runaway::why_runaway;
pub use setup::{Judge, Setup};
pub use summary::TooMuchWork;
pub use walk::{Excerpt, Item, Walk};

use summary::Survey;

/// Python's own default limit.
pub const MAX_FRAMES: usize = 1000;

#[derive(Clone)]
pub struct Machine {
    setup: Rc<Setup>,
    survey: Rc<Survey>,
    moment: Moment,
}

impl Machine {
    /// Runs the program to its end once, to learn its totals, and stands at its start.
    pub fn new(setup: Setup) -> Result<Self, TooMuchWork> {
        let survey = Rc::new(Survey::new(&setup)?);
        Ok(Self { moment: Moment::start(&setup), setup: Rc::new(setup), survey })
    }
}

impl Run for Machine {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn moment(&self) -> &Moment {
        &self.moment
    }

    fn end(&self) -> &Moment {
        &self.survey.end
    }

    fn deepest(&self) -> usize {
        self.survey.deepest
    }

    fn restart(&mut self) {
        self.moment = Moment::start(&self.setup);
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
