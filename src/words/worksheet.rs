//! What a worksheet says around its exercises, and what the teacher is told of it.

use crate::english::{count, list};
use crate::lesson::worksheet::{CannotDraw, Note, Omission};

pub const NAME_LINE: &str = "Name: ______________________________   Date: ______________";
pub const TRACE_QUESTION: &str =
    "Fill in the missing lines of this trace. Each is a call, or something that a call does.";
pub const USE_RECURSION: &str = "Use recursion.";
pub const WHOLE_CODE: &str = "That makes:";
pub const WORKING: &str = "**Working**";
pub const LIKELY_WRONG: &str = "**Likely wrong answers**";
pub const WHICH_CODE: &str = "Choose the code that is right.";
pub const RIGHT: &str = "Right.";
pub const NOT_RIGHT: &str = "Not quite.";

pub fn title(lesson: Option<&str>, seed: u64) -> String {
    format!("{}: worksheet {seed}", lesson.unwrap_or("Recursion"))
}

pub fn with_version(title: &str, version: &str) -> String {
    format!("{title}, version {version}")
}

pub fn key_title(title: &str) -> String {
    format!("{title} (key)")
}

pub fn totals(questions: usize, total: f64) -> String {
    format!("{}, {} in all.", count(questions, "question"), points(total))
}

pub fn question_title(number: usize, worth: f64) -> String {
    format!("Question {number} ({})", points(worth))
}

pub fn answer_title(number: usize, worth: f64) -> String {
    format!("Answer {number} ({})", points(worth))
}

fn points(points: f64) -> String {
    // A sum such as 0.1 + 0.2 is not exact.
    let rounded = (points * 1000.0).round() / 1000.0;
    format!("{rounded} {}", if rounded == 1.0 { "point" } else { "points" })
}

pub fn wrong_answer(answer: &str, is_option: bool) -> String {
    if is_option { format!("Option {answer}.") } else { format!("`` {answer} ``.") }
}

pub fn belief(belief: &str) -> String {
    format!("The student may think that {}.", belief.trim_end_matches('.'))
}

pub fn note(note: &Note) -> String {
    match note {
        Note::LeftOut { why, parts } => {
            let reason = match why {
                Omission::NotStandalone => "each needs the parts before it",
                Omission::Clashes => "each may answer a question on the sheet, or be answered by one",
                Omission::NotMarkable => "a quiz could not mark the answer",
            };
            format!("Left out, since {reason}: {}.", parts.join(", "))
        }
        Note::MayAnswer { telling, told } => {
            format!("Question {telling} may give away the answer to question {told}.")
        }
        Note::SameInEachVersion(numbers) => match &numbers[..] {
            [only] => format!("Question {only} has no numbers to change, so it is the same in each version."),
            _ => format!(
                "Questions {} have no numbers to change, so they are the same in each version.",
                list(numbers, "and")
            ),
        },
    }
}

pub fn cannot_draw(why: &CannotDraw) -> String {
    match why {
        CannotDraw::Flaw(flaw) => flaw.to_string(),
        CannotDraw::TooFew { asked, most } => format!(
            "{} were asked for, but only {most} were found that go on one sheet: ask for fewer, name more lessons, or use `--questions all`",
            count(asked, "question")
        ),
        CannotDraw::NoExercises => {
            "these lessons have no exercise to ask: add a part with a `kind`, or name other lessons".into()
        }
    }
}

pub const BAD_COUNT: &str = "give a number from 1 up, or `all`";
pub const QUIZ_HAS_ITS_KEY: &str =
    "a Moodle quiz has its answers inside it: leave out `--answers` and `--key`";
