//! A student's progress, as a value. It is kept by ids, so lessons can be edited and reordered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::flaw::YamlFlaw;
use super::format::load::Lesson;
use super::format::yaml::{self, BareWords, Outline, WriteError, YamlError};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u64,
    #[serde(default)]
    course: Records,
    /// Lessons that were opened by their path.
    #[serde(default)]
    other: Records,
}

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
        result: AttemptResult,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptResult {
    Missed,
    Solved,
    /// Right at the first try, in practice.
    Mastered,
}

#[derive(Debug, PartialEq)]
pub enum ProgressError {
    Newer(u64),
    Damaged(Damage),
}

#[derive(Debug, PartialEq)]
pub enum Damage {
    /// In the words of whoever reads files.
    NotText(String),
    Yaml(YamlFlaw),
    NoVersion,
}

impl From<YamlError> for ProgressError {
    fn from(error: YamlError) -> Self {
        Self::Damaged(Damage::Yaml(error.flaw))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, course: Records::default(), other: Records::default() }
    }
}

impl Progress {
    pub fn parse(text: &str) -> Result<Self, ProgressError> {
        let outline = Outline::new(text)?;
        match outline.version() {
            Some(VERSION) => Ok(yaml::read(&outline, BareWords::Typed)?),
            Some(newer) if newer > VERSION => Err(ProgressError::Newer(newer)),
            _ => Err(ProgressError::Damaged(Damage::NoVersion)),
        }
    }

    pub fn to_yaml(&self) -> Result<String, WriteError> {
        yaml::write(self)
    }

    pub fn records(&self, origin: Origin) -> &Records {
        if origin == Origin::BuiltIn { &self.course } else { &self.other }
    }

    pub fn apply(&mut self, origin: Origin, change: &Change) {
        let records = if origin == Origin::BuiltIn { &mut self.course } else { &mut self.other };
        match change {
            Change::Reached { lesson, part } => {
                let record = records.lessons.entry(lesson.clone()).or_default();
                record.finished |= part.is_none();
                record.part = part.clone();
                records.current = Some(lesson.clone());
            }
            Change::Attempted { lesson, exercise, draw, result } => {
                let record = records
                    .lessons
                    .entry(lesson.clone())
                    .or_default()
                    .exercises
                    .entry(exercise.clone())
                    .or_default();
                *record = Record {
                    done: record.done || *result != AttemptResult::Missed,
                    practise: *result == AttemptResult::Missed
                        || (record.practise && *result == AttemptResult::Solved),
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

impl Records {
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
        let Some(stopped) = self.stopped_at(lesson) else { return 0 };
        let first_to_do =
            lesson.exercises().find(|(_, id)| !self.record(lesson, id).done).map(|(part, _)| part);
        lesson.part_ids().position(|id| id == stopped).or(first_to_do).unwrap_or(0)
    }

    /// The lesson where the student stopped, or the next that is unfinished. `None` when all are finished.
    pub fn lesson_to_resume(&self, lessons: &[Lesson]) -> Option<usize> {
        let current = lessons.iter().position(|lesson| Some(lesson.id()) == self.current.as_deref());
        if current.is_some_and(|index| self.stopped_at(&lessons[index]).is_some()) {
            return current;
        }
        let mut onward = (current.unwrap_or(0)..lessons.len()).chain(0..lessons.len());
        onward.find(|&index| !self.is_finished(&lessons[index]))
    }

    fn stopped_at(&self, lesson: &Lesson) -> Option<&str> {
        self.lessons.get(lesson.id())?.part.as_deref()
    }

    /// How many lessons and exercises have been begun.
    fn effort(&self) -> usize {
        self.lessons.values().map(|lesson| lesson.exercises.len() + 1).sum()
    }

    fn merge(&mut self, other: &Self) {
        if other.effort() > self.effort() {
            self.current = other.current.clone();
        }
        for (id, theirs) in &other.lessons {
            let ours = self.lessons.entry(id.clone()).or_insert_with(|| theirs.clone());
            if (theirs.finished, theirs.exercises.len()) > (ours.finished, ours.exercises.len()) {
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
