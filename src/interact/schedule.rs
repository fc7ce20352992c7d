//! Which parts a student visits, and in what manner.

use super::candidate::Visit;
use super::selection;
use super::topic::Topic;
use crate::lesson::Library;
use crate::lesson::progress::{Origin, Records};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Study,
    Practice,
    /// No help, and no marks until the end.
    Exam,
    /// At a projector: Enter reveals each answer.
    Present,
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

    /// Weak ideas and missed exercises first, and then fresh questions. It is empty only if the topic is.
    pub fn practice(library: &Library, records: &Records, topic: &Topic) -> Self {
        Self { mode: Mode::Practice, visits: selection::for_practice(library, records, topic), at: 0 }
    }

    pub fn exam(library: &Library, records: &Records, topic: &Topic) -> Self {
        Self { mode: Mode::Exam, visits: selection::for_exam(library, records, topic), at: 0 }
    }
}

fn every_part(library: &Library) -> Vec<Visit> {
    let mut visits = Vec::new();
    for (index, lesson) in library.asked_for() {
        visits.extend((0..lesson.part_count()).map(|part| Visit { lesson: index, part, draw: 0 }));
    }
    visits
}
