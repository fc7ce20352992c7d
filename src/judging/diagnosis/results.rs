//! Results that get lost: printed, thrown away, or never returned.

use super::case::{Case, Finding};
use super::shape;
use crate::judging::cause::Cause;
use crate::judging::compare::Wanted;
use crate::judging::runs::changes_arguments;
use crate::machine::call_tree::Step;
use crate::program::{Op, Place, Role};
use crate::run::Value;

fn gave_none(case: &Case, call: usize) -> bool {
    case.call(call).result() == Some(&Value::None)
}

/// Explains a call that should have given a value and gave `None`, or the other way round.
pub fn lost(case: &Case, wrong: usize) -> Option<Finding> {
    if let Some(Wanted::Effects { printed, .. }) = case.answer(wrong).map(|answer| &answer.wanted) {
        let returned = case.call(wrong).returned.as_ref()?;
        let is_silent = case.tree.printed_by(wrong).is_empty() && returned.value != Value::None;
        let finding = Finding::sure(Cause::ReturnsInPlaceOfPrinting, returned.line, Some(wrong));
        return (is_silent && printed.as_ref().is_some_and(|text| !text.is_empty())).then_some(finding);
    }
    gave_none(case, wrong).then(|| explain_none(case, wrong))
}

/// Follows a `None` down to the call that it comes from.
pub fn explain_none(case: &Case, mut call: usize) -> Finding {
    while let Some(callee) = case.call(call).callees().filter(|&callee| hands_up_none(case, callee)).last() {
        call = callee;
    }
    let (made, shown) = (case.call(call), case.shown(call));
    let written_return = made.returned.as_ref().and_then(|returned| returned.line);
    let thrown_away = made.callees().filter(|&callee| is_thrown_away(case, callee)).last();
    if let Some(line) = line_that_prints_result(case, call, thrown_away.is_some()) {
        return Finding::sure(Cause::PrintsResult { call: shown }, Some(line), Some(call));
    }
    if let Some(callee) = thrown_away {
        return drops(case, call, callee);
    }
    let is_base = case.tree.smaller_calls(call).is_empty() && case.is_recursive(call);
    let should_recurse = case.way(call).is_some_and(|way| !way.smaller.is_empty());
    let ends_at_test =
        matches!(made.steps.last(), Some(Step::Test { line, holds: false, .. }) if *line == made.last_line);
    let (cause, line) = match written_return {
        Some(line) if case.code_at(line).contains('(') => (Cause::ReturnsNoneOfAMethod { call: shown }, line),
        Some(line) if is_base => {
            return Finding::likely(Cause::BaseValue { call: shown, value: Value::None }, Some(line), call);
        }
        None if is_base && ends_at_test && !should_recurse => {
            (Cause::NoBranch { call: shown }, made.last_line)
        }
        _ => (Cause::NoReturn { call: shown }, written_return.unwrap_or(made.last_line)),
    };
    Finding::sure(cause, Some(line), Some(call))
}

fn hands_up_none(case: &Case, callee: usize) -> bool {
    let is_meant_to_give = !case.call(callee).is_dropped
        || shape::returns_values(case.function(callee))
        || (case.is_recursive(callee) && !case.tree.printed_by(callee).is_empty());
    case.is_own(callee) && gave_none(case, callee) && is_meant_to_give && !case.is_right(callee)
}

fn is_thrown_away(case: &Case, callee: usize) -> bool {
    case.call(callee).is_dropped
        && case.is_own(callee)
        && !gave_none(case, callee)
        && case.call(callee).returned.is_some()
}

/// A print that only looks inside a function is not its result.
fn line_that_prints_result(case: &Case, call: usize, has_thrown_away: bool) -> Option<usize> {
    let made = case.call(call);
    let (line, text) = made.steps.iter().rev().find_map(|step| match step {
        Step::Print { line, text } => Some((*line, text)),
        _ => None,
    })?;
    let wanted = case.wanted_value(call).map(|wanted| wanted.to_string());
    let says_result = wanted.is_some_and(|wanted| text.ends_with(&wanted));
    let comes_after_calls = made.callees().all(|callee| case.call(callee).line <= line);
    let is_last_word = line == made.last_line || case.code_at(made.last_line) == "return";
    let is_all_it_gives = !shape::returns_values(case.function(call));
    (is_last_word || (!has_thrown_away && ((says_result && comes_after_calls) || is_all_it_gives)))
        .then_some(line)
}

fn drops(case: &Case, caller: usize, callee: usize) -> Finding {
    let result = case.call(callee).result().cloned().unwrap_or(Value::None);
    Finding::sure(
        Cause::DropsResult { smaller: case.shown(callee), result },
        Some(case.call(callee).line),
        Some(caller),
    )
}

/// A recursive call whose result is thrown away, and which did nothing else.
pub fn dropped(case: &Case, wrong: usize) -> Option<Finding> {
    let mut found = Vec::new();
    for caller in case.under(wrong).filter(|&caller| caller == wrong || case.outcome(caller).is_none()) {
        for callee in case.tree.smaller_calls(caller) {
            let does_more = changes_arguments(case.call(callee)) || changes_outside(case, callee);
            if is_thrown_away(case, callee) && !does_more {
                found.push((caller, callee));
            }
        }
    }
    // An empty result that is lost shows little.
    let telling = found.iter().rfind(|&&(_, callee)| case.call(callee).result().is_some_and(Value::is_true));
    let &(caller, callee) = telling.or(found.last())?;
    let first_line = found
        .iter()
        .find(|&&(other, earlier)| other == caller && case.call(earlier).line < case.call(callee).line);
    Some(drops(case, caller, first_line.map_or(callee, |&(_, earlier)| earlier)))
}

/// Whether its function can change a variable that is not its own.
fn changes_outside(case: &Case, call: usize) -> bool {
    let function = case.function(call);
    let is_outside = |place: Place| match place {
        Place::Slot(slot) => function.slots[slot].role == Role::Captured,
        Place::Global(_) => true,
    };
    function.ops.iter().any(|op| matches!(op, Op::StoreGlobal(_)))
        || function
            .changes
            .iter()
            .flat_map(|change| change.variables.first())
            .any(|variable| is_outside(variable.place))
}
