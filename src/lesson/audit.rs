//! Tries every part of a lesson with every number that it can draw.

use std::collections::HashSet;

use super::{Block, Exercise, Flaw, Grade, Lesson, Scene, Task};

/// The first flaw of each part that has one.
pub fn audit(lesson: &Lesson) -> Vec<Flaw> {
    let mut flaws: Vec<Flaw> = (0..lesson.file.parts.len())
        .filter_map(|part| {
            (0..lesson.draws(part).len()).try_for_each(|draw| try_part(lesson, part, draw)).err()
        })
        .collect();
    // A flaw in the lesson's solver is met by every part.
    let mut places = HashSet::new();
    flaws.retain(|flaw| places.insert((flaw.problem.span.clone(), flaw.solver_file.clone())));
    flaws
}

fn try_part(lesson: &Lesson, part: usize, draw: usize) -> Result<(), Flaw> {
    let Some(exercise) = Scene::new(lesson, part, draw)?.exercise else { return Ok(()) };
    let flaw =
        |key: &str, message: String, remedy: &str| lesson.flaw_in_draw(part, draw, key, message, remedy);
    let unreadable = |key: &str, answer: &str, why: Block| {
        let remedy = match why {
            Block::Problem(problem, _) => problem.message,
            Block::Remark(_, remedy) => remedy.replace("I cannot read that. ", "a student is told: "),
            _ => "write it as a student would type it".into(),
        };
        flaw(key, format!("`{answer}` is not an answer to this kind of exercise"), &remedy)
    };
    if matches!(exercise.task, Task::Puzzle(..)) {
        return Ok(());
    }
    for typed in spellings(&exercise, &exercise.answer) {
        match exercise.grade(&typed) {
            Grade::Right(_) => {}
            Grade::Wrong(..) | Grade::Nearly(_) => {
                return Err(flaw("answer", "the answer does not pass".into(), "correct it"));
            }
            Grade::Unreadable(why) => return Err(unreadable("answer", &typed, *why)),
        }
    }
    for (index, mistake) in exercise.mistakes.iter().enumerate() {
        for typed in spellings(&exercise, &mistake.answer) {
            let same_as = match exercise.grade(&typed) {
                Grade::Wrong(found, _) if found == Some(index) => continue,
                Grade::Unreadable(why) => return Err(unreadable(&mistake.key, &typed, *why)),
                Grade::Right(_) | Grade::Nearly(_) => "the right answer".into(),
                Grade::Wrong(other, _) => format!("mistake {}", other.unwrap_or_default() + 1),
            };
            let remedy = "change it or the numbers, so that each answer can get its own reply";
            return Err(flaw(&mistake.key, format!("this mistake cannot be told from {same_as}"), remedy));
        }
    }
    Ok(())
}

/// An answer in full, and in the shortest form that a student may type.
fn spellings(exercise: &Exercise, answer: &str) -> Vec<String> {
    match &exercise.task {
        Task::Predict(prediction) => vec![answer.into(), prediction.form.briefly(answer, &prediction.names)],
        _ => vec![answer.into()],
    }
}
