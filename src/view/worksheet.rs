//! A worksheet: its questions, their key, and perhaps a trace with blanks.

use serde::Serialize;

use super::block::{BlockView, Tone};
use super::code::CodeView;
use super::exercise::ExerciseView;
use super::trace::{self, Shape, TraceRow};
use crate::lesson::worksheet::{Question, Worksheet};
use crate::lesson::{Block, Exercise, Feedback, Instruction, Task, shuffled};
use crate::machine::Machine;
use crate::run::{Excerpt, Run};
use crate::words::instruction::Medium;
use crate::words::worksheet as words;

const MAX_BLANKS: usize = 6;

#[derive(Serialize)]
pub struct WorksheetView {
    pub questions: Vec<QuestionView>,
    pub gapped: Option<GappedTrace>,
}

#[derive(Serialize)]
pub struct QuestionView {
    pub points: f64,
    pub opening: Vec<BlockView>,
    pub exercise: ExerciseView,
    pub needs_recursion: bool,
    pub solution: Vec<BlockView>,
    pub working: Vec<BlockView>,
    /// Each with the thought behind it, and why it is wrong.
    pub wrong_answers: Vec<BlockView>,
}

#[derive(Serialize)]
pub struct GappedTrace {
    pub code: CodeView,
    pub rows: Vec<TraceRow>,
    /// The rows to leave blank, in order.
    pub blanks: Vec<usize>,
}

impl WorksheetView {
    pub fn of(sheet: &Worksheet) -> Self {
        Self {
            questions: sheet.questions.iter().map(QuestionView::of).collect(),
            gapped: sheet.run.as_ref().map(|run| GappedTrace::of(run, sheet.seed)),
        }
    }
}

impl GappedTrace {
    fn of(run: &Machine, seed: u64) -> Self {
        let rows = trace::rows(&mut run.clone(), Excerpt::WHOLE);
        let worth_asking = (1..rows.len()).filter(|&index| rows[index].shape != Shape::ClosesEmpty);
        let mut blanks = shuffled(worth_asking.collect(), &mut fastrand::Rng::with_seed(seed));
        blanks.truncate(blanks.len().div_ceil(2).min(MAX_BLANKS));
        blanks.sort_unstable();
        Self { code: CodeView::of(run.subject()), rows, blanks }
    }
}

impl QuestionView {
    fn of(question: &Question) -> Self {
        let exercise = &question.exercise;
        let solution = match &exercise.task {
            Task::Code(task) if matches!(exercise.instruction(), Instruction::Function) => {
                vec![Feedback::AnswerFollows.into(), verbatim(&task.model)]
            }
            // The marker needs what the student writes, such as the numbers of the lines, and then the code.
            Task::Code(task) => {
                [exercise.solution(), vec![Block::Text(words::WHOLE_CODE.into()), verbatim(&task.model)]]
                    .concat()
            }
            _ => exercise.solution(),
        };
        Self {
            points: question.points,
            opening: BlockView::of_blocks(&question.opening),
            exercise: ExerciseView::of(exercise, Medium::Paper),
            needs_recursion: needs_recursion(exercise),
            solution: BlockView::of_blocks(&solution),
            working: BlockView::of_blocks(&question.working),
            wrong_answers: wrong_answers(exercise),
        }
    }
}

/// At a keyboard the student would be asked again. On paper they must be told first, if the question does not.
fn needs_recursion(exercise: &Exercise) -> bool {
    let Task::Code(task) = &exercise.task else { return false };
    task.specification.demands.recursive
        && !exercise.ask.contains("recursion")
        && task.function_task().is_none_or(|tests| tests.reference_recurses())
}

fn verbatim(code: &str) -> Block {
    Block::Verbatim(code.lines().map(String::from).collect())
}

/// The traces in their replies are left out: the working has one.
fn wrong_answers(exercise: &Exercise) -> Vec<BlockView> {
    let mut blocks = Vec::new();
    for mistake in &exercise.mistakes {
        let mut sentences = Vec::new();
        if mistake.answer.contains('\n') {
            blocks.push(BlockView::of_block(&verbatim(&mistake.answer)));
        } else {
            sentences.push(words::wrong_answer(&mistake.answer, matches!(exercise.task, Task::Choose(..))));
        }
        for block in &mistake.reply {
            match block {
                Block::Feedback(Feedback::Wrong { idea: Some(idea) }) => sentences.push(words::belief(idea)),
                Block::Text(text) => sentences.push(text.clone()),
                _ => {}
            }
        }
        blocks.push(Tone::Prose.say(sentences.join(" ")));
    }
    blocks
}
