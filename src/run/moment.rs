//! The pegs and frames after an event.

use super::{Counts, Event, Fault, Frame, Value, Variable};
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

    /// The line of that frame, without the cost of describing the rest.
    fn line(&self, depth: usize) -> usize {
        self.frame(depth).line
    }

    /// What the code's own comments say of that frame's call.
    fn call_note(&self, _depth: usize) -> Option<String> {
        None
    }

    /// What they say of the line that it is at.
    fn line_note(&self, _depth: usize) -> Option<String> {
        None
    }

    /// As [`Self::frame`], with its arguments compared with those of the recursive call next to it.
    fn call(&self, depth: usize) -> Frame {
        let mut frame = self.frame(depth);
        let has_one_number =
            matches!(frame.arguments.as_slice(), [] | [Variable { value: Value::Int(_), .. }]);
        if has_one_number || frame.has_pegs() {
            return frame;
        }
        for beside in
            [depth - 1, depth + 1].into_iter().filter(|&beside| (1..=self.actor_depth()).contains(&beside))
        {
            let neighbour = self.frame(beside);
            if neighbour.function == frame.function {
                let pairs = frame.arguments.iter().zip(&neighbour.arguments);
                frame.steady = pairs.map(|(own, other)| own.value.is_handed_on_as(&other.value)).collect();
                frame.is_inner = beside < depth;
                break;
            }
        }
        frame
    }

    fn top(&self) -> Frame {
        self.call(self.depth())
    }

    /// The depth of the frame in which the event happened.
    fn actor_depth(&self) -> usize {
        self.depth() + usize::from(self.event().closes_frame())
    }

    fn actor(&self) -> Frame {
        self.call(self.actor_depth())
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
