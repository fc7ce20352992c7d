//! An exercise as a list of answers, each with its reply, for a quiz that a computer marks.

use crate::lesson::block::Block;
use crate::lesson::grade::changes::changes_of;
use crate::lesson::grade::code_task::CodeTask;
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::grade::result::Grade;
use crate::lesson::shuffle::shuffled;
use crate::lesson::typed::form::{Form, Reader};
use crate::lesson::typed::spelling::read_number;
use crate::lesson::typed::vocabulary::move_as_typed;
use crate::puzzle::{Move, Peg, PegNames};

/// A quiz compares numbers as floats, so a longer one is asked for as a text.
const MAX_DIGITS: usize = 12;
const CODE_CHOICES: usize = 4;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub enum QuizKind {
    Number,
    Choice,
    /// A quiz cannot run code, so the student picks the right code from some that is wrong.
    CodeChoice,
    /// It is compared letter by letter, so each usual spelling is an answer of its own.
    Text {
        is_case_sensitive: bool,
    },
}

pub struct Quiz {
    pub kind: QuizKind,
    pub answers: Vec<QuizAnswer>,
}

pub struct QuizAnswer {
    pub text: String,
    pub is_right: bool,
    pub reply: Vec<Block>,
}

impl Quiz {
    pub fn of(exercise: &Exercise) -> Self {
        match &exercise.task {
            Task::Choose(options, _) => {
                let numbered =
                    (1..).zip(options).map(|(number, text)| marked(exercise, &format!("{number}"), text));
                Self { kind: QuizKind::Choice, answers: numbered.flatten().collect() }
            }
            Task::Predict(prediction) => Self::of_prediction(exercise, &prediction.reader),
            Task::Code(task) => {
                Self { kind: QuizKind::CodeChoice, answers: code_to_choose_from(exercise, task) }
            }
            Task::Puzzle(..) => Self { kind: QuizKind::Choice, answers: Vec::new() },
        }
    }

    pub fn can_be_marked(&self) -> bool {
        let is_choice = matches!(self.kind, QuizKind::Choice | QuizKind::CodeChoice);
        self.answers.iter().any(|answer| answer.is_right) && (!is_choice || self.answers.len() > 1)
    }

    fn of_prediction(exercise: &Exercise, reader: &Reader) -> Self {
        let Reader { form, names, .. } = reader;
        let wrong = exercise.mistakes.iter().map(|mistake| &mistake.answer);
        let expected = [&exercise.answer].into_iter().chain(wrong);
        let (kind, texts): (_, Vec<String>) = match form {
            Form::Number if exercise.answer.len() <= MAX_DIGITS => (
                QuizKind::Number,
                expected.filter_map(|text| read_number(text)).map(|number| number.to_string()).collect(),
            ),
            Form::Peg => (QuizKind::Choice, names.all().map(String::from).into()),
            Form::Move => (QuizKind::Choice, every_move(names)),
            _ => {
                let both = expected.flat_map(|text| [text.clone(), reader.briefly(text)]);
                (
                    QuizKind::Text { is_case_sensitive: *form == Form::Value },
                    both.flat_map(|text| spellings(&text)).collect(),
                )
            }
        };
        let mut answers: Vec<QuizAnswer> = Vec::new();
        for text in texts {
            if !text.is_empty() && answers.iter().all(|answer| answer.text != text) {
                answers.extend(marked(exercise, &text, &text));
            }
        }
        Self { kind, answers }
    }
}

/// Each answer is graded as it would be in a lesson, so the quiz and the tutor never disagree.
fn marked(exercise: &Exercise, typed: &str, text: &str) -> Option<QuizAnswer> {
    match exercise.grade(typed) {
        Grade::Right(_) => Some(QuizAnswer { text: text.into(), is_right: true, reply: Vec::new() }),
        Grade::Wrong(_, reply) => Some(QuizAnswer { text: text.into(), is_right: false, reply }),
        Grade::Nearly(_) | Grade::Unreadable(_) => None,
    }
}

fn every_move(names: &PegNames) -> Vec<String> {
    let mut moves = Vec::new();
    for from in Peg::ALL {
        for to in Peg::ALL.into_iter().filter(|&to| to != from) {
            moves.push(move_as_typed(Move { disk: 1, from, to }, names));
        }
    }
    moves
}

/// With commas or spaces between its items, with each kind of quotes or none, and with no last mark.
fn spellings(text: &str) -> Vec<String> {
    let mut all = Vec::new();
    for whole in [text, text.trim_end_matches(['!', '.'])] {
        let with_commas = if whole.contains(',') { whole.to_owned() } else { whole.replace(' ', ", ") };
        for spaced in [whole.to_owned(), with_commas.replace(", ", ","), with_commas] {
            for quote in ["\"", "'", ""] {
                all.push(spaced.replace(['"', '\''], quote));
            }
        }
    }
    all
}

/// The lesson's own wrong answers come first, and then small changes to its right one.
fn code_to_choose_from(exercise: &Exercise, task: &CodeTask) -> Vec<QuizAnswer> {
    let random = &mut fastrand::Rng::with_seed(task.model.len() as u64);
    let changed =
        shuffled(changes_of(&exercise.answer, &task.coding), random).into_iter().map(|change| change.answer);
    let mut answers = vec![QuizAnswer { text: task.model.clone(), is_right: true, reply: Vec::new() }];
    for typed in exercise.mistakes.iter().map(|mistake| mistake.answer.clone()).chain(changed) {
        let Some(source) = task.coding.assemble(&typed) else { continue };
        if answers.iter().all(|answer| answer.text != source) {
            answers.extend(marked(exercise, &typed, &source).filter(|answer| !answer.is_right));
        }
        if answers.len() == CODE_CHOICES {
            break;
        }
    }
    // Otherwise the right one would always be first.
    shuffled(answers, random)
}
