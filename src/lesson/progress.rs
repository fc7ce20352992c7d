//! A student's progress, as a value. It is kept by ids, so lessons can be edited and reordered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Lesson;
use super::format::yaml::{self, BareWords, Outline};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u64,
    #[serde(default)]
    course: Shelf,
    /// Lessons that were opened by their path.
    #[serde(default)]
    other: Shelf,
}

/// Which shelf a lesson's progress is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    BuiltIn,
    File,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Shelf {
    /// The lesson that was open last.
    #[serde(skip_serializing_if = "Option::is_none")]
    current: Option<String>,
    lessons: BTreeMap<String, LessonRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct LessonRecord {
    finished: bool,
    /// The part to resume at.
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
    exercises: BTreeMap<String, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    pub done: bool,
    /// Missed or skipped, and not yet got right in practice.
    pub practise: bool,
    /// Only grows, so of two records the one with more is the later.
    attempts: u64,
    /// Which of its choices of numbers was seen last.
    pub draw: usize,
}

/// Something that happened in a lesson.
#[derive(Clone, Debug)]
pub enum Change {
    /// `None` is the end of the lesson.
    Reached {
        lesson: String,
        part: Option<String>,
    },
    Attempted {
        lesson: String,
        exercise: String,
        draw: usize,
        outcome: Outcome,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Missed,
    Solved,
    /// Right at the first try, in practice.
    Mastered,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer(u64),
    Damaged(String),
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, course: Shelf::default(), other: Shelf::default() }
    }
}

impl Progress {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let outline = Outline::new(text).map_err(|problem| Unreadable::Damaged(problem.message))?;
        match outline.version() {
            Some(VERSION) => {
                yaml::read(&outline, BareWords::Typed).map_err(|problem| Unreadable::Damaged(problem.message))
            }
            Some(newer) if newer > VERSION => Err(Unreadable::Newer(newer)),
            _ => Err(Unreadable::Damaged("it gives no format version".into())),
        }
    }

    pub fn to_yaml(&self) -> Result<String, String> {
        yaml::write(self)
    }

    pub fn shelf(&self, origin: Origin) -> &Shelf {
        if origin == Origin::BuiltIn { &self.course } else { &self.other }
    }

    pub fn apply(&mut self, origin: Origin, change: &Change) {
        let shelf = if origin == Origin::BuiltIn { &mut self.course } else { &mut self.other };
        match change {
            Change::Reached { lesson, part } => {
                let record = shelf.lessons.entry(lesson.clone()).or_default();
                record.finished |= part.is_none();
                record.part = part.clone();
                shelf.current = Some(lesson.clone());
            }
            Change::Attempted { lesson, exercise, draw, outcome } => {
                let record = shelf
                    .lessons
                    .entry(lesson.clone())
                    .or_default()
                    .exercises
                    .entry(exercise.clone())
                    .or_default();
                *record = Record {
                    done: record.done || *outcome != Outcome::Missed,
                    practise: *outcome == Outcome::Missed || (record.practise && *outcome == Outcome::Solved),
                    attempts: record.attempts.saturating_add(1),
                    draw: *draw,
                };
            }
        }
    }

    /// Keeps all that was achieved on either side.
    pub fn merge(&mut self, other: &Self) {
        self.course.merge(&other.course);
        self.other.merge(&other.other);
    }
}

impl Shelf {
    pub fn record(&self, lesson: &Lesson, exercise: &str) -> Record {
        self.lessons
            .get(lesson.id())
            .and_then(|record| record.exercises.get(exercise))
            .copied()
            .unwrap_or_default()
    }

    pub fn done(&self, lesson: &Lesson) -> usize {
        lesson.exercises().filter(|(_, id)| self.record(lesson, id).done).count()
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.get(lesson.id()).is_some_and(|record| record.finished)
    }

    /// The part where the student stopped or, if that is gone, their first exercise still to do.
    pub fn part_to_resume(&self, lesson: &Lesson) -> usize {
        let Some(stopped) = self.lessons.get(lesson.id()).and_then(|record| record.part.as_ref()) else {
            return 0;
        };
        let first_to_do =
            || lesson.exercises().find(|(_, id)| !self.record(lesson, id).done).map(|(part, _)| part);
        lesson.part_ids().position(|id| id == stopped).or_else(first_to_do).unwrap_or(0)
    }

    /// The lesson where the student stopped, or the next that is unfinished. `None` when all are finished.
    pub fn lesson_to_resume(&self, lessons: &[Lesson]) -> Option<usize> {
        let current = lessons.iter().position(|lesson| Some(lesson.id()) == self.current.as_deref());
        let is_under_way = |&index: &usize| {
            self.lessons.get(lessons[index].id()).is_some_and(|record| record.part.is_some())
        };
        let mut onward = (current.unwrap_or(0)..lessons.len()).chain(0..lessons.len());
        current.filter(is_under_way).or_else(|| onward.find(|&index| !self.is_finished(&lessons[index])))
    }

    fn merge(&mut self, other: &Self) {
        let effort = |lesson: &LessonRecord| (lesson.finished, lesson.exercises.len());
        let total =
            |shelf: &Self| shelf.lessons.values().map(|lesson| lesson.exercises.len() + 1).sum::<usize>();
        if total(other) > total(self) {
            self.current = other.current.clone();
        }
        for (id, theirs) in &other.lessons {
            let ours = self.lessons.entry(id.clone()).or_insert_with(|| theirs.clone());
            if effort(theirs) > effort(ours) {
                (ours.finished, ours.part) = (theirs.finished, theirs.part.clone());
            }
            for (id, &theirs) in &theirs.exercises {
                let ours = ours.exercises.entry(id.clone()).or_default();
                let later = std::cmp::max_by_key(*ours, theirs, |record| (record.attempts, record.practise));
                *ours = Record { done: ours.done || theirs.done, ..later };
            }
        }
    }
}
