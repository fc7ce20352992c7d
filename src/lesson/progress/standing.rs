//! Where a student stands with each idea, by the answers that they gave.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::records::Records;
use crate::lesson::format::load::Lesson;

/// One exercise touches several ideas, so a single right answer says little of each.
const FEWEST_FOR_STRONG: usize = 2;

#[derive(Debug, Default)]
pub struct Standing {
    /// Of an idea in the table, or else a lesson's own words for it.
    pub id: String,
    /// Wrong answers that pointed to it.
    pub met: u64,
    /// Those of them that no right first try has followed.
    pub open: u64,
    /// Exercises on it that were right at the first try.
    pub known: usize,
    /// Exercises on it that wait for practice.
    pub waiting: usize,
    /// Each exercise where it was met.
    pub places: Vec<Place>,
}

/// A part of a lesson. Both are indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub lesson: usize,
    pub part: usize,
}

impl Standing {
    pub fn is_weak(&self) -> bool {
        self.open > 0
    }

    pub fn is_overcome(&self) -> bool {
        self.met > 0 && self.open == 0
    }

    pub fn is_strong(&self) -> bool {
        self.is_overcome() || (self.met == 0 && self.known >= FEWEST_FOR_STRONG && self.known > self.waiting)
    }
}

/// For each idea that the student has been asked about, the weakest first.
pub fn standings(lessons: &[Lesson], records: &Records) -> Vec<Standing> {
    let mut by_id = BTreeMap::new();
    for (index, lesson) in lessons.iter().enumerate() {
        for (part, id) in lesson.exercises() {
            let Some(record) = records.record(lesson, id) else { continue };
            for idea in lesson.ideas(part) {
                let standing = standing_of(&idea.id, &mut by_id);
                standing.known += usize::from(record.is_known());
                standing.waiting += usize::from(record.practise);
            }
            for (idea, meetings) in record.ideas.iter().filter(|(_, meetings)| meetings.met > 0) {
                let standing = standing_of(idea, &mut by_id);
                standing.met = standing.met.saturating_add(meetings.met);
                standing.open = standing.open.saturating_add(meetings.open());
                standing.places.push(Place { lesson: index, part });
            }
        }
    }
    let mut all: Vec<Standing> = by_id.into_values().collect();
    all.sort_by_key(|standing| (Reverse(standing.open), standing.known));
    all
}

fn standing_of<'a>(id: &str, by_id: &'a mut BTreeMap<String, Standing>) -> &'a mut Standing {
    by_id.entry(id.into()).or_insert_with(|| Standing { id: id.into(), ..Standing::default() })
}
