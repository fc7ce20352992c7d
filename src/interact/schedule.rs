//! Which parts a student visits: where a course resumes, and what comes back for practice.

use crate::lesson::Library;
use crate::lesson::progress::{Origin, Records};

/// A longer list would be too daunting to start.
const PRACTICE_ROUND: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Study,
    Practice,
    /// At a projector: Enter reveals each answer.
    Present,
}

/// A part, and the numbers to draw for it. All three are indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub lesson: usize,
    pub part: usize,
    pub draw: usize,
}

pub struct Schedule {
    pub mode: Mode,
    pub visits: Vec<Visit>,
    /// The index of the present visit.
    pub at: usize,
}

impl Schedule {
    /// From where the student stopped. `None` if they have been through the whole course.
    pub fn study(library: &Library, records: &Records) -> Option<Self> {
        let lesson = match library.chosen.or_else(|| records.lesson_to_resume(&library.lessons)) {
            Some(lesson) => lesson,
            // A teacher's lessons were asked for by name, so they start again.
            None if library.origin == Origin::File => 0,
            None => return None,
        };
        let start = Visit { lesson, part: records.part_to_resume(&library.lessons[lesson]), draw: 0 };
        let visits = every_part(library);
        let at = visits.iter().position(|visit| *visit == start).unwrap_or(0);
        Some(Self { mode: Mode::Study, visits, at })
    }

    pub fn present(library: &Library) -> Self {
        Self { mode: Mode::Present, visits: every_part(library), at: 0 }
    }

    pub fn practice(library: &Library, records: &Records) -> Self {
        let mut visits = due_for_practice(library, records);
        visits.truncate(PRACTICE_ROUND);
        Self { mode: Mode::Practice, visits, at: 0 }
    }
}

fn every_part(library: &Library) -> Vec<Visit> {
    let mut visits = Vec::new();
    for (index, lesson) in library.asked_for() {
        visits.extend((0..lesson.part_count()).map(|part| Visit { lesson: index, part, draw: 0 }));
    }
    visits
}

/// Each exercise that was missed or skipped, with its next numbers.
pub fn due_for_practice(library: &Library, records: &Records) -> Vec<Visit> {
    let mut visits = Vec::new();
    for (index, lesson) in library.asked_for() {
        for (part, id) in lesson.exercises() {
            if let Some(record) = records.record(lesson, id).filter(|record| record.practise) {
                let draw = record.seen.len() % lesson.draws(part).len();
                visits.push(Visit { lesson: index, part, draw });
            }
        }
    }
    visits
}
