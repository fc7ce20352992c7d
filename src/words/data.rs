//! What is said of a program's data.

use crate::english::list;
use crate::run::{Change, Subject};

pub const DATA: &str = "Data";
pub const OUTPUT: &str = "Output";
pub const DATA_HEADING: &str = "Data:";
pub const OUTPUT_HEADING: &str = "The end of the output so far:";

pub fn just_changed(names: &[String]) -> String {
    format!("Changed: {}", names.join(", "))
}

pub fn shared(frames: usize, or_more: bool) -> String {
    format!("(shared by {frames}{})", if or_more { "+" } else { "" })
}

pub fn links_back(node: &str, earlier: &str) -> String {
    format!("{node} (back to {earlier})")
}

pub fn more(items: usize) -> String {
    format!("{items} more")
}

pub fn change(subject: &Subject, events: u128, change: &Change) -> String {
    let is_undo = subject.annotations.get().is_some_and(|annotations| annotations.is_undo(events, change));
    let (lead, verb) = if is_undo { ("Undo: ", "is back to") } else { ("", "is now") };
    let values =
        change.variables.iter().map(|held| format!("{} {verb} {}", held.name, subject.show_variable(held)));
    if change.variables.is_empty() {
        "This changes some data.".into()
    } else {
        format!("{lead}{}.", list(values, "and"))
    }
}
