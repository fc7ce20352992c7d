//! What a call should have done, and what it did.

use crate::english::{commas, count};
use crate::judging::{Shortfall, in_brief};
use crate::run::Value;

/// In characters.
const LONGEST_OUTPUT_SHOWN: usize = 60;

pub fn value(value: &Value) -> String {
    format!("`{}`", in_brief(value))
}

pub fn falls_short(call: &str, wanted: Option<&Value>, how: &Shortfall) -> String {
    let should = match wanted {
        Some(wanted) => format!("`{call}` should return {}, but it", value(wanted)),
        None => format!("`{call}`"),
    };
    match how {
        Shortfall::Returns { wanted, found } => {
            format!("`{call}` should return {}, but it returns {}.", value(wanted), value(found))
        }
        Shortfall::DoesNotHold => format!("`{call}` is false."),
        Shortfall::Prints { wanted, found } => prints(call, wanted, found),
        Shortfall::Leaves { parameter, wanted, found } => {
            format!(
                "`{call}` should leave `{parameter}` as {}, but it leaves {}.",
                value(wanted),
                value(found)
            )
        }
        Shortfall::Crashes(error) => format!("{should} ends in {error}."),
        Shortfall::RunsAway => format!("{should} fills the stack: a RecursionError."),
        Shortfall::Stuck => format!("{should} never ends."),
        Shortfall::TooManyCalls { enough, found } => {
            format!(
                "`{call}` is right, but it makes {} where {} will do.",
                count(found, "call"),
                commas(enough)
            )
        }
        Shortfall::TooSlow => format!("`{call}` takes too long."),
    }
}

/// Short output is given whole. Of longer output, the first line that differs.
fn prints(call: &str, wanted: &str, found: &str) -> String {
    if wanted.len().max(found.len()) <= LONGEST_OUTPUT_SHOWN {
        return format!("`{call}` should print {}, but it prints {}.", output(wanted), output(found));
    }
    let same = wanted
        .lines()
        .zip(found.lines())
        .take_while(|(one, other)| one.trim_end() == other.trim_end())
        .count();
    let [wanted, found] = [wanted, found].map(|text| output(text.lines().nth(same).unwrap_or_default()));
    format!("As line {} of its output, `{call}` should print {wanted}, but it prints {found}.", same + 1)
}

fn output(text: &str) -> String {
    let lines: Vec<String> =
        text.trim_end().lines().map(|line| Value::from(line.trim_end()).shortened()).collect();
    if lines.is_empty() { "nothing".into() } else { lines.join(", ") }
}
