//! The words round the list of lessons.

pub const OPTIONAL: &str = "(optional)";

pub fn minutes(minutes: u32) -> String {
    format!("{minutes} min")
}

pub fn start_later(number: usize) -> String {
    format!("Do you know the basics? Start at part two, with `hanoi learn {number}`.")
}
