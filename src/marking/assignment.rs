//! What a class was asked to write.

use crate::lesson::{self, Exercise, Flaw, Lesson, Scene};
use crate::program::parts::{Outline, StatementKind};

pub struct Assignment {
    /// The classic homework has none.
    pub title: Option<String>,
    pub questions: Vec<Question>,
}

pub struct Question {
    pub id: String,
    pub points: f64,
    /// A file with one of these may be the answer. The first is the one that was asked for.
    pub functions: Vec<String>,
    /// The classic homework has none.
    pub exercise: Option<Exercise>,
}

impl Assignment {
    pub fn hanoi() -> Self {
        let question = Question { id: "hanoi".into(), points: 1.0, functions: Vec::new(), exercise: None };
        Self { title: None, questions: vec![question] }
    }

    /// Its `write` exercises, each with the first choice of its numbers.
    pub fn of(lesson: &Lesson) -> Result<Self, Flaw> {
        let mut questions = Vec::new();
        for (part, id) in lesson.exercises().filter(|&(part, _)| lesson.is_written(part)) {
            let exercise = Scene::new(lesson, part, 0)?.exercise;
            if let Some(lesson::Task::Code(task)) = exercise.as_ref().map(|exercise| &exercise.task) {
                let functions = match task.function_task() {
                    Some(tested) => tested.functions(),
                    None => functions_in(&task.model),
                };
                questions.push(Question { id: id.into(), points: lesson.points(part), functions, exercise });
            }
        }
        Ok(Self { title: Some(lesson.title().into()), questions })
    }

    pub fn is_hanoi(&self) -> bool {
        self.title.is_none()
    }

    pub fn points(&self) -> f64 {
        self.questions.iter().map(|question| question.points).sum()
    }
}

fn functions_in(source: &str) -> Vec<String> {
    let outlines = Outline::of_each_statement(source).unwrap_or_default();
    let functions = outlines.iter().filter(|outline| outline.kind == StatementKind::Function);
    functions.map(|function| function.binds[0].to_string()).collect()
}
