//! A question of a quiz, with every answer that it knows and the reply to each.

use serde::Serialize;

use super::block::{BlockView, Tone};
use crate::lesson::Block;
use crate::lesson::worksheet::Question;
use crate::lesson::worksheet::quiz::{Quiz, QuizAnswer, QuizKind};
use crate::words::instruction::{Medium, how_to_answer};
use crate::words::worksheet as words;

#[derive(Serialize)]
pub struct QuizView {
    pub name: String,
    pub points: f64,
    pub kind: QuizKind,
    pub question: Vec<BlockView>,
    pub answers: Vec<QuizAnswerView>,
    pub working: Vec<BlockView>,
}

#[derive(Serialize)]
pub struct QuizAnswerView {
    pub text: String,
    pub is_right: bool,
    pub reply: Vec<BlockView>,
}

impl QuizView {
    pub fn of(question: &Question) -> Self {
        let exercise = &question.exercise;
        let Quiz { kind, answers } = Quiz::of(exercise);
        let mut asked = [question.opening.clone(), exercise.question()].concat();
        asked.retain(|block| !matches!(block, Block::Options(_)));
        let mut asked = BlockView::of_blocks(&asked);
        match kind {
            QuizKind::CodeChoice => asked.push(Tone::Plain.say(words::WHICH_CODE)),
            QuizKind::Text { .. } => {
                asked.push(Tone::Plain.say(how_to_answer(&exercise.instruction(), Medium::Keyboard)))
            }
            QuizKind::Number | QuizKind::Choice => {}
        }
        Self {
            name: question.name.clone(),
            points: question.points,
            kind,
            question: asked,
            answers: answers.into_iter().map(QuizAnswerView::of).collect(),
            working: BlockView::of_blocks(&question.working),
        }
    }
}

impl QuizAnswerView {
    fn of(QuizAnswer { text, is_right, reply }: QuizAnswer) -> Self {
        let reply = if is_right { vec![Tone::Right.say(words::RIGHT)] } else { BlockView::of_blocks(&reply) };
        Self { text, is_right, reply }
    }
}
