//! Data that more calls share than the student thinks.

use super::case::{Case, Finding};
use crate::judging::cause::Cause;
use crate::judging::outcome::Outcome;
use crate::machine::Lasting;
use crate::machine::call_tree::Step;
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

/// Each change under a call: which call made it, at which line, to what, and what it put in.
fn changes<'a>(
    case: &'a Case,
    call: usize,
) -> impl Iterator<Item = (usize, usize, usize, Option<usize>)> + 'a {
    case.under(call).flat_map(move |by| {
        case.call(by).steps.iter().filter_map(move |step| match *step {
            Step::Change { line, changed, stored } => Some((by, line, changed, stored)),
            _ => None,
        })
    })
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
    identities.sort_unstable();
    identities = identities
        .chunk_by(|one, other| one == other)
        .filter(|run| run.len() > 1)
        .map(|run| run[0])
        .collect();
    let is_repeated = |identity: usize| identities.binary_search(&identity).is_ok();
    let (changer, changing_line, list, _) =
        changes(case, wrong).find(|&(_, _, changed, _)| is_repeated(changed))?;
    let storing = changes(case, wrong).find(|&(by, _, _, stored)| stored == Some(list) && by != changer);
    let line = storing.map_or(changing_line, |(_, line, ..)| line);
    Some(Finding::sure(Cause::SameListTwice, Some(line), Some(wrong)))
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
    case.way(wrong).filter(|way| !way.changes_arguments)?;
    for smaller in case.tree.smaller_calls(wrong) {
        for (index, argument) in case.call(smaller).arguments.iter().enumerate() {
            let Value::Data(data) = argument else { continue };
            let is_callers = data.kind == DataKind::List
                && case.call(wrong).arguments.iter().any(|own| own.holds(data.identity));
            if let Some((_, line, ..)) =
                changes(case, smaller).find(|&(_, _, changed, _)| is_callers && changed == data.identity)
            {
                let parameter = case.function(smaller).slots[index].name.clone();
                let cause = Cause::ChangesCallersList { smaller: case.shown(smaller), parameter };
                return Some(Finding::likely(cause, Some(line), wrong));
            }
        }
    }
    None
}
