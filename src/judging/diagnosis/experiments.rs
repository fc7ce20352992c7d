//! Calls that no test makes, taken from the reference's own runs.

use super::case::Case;
use crate::judging::attempt::Attempt;
use crate::judging::compare::{Likeness, Order, are_same, likeness};
use crate::judging::load::Loaded;
use crate::judging::task::Task;
use crate::machine::call_tree::{CallTree, End};
use crate::program::Name;
use crate::run::Value;

const MAX_EXAMPLES: usize = 24;
const WORK_OF_AN_EXAMPLE: u64 = 100_000;

/// A call that the reference made, and what it gave.
struct Example<'a> {
    name: &'a Name,
    arguments: &'a [Value],
    result: &'a Value,
    is_base_case: bool,
}

/// Calls of the functions that the tests call, where a test is just such a call and the reference takes nothing more.
fn examples(task: &Task) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let Some(reference) = &task.reference else { return examples };
    for (test, run) in task.tests.iter().zip(&reference.runs).filter(|(test, _)| test.is_one_call) {
        for (index, call) in run.calls.iter().enumerate() {
            let function = reference.tester.function(call.function);
            let is_new = !examples.iter().any(|known| are_same(known.arguments, &call.arguments));
            let is_tested = function.full_name == test.callees[0].name && !function.parameters.has_defaults;
            if let Some(result) = call.result().filter(|result| **result != Value::None && result.is_whole())
                && is_tested
                && is_new
                && examples.len() < MAX_EXAMPLES
            {
                let is_base_case = run.smaller_calls(index).is_empty() && !call.is_cut;
                examples.push(Example { name: &call.name, arguments: &call.arguments, result, is_base_case });
            }
        }
    }
    examples
}

fn gives(run: Option<CallTree>, wanted: &Value) -> bool {
    matches!(run.map(|run| run.end), Some(End::Value(found)) if likeness(wanted, &found, Order::Counts) == Likeness::Same)
}

/// Whether changed code is right for the reference's larger calls too, and so has not passed the tests by luck.
pub fn agrees_with_the_reference(attempt: &Attempt) -> bool {
    examples(attempt.task).iter().filter(|example| !example.is_base_case).all(|example| {
        gives(
            attempt.fresh.tester.clone().call(example.name, example.arguments, WORK_OF_AN_EXAMPLE),
            example.result,
        )
    })
}

/// Whether a function is right for every larger problem, when the reference answers its smaller calls.
pub fn is_step_right(case: &Case, call: usize) -> bool {
    let task = case.attempt.task;
    let Some(reference) = &task.reference else { return false };
    let given = format!("{}\n{}", task.given, reference.source);
    let Ok(both) = Loaded::new(&given, case.attempt.source, &task.tests, &task.allowance) else {
        return false;
    };
    let mut larger = examples(task);
    larger.retain(|example| !example.is_base_case && *example.name == case.call(call).name);
    larger.len() > 1
        && larger.iter().all(|example| {
            gives(
                both.tester.clone().call_trusting_given(example.name, example.arguments, WORK_OF_AN_EXAMPLE),
                example.result,
            )
        })
}
