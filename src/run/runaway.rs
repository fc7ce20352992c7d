//! Reads a full stack, to tell why no base case was reached.

use super::{Frame, Moment, Name, Test, Value, Variable};

/// How many of an argument's first values are kept.
const VALUES_KEPT: usize = 6;
/// The function that ran away is the commonest of those in this many frames from the top.
const TOP_FRAMES: usize = 10;
const FEWEST_FRAMES: usize = 3;
/// A run that breaks off with more frames than this was on its way to a full stack, or near one.
pub const DEEP_STACK: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Runaway {
    pub function: Name,
    pub trend: Trend,
    pub cause: RunawayCause,
    /// The line that most likely needs mending.
    pub line: usize,
}

/// How the argument that measures the problem goes from call to call.
#[derive(Clone, Debug, PartialEq)]
pub enum Trend {
    Changes { name: Name, first_values: Vec<Value> },
    Stays { name: Name, value: Value },
    NoMeasure,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunawayCause {
    /// The test of the base case came out the other way in this call, which went on all the same.
    BaseCasePassed {
        call: Box<Frame>,
        test: Test,
    },
    NoBaseCase,
    /// It makes a choice, but with no `if` statement whose result could be seen.
    NoTestSeen,
    /// The calls get nearer to the base case, but the stack is full first.
    TooDeep(Test),
    MovesAway(Test),
    /// The calls get nearer to it, miss it, and go on.
    GoesPast(Test),
    NeverReached(Test),
}

impl Runaway {
    /// `None` if no one function fills the stack.
    pub fn of(moment: &dyn Moment) -> Option<Self> {
        let frames = frames_of_commonest_function(moment);
        // The frame on top may not have got as far as its test.
        let [.., earlier, later, top] = frames.as_slice() else { return None };
        let cause = cause(&frames, earlier, later);
        let line = match &cause {
            RunawayCause::BaseCasePassed { test, .. } => test.line,
            RunawayCause::MovesAway(test)
            | RunawayCause::GoesPast(test)
            | RunawayCause::NeverReached(test)
                if steps_down_by_one(later, top) =>
            {
                test.line
            }
            _ => later.line,
        };
        Some(Self { function: later.name.clone(), trend: trend(&frames), cause, line })
    }

    pub fn is_only_too_deep(&self) -> bool {
        matches!(self.cause, RunawayCause::TooDeep(_))
    }
}

fn frames_of_commonest_function(moment: &dyn Moment) -> Vec<Frame> {
    let mut stack = moment.stack();
    let count = |function: usize| stack.iter().filter(|frame| frame.function == function).count();
    let near_top = stack.iter().rev().take(TOP_FRAMES).map(|frame| frame.function);
    let commonest = near_top.max_by_key(|&function| count(function)).filter(|&f| count(f) >= FEWEST_FRAMES);
    stack.retain(|frame| Some(frame.function) == commonest);
    stack
}

fn cause(frames: &[Frame], earlier: &Frame, later: &Frame) -> RunawayCause {
    let Some(test) = later.tests.first().cloned() else {
        return if later.can_have_chosen { RunawayCause::NoTestSeen } else { RunawayCause::NoBaseCase };
    };
    let other_way =
        |frame: &Frame| frame.tests.iter().any(|own| own.line == test.line && own.holds != test.holds);
    match frames.iter().filter(|frame| other_way(frame)).collect::<Vec<_>>()[..] {
        [] => {}
        [call] if !test.holds => {
            return RunawayCause::BaseCasePassed {
                call: Box::new(call.clone()),
                test: Test { holds: true, ..test },
            };
        }
        // A test that often comes out both ways is not the one for the base case.
        _ => return RunawayCause::NoTestSeen,
    }
    match (earlier.tests.first().and_then(|test| test.gap), test.gap) {
        (Some(before), Some(now)) if now < before => RunawayCause::TooDeep(test),
        (Some(before), Some(now)) if now > before && first_gets_nearer(frames) => {
            RunawayCause::GoesPast(test)
        }
        (Some(before), Some(now)) if now > before => RunawayCause::MovesAway(test),
        _ => RunawayCause::NeverReached(test),
    }
}

fn first_gets_nearer(frames: &[Frame]) -> bool {
    let gap = |frame: &Frame| frame.tests.first().and_then(|test| test.gap);
    gap(&frames[0]).zip(gap(&frames[1])).is_some_and(|(first, second)| second <= first)
}

/// Such a call is as it should be, which leaves the test to blame.
fn steps_down_by_one(caller: &Frame, callee: &Frame) -> bool {
    let number = |argument: &Variable| argument.value.as_int().filter(|_| argument.peg.is_none());
    let mut pairs = caller.arguments.iter().zip(&callee.arguments);
    pairs.any(|(before, after)| number(after).is_some_and(|after| number(before) == after.checked_add(1)))
}

fn trend(frames: &[Frame]) -> Trend {
    let value_in = |frame: &Frame, index: usize| frame.arguments.get(index).map(|given| given.value.clone());
    let mut unchanging = None;
    for (index, first) in frames[0].arguments.iter().enumerate() {
        if first.peg.is_some() || first.is_implied {
            continue;
        }
        let name = first.name.clone();
        if frames.iter().any(|frame| value_in(frame, index).as_ref() != Some(&first.value)) {
            let first_values = frames.iter().take(VALUES_KEPT).filter_map(|frame| value_in(frame, index));
            return Trend::Changes { name, first_values: first_values.collect() };
        }
        unchanging.get_or_insert(Trend::Stays { name, value: first.value.clone() });
    }
    unchanging.unwrap_or(Trend::NoMeasure)
}
