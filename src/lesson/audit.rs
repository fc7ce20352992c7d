//! Tries every part of a lesson with every number that it can draw.

use super::flaw::{Flaw, FlawKind};
use super::format::load::Lesson;
use super::grade::exercise::{Exercise, Task};
use super::grade::result::Grade;
use super::scene::Scene;
use crate::machine::MAX_WORK;

/// The first flaw of each part that has one.
pub fn audit(lesson: &Lesson) -> Vec<Flaw> {
    let mut flaws: Vec<Flaw> = Vec::new();
    lesson.allowance.set(Some(MAX_WORK));
    for part in 0..lesson.part_count() {
        let Some(flaw) = (0..lesson.draws(part).len()).find_map(|draw| try_part(lesson, part, draw).err())
        else {
            continue;
        };
        // A flaw in the lesson's solver is met by every part.
        if !flaws.iter().any(|known| known.span == flaw.span && known.solver_file == flaw.solver_file) {
            flaws.push(flaw);
        }
        if lesson.allowance.left() == 0 {
            break;
        }
    }
    lesson.allowance.set(None);
    flaws
}

fn try_part(lesson: &Lesson, part: usize, draw: usize) -> Result<(), Flaw> {
    let Some(exercise) = Scene::new(lesson, part, draw)?.exercise else { return Ok(()) };
    if matches!(exercise.task, Task::Puzzle(..)) {
        return Ok(());
    }
    for answer in spellings(&exercise, &exercise.answer) {
        let kind = match exercise.grade(&answer) {
            Grade::Right(_) => continue,
            Grade::Wrong(..) | Grade::Nearly(_) => FlawKind::AnswerFails,
            Grade::Unreadable(why) => FlawKind::NotAnAnswer { answer, why: Box::new(why) },
        };
        return Err(lesson.flaw_in_draw(part, draw, "answer", kind));
    }
    for (index, mistake) in exercise.mistakes.iter().enumerate() {
        for answer in spellings(&exercise, &mistake.answer) {
            let kind = match exercise.grade(&answer) {
                Grade::Wrong(found, _) if found == Some(index) => continue,
                Grade::Wrong(other, _) => FlawKind::MistakeIsLike(other.unwrap_or_default()),
                Grade::Right(_) | Grade::Nearly(_) => FlawKind::MistakeIsRight,
                Grade::Unreadable(why) => FlawKind::NotAnAnswer { answer, why: Box::new(why) },
            };
            return Err(lesson.flaw_in_draw(part, draw, &mistake.key, kind));
        }
    }
    Ok(())
}

/// An answer in full, and in the shortest form that a student may type.
fn spellings(exercise: &Exercise, answer: &str) -> Vec<String> {
    match &exercise.task {
        Task::Predict(prediction) => vec![answer.into(), prediction.reader.briefly(answer)],
        _ => vec![answer.into()],
    }
}
