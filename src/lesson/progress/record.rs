//! What is kept of one exercise.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::lesson::format::numbers::MAX_DRAWS;

const MAX_BELIEF_LENGTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Record {
    /// A right answer was given, wherever it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub done: bool,
    /// A right answer was given that the tutor had not shown.
    #[serde(skip_serializing_if = "is_default")]
    pub found: bool,
    /// Missed, skipped or shown, and not yet got right in practice.
    #[serde(skip_serializing_if = "is_default")]
    pub practise: bool,
    /// Only grows, so of two records the one with more is the later.
    pub attempts: u64,
    /// The choices of numbers that it has been tried with.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: BTreeSet<usize>,
    /// Those of them whose answer was shown.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: BTreeSet<usize>,
    /// The mistaken ideas behind the wrong answers to it, by their ids.
    #[serde(skip_serializing_if = "is_default")]
    pub ideas: BTreeMap<String, Meetings>,
    /// Version 1 has this in place of `seen`: the last choice of numbers, which came in order.
    #[serde(skip_serializing)]
    draw: Option<usize>,
}

/// How often a mistaken idea was met. Both counts only grow, so two files merge by taking the larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Meetings {
    pub met: u64,
    /// How many of those times came before a question on the idea was got right at the first try.
    #[serde(skip_serializing_if = "is_default")]
    pub overcome: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttemptResult {
    /// Wrong, or skipped.
    Missed,
    /// By the last hint, by a run, or in the marking of an exam.
    Shown,
    Solved,
    /// Right at the first try, in practice or in an exam.
    Mastered,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What to keep an idea under that a lesson gives in its own words. `None` if it has no words.
pub fn id_of_belief(belief: &str) -> Option<String> {
    let words: Vec<&str> = belief.trim_end_matches(['.', '\n']).split_whitespace().collect();
    let id: String =
        words.join(" ").chars().filter(|letter| !letter.is_control()).take(MAX_BELIEF_LENGTH).collect();
    Some(id).filter(|id| id.contains(char::is_alphanumeric))
}

impl Meetings {
    pub fn open(self) -> u64 {
        self.met.saturating_sub(self.overcome)
    }
}

impl Record {
    /// Right at the first try, the last time that it counted.
    pub fn is_known(&self) -> bool {
        self.done && !self.practise
    }

    /// Done, but only ever with the answer in sight.
    pub fn is_only_shown(&self) -> bool {
        self.done && !self.found && !self.shown.is_empty()
    }

    /// Whether `result` would be a right answer at the first try. One that is typed again after `back` is not.
    pub(super) fn is_first_try(&self, result: AttemptResult) -> bool {
        result == AttemptResult::Mastered || (result == AttemptResult::Solved && self.attempts == 0)
    }

    pub(super) fn note(&mut self, result: AttemptResult, draw: usize) {
        match result {
            AttemptResult::Missed => self.practise = true,
            AttemptResult::Shown => {
                self.practise = true;
                self.shown.insert(draw);
            }
            AttemptResult::Solved => {
                self.done = true;
                self.found |= !self.shown.contains(&draw);
            }
            AttemptResult::Mastered => {
                self.done = true;
                self.found = true;
                self.practise = false;
            }
        }
        self.attempts = self.attempts.saturating_add(1);
        self.seen.insert(draw);
    }

    /// Version 1 kept a shown answer as a miss. So one with no miss was found, and of the rest nothing is known.
    pub(super) fn migrate_from_version_1(&mut self) {
        self.found = self.is_known();
        self.seen = (0..=self.draw.take().unwrap_or(0).min(MAX_DRAWS - 1)).collect();
    }

    pub(super) fn merge(&mut self, theirs: &Self) {
        if (theirs.attempts, theirs.practise) > (self.attempts, self.practise) {
            self.attempts = theirs.attempts;
            self.practise = theirs.practise;
        }
        self.done |= theirs.done;
        self.found |= theirs.found;
        self.seen.extend(&theirs.seen);
        self.shown.extend(&theirs.shown);
        for (idea, theirs) in &theirs.ideas {
            let ours = self.ideas.entry(idea.clone()).or_default();
            ours.met = ours.met.max(theirs.met);
            ours.overcome = ours.overcome.max(theirs.overcome);
        }
    }
}
