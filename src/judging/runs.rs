//! Makes one run of a test, for the reference or for an answer, and reads what it did.

use super::compare::{Done, Wanted, are_same};
use super::load::Loaded;
use super::outcome::{Obstacle, Outcome, Shortfall};
use crate::machine::call_tree::{Call, CallTree, End};
use crate::machine::{Tester, Watch};
use crate::run::{Fault, Limit, Stop, Value};

/// A test that takes more is run again, skipping the calls that repeat.
pub const WORK_OF_A_FIRST_TRY: u64 = 2_000_000;

pub fn effects(run: &CallTree, tester: &Tester, prints: bool, changes: bool) -> Wanted {
    let mut arguments = Vec::new();
    if let Some(call) = outermost_call(run).filter(|_| changes)
        && let Some(returned) = &call.returned
    {
        let function = tester.function(call.function);
        let names = function.slots.iter().map(|slot| slot.name.clone());
        arguments.extend(names.zip(returned.arguments.iter().cloned()));
        // A counter or a memo that a test does not pass is the reference's own affair.
        let last_data = call.arguments.iter().position(|value| matches!(value, Value::Data(_)));
        if function.parameters.has_defaults {
            arguments.truncate(last_data.map_or(0, |place| place + 1));
        }
    }
    Wanted::Effects { printed: prints.then(|| run.printed.clone()), arguments }
}

pub fn outermost_call(run: &CallTree) -> Option<&Call> {
    run.opening_calls().next_back().map(|index| &run.calls[index])
}

pub fn changes_arguments(call: &Call) -> bool {
    let Some(returned) = &call.returned else { return false };
    call.arguments != returned.arguments && !are_same(&call.arguments, &returned.arguments)
}

/// What a test's run did, given that it came to `value`.
pub fn done<'a>(run: &'a CallTree, value: &'a Value) -> Done<'a> {
    let returned = outermost_call(run).and_then(|call| call.returned.as_ref());
    Done {
        value,
        printed: (!run.is_printed_cut).then_some(&run.printed),
        arguments: returned.map_or(&[], |returned| &returned.arguments),
    }
}

/// A long run is made again with more work. With `may_skip`, only its value is of interest.
pub fn run_patiently(tester: &mut Tester, entry: usize, may_skip: bool, most_work: u64) -> CallTree {
    let before = tester.clone();
    let first = tester.run(entry, most_work.min(WORK_OF_A_FIRST_TRY), Watch::Loose);
    let is_unfinished =
        matches!(first.end, End::Fault { fault: Fault::Stopped(Stop::Limit(Limit::Work)), .. });
    if !is_unfinished || most_work <= WORK_OF_A_FIRST_TRY {
        return first;
    }
    *tester = before;
    let passes_data = first
        .opening_calls()
        .any(|call| first.calls[call].arguments.iter().any(|it| matches!(it, Value::Data(_))));
    if !may_skip || passes_data || !first.printed.is_empty() || first.recursive.is_empty() {
        return tester.run(entry, most_work, Watch::Loose);
    }
    let CallTree { end, count, work, .. } = tester.run_skipping(entry, most_work);
    CallTree { end, count, work, ..first }
}

/// The value that a run came to, or else what its end means for the test.
pub fn value_of(run: &CallTree, loaded: &Loaded) -> Result<Value, Outcome> {
    let (fault, line) = match &run.end {
        End::Value(value) => return Ok(value.clone()),
        End::Stuck(_) => return Err(Outcome::Failed(Shortfall::Stuck)),
        End::Fault { fault, place } => (fault, place.map(|place| place.line)),
    };
    Err(match fault {
        Fault::Runaway | Fault::Stopped(Stop::Limit(Limit::Frames)) => Outcome::Failed(Shortfall::RunsAway),
        Fault::Error(error) => match loaded.obstacle_behind(error) {
            Some(obstacle) => Outcome::Unknown(obstacle),
            None => Outcome::Failed(Shortfall::Crashes(error.clone())),
        },
        Fault::Unsupported(what) => Outcome::Unknown(Obstacle::Unsupported { what: what.clone(), line }),
        Fault::Stopped(Stop::NoInput) => Outcome::Unknown(Obstacle::AsksForInput { line }),
        Fault::Stopped(stop) => Outcome::Unknown(Obstacle::Stopped { stop: *stop, line }),
        // Only a solver is given pegs.
        Fault::Illegal(..) | Fault::Unfinished | Fault::BadMove(_) => {
            Outcome::Unknown(Obstacle::CannotCompare)
        }
    })
}

/// Works out the right side of a test's `==`.
pub fn expected_value(loaded: &mut Loaded, entry: usize) -> Result<Value, Obstacle> {
    let run = loaded.tester.run(entry, WORK_OF_A_FIRST_TRY, Watch::Loose);
    value_of(&run, loaded).map_err(|outcome| match outcome {
        Outcome::Unknown(obstacle) => obstacle,
        Outcome::Failed(Shortfall::Crashes(error)) => Obstacle::TestFails(error),
        _ => Obstacle::CannotCompare,
    })
}
