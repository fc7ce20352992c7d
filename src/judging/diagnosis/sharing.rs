//! Data that more calls share than the student thinks.

use rustc_hash::FxHashSet;

use super::case::{Case, Change, Finding};
use crate::judging::cause::Cause;
use crate::judging::outcome::Outcome;
use crate::machine::Lasting;
use crate::run::{DataKind, Value};

/// The test passes by itself, and fails after the others.
pub fn left_by_earlier_tests(case: &Case) -> Option<Finding> {
    let fresh = case.attempt.fresh.tester.lasting();
    let changed = case
        .run
        .before
        .lasting()
        .into_iter()
        .find(|now| !fresh.contains(now) && !matches!(now.value, Value::Other(_)))?;
    if case.attempt.run_alone(case.run.test).outcome != Outcome::Passed {
        return None;
    }
    Some(kept(case, changed, case.root))
}

fn kept(case: &Case, Lasting { name, function, value }: Lasting, call: Option<usize>) -> Finding {
    if let Some(function) = function {
        let line = case.run.before.function(function).line;
        return Finding::sure(Cause::SharedDefault { parameter: name, value }, Some(line), call);
    }
    let statements = &case.run.before.parts.statements;
    let defining = statements.iter().find(|part| !part.is_given && part.outline.binds.contains(&name));
    Finding::sure(Cause::KeptGlobal { name, value }, defining.map(|part| part.outline.line), call)
}

pub fn within(case: &Case, wrong: usize) -> Option<Finding> {
    same_list_twice(case, wrong).or_else(|| default_of_a_smaller_call(case, wrong))
}

fn lists_in(value: &Value, identities: &mut Vec<usize>) {
    if let Value::Data(data) = value {
        if data.kind == DataKind::List {
            identities.push(data.identity);
        }
        for item in &data.items {
            lists_in(item, identities);
        }
    }
}

/// The result holds one list in two places, and that list was changed.
fn same_list_twice(case: &Case, wrong: usize) -> Option<Finding> {
    let mut identities = Vec::new();
    lists_in(case.call(wrong).result()?, &mut identities);
    let mut seen = FxHashSet::default();
    let repeated: FxHashSet<usize> =
        identities.into_iter().filter(|&identity| !seen.insert(identity)).collect();
    let change = case.changes_under(wrong).find(|change| repeated.contains(&change.changed))?;
    let list = change.changed;
    let storing = case.changes_under(wrong).find(|other| other.stored == Some(list) && other.by != change.by);
    let line = storing.map_or(change.line, |storing| storing.line);
    Some(Finding::sure(Cause::SameListTwice(list), Some(line), Some(wrong)))
}

/// A smaller call was not given a list, and the default that it got had been filled already.
fn default_of_a_smaller_call(case: &Case, wrong: usize) -> Option<Finding> {
    for default in case.run.before.lasting() {
        let Value::Data(fresh) = &default.value else { continue };
        for call in case.under(wrong).filter(|&call| Some(case.call(call).function) == default.function) {
            let made = case.call(call);
            let is_filled = |value: &&Value| matches!(value, Value::Data(now) if now.identity == fresh.identity && now.length > 0);
            let is_passed = made.caller.is_none()
                || case.code_at(made.line).matches(&*default.name).count()
                    > usize::from(case.code_at(made.line).starts_with(&*default.name));
            if let Some(value) =
                made.arguments.iter().find(is_filled).filter(|_| !is_passed && fresh.kind != DataKind::Map)
            {
                return Some(kept(case, Lasting { value: value.clone(), ..default }, Some(wrong)));
            }
        }
    }
    None
}

/// A smaller call changed a list that its caller was given too, where the reference changes none.
pub fn changed_under_caller(case: &Case, wrong: usize) -> Option<Finding> {
    if case.way(wrong)?.changes_arguments {
        return None;
    }
    for smaller in case.tree.smaller_calls(wrong) {
        for (index, argument) in case.call(smaller).arguments.iter().enumerate() {
            let Value::Data(data) = argument else { continue };
            let is_callers = data.kind == DataKind::List
                && case.call(wrong).arguments.iter().any(|own| own.holds(data.identity));
            if is_callers
                && let Some(Change { line, .. }) =
                    case.changes_under(smaller).find(|change| change.changed == data.identity)
            {
                let parameter = case.function(smaller).slots[index].name.clone();
                let cause = Cause::ChangesCallersList { smaller: case.shown(smaller), parameter };
                return Some(Finding::likely(cause, Some(line), wrong));
            }
        }
    }
    None
}

/// A call with several choices adds to a list that is no part of the answer, and leaves it longer.
pub fn not_undone(case: &Case, wrong: usize, helper: usize) -> Option<Finding> {
    let answer = case.call(wrong).result()?;
    let has_choices = |change: &Change| case.tree.smaller_calls(change.by).len() > 1;
    let change = case.changes_under(helper).filter(has_choices).find(|change| {
        let call = case.call(change.by);
        let length_in = |arguments: &[Value]| {
            arguments.iter().find_map(|argument| match argument {
                Value::Data(list) if list.identity == change.changed && list.kind == DataKind::List => {
                    Some(list.length)
                }
                _ => None,
            })
        };
        let has_grown =
            call.returned.as_ref().is_some_and(|end| length_in(&end.arguments) > length_in(&call.arguments));
        has_grown && !answer.holds(change.changed)
    })?;
    Some(Finding::likely(Cause::NotUndone { call: case.shown(change.by) }, Some(change.line), change.by))
}
