//! An exercise: what it asks, and what kind of answer it takes.

use serde::Serialize;

use super::block::BlockView;
use crate::lesson::{Exercise, Instruction};
use crate::words::instruction::{Medium, how_to_answer};

#[derive(Serialize)]
pub struct ExerciseView {
    pub question: Vec<BlockView>,
    /// Markdown.
    pub instruction: String,
    pub answer_kind: AnswerKind,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum AnswerKind {
    Option,
    Order,
    Moves,
    Line,
    /// `lines` is as many as the lesson's own answer has.
    Function {
        lines: usize,
    },
}

impl ExerciseView {
    pub fn of(exercise: &Exercise, medium: Medium) -> Self {
        let instruction = exercise.instruction();
        Self {
            question: BlockView::of_blocks(&exercise.question()),
            instruction: how_to_answer(&instruction, medium),
            answer_kind: match instruction {
                Instruction::Choose { .. } => AnswerKind::Option,
                Instruction::Order { .. } => AnswerKind::Order,
                Instruction::Solve(_) => AnswerKind::Moves,
                Instruction::Function => AnswerKind::Function { lines: exercise.answer.lines().count() },
                _ => AnswerKind::Line,
            },
        }
    }
}
