//! An exercise as a question on a sheet, with the working for its key.

use super::clues::Clues;
use super::quiz::Quiz;
use crate::lesson::block::Block;
use crate::lesson::flaw::Flaw;
use crate::lesson::format::load::Lesson;
use crate::lesson::grade::exercise::{Exercise, Task};
use crate::lesson::query::is_longer_than;
use crate::lesson::scene::Scene;
use crate::run::Excerpt;

pub const VERSIONS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// A trace in the key is folded until it has no more events than this.
const MAX_WORKED_EVENTS: usize = 24;

pub struct Question {
    /// The id of its lesson, and its own.
    pub name: String,
    pub points: f64,
    pub opening: Vec<Block>,
    pub exercise: Exercise,
    /// How the answer is found.
    pub working: Vec<Block>,
}

/// A part that may go on a sheet, in any of its versions.
pub struct Candidate<'a> {
    pub lesson: &'a Lesson,
    /// The index of its lesson among those that were asked for.
    pub source: usize,
    pub part: usize,
    /// The numbers of version A. Each later version takes the next.
    first_draw: usize,
    pub clues: Clues,
}

impl<'a> Candidate<'a> {
    pub fn new(lesson: &'a Lesson, source: usize, part: usize, first_draw: usize) -> Result<Self, Flaw> {
        let mut candidate = Self { lesson, source, part, first_draw, clues: Clues::default() };
        // Every version must get the same questions, so what any of them shows counts for all.
        for version in 0..VERSIONS.len().min(lesson.draws(part).len()) {
            let scene = candidate.scene(version)?;
            candidate.clues.add(&scene);
        }
        Ok(candidate)
    }

    /// Whether a quiz can list its answers. It cannot for a puzzle, or for code with no wrong answer to offer.
    pub fn is_markable(&self) -> bool {
        let exercise = self.scene(0).ok().and_then(|scene| scene.exercise);
        exercise.is_some_and(|exercise| Quiz::of(&exercise).can_be_marked())
    }

    pub fn name(&self) -> String {
        format!("{}.{}", self.lesson.id(), self.lesson.part_ids().nth(self.part).unwrap_or_default())
    }

    pub fn scene(&self, version: usize) -> Result<Scene, Flaw> {
        Scene::new(self.lesson, self.part, (self.first_draw + version) % self.lesson.draws(self.part).len())
    }

    /// `passages` go before its own text.
    pub fn question(&self, version: usize, passages: Vec<Block>) -> Result<Question, Flaw> {
        let Scene { opening, exercise, closing } = self.scene(version)?;
        let exercise = exercise.expect("only exercises are chosen as questions");
        let mut working: Vec<Block> = exercise.hints.iter().cloned().map(Block::Text).collect();
        let has_trace = closing.iter().any(|block| matches!(block, Block::Trace(..) | Block::Walk(..)));
        working.extend(closing);
        if !has_trace {
            working.extend(short_trace(&exercise, &opening));
        }
        Ok(Question {
            name: self.name(),
            points: self.lesson.points(self.part),
            opening: [passages, opening].concat(),
            exercise,
            working,
        })
    }
}

/// The run that a prediction is computed from, as far unfolded as stays short.
fn short_trace(exercise: &Exercise, opening: &[Block]) -> Option<Block> {
    let Task::Predict(prediction) = &exercise.task else { return None };
    let asked = Some(&prediction.asked).filter(|asked| asked.is_computed_from_run())?;
    // Code that only works out the answer is not the student's way to it.
    let is_shown = opening.iter().any(|block| !matches!(block, Block::Text(_)));
    if !is_shown && !asked.run.setup().program.is_puzzle {
        return None;
    }
    let mut excerpts = (1..=MAX_WORKED_EVENTS).rev().map(|depth| Excerpt { depth, ..Excerpt::WHOLE });
    let excerpt =
        excerpts.find(|&excerpt| !is_longer_than(MAX_WORKED_EVENTS, &mut asked.run.clone(), excerpt))?;
    Some(Block::Trace(asked.run.clone(), excerpt))
}
