//! The list of lessons, with what is done in each.

use serde::Serialize;

use crate::lesson::Lesson;
use crate::lesson::progress::Records;

#[derive(Serialize)]
pub struct LessonRow {
    pub id: String,
    pub title: String,
    pub exercises: usize,
    pub done: usize,
    pub is_next: bool,
    /// Gone through to its end, with every exercise done.
    pub is_complete: bool,
}

pub fn rows(lessons: &[Lesson], records: &Records) -> Vec<LessonRow> {
    let next = records.lesson_to_resume(lessons);
    let mut rows = Vec::new();
    for (index, lesson) in lessons.iter().enumerate() {
        let (exercises, done) = (lesson.exercises().count(), records.done(lesson));
        rows.push(LessonRow {
            id: lesson.id().into(),
            title: lesson.title().into(),
            exercises,
            done,
            is_next: next == Some(index),
            is_complete: done == exercises && records.is_finished(lesson),
        });
    }
    rows
}
