//! What is worth saying of an answer besides its verdict.

use super::assessment::{Remark, Verdict};
use super::attempt::{Attempt, TestRun};
use super::compare::{are_same, as_float};
use super::runs::{changes_arguments, outermost_call};
use super::traps::traps_in;
use crate::machine::call_tree::End;
use crate::run::Value;

/// An answer is told that it is slow when it makes so many times the reference's calls, and at least so many.
const TIMES_THE_CALLS: u128 = 50;
const MANY_CALLS: u128 = 10_000;

pub fn remarks(attempt: &Attempt, verdict: Verdict) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if matches!(verdict, Verdict::Right | Verdict::NotRecursive) {
        remarks.extend(attempt.runs.iter().find_map(|run| changed_argument(attempt, run)));
        remarks.extend(attempt.runs.iter().find_map(|run| other_type(attempt, run)));
        remarks.extend(attempt.runs.iter().rev().find_map(|run| many_more_calls(attempt, run)));
        remarks.extend(if verdict == Verdict::Right {
            unused_recursion(attempt)
        } else {
            unreached_recursion(attempt)
        });
    }
    if verdict == Verdict::Wrong {
        remarks.extend(traps_in(attempt.source).into_iter().map(Remark::Trap));
    }
    if !attempt.borrowed.is_empty() {
        remarks.push(Remark::Borrowed(attempt.borrowed.clone()));
    }
    remarks
}

fn changed_argument(attempt: &Attempt, run: &TestRun) -> Option<Remark> {
    let call =
        outermost_call(&run.tree).filter(|call| call.function >= run.before.parts.first_own_function)?;
    let model =
        attempt.task.reference.as_ref().and_then(|reference| outermost_call(&reference.runs[run.test]));
    let returned = call.returned.as_ref().filter(|returned| returned.value != Value::None)?;
    if model.is_some_and(changes_arguments) {
        return None;
    }
    let defaults = run.before.lasting();
    for (index, (before, after)) in call.arguments.iter().zip(&returned.arguments).enumerate() {
        let is_default =
            defaults.iter().any(|lasting| lasting.function.is_some() && lasting.value == *before);
        if !is_default
            && before != after
            && !are_same(std::slice::from_ref(before), std::slice::from_ref(after))
        {
            return Some(Remark::ChangesArgument {
                call: attempt.task.tests[run.test].call.clone(),
                parameter: run.before.function(call.function).slots[index].name.clone(),
                left: after.clone(),
            });
        }
    }
    None
}

fn other_type(attempt: &Attempt, run: &TestRun) -> Option<Remark> {
    let (wanted, End::Value(found)) = (run.wanted.as_ref()?.value()?, &run.tree.end) else { return None };
    let is_float_for_whole = matches!(wanted, Value::Int(_)) && as_float(found).is_some();
    let differs = is_float_for_whole || matches!(wanted, Value::Bool(_)) != matches!(found, Value::Bool(_));
    let call = attempt.task.tests[run.test].call.clone();
    differs.then(|| Remark::OtherType { call, wanted: wanted.clone(), found: found.clone() })
}

fn many_more_calls(attempt: &Attempt, run: &TestRun) -> Option<Remark> {
    let model = &attempt.task.reference.as_ref()?.runs[run.test];
    let (enough, found) = (model.count, run.tree.count);
    let call = attempt.task.tests[run.test].call.clone();
    (!model.recursive.is_empty() && found > MANY_CALLS && found > TIMES_THE_CALLS * enough)
        .then_some(Remark::ManyMoreCalls { call, enough, found })
}

/// Each recursive call is thrown away, prints nothing, and can change nothing.
fn unused_recursion(attempt: &Attempt) -> Option<Remark> {
    let mut line = None;
    for run in &attempt.runs {
        for caller in (0..run.tree.calls.len())
            .filter(|&call| run.tree.recursive.contains(&run.tree.calls[call].function))
        {
            for smaller in run.tree.smaller_calls(caller) {
                let call = &run.tree.calls[smaller];
                let function = run.before.function(call.function);
                let may_change =
                    call.returned.is_none() || changes_arguments(call) || !function.captures.is_empty();
                if !call.is_dropped || !call.printed.is_empty() || may_change {
                    return None;
                }
                line = Some(call.line);
            }
        }
    }
    let uses_globals = attempt
        .fresh
        .tester
        .lasting()
        .iter()
        .any(|it| !matches!(it.value, Value::Other(_)) && it.function.is_none());
    line.filter(|_| !uses_globals).map(|line| Remark::RecursionUnused { line })
}

fn unreached_recursion(attempt: &Attempt) -> Option<Remark> {
    let tester = &attempt.fresh.tester;
    let calls = attempt.runs.iter().flat_map(|run| &run.tree.calls);
    let mut ran = calls
        .filter(|call| call.function >= tester.parts.first_own_function)
        .map(|call| tester.function(call.function));
    let function = ran.find(|function| function.names_itself())?;
    Some(Remark::NeverGetsToRecursion { function: function.name.clone() })
}
