//! The exercises that could be asked, each with what the student's progress says of it.

use std::collections::HashMap;

use fastrand::Rng;

use super::topic::Topic;
use crate::lesson::progress::{Place, Record, Records, standings};
use crate::lesson::{Lesson, Level, Library};

/// A part, and the numbers to draw for it. All three are indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub lesson: usize,
    pub part: usize,
    pub draw: usize,
}

pub struct Candidate<'a> {
    pub visit: Visit,
    pub lesson: &'a Lesson,
    /// The index of the lesson that teaches it.
    pub teacher: usize,
    /// That lesson is finished, or this exercise has been tried.
    pub is_reached: bool,
    pub is_begun: bool,
    pub is_optional: bool,
    pub is_due: bool,
    /// It has not been seen with these numbers.
    pub is_fresh: bool,
    pub attempts: u64,
    /// The weakest of its ideas, if one is weak, and how many wrong answers to that are not yet overcome.
    pub weak_idea: Option<String>,
    pub weakness: u64,
    /// How many exercises of its topic are known.
    pub known_in_topic: usize,
    /// Breaks ties.
    pub lot: u32,
}

impl Candidate<'_> {
    pub fn is_replay(&self) -> bool {
        self.is_due && !self.is_fresh
    }

    pub fn of_its_topic(&self, taken: &[Self]) -> usize {
        taken.iter().filter(|other| other.teacher == self.teacher).count()
    }

    pub fn is_from_the_bank(&self) -> bool {
        self.teacher != self.visit.lesson
    }

    pub fn would_spoil(&self) -> bool {
        !self.is_reached && !self.is_from_the_bank()
    }

    pub fn stands_alone(&self) -> bool {
        self.lesson.stands_alone(self.visit.part)
    }

    pub fn is_written(&self) -> bool {
        self.lesson.is_written(self.visit.part)
    }

    pub fn kind(&self) -> String {
        self.lesson.kind(self.visit.part)
    }

    pub fn level(&self) -> Level {
        self.lesson.level(self.visit.part)
    }
}

pub fn candidates<'a>(library: &'a Library, records: &Records, topic: &Topic) -> Vec<Candidate<'a>> {
    let standings = standings(&library.lessons, records);
    let mut known_by_topic: HashMap<&str, usize> = HashMap::new();
    for lesson in library.lessons.iter() {
        let known = records.tried(lesson).filter(|record| record.is_known()).count();
        *known_by_topic.entry(lesson.topic()).or_default() += known;
    }
    // Every answer changes the seed, so no clock is needed for the next round to differ.
    let mut random = Rng::with_seed(records.all().fold(0, |sum, record| record.attempts.wrapping_add(sum)));
    let mut all = Vec::new();
    for (index, lesson) in library.lessons.iter().enumerate().filter(|(_, lesson)| library.practises(lesson))
    {
        let teacher = library.lessons.iter().position(|other| other.id() == lesson.topic()).unwrap_or(index);
        for (part, id) in lesson.exercises().filter(|&(part, _)| topic.includes(lesson, part)) {
            let record = records.record(lesson, id);
            let draw = next_draw(record, lesson.draws(part).len());
            let ideas = lesson.ideas(part);
            let weakest = standings.iter().take_while(|standing| standing.is_weak()).find(|standing| {
                ideas.iter().any(|idea| idea.id == standing.id)
                    || standing.places.contains(&Place { lesson: index, part })
            });
            all.push(Candidate {
                visit: Visit { lesson: index, part, draw },
                lesson,
                teacher,
                is_reached: record.is_some() || records.is_finished(&library.lessons[teacher]),
                is_begun: records.is_begun(&library.lessons[teacher]),
                is_optional: library.lessons[teacher].is_optional(),
                is_due: record.is_some_and(|record| record.practise),
                is_fresh: record.is_none_or(|record| !record.seen.contains(&draw)),
                attempts: record.map_or(0, |record| record.attempts),
                weak_idea: weakest.map(|standing| standing.id.clone()),
                weakness: weakest.map_or(0, |standing| standing.open),
                known_in_topic: known_by_topic[lesson.topic()],
                lot: random.u32(..),
            });
        }
    }
    all
}

/// The first numbers that have not been seen. After that they take turns.
fn next_draw(record: Option<&Record>, draws: usize) -> usize {
    let Some(record) = record else { return 0 };
    let unseen = (0..draws).find(|draw| !record.seen.contains(draw));
    unseen.unwrap_or((record.attempts % draws as u64) as usize)
}
