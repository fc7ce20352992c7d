//! What a worksheet says around its exercises.

pub const NAME_LINE: &str = "Name: ______________________________   Date: ______________";
pub const TRACE_TITLE: &str = "A trace with blanks";
pub const TRACE_QUESTION: &str =
    "Fill in the missing lines of this trace. Each is a call, or something that a call does.";

pub fn title(lesson: Option<&str>, seed: u64) -> String {
    format!("{}: worksheet {seed}", lesson.unwrap_or("Recursion"))
}

pub fn answer_title(number: usize) -> String {
    format!("Answer {number}")
}
