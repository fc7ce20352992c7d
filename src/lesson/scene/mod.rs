//! One part, made ready for a student: its text filled in and its answers computed.

mod code_exercise;
mod exercises;
mod kind;
pub mod part_run;
mod shows;

pub use exercises::MAX_MOVES_BY_HAND;

use super::block::Block;
use super::flaw::Flaw;
use super::format::load::Lesson;
use super::grade::exercise::Exercise;
use kind::{Kind, kind_of};
use part_run::PartRun;

pub struct Scene {
    pub opening: Vec<Block>,
    pub exercise: Option<Exercise>,
    /// Shown once the exercise is over.
    pub closing: Vec<Block>,
}

impl Scene {
    pub fn new(lesson: &Lesson, part: usize, draw: usize) -> Result<Self, Flaw> {
        let bare = PartRun::bare(lesson, part, draw)?;
        let kind = kind_of(&bare)?;
        if let Some(Kind::Code(kind)) = kind {
            let built = code_exercise::build(kind, &bare)?;
            return Self::around(Some(built.exercise), &built.before, &built.after);
        }
        let run = bare.running_solver()?;
        let exercise = match kind {
            Some(Kind::Choose) => Some(exercises::choice(&run)?),
            Some(Kind::Predict(form)) => Some(exercises::prediction(form, &run)?),
            Some(Kind::Puzzle) => Some(exercises::puzzle(&run)?),
            _ => None,
        };
        Self::around(exercise, &run, &run)
    }

    fn around(mut exercise: Option<Exercise>, before: &PartRun, after: &PartRun) -> Result<Self, Flaw> {
        let part = before.part();
        let opening = [before.text("text", part.text.as_ref())?, before.show("show", &part.show)?].concat();
        let closing =
            [after.text("explain", part.explain.as_ref())?, after.show("then", &part.then)?].concat();
        if let Some(exercise) = &mut exercise {
            exercise.keep_answer_out_of_replies(&opening);
        }
        Ok(Self { opening, exercise, closing })
    }
}
