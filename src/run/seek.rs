//! Moving about in a run, whether the machine makes it or it was recorded.

use super::{ChangeKey, Changes, Counts, Event, Mark, Moment, Subject};

/// What a call that has just been made will do, up to and including its return.
#[derive(Clone, Copy, Debug)]
pub struct Ahead {
    /// Calls with the same number make the same events.
    pub summary: usize,
    pub counts: Counts,
}

pub trait Run {
    fn subject(&self) -> &Subject;

    /// Where the run stands now.
    fn moment(&self) -> &dyn Moment;

    /// The moment after its last event.
    fn end(&self) -> &dyn Moment;

    /// The most frames that it ever has.
    fn deepest(&self) -> usize;

    /// Another that stands at the same moment, and moves by itself.
    fn copy(&self) -> Box<dyn Run>;

    fn restart(&mut self);

    /// Goes one event on. False at the end.
    fn step(&mut self) -> bool;

    /// As [`Self::step`], but it also stops at each [`Change`](super::Change) that the run knows of.
    fn step_to_change(&mut self) -> bool {
        self.step()
    }

    /// Whether it is quick to go through change by change. Few events can hide a great many changes.
    fn is_brief(&self) -> bool {
        true
    }

    /// Known only just after a call, and only for one that always does the same.
    fn ahead(&self) -> Option<Ahead>;

    /// Goes straight to the return of the call that `ahead` describes.
    fn skip_call(&mut self, ahead: Ahead);

    /// Goes on to the next event, or to a change of the wanted kind that comes before it.
    fn step_to(&mut self, changes: Changes) -> bool {
        if !self.subject().annotations.get().is_some_and(|annotations| annotations.has_change_stops(changes))
        {
            return self.step();
        }
        while self.step_to_change() {
            let (Event::Change(change), Some(annotations)) =
                (self.moment().event(), self.subject().annotations.get())
            else {
                return true;
            };
            if changes == Changes::All
                || annotations.lasting.contains_key(&ChangeKey::of(self.moment().counts().events(), &change))
            {
                return true;
            }
        }
        false
    }

    fn is_over(&self) -> bool {
        self.moment().counts() == self.end().counts()
    }

    /// Goes to a moment, or to the end if the run has no such moment.
    fn seek(&mut self, mark: Mark) {
        if self.moment().counts().reached(mark) {
            self.restart();
        }
        while !self.moment().counts().reached(mark) {
            match self.ahead().filter(|ahead| !(self.moment().counts() + ahead.counts).reached(mark)) {
                Some(ahead) => self.skip_call(ahead),
                None if self.step() => {}
                None => return,
            }
        }
    }

    /// Goes on until the frame on top has left the stack, or the run is over.
    fn finish_call(&mut self) {
        let depth = self.moment().depth();
        while self.moment().depth() >= depth {
            match self.ahead() {
                Some(ahead) => self.skip_call(ahead),
                None if self.step() => {}
                None => return,
            }
        }
    }
}
