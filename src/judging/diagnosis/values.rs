//! A call that returned a wrong value: is it the base case, the smaller problem, or what is made of its answer?

use super::case::{Case, Finding};
use super::oracle::Way;
use super::{shape, sharing};
use crate::judging::cause::Cause;
use crate::judging::compare::are_same;
use crate::judging::outcome::Outcome;
use crate::run::Value;

pub fn explain(case: &Case, wrong: usize) -> Finding {
    // A function that only starts the recursion has no cases of its own.
    let mut call = wrong;
    while !case.is_recursive(call)
        && let [helper] = case.tree.smaller_calls(call)[..]
        && !case.is_right(helper)
    {
        call = helper;
    }
    let smaller = case.tree.smaller_calls(call);
    let names_itself = case.function(call).callees.contains(&case.call(call).name);
    if case.call(call).is_cut || (smaller.is_empty() && !case.is_recursive(call) && !names_itself) {
        return Finding::likely(Cause::Unknown, None, call);
    } else if smaller.is_empty() {
        return base_case(case, call);
    } else if let Some(finding) = sharing::changed_under_caller(case, call) {
        return finding;
    }
    let are_checked = smaller.iter().all(|&smaller| case.is_right(smaller));
    match case.way(call) {
        Some(way) if way.smaller.is_empty() && has_fewer_base_cases(case, call, way) => {
            Finding::likely(Cause::LacksCase { call: case.shown(call) }, None, call)
        }
        Some(way) if !way.smaller.is_empty() => beside_the_reference(case, call, &smaller, way),
        _ if are_checked => combination(case, call, true),
        _ if has_base_case_passed_a_test(case) => {
            Finding::likely(Cause::InTheStep, line_of_combination(case, call), call)
        }
        _ => Finding::likely(Cause::Unknown, None, call),
    }
}

fn return_line(case: &Case, call: usize) -> Option<usize> {
    case.call(call).returned.as_ref()?.line
}

fn base_case(case: &Case, call: usize) -> Finding {
    let (shown, line) = (case.shown(call), return_line(case, call).or(Some(case.call(call).last_line)));
    let cause = match case.way(call) {
        Some(way) if !way.smaller.is_empty() => Cause::StopsEarly { call: shown },
        _ => {
            Cause::BaseValue { call: shown, value: case.call(call).result().cloned().unwrap_or(Value::None) }
        }
    };
    let is_sure = matches!(cause, Cause::BaseValue { .. })
        && case.way(call).is_some()
        && case.wanted_value(call).is_some();
    // Which base case a call comes to may be the mistake, where there are several.
    Finding {
        is_sure: is_sure
            && own_base_cases(case, call) == 1
            && line == shape::first_test_line(case.function(call)).map(|it| it + 1),
        ..Finding::likely(cause, line, call)
    }
}

pub fn own_base_cases(case: &Case, call: usize) -> usize {
    shape::base_cases(case.function(call), &case.run.before.parts.program.code, &case.recursive_names())
}

pub fn has_fewer_base_cases(case: &Case, call: usize, way: &Way) -> bool {
    let Some(reference) = &case.attempt.task.reference else { return false };
    let code = &reference.tester.parts.program.code;
    own_base_cases(case, call) < shape::base_cases(&code.functions[way.function], code, &[])
}

fn has_base_case_passed_a_test(case: &Case) -> bool {
    case.attempt.runs.iter().any(|run| run.outcome == Outcome::Passed && run.tree.recursive.is_empty())
}

/// The first of its smaller calls that the reference does not make.
pub fn stray_call(case: &Case, smaller: &[usize], way: &Way) -> Option<usize> {
    let mut unmatched: Vec<&Vec<Value>> = way.smaller.iter().collect();
    for &call in smaller {
        let arguments = &case.call(call).arguments;
        let is_it =
            |model: &&Vec<Value>| arguments.get(..model.len()).is_some_and(|own| are_same(own, model));
        match unmatched.iter().position(is_it) {
            Some(place) => drop(unmatched.remove(place)),
            // To make the same call twice wastes time, and is no other problem.
            None if unmatched.is_empty() && way.smaller.iter().any(|model| is_it(&model)) => {}
            None => return Some(call),
        }
    }
    None
}

fn beside_the_reference(case: &Case, call: usize, smaller: &[usize], way: &Way) -> Finding {
    let are_checked = smaller.iter().all(|&smaller| case.is_right(smaller));
    match stray_call(case, smaller, way) {
        Some(stray) if !is_another_way_to_split(case, stray, smaller, way) => {
            smaller_problem(case, call, stray)
        }
        None if smaller.len() < way.smaller.len() => Finding::likely(
            Cause::TooFewCalls { call: case.shown(call) },
            line_of_combination(case, call),
            call,
        ),
        _ => combination(case, call, are_checked),
    }
}

/// It makes another number of calls, or takes as much off the other end of a list.
fn is_another_way_to_split(case: &Case, stray: usize, smaller: &[usize], way: &Way) -> bool {
    let is_as_long = |(own, model): (&Value, &Value)| match (own, model) {
        (Value::Str(own), Value::Str(model)) => own.len() == model.len(),
        (Value::Data(own), Value::Data(model)) => own.length == model.length,
        _ => own == model,
    };
    let is_mirrored =
        way.smaller.len() == 1 && case.call(stray).arguments.iter().zip(&way.smaller[0]).all(is_as_long);
    is_mirrored || smaller.len() != way.smaller.len()
}

pub fn smaller_problem(case: &Case, call: usize, stray: usize) -> Finding {
    let cause = Cause::SmallerProblem { call: case.shown(call), smaller: case.shown(stray) };
    Finding::likely(cause, Some(case.call(stray).line), call)
}

fn combination(case: &Case, call: usize, are_checked: bool) -> Finding {
    Finding::likely(
        Cause::Combination { call: case.shown(call), are_checked },
        line_of_combination(case, call),
        call,
    )
}

/// The `return`, unless that only hands over a variable that a line with a smaller call has built.
fn line_of_combination(case: &Case, call: usize) -> Option<usize> {
    let last_call = case.tree.smaller_calls(call).last().map(|&smaller| case.call(smaller).line);
    let Some(line) = return_line(case, call) else { return last_call };
    let returned = case.code_at(line).trim_start_matches("return").trim();
    last_call
        .filter(|&built| !returned.is_empty() && case.code_at(built).starts_with(returned))
        .or(Some(line))
}
