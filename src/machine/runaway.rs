//! Reads a full stack, to say why no base case was reached.

use super::{Frame, Moment, Setup};
use crate::program::Expr;

/// How many of the first values to show.
const SHOWN: usize = 6;

pub fn why_runaway(setup: &Setup, moment: &Moment) -> String {
    let Some(frames) = frames_of_commonest_function(moment) else {
        return "No call ever returns.".into();
    };
    let (name, last) = (&frames[0].function.name, frames[frames.len() - 2]);
    let trend = trend(setup, &frames);
    if let Some((frame, condition)) = base_case_passed(&frames) {
        let call = setup.show_call(frame);
        return format!(
            "`{condition}` is true in {call}, but that call goes on and calls {name} again. A base case must return. {trend}"
        );
    }
    let Some(condition) = last.tests.first().and_then(|&(at, _)| last.function.body[at].condition()) else {
        return match may_choose_without_an_if_statement(setup, last) {
            true => format!("{trend} None of these calls reaches a base case."),
            false => format!("{name} calls itself before it tests anything, so it has no base case. {trend}"),
        };
    };
    let outcome = if last.tests[0].1 { "always" } else { "never" };
    match (gap(setup, condition, frames[frames.len() - 3]), gap(setup, condition, last)) {
        (Some(earlier), Some(later)) if later < earlier => {
            format!(
                "{trend} That does lead towards the base case, `{condition}`, but the stack is full first."
            )
        }
        (Some(earlier), Some(later)) if later > earlier => {
            format!(
                "{trend} In these calls `{condition}` is {outcome} true, and each is further from the base case."
            )
        }
        _ => format!("{trend} So `{condition}` is {outcome} true, and no call reaches a base case."),
    }
}

fn frames_of_commonest_function(moment: &Moment) -> Option<Vec<&Frame>> {
    let of = |example: &Frame| -> Vec<&Frame> {
        moment.stack.iter().filter(|frame| frame.function.line == example.function.line).collect()
    };
    moment.stack.iter().rev().take(10).map(of).max_by_key(Vec::len).filter(|frames| frames.len() >= 3)
}

/// Only an `if` statement leaves a test behind, and `1 if n == 0 else f(n)` has a base case too.
fn may_choose_without_an_if_statement(setup: &Setup, frame: &Frame) -> bool {
    let so_far = frame.function.line..=frame.statement().line;
    let lines = setup.program.listing.iter().filter(|line| so_far.contains(&line.number));
    lines
        .flat_map(|line| line.text.split_whitespace())
        .any(|word| ["if", "and", "or", "while", "for", "match"].contains(&word))
}

/// A frame whose first test came out true, where the frames around it found it false.
fn base_case_passed<'a>(frames: &[&'a Frame]) -> Option<(&'a Frame, &'a str)> {
    let [.., usual, _] = frames else { return None };
    let &(at, _) = usual.tests.first().filter(|(_, holds)| !holds)?;
    let frame = frames.iter().find(|frame| frame.tests.contains(&(at, true)))?;
    Some((frame, frame.function.body[at].condition()?))
}

/// How the argument that measures the problem changes from call to call.
fn trend(setup: &Setup, frames: &[&Frame]) -> String {
    let first = frames[0];
    let measures = |&index: &usize| setup.peg(&first.arguments[index]).is_none();
    let changes =
        |&index: &usize| frames.iter().any(|frame| frame.arguments[index] != first.arguments[index]);
    let mut candidates = (0..first.arguments.len()).filter(measures);
    match (candidates.clone().find(changes), candidates.next()) {
        (Some(index), _) => {
            let values: Vec<_> =
                frames.iter().take(SHOWN).map(|frame| setup.show(&frame.arguments[index])).collect();
            format!(
                "From call to call, {} goes {} and so on.",
                first.function.parameters[index],
                values.join(", ")
            )
        }
        (None, Some(index)) => format!(
            "In every call {} is {}: the problem never gets smaller.",
            first.function.parameters[index],
            setup.show(&first.arguments[index])
        ),
        (None, None) => "The problem never gets smaller.".into(),
    }
}

/// How far apart the two sides of a comparison are in a frame.
fn gap(setup: &Setup, condition: &str, frame: &Frame) -> Option<u128> {
    let condition = Expr::parse(condition).ok()?;
    let (left, right) = condition.compared()?;
    let number = |side: &Expr| side.evaluate(&mut setup.holes(frame)).ok()?.as_int();
    Some(number(left)?.abs_diff(number(right)?))
}
