//! What the page says in place of the terminal's sentences, which speak of typing. Most are Markdown.

use super::instruction::{self, Medium};
use super::{grading, session, yaml};
use crate::english::count;
use crate::interact::Guidance;
use crate::lesson::progress::{Damage, ProgressError};
use crate::lesson::{Feedback, Instruction};

pub const NO_LESSON_FILE: &str = "there is no lesson among these files: choose a .yaml file";
pub const STORED_BY_NEWER: &str = "The progress in this browser is from a newer hanoi, so it is left alone. \
    To keep what you do here, save it to a file under Progress.";

pub const NO_SUCH_LESSON: &str = "there is no such lesson: choose one from the list";
pub const NO_SUCH_TOPIC: &str = "there is no such topic: choose one under Practice";
pub const NO_QUESTIONS: &str = "there are no questions on that topic: choose another under Practice";
pub const NOT_BEGUN: &str = "the tutor was restarted: reload the page";
pub const PRACTICE: &str = "Practice";
pub const EXAM: &str = "Exam";

pub fn lesson(number: usize) -> String {
    format!("Lesson {number}")
}

pub fn how_to_answer(instruction: &Instruction) -> String {
    match instruction {
        Instruction::Choose { .. } => "Choose one.".into(),
        Instruction::Peg(_) => "Choose a peg.".into(),
        Instruction::Move(_) => "Choose where the disk comes from, and where it goes.".into(),
        Instruction::Solve(_) => "Drag a disk, or choose its peg and then another.".into(),
        Instruction::Order { .. } => "Drag the lines, or move them with the arrows.".into(),
        Instruction::Fill { .. } => "Type in each blank.".into(),
        Instruction::Repair => "Choose a line. Then change it, or add a line next to it.".into(),
        Instruction::Function => "Write the rest of the function.".into(),
        typed => instruction::how_to_answer(typed, Medium::Keyboard),
    }
}

pub fn guidance(guidance: &Guidance) -> String {
    match guidance {
        Guidance::TryAgain => "Try again, or ask for a hint.".into(),
        Guidance::NextHintIsAnswer => "One more hint shows the answer.".into(),
        Guidance::TypeItIn => "Give that answer to go on.".into(),
        Guidance::ExamRules { questions } => format!(
            "This exam has {} and no hints. It is marked after the last one. \
             Until then, you can go back and change an answer.",
            count(questions, "question")
        ),
        Guidance::AnswerCanChange => "A new answer takes its place. **Skip** keeps it.".into(),
        same => session::guidance(same),
    }
}

pub fn feedback(feedback: &Feedback) -> String {
    match feedback {
        Feedback::Controls => "**Continue** goes on, and so does the Enter key. At a question, \
            **Hint** helps you, and **Skip** leaves it for later. \
            If you know the basics, choose a later lesson under **Course**."
            .into(),
        Feedback::RightIfAdded { line, .. } => {
            format!("That line is right if you keep the old line {line}, and add yours above it.")
        }
        Feedback::DoesNotFit(Instruction::Fill { .. }) => {
            "I cannot read that. Put one thing in each blank, and close its brackets.".into()
        }
        Feedback::DoesNotFit(how) | Feedback::CannotRead(how) => {
            format!("I cannot read that. {}", how_to_answer(how))
        }
        Feedback::NoAttemptToRun => "This code cannot run yet. Press **Check** to see what it needs.".into(),
        same => grading::feedback(same),
    }
}

pub fn repair_is(line: usize, is_added: bool, code: &str) -> String {
    if is_added {
        return format!("The answer is to add this as line {line}: `` {code} ``");
    }
    format!("The answer is to change line {line} to: `` {code} ``")
}

pub fn solver_not_chosen(name: &str) -> String {
    format!("{name} was not among the files: choose it together with the lesson")
}

pub fn stored_is_damaged(damage: &Damage) -> String {
    let cause = yaml::damage(damage);
    format!("The progress in this browser is damaged ({cause}). You can save a copy of it under Progress.")
}

pub fn cannot_load(name: &str, why: &ProgressError) -> String {
    match why {
        ProgressError::Newer(version) => {
            format!("{name} is from a newer hanoi (format version {version}): load it in a newer page")
        }
        ProgressError::Damaged(damage) => format!(
            "{name} is not a progress file ({}): choose one that this page or `hanoi progress export` saved",
            yaml::damage(damage)
        ),
    }
}

pub fn loaded(name: &str) -> String {
    format!("What {name} holds is added to your progress.")
}
