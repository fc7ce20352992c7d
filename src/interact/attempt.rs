//! An exercise that waits for its answer, and what a visit to it leaves in the student's progress.

use super::candidate::Visit;
use super::game::Game;
use crate::lesson::progress::{AttemptResult, Change, id_of_belief};
use crate::lesson::{Block, Exercise, Feedback, Grade, Idea, Lesson, Task};

pub struct Attempt {
    pub exercise: Exercise,
    /// The part up to its question, and the question.
    pub shown: Vec<Block>,
    pub closing: Vec<Block>,
    pub game: Option<Game>,
    /// The answers that have been given, the oldest first.
    pub tries: Vec<String>,
    pub hints_given: usize,
    /// How many of a game's moves the hints have named.
    pub moves_told: u128,
}

impl Attempt {
    pub fn new(exercise: Exercise, opening: Vec<Block>, closing: Vec<Block>) -> Self {
        let shown = [opening, exercise.question()].concat();
        let game = match &exercise.task {
            Task::Puzzle(puzzle, opening) => Some(Game::new(puzzle.clone(), *opening)),
            _ => None,
        };
        Self { exercise, shown, closing, game, tries: Vec::new(), hints_given: 0, moves_told: 0 }
    }

    /// Whether hints have named most of the moves that a puzzle needs.
    pub fn is_mostly_told(&self) -> bool {
        self.game.as_ref().is_some_and(|game| self.moves_told > game.score().fewest / 2)
    }
}

/// The id of the mistaken idea that a wrong answer points to, if it points to one.
pub fn ideas_behind(grade: &Grade, exercise: &Exercise) -> Vec<String> {
    let Grade::Wrong(expected, reply) = grade else { return Vec::new() };
    if let Some(idea) = expected.and_then(|index| exercise.mistakes[index].idea) {
        return vec![idea.id.clone()];
    }
    let beliefs = beliefs_in(reply);
    match grade.diagnosed_mistake().and_then(Idea::behind) {
        Some(idea) if beliefs.is_empty() => vec![idea.id.clone()],
        _ => beliefs,
    }
}

/// The ids of the mistaken ideas that a right answer speaks against.
pub fn ideas_against(exercise: &Exercise, lessons: &[Lesson], visit: Visit) -> Vec<String> {
    let mut ids: Vec<String> =
        lessons[visit.lesson].ideas(visit.part).iter().map(|idea| idea.id.clone()).collect();
    for mistake in exercise.mistakes.iter().filter(|mistake| mistake.idea.is_none()) {
        ids.extend(beliefs_in(&mistake.reply));
    }
    ids
}

/// An idea that is not in the table is kept under the author's own words.
fn beliefs_in(reply: &[Block]) -> Vec<String> {
    let mut ids = Vec::new();
    for block in reply {
        if let Block::Feedback(Feedback::Wrong { idea: Some(belief) }) = block {
            ids.extend(id_of_belief(belief));
        }
    }
    ids
}

pub fn change(lessons: &[Lesson], visit: Visit, result: AttemptResult, ideas: Vec<String>) -> Change {
    let lesson = &lessons[visit.lesson];
    let exercise = lesson.part_ids().nth(visit.part).unwrap_or_default().into();
    Change::Attempted { lesson: lesson.id().into(), exercise, draw: visit.draw, result, ideas }
}
