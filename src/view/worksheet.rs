//! A worksheet: some exercises, and a trace with blanks.

use serde::Serialize;

use super::block::BlockView;
use super::code::CodeView;
use super::exercise::ExerciseView;
use super::trace::{self, Shape, TraceRow};
use crate::lesson::shuffled;
use crate::lesson::worksheet::{DrawnExercise, Worksheet};
use crate::run::{Excerpt, Run};
use crate::words;
use crate::words::instruction::Medium;

const MAX_BLANKS: usize = 6;

#[derive(Serialize)]
pub struct WorksheetView {
    pub title: String,
    pub exercises: Vec<SheetExercise>,
    /// The code that is traced.
    pub code: CodeView,
    pub trace: Vec<TraceRow>,
    /// The rows to leave blank, in order.
    pub blanks: Vec<usize>,
}

#[derive(Serialize)]
pub struct SheetExercise {
    pub title: String,
    pub opening: Vec<BlockView>,
    pub exercise: ExerciseView,
    pub solution: Vec<BlockView>,
}

impl WorksheetView {
    pub fn of(sheet: &Worksheet) -> Self {
        let trace = trace::rows(&mut sheet.run.clone(), Excerpt::WHOLE);
        let worth_asking = (1..trace.len()).filter(|&index| trace[index].shape != Shape::ClosesEmpty);
        let mut blanks = shuffled(worth_asking.collect(), &mut fastrand::Rng::with_seed(sheet.seed));
        blanks.truncate(blanks.len().div_ceil(2).min(MAX_BLANKS));
        blanks.sort_unstable();
        Self {
            title: words::worksheet::title(sheet.title.as_deref(), sheet.seed),
            exercises: sheet.exercises.iter().map(SheetExercise::of).collect(),
            code: CodeView::of(sheet.run.subject()),
            trace,
            blanks,
        }
    }
}

impl SheetExercise {
    fn of(drawn: &DrawnExercise) -> Self {
        Self {
            title: drawn.lesson_title.clone(),
            opening: drawn.opening.iter().map(BlockView::of_block).collect(),
            exercise: ExerciseView::of(&drawn.exercise, Medium::Paper),
            solution: drawn.exercise.solution().iter().map(BlockView::of_block).collect(),
        }
    }
}
