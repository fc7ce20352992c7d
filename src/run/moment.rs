//! The pegs and frames after an event.

use super::{Counts, Event, Fault, Frame};
use crate::puzzle::Position;

/// Events and frames are described only when asked for, so passing a moment costs little.
pub trait Moment {
    fn event(&self) -> Event;

    fn counts(&self) -> Counts;

    fn position(&self) -> Position;

    /// How many calls have a frame on the stack.
    fn depth(&self) -> usize;

    /// 1 is the first call, and 0 the code that made it. One past the top is a frame that has just left.
    fn frame(&self, depth: usize) -> Frame;

    /// Whether that frame is a call of a recursive function that, start to end, makes no recursive call.
    fn is_base_case(&self, depth: usize) -> bool;

    fn top(&self) -> Frame {
        self.frame(self.depth())
    }

    /// The depth of the frame in which the event happened.
    fn actor_depth(&self) -> usize {
        self.depth() + usize::from(self.event().closes_frame())
    }

    fn actor(&self) -> Frame {
        self.frame(self.actor_depth())
    }

    /// The call stack, outermost call first.
    fn stack(&self) -> Vec<Frame> {
        (1..=self.depth()).map(|depth| self.frame(depth)).collect()
    }

    fn fault(&self) -> Option<Fault> {
        match self.event() {
            Event::Fault(fault) => Some(fault),
            _ => None,
        }
    }
}
