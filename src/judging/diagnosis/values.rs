//! A call that returned a wrong value: is it the base case, the smaller problem, or what is made of its answer?

use super::case::{Case, Finding};
use super::oracle::Way;
use super::shape::size;
use super::{experiments, shape, sharing};
use crate::judging::cause::Cause;
use crate::judging::compare::are_same;
use crate::judging::outcome::Outcome;
use crate::machine::call_tree::Step;
use crate::program::Kind;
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
    let is_plain = smaller.is_empty() && !case.is_recursive(call) && !case.names_itself(call);
    if is_plain && case.call(call).caller.is_some_and(|caller| case.is_recursive(caller)) {
        return Finding::likely(Cause::WrongHelper { call: case.shown(call) }, return_line(case, call), call);
    } else if let Some(finding) = never_calls_itself(case, call, return_line(case, call)) {
        return finding;
    } else if is_plain || case.call(call).is_cut {
        return Finding::likely(Cause::Unknown, None, call);
    } else if smaller.is_empty() {
        return base_case(case, call);
    } else if let Some(finding) = sharing::changed_under_caller(case, call) {
        return finding;
    }
    let are_checked = case.are_right(&smaller);
    match case.way(call) {
        Some(way) if way.smaller.is_empty() && has_fewer_base_cases(case, call, way) => {
            Finding::likely(Cause::LacksCase { call: case.shown(call) }, None, call)
        }
        Some(way) if way.smaller.is_empty() && experiments::is_step_right(case, call) => {
            base_case_below(case, call)
        }
        Some(way) if !way.smaller.is_empty() && way.has_same_parameters => {
            beside_the_reference(case, call, &smaller, way)
        }
        Some(way) if way.smaller.is_empty() && way.has_same_parameters => {
            combination(case, call, are_checked)
        }
        _ if are_checked => combination(case, call, true),
        _ if let Some(finding) = sharing::not_undone(case, wrong, call) => finding,
        _ if has_base_case_passed_a_test(case) => {
            Finding::likely(Cause::InTheStep, line_of_combination(case, call), call)
        }
        _ => Finding::likely(Cause::Unknown, None, call),
    }
}

/// The reference recurses. This has a base case's test, and then nothing that could do the rest of the work.
pub fn never_calls_itself(case: &Case, call: usize, line: Option<usize>) -> Option<Finding> {
    let function = case.function(call);
    let is_straight = case.tree.recursive.is_empty()
        && !case.names_itself(call)
        && !case.call(call).callees().any(|callee| case.is_own(callee))
        && !shape::has_loop(function);
    // If the base case is wrong as well, that is what this test shows.
    let is_past_its_tests =
        case.call(call).steps.iter().any(|step| matches!(step, Step::Test { holds: false, .. }));
    let is_meant_to = case.call(call).caller.is_none() && case.attempt.task.reference_recurses();
    let cause = Cause::NeverCallsItself { function: function.name.clone() };
    (is_straight && is_past_its_tests && is_meant_to && function.kind == Kind::Function)
        .then(|| Finding::sure(cause, line, Some(call)))
}

fn return_line(case: &Case, call: usize) -> Option<usize> {
    case.call(call).returned.as_ref()?.line
}

fn base_case(case: &Case, call: usize) -> Finding {
    let (made, shown) = (case.call(call), case.shown(call));
    let cause = match case.way(call) {
        Some(way) if !way.smaller.is_empty() => {
            let is_first_case =
                made.steps.iter().filter(|step| matches!(step, Step::Test { .. })).count() <= 1;
            Cause::StopsEarly { call: shown, is_first_case }
        }
        _ => Cause::BaseValue { call: shown, value: made.result().cloned().unwrap_or(Value::None) },
    };
    Finding::likely(cause, return_line(case, call).or(Some(made.last_line)), call)
}

/// Blames the first base case under a call.
fn base_case_below(case: &Case, mut call: usize) -> Finding {
    while let Some(&smaller) = case.tree.smaller_calls(call).first() {
        call = smaller;
    }
    let value = case.call(call).result().cloned().unwrap_or(Value::None);
    Finding::likely(Cause::BaseValueBelow { call: case.shown(call), value }, return_line(case, call), call)
}

/// How many conditions lead to its function's base cases. `None` if it has no base case.
pub fn own_base_cases(case: &Case, call: usize) -> Option<usize> {
    shape::base_conditions(case.function(call), &case.run.before.parts.program.code, &case.recursive_names())
}

pub fn has_fewer_base_cases(case: &Case, call: usize, way: &Way) -> bool {
    let Some(reference) = &case.attempt.task.reference else { return false };
    let code = &reference.tester.parts.program.code;
    let (own, model) = (case.function(call), &code.functions[way.function]);
    let is_overlooked =
        |place: usize| shape::tests_parameter(model, place) && !shape::tests_parameter(own, place);
    own_base_cases(case, call) < shape::base_conditions(model, code, &[])
        || (shape::first_test_line(own).is_some()
            && way.has_same_parameters
            && (0..model.parameters.count).any(is_overlooked))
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
    // Calls that change shared data are given other data in another order, so they cannot be matched.
    let stray = stray_call(case, smaller, way)
        .filter(|_| !(way.changes_arguments && smaller.len() < way.smaller.len()));
    match stray {
        Some(stray) if !is_another_way_to_split(case, call, stray, way) => smaller_problem(case, call, stray),
        None if smaller.len() < way.smaller.len() => {
            Finding::likely(Cause::TooFewCalls { call: case.shown(call) }, return_line(case, call), call)
        }
        _ => combination(case, call, case.are_right(smaller)),
    }
}

/// It makes another number of calls, takes as much off the other end of a list, or halves where the reference takes off one.
fn is_another_way_to_split(case: &Case, call: usize, stray: usize, way: &Way) -> bool {
    if case.tree.smaller_calls(call).len() != way.smaller.len() {
        return true;
    }
    let [model] = &way.smaller[..] else { return false };
    let mut arguments = case.call(call).arguments.iter().zip(&case.call(stray).arguments).zip(model);
    arguments.all(|((whole, own), model)| match (size(whole), size(own), size(model)) {
        (Some(whole), Some(own), Some(model)) => {
            own == model || (own.min(model), own.max(model)) == (whole / 2, whole - 1)
        }
        _ => own == model,
    })
}

pub fn smaller_problem(case: &Case, call: usize, stray: usize) -> Finding {
    let cause = Cause::SmallerProblem { call: case.shown(call), smaller: case.shown(stray) };
    let made = case.call(stray);
    // `rest = items[2:]` is to blame, and not `total(rest)`.
    let only_argument = case
        .code_at(made.line)
        .split_once(&format!("{}(", made.name))
        .and_then(|(_, rest)| rest.split_once(')'));
    let assigned =
        only_argument.and_then(|(name, _)| last_line_starting(case, call, made.line, &format!("{name} = ")));
    Finding::likely(cause, assigned.or(Some(made.line)), call)
}

fn last_line_starting(case: &Case, call: usize, before: usize, start: &str) -> Option<usize> {
    (case.function(call).line..before).rev().find(|&line| case.code_at(line).starts_with(start))
}

fn combination(case: &Case, call: usize, are_checked: bool) -> Finding {
    let cause = if are_checked && case.is_judged_by_effects(call) {
        Cause::OwnStep { call: case.shown(call) }
    } else {
        Cause::Combination { call: case.shown(call), are_checked }
    };
    Finding::likely(cause, line_of_combination(case, call), call)
}

/// The `return`, unless that only hands over a variable that other lines have built, or the function returns nothing.
fn line_of_combination(case: &Case, call: usize) -> Option<usize> {
    let made = case.call(call);
    let last_call = case.tree.smaller_calls(call).last().map(|&smaller| case.call(smaller).line);
    let line = return_line(case, call);
    let name = line.map_or("", |line| case.code_at(line).trim_start_matches("return").trim());
    let last_effect = made.steps.iter().rev().find_map(|step| match *step {
        Step::Print { line, .. } if name.is_empty() => Some(line),
        Step::Change { line, .. } if case.code_at(line).starts_with(name) => Some(line),
        _ => None,
    });
    let is_in_a_loop = |line: usize| {
        let is_again =
            case.tree.smaller_calls(call).iter().filter(|&&smaller| case.call(smaller).line == line).count()
                > 1;
        is_again
            && !case.code_at(line).starts_with("for ")
            && (case.function(call).line..line).any(|above| case.code_at(above).starts_with("for "))
    };
    let built = last_call.filter(|&built| case.code_at(built).starts_with(name) || is_in_a_loop(built));
    if name.is_empty() { last_effect.or(built) } else { built.or(last_effect).or(line) }
}
