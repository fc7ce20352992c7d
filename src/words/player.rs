//! What the player says of a run. The names of its buttons are in its script.

use super::frame::noun;
use crate::english::{capitalised, commas, count};
use crate::run::{Counter, Fault, Frame, Repeat, Run, Subject};

/// In characters.
const LONGEST_WHOLE_CALL: usize = 24;
const LONGEST_ARGUMENT: usize = 12;

pub const EARLIER: &str = "earlier";
pub const LATER: &str = "later";
pub const CACHED: &str = "cached";
pub const NEEDS_SCRIPTS: &str =
    "This page needs JavaScript, which is switched off here. Download the file, and open it in your browser.";

/// `Move 3 of 7`. A run that ends with an illegal move counts that one too.
pub fn place(run: &dyn Run) -> String {
    let counter = if run.subject().puzzle.is_some() { Counter::Moves } else { Counter::Events };
    let (now, last) = (run.moment().counts()[counter], run.end().counts()[counter]);
    if matches!(run.moment().fault(), Some(Fault::Illegal(..))) {
        return format!("Move {} is illegal", commas(now + 1));
    }
    let last = last + u128::from(matches!(run.end().fault(), Some(Fault::Illegal(..))));
    format!("{} {} of {}", capitalised(noun(counter)), commas(now), commas(last))
}

/// `is_safe(board, 2, 0)`. In a long call, each long argument goes by its name, if a short one is left to tell calls apart.
pub fn brief_call(subject: &Subject, frame: &Frame) -> String {
    let whole = subject.show_call(frame);
    let (mut arguments, mut has_a_short_one) = (Vec::new(), false);
    for argument in frame.arguments.iter().filter(|argument| !argument.is_implied) {
        let value = subject.show_variable(argument);
        let is_short = value.chars().count() <= LONGEST_ARGUMENT;
        has_a_short_one |= is_short;
        arguments.push(if is_short { value } else { argument.name.to_string() });
    }
    if whole.chars().count() <= LONGEST_WHOLE_CALL || !has_a_short_one {
        return whole;
    }
    format!("{}({})", frame.name, arguments.join(", "))
}

pub fn frames_above(frames: usize) -> String {
    format!("{} above", count(frames, "frame"))
}

pub fn calls_inside(calls: u128) -> String {
    format!("+ {}", count(calls, "call"))
}

pub fn repeat(repeat: Repeat) -> &'static str {
    if repeat.is_remembered { "remembered" } else { "again" }
}
