//! The labels of a trace, and what is said round it.

use crate::english::{commas, count};
use crate::run::{Counts, Repeat, Subject, Value};

pub const RETURN: &str = "return";
pub const YIELD: &str = "yield";
pub const PAUSE: &str = "pause";
pub const STOPPED: &str = "stopped";
pub const MOVE: &str = "move";
pub const PARTWAY: &str = "(This starts partway: of the earlier lines, only open calls are shown.)";
pub const TOO_LARGE_TO_DRAW: &str =
    "this run is too large to draw: fold it with --depth, or choose a part with --moves";

pub fn resumes(call: &str) -> String {
    format!("{call} resumes")
}

pub fn repeat(repeat: Repeat) -> String {
    if repeat.is_remembered { " remembered".into() } else { format!(" again ({})", repeat.time) }
}

pub fn print(text: &str) -> String {
    // An indent is part of what is printed, and would not be seen without quotes.
    if text.starts_with([' ', '\t']) {
        format!("print: \"{text}\"")
    } else {
        format!("print: {}", text.trim())
    }
}

pub fn move_number(number: u128) -> String {
    format!("{MOVE} {}", commas(number))
}

/// What a folded call did, in the fewest words.
pub fn fold_summary(subject: &Subject, hidden: Counts, result: Option<&Value>) -> String {
    match result {
        _ if hidden.moves() > 0 => count(hidden.moves(), "move"),
        Some(value) if *value != Value::None => format!("returns {}", subject.show(value)),
        _ => count(hidden.calls() + 1, "call"),
    }
}

pub fn folded_below(depth: usize) -> String {
    format!(
        "Calls below depth {depth} are folded. To unfold them, add --depth all, --depth D or --moves K..L."
    )
}

pub fn goes_wrong_later(cause: &str) -> String {
    format!("This solver goes wrong later. {cause}")
}
