//! What is said around practice and exams. The sentences are Markdown.

use crate::english::{count, list};
use crate::interact::Marks;

pub const NO_EXERCISES: &str = "There are no exercises here, so there is nothing to practise.";
pub const NO_EXAM_QUESTIONS: &str = "There are no exercises here that an exam can ask.";
pub const NOTHING_ON_TOPIC: &str = "these lessons have no such question on that topic: leave out --topic";

pub const NO_HELP_IN_EXAM: &str =
    "An exam has no hints, and runs no code. Type your answer, or `skip`. All is explained at the end.";
pub const EXAM_HELP: &str = "\
In an exam you can type:

- `skip` to go on to the next question.
- `back` to see the question before, and change your answer.
- `edit` to use your editor, where you write a whole function.
- `quit` to hand in now.";

pub fn exam_rules(questions: usize) -> String {
    format!(
        "This exam has {} and no hints. It is marked after the last one. Until then, `back` lets you change \
         an answer, and `quit` hands in early.",
        count(questions, "question")
    )
}

pub fn question(number: usize, total: usize) -> String {
    format!("Question {number} of {total}")
}

pub fn score(right: usize, questions: usize) -> String {
    format!("Your mark: {right} of {questions}")
}

pub fn marks(marks: &Marks) -> String {
    let mut lines = Vec::new();
    let mut reached = 0;
    for (label, numbers) in [
        ("Right", &marks.right),
        ("Nearly right, which earns no mark", &marks.nearly),
        ("Wrong", &marks.wrong),
        ("Skipped", &marks.skipped),
    ] {
        reached += numbers.len();
        if !numbers.is_empty() {
            let noun = if numbers.len() == 1 { "question" } else { "questions" };
            lines.push(format!("- {label}: {noun} {}", list(numbers, "and")));
        }
    }
    if reached < marks.questions {
        lines.push(format!("- Not reached: {}", count(marks.questions - reached, "question")));
    }
    lines.join("\n")
}

pub fn still_to_practise(left: usize) -> String {
    if left == 0 {
        return "Nothing is waiting to be tried again. `hanoi practice` has more questions, and \
            `hanoi progress report` shows your strong and weak ideas."
            .into();
    }
    format!("Still to practise: {left}. An exercise leaves the list when you get it right at the first try.")
}

pub fn no_such_topic(name: &str, nearest: Option<&str>) -> String {
    let remedy = nearest.map_or("give an id from `hanoi lessons`, or a word such as `trees`".into(), |id| {
        format!("did you mean `{id}`?")
    });
    format!("there is no topic `{name}`: {remedy}")
}
