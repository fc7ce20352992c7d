//! Finds a recursive function's result going missing, with no test to say what it should have been.

use super::{CallKind, Counter, Event, Frame, Run, Value};

const MAX_EVENTS_SEARCHED: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum LostResult {
    /// The caller's `line` is only this call, and the caller then returns nothing.
    ThrownAway { call: String, result: String, line: usize },
    /// The function gives a value in other calls, and this one's caller wants one at `line`.
    NotReturned { call: String, line: usize, has_printed: bool },
}

impl LostResult {
    /// The first in a run. With `was_missed`, the run is known to have stumbled over a `None`.
    pub fn find(run: &mut dyn Run, was_missed: bool) -> Option<Self> {
        run.restart();
        // For each depth, the latest result that the frame there has thrown away.
        let mut thrown_away: Vec<Option<Self>> = Vec::new();
        let mut not_returned = None;
        for _ in 0..MAX_EVENTS_SEARCHED {
            if !run.step() {
                break;
            }
            let (moment, subject) = (run.moment(), run.subject());
            let Event::Return(value) = moment.event() else { continue };
            let (call, caller, depth) = (moment.actor(), moment.top(), moment.depth());
            thrown_away.resize(depth + 2, None);
            let own = thrown_away.pop().flatten();
            let is_recursive = depth > 0 && call.function == caller.function;
            if value != Value::None {
                if is_recursive && call.kind == CallKind::Lone && !is_an_argument(&value, &call) {
                    let (call, result) = (subject.show_call(&call), subject.show(&value));
                    thrown_away[depth] = Some(Self::ThrownAway { call, result, line: caller.line });
                }
            } else if own.is_some() {
                return own;
            } else if was_missed && is_recursive && call.kind == CallKind::Valued {
                let has_printed = moment.counts()[Counter::Prints] > call.began[Counter::Prints];
                not_returned = Some(Self::NotReturned {
                    call: subject.show_call(&call),
                    line: caller.line,
                    has_printed,
                });
            }
        }
        not_returned
    }
}

/// A list that was passed in is still the caller's, whether it is returned or not.
fn is_an_argument(value: &Value, call: &Frame) -> bool {
    matches!(value, Value::Data(data) if call.arguments.iter().any(|argument| argument.value.holds(data.identity)))
}
