//! One student's answers to a whole assignment.

use std::collections::HashSet;

use super::answer::{Answer, Doubt, Evidence, Verdict};
use super::assignment::Assignment;
use super::choice::MAX_FILES_JUDGED;
use super::outside::Outside;
use super::{function, hanoi};
use crate::classroom::{HandIn, Skip, Skipped};

pub struct Mark {
    /// One for each of the assignment's questions.
    pub answers: Vec<Answer>,
    /// Each file that was handed in is in one of these two.
    pub used: Vec<String>,
    pub skipped: Vec<Skipped>,
}

impl Mark {
    pub fn of(hand_in: &HandIn, assignment: &Assignment, outside: &dyn Outside) -> Self {
        let is_unread = |skipped: &Skipped| skipped.why.may_hide_work();
        let is_blank = hand_in.files.iter().all(|file| file.text.trim().is_empty());
        let mut answers = if is_blank && !hand_in.skipped.iter().any(is_unread) {
            assignment.questions.iter().map(|_| blank_answer(hand_in)).collect()
        } else if assignment.is_hanoi() {
            vec![hanoi::answer(hand_in, outside)]
        } else {
            function::answers(hand_in, &assignment.questions, outside)
        };
        // A picture or a document beside a program is no later version of it.
        if hand_in.skipped.iter().any(|skipped| is_unread(skipped) && skipped.why != Skip::NotText) {
            for answer in
                answers.iter_mut().filter(|it| [Verdict::Wrong, Verdict::NotRecursive].contains(&it.verdict))
            {
                *answer = Answer { files: answer.files.clone(), ..Answer::in_doubt(Doubt::MayBeElsewhere) };
            }
        }

        let read: HashSet<&String> = answers.iter().flat_map(|answer| &answer.files).collect();
        let (used, unused): (Vec<_>, Vec<_>) =
            hand_in.files.iter().partition(|file| read.contains(&file.path));
        let mut skipped = hand_in.skipped.clone();
        for file in unused {
            let is_replaced = used.iter().take(MAX_FILES_JUDGED).any(|other| other.replaces(file));
            let why = if is_replaced { Skip::EarlierAttempt } else { Skip::HoldsNoAnswer };
            skipped.push(Skipped { path: file.path.clone(), own_path: file.own_path.clone(), why });
        }
        Self { used: used.iter().map(|file| file.path.clone()).collect(), answers, skipped }
    }

    pub fn verdict(&self) -> Verdict {
        self.answers.iter().map(|answer| answer.verdict).max().unwrap_or(Verdict::Missing)
    }
}

/// An empty file may be an upload that failed, which is for the teacher to settle.
fn blank_answer(hand_in: &HandIn) -> Answer {
    if hand_in.files.is_empty() {
        return Answer::new(Verdict::Missing, Evidence::NothingHandedIn);
    }
    let files = hand_in.files.iter().map(|file| file.path.clone()).collect();
    Answer { files, ..Answer::in_doubt(Doubt::Empty) }
}
