//! What is kept of a set of lessons: the place in each, and a record for each exercise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{AttemptResult, Record, is_default};
use crate::lesson::format::load::Lesson;

/// Where a lesson comes from. Each origin has its own records, so that ids cannot clash.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    File,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "the records of some lessons")]
pub struct Records {
    /// The lesson that was open last.
    #[serde(skip_serializing_if = "is_default")]
    current: Option<String>,
    lessons: BTreeMap<String, LessonRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct LessonRecord {
    finished: bool,
    /// The part to resume at.
    #[serde(skip_serializing_if = "is_default")]
    part: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    exercises: BTreeMap<String, Record>,
}

/// Something that happened in a lesson.
#[derive(Clone, Debug)]
pub enum Change {
    /// `None` is the end of the lesson.
    Reached { lesson: String, part: Option<String> },
    /// `ideas` are those behind a wrong answer, or those that a right answer speaks against.
    Attempted { lesson: String, exercise: String, draw: usize, result: AttemptResult, ideas: Vec<String> },
}

impl Records {
    /// `None` if the exercise has never been tried.
    pub fn record(&self, lesson: &Lesson, exercise: &str) -> Option<&Record> {
        self.lessons.get(lesson.id())?.exercises.get(exercise)
    }

    /// Every record, of lessons that are gone too.
    pub fn all(&self) -> impl Iterator<Item = &Record> {
        self.lessons.values().flat_map(|lesson| lesson.exercises.values())
    }

    pub fn lesson_ids(&self) -> impl Iterator<Item = &str> {
        self.lessons.keys().map(String::as_str)
    }

    /// The records of a lesson's exercises that have been tried.
    pub fn tried<'a>(&'a self, lesson: &'a Lesson) -> impl Iterator<Item = &'a Record> {
        lesson.exercises().filter_map(|(_, id)| self.record(lesson, id))
    }

    pub fn done(&self, lesson: &Lesson) -> usize {
        self.tried(lesson).filter(|record| record.done).count()
    }

    pub fn is_begun(&self, lesson: &Lesson) -> bool {
        self.lessons.contains_key(lesson.id())
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.get(lesson.id()).is_some_and(|record| record.finished)
    }

    /// The part where the student stopped or, if that is gone, their first exercise still to do.
    pub fn part_to_resume(&self, lesson: &Lesson) -> usize {
        let Some(stopped) = self.stopped_at(lesson) else { return 0 };
        let first_to_do = lesson.exercises().find(|(_, id)| !self.is_done(lesson, id)).map(|(part, _)| part);
        lesson.part_ids().position(|id| id == stopped).or(first_to_do).unwrap_or(0)
    }

    /// The lesson where the student stopped, or the next that is unfinished. `None` when none is left.
    pub fn lesson_to_resume(&self, lessons: &[Lesson]) -> Option<usize> {
        let current = lessons.iter().position(|lesson| Some(lesson.id()) == self.current.as_deref());
        if current.is_some_and(|index| self.stopped_at(&lessons[index]).is_some()) {
            return current;
        }
        let mut onward = (current.unwrap_or(0)..lessons.len()).chain(self.start(lessons)..lessons.len());
        onward.find(|&index| !self.is_finished(&lessons[index]))
    }

    /// The start of the first section with a finished lesson. A student who knew the basics is not sent back to them.
    fn start(&self, lessons: &[Lesson]) -> usize {
        let Some(first) = lessons.iter().position(|lesson| self.is_finished(lesson)) else { return 0 };
        lessons[..=first].iter().rposition(|lesson| lesson.section().is_some()).unwrap_or(0)
    }

    fn is_done(&self, lesson: &Lesson, exercise: &str) -> bool {
        self.record(lesson, exercise).is_some_and(|record| record.done)
    }

    fn stopped_at(&self, lesson: &Lesson) -> Option<&str> {
        self.lessons.get(lesson.id())?.part.as_deref()
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Record> {
        self.lessons.values_mut().flat_map(|lesson| lesson.exercises.values_mut())
    }

    pub(super) fn migrate_from_version_1(&mut self) {
        for record in self.all_mut() {
            record.migrate_from_version_1();
        }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Reached { lesson, part } => {
                let record = self.lessons.entry(lesson.clone()).or_default();
                record.finished |= part.is_none();
                record.part = part.clone();
                self.current = Some(lesson.clone());
            }
            Change::Attempted { lesson, exercise, draw, result, ideas } => {
                let lesson = self.lessons.entry(lesson.clone()).or_default();
                let record = lesson.exercises.entry(exercise.clone()).or_default();
                let is_first_try = record.is_first_try(*result);
                record.note(*result, *draw);
                if *result == AttemptResult::Missed {
                    for idea in ideas {
                        let meetings = record.ideas.entry(idea.clone()).or_default();
                        meetings.met = meetings.met.saturating_add(1);
                    }
                }
                if is_first_try {
                    let met_here: Vec<String> = record.ideas.keys().cloned().collect();
                    self.overcome(&[ideas.clone(), met_here].concat());
                }
            }
        }
    }

    fn overcome(&mut self, ideas: &[String]) {
        for record in self.all_mut() {
            for (_, meetings) in record.ideas.iter_mut().filter(|(idea, _)| ideas.contains(idea)) {
                meetings.overcome = meetings.met;
            }
        }
    }

    /// How many lessons and exercises have been begun.
    fn effort(&self) -> usize {
        self.lessons.values().map(|lesson| lesson.exercises.len() + 1).sum()
    }

    /// Whether `other` has nothing to add, as an earlier state of the same file has not.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other
            .lessons
            .iter()
            .all(|(id, theirs)| self.lessons.get(id).is_some_and(|ours| ours.includes(theirs)))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if other.current.is_some() && (self.current.is_none() || other.effort() > self.effort()) {
            self.current = other.current.clone();
        }
        for (id, theirs) in &other.lessons {
            let ours = self.lessons.entry(id.clone()).or_default();
            if theirs.advance() > ours.advance() {
                ours.finished = theirs.finished;
                ours.part = theirs.part.clone();
            }
            for (id, theirs) in &theirs.exercises {
                ours.exercises.entry(id.clone()).or_default().merge(theirs);
            }
        }
    }
}

impl LessonRecord {
    fn includes(&self, other: &Self) -> bool {
        for (id, theirs) in &other.exercises {
            let Some(ours) = self.exercises.get(id) else { return false };
            let mut both = ours.clone();
            both.merge(theirs);
            if both != *ours {
                return false;
            }
        }
        self.finished || !other.finished
    }

    /// Orders two places in a lesson. Practice leaves records and no place, so any place is further than that.
    fn advance(&self) -> impl Ord + use<> {
        (self.finished, self.finished || self.part.is_some(), self.exercises.len(), self.part.is_some())
    }
}
