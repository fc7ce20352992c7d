//! A call that never returned: the stack filled, a loop stuck, or an error came.

use super::case::{Case, Finding};
use super::shape::size;
use super::{results, shape, sharing, values};
use crate::judging::cause::Cause;
use crate::judging::compare::are_same;
use crate::judging::outcome::{Outcome, Shortfall};
use crate::machine::call_tree::{End, Step};
use crate::program::Slip;
use crate::run::{Fault, Value};

/// So many calls of a runaway are compared with each other, and put to the reference.
const CALLS_LOOKED_AT: usize = 60;
/// The errors of a call that was given too little to work on.
const ERRORS_OF_AN_EMPTY_PROBLEM: [&str; 5] =
    ["IndexError", "AttributeError", "TypeError", "ValueError", "ZeroDivisionError"];

/// The test could not even call the function.
pub fn before_any_call(case: &Case) -> Finding {
    let test = &case.attempt.task.tests[case.run.test];
    let parts = &case.run.before.parts;
    let own = &parts.program.code.functions[parts.first_own_function..];
    let End::Fault { place, .. } = case.tree.end else { return Finding::sure(Cause::Unknown, None, None) };
    match (place, own.iter().rfind(|function| test.callees.iter().any(|callee| callee.name == function.name)))
    {
        (None, Some(function)) => Finding::sure(Cause::Parameters, Some(function.line), None),
        _ => Finding::sure(Cause::Crash(None), place.map(|place| place.line), None),
    }
}

/// The deepest call that is known to be wrong, and why.
pub fn explain(case: &Case, root: usize, shortfall: &Shortfall) -> (Option<usize>, Finding) {
    let stack = case.unfinished(root);
    let top = stack.last().copied().unwrap_or(root);
    let line = match case.tree.end {
        End::Fault { place, .. } => place.map(|place| place.line),
        End::Stuck(place) => Some(place.line),
        End::Value(_) => return (Some(root), Finding::sure(Cause::Unknown, None, None)),
    };
    let finding = match shortfall {
        Shortfall::Stuck => Finding::sure(Cause::StuckLoop, line, Some(top)),
        Shortfall::Crashes(error) => crash(case, &stack, error, line),
        _ => runaway(case, &stack),
    };
    let shows_in = finding.call.unwrap_or(root);
    let known = stack.iter().rev().find(|&&call| call <= shows_in && case.answer(call).is_some());
    (Some(known.copied().unwrap_or(root)), finding)
}

/// The first call on the stack for which the reference makes no smaller call.
fn should_have_stopped(case: &Case, stack: &[usize]) -> Option<usize> {
    stack
        .iter()
        .take(CALLS_LOOKED_AT)
        .copied()
        .find(|&call| case.way(call).is_some_and(|way| way.smaller.is_empty()))
}

fn no_base_case(case: &Case, stack: &[usize]) -> Option<Finding> {
    let top = *stack.last()?;
    // Of two functions that call each other, one needs no base case.
    let mut recursive =
        stack.iter().rev().take(CALLS_LOOKED_AT).filter(|&&call| call == top || case.is_recursive(call));
    if !(case.names_itself(top) || case.is_recursive(top))
        || recursive.any(|&call| values::own_base_cases(case, call).is_some())
    {
        return None;
    }
    let first = stack.iter().copied().find(|&call| case.call(call).function == case.call(top).function)?;
    let call =
        should_have_stopped(case, stack).unwrap_or(if stack.len() > CALLS_LOOKED_AT { first } else { top });
    let function = case.function(top);
    Some(Finding::sure(
        Cause::NoBaseCase { function: function.name.clone() },
        Some(function.line),
        Some(call),
    ))
}

/// The reference stops at this call, and the student's function does not.
fn goes_past(case: &Case, call: usize) -> Finding {
    let shown = case.shown(call);
    if case.way(call).is_some_and(|way| values::has_fewer_base_cases(case, call, way)) {
        return Finding::likely(Cause::LacksCase { call: shown }, None, call);
    }
    Finding::likely(Cause::PassesBaseCase { call: shown }, shape::first_test_line(case.function(call)), call)
}

fn runaway(case: &Case, stack: &[usize]) -> Finding {
    let first: Vec<usize> =
        stack.iter().copied().filter(|&call| case.is_recursive(call)).take(CALLS_LOOKED_AT).collect();
    let Some(&start) = first.first() else {
        return Finding::sure(Cause::Unknown, None, stack.first().copied());
    };
    if let Some(finding) = base_case_goes_on(case, &first).or_else(|| no_base_case(case, stack)) {
        return finding;
    } else if let Some(call) = should_have_stopped(case, &first).filter(|_| !repeats_a_larger_problem(case)) {
        return goes_past(case, call);
    }
    for (index, &later) in first.iter().enumerate() {
        let is_same = |&&earlier: &&usize| {
            let (earlier, later) = (case.call(earlier), case.call(later));
            earlier.function == later.function && are_same(&earlier.arguments, &later.arguments)
        };
        if let Some(&earlier) = first[..index].iter().find(is_same) {
            return Finding::likely(
                Cause::Repeats { call: case.shown(earlier) },
                Some(case.call(later).line),
                earlier,
            );
        }
    }
    let line = first.get(1).map(|&second| case.call(second).line);
    if is_only_too_deep(case, stack) {
        return Finding::sure(Cause::TooDeep, line, Some(start));
    }
    Finding::likely(Cause::NeverReachesBaseCase, line, start)
}

/// In some test that needs smaller calls, the first call makes itself again. Then no base case would help.
fn repeats_a_larger_problem(case: &Case) -> bool {
    let Some(reference) = &case.attempt.task.reference else { return false };
    case.attempt.runs.iter().any(|run| {
        let [first, second, ..] = &run.tree.calls[..] else { return false };
        run.outcome == Outcome::Failed(Shortfall::RunsAway)
            && !reference.runs[run.test].recursive.is_empty()
            && (first.function, second.caller) == (second.function, Some(0))
            && are_same(&first.arguments, &second.arguments)
    })
}

/// Smaller tests pass by recursion, and the problem is still getting smaller at the top of the stack.
fn is_only_too_deep(case: &Case, stack: &[usize]) -> bool {
    let [.., earlier, later] = *stack else { return false };
    let mut pairs = case.call(earlier).arguments.iter().zip(&case.call(later).arguments);
    let shrinks = pairs.any(|(before, after)| {
        size(before).zip(size(after)).is_some_and(|(before, after)| 0 < after && after < before)
    });
    shrinks
        && case
            .attempt
            .runs
            .iter()
            .any(|run| run.outcome == Outcome::Passed && !run.tree.recursive.is_empty())
}

/// The first test holds in just one call, as a base case's would, and that call goes on.
fn base_case_goes_on(case: &Case, calls: &[usize]) -> Option<Finding> {
    let mut held = Vec::new();
    for &call in calls {
        let steps = &case.call(call).steps;
        if let Some(place) = steps.iter().position(|step| matches!(step, Step::Test { .. }))
            && let Step::Test { line, condition, holds: true } = &steps[place]
        {
            held.push((call, *line, condition, steps.get(place + 1)));
        }
    }
    let [(call, line, condition, next)] = held[..] else { return None };
    let next_call = case.tree.smaller_calls(call).first().copied()?;
    // The call is made by a line that the others come to without passing the test.
    if !calls.iter().any(|&other| other != next_call && case.call(other).line == case.call(next_call).line) {
        return None;
    }
    let shown = case.shown(call);
    Some(match next {
        Some(Step::Print { line, .. }) if shape::returns_values(case.function(call)) => {
            Finding::sure(Cause::PrintsResult { call: shown }, Some(*line), Some(call))
        }
        _ => Finding::sure(
            Cause::BaseCaseGoesOn { call: shown, condition: condition.clone() },
            Some(line + 1),
            Some(call),
        ),
    })
}

fn crash(case: &Case, stack: &[usize], error: &str, line: Option<usize>) -> Finding {
    let Some(&top) = stack.last().filter(|_| !case.tree.is_cut) else {
        return Finding::sure(Cause::Crash(None), line, None);
    };
    let smaller = case.tree.smaller_calls(top);
    let gave_none = |&callee: &usize| {
        case.is_own(callee)
            && !case.call(callee).is_dropped
            && case.call(callee).result() == Some(&Value::None)
    };
    if let Some(callee) = case
        .call(top)
        .callees()
        .find(gave_none)
        .filter(|&it| error.contains("NoneType") && !case.is_right(it))
    {
        return results::explain_none(case, callee);
    }
    let name = &case.call(top).name;
    if error.starts_with("TypeError") && error.contains(&format!("{name}() ")) {
        return Finding::sure(Cause::WrongArguments { function: name.clone() }, line, Some(top));
    } else if error.starts_with("UnboundLocalError") {
        return Finding::sure(Cause::Unassigned, line, Some(top));
    } else if let Some(finding) = values::never_calls_itself(case, top, line) {
        return finding;
    } else if !ERRORS_OF_AN_EMPTY_PROBLEM.iter().any(|kind| error.starts_with(kind)) {
        return Finding::sure(Cause::Crash(None), line, Some(top));
    }
    if let Some(finding) = no_base_case(case, stack) {
        return finding;
    } else if let Some(finding) = sharing::changed_under_caller(case, top) {
        return finding;
    } else if !smaller.is_empty() {
        let are_checked = case.are_right(&smaller);
        return Finding::likely(Cause::Combination { call: case.shown(top), are_checked }, line, top);
    } else if let Some(call) = should_have_stopped(case, stack) {
        return goes_past(case, call);
    }
    let is_empty = |argument: &Value| !argument.is_true() && argument.as_int().is_none();
    if case.way(top).is_none()
        && case.is_recursive(top)
        && case.call(top).arguments.first().is_some_and(is_empty)
    {
        return Finding::likely(Cause::LacksCase { call: case.shown(top) }, None, top);
    }
    for pair in stack.windows(2).filter(|_| case.answer(top).is_none()) {
        if let Some(way) = case.way(pair[0])
            && values::stray_call(case, &[pair[1]], way).is_some()
            && case.answer(pair[1]).is_none()
        {
            return values::smaller_problem(case, pair[0], pair[1]);
        }
    }
    Finding::likely(Cause::Crash(None), line, top)
}

/// `true`, `text.length` and `2(n - 1)` get past the parser, and end in an error.
pub fn name_slip(case: &Case, finding: &mut Finding) {
    let End::Fault { fault: Fault::Error(error), place: Some(place) } = &case.tree.end else { return };
    let code = case.code_at(place.line);
    let Some((slip, span)) = Slip::on_line(code) else { return };
    let word = code[span].rsplit('.').next().unwrap_or_default();
    let is_the_cause = match slip {
        Slip::ProductWithoutStar(..) => error.ends_with("is not callable"),
        _ => error.contains(&format!("'{word}'")),
    };
    if is_the_cause {
        (finding.cause, finding.line) = (Cause::Crash(Some(slip)), Some(place.line));
    }
}
