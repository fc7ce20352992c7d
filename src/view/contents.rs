//! The list of lessons, with what is done in each.

use serde::Serialize;

use crate::lesson::Lesson;
use crate::lesson::progress::Records;

#[derive(Serialize)]
pub struct LessonRow {
    pub id: String,
    pub title: String,
    /// The heading of the stretch of the course that it starts.
    pub section: Option<String>,
    pub is_optional: bool,
    pub minutes: Option<u32>,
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
            section: lesson.section().map(String::from),
            is_optional: lesson.is_optional(),
            minutes: lesson.minutes(),
            exercises,
            done,
            is_next: next == Some(index),
            is_complete: done == exercises && records.is_finished(lesson),
        });
    }
    rows
}

/// The number of the lesson that starts a later section, for a student who has not got there yet.
pub fn later_start(rows: &[LessonRow]) -> Option<usize> {
    let next = rows.iter().position(|row| row.is_next)?;
    (next + 1..rows.len()).find(|&index| rows[index].section.is_some()).map(|index| index + 1)
}
