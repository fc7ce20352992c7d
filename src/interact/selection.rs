//! Chooses the questions of a round of practice, and of an exam.
//!
//! Every exercise on the topic is a candidate. They are only put in order, so there is always a round.

use std::cmp::Reverse;

use super::candidate::{Candidate, Visit, candidates};
use super::topic::Topic;
use crate::lesson::progress::Records;
use crate::lesson::{Level, Library};

/// A longer list would be too daunting to start.
const PRACTICE_ROUND: usize = 8;
/// So that one weak idea leaves room for the next.
const MAX_ON_ONE_IDEA: usize = 3;
/// Of the missed exercises that can only come back word for word.
const MAX_REPLAYS: usize = 3;
const EXAM_QUESTIONS: usize = 10;
const FUNCTIONS_IN_AN_EXAM: usize = 3;

/// Why an exercise would be practised, the best reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Needed,
    Fresh,
    /// It is needed, but the round has enough of its kind.
    NeededLater,
    /// It is from the bank, for a lesson that is still to come.
    Ahead,
    Again,
    /// It would spoil a lesson that is still to come, or it leans on the parts before it.
    LastResort,
}

pub fn for_practice(library: &Library, records: &Records, topic: &Topic) -> Vec<Visit> {
    let round = choose(PRACTICE_ROUND, candidates(library, records, topic), rank_in_practice);
    round.iter().map(|candidate| candidate.visit).collect()
}

/// The short questions come first, and the whole functions last.
pub fn for_exam(library: &Library, records: &Records, topic: &Topic) -> Vec<Visit> {
    let mut all = candidates(library, records, topic);
    // Pegs that refuse a wrong move would mark the answer as it is given.
    all.retain(|candidate| candidate.kind() != "puzzle" && candidate.stands_alone());
    let mut paper = choose(EXAM_QUESTIONS, all, rank_in_exam);
    paper.sort_by_key(|candidate| (candidate.is_written(), candidate.teacher, candidate.visit));
    paper.iter().map(|candidate| candidate.visit).collect()
}

/// How many exercises were missed, skipped or shown, and have not been got right at the first try since.
pub fn waiting_for_practice(library: &Library, records: &Records, topic: &Topic) -> usize {
    let mut waiting = 0;
    for lesson in library.lessons.iter().filter(|lesson| library.practises(lesson)) {
        for (part, id) in lesson.exercises() {
            let is_due = records.record(lesson, id).is_some_and(|record| record.practise);
            waiting += usize::from(is_due && topic.includes(lesson, part));
        }
    }
    waiting
}

/// Takes the candidate of the lowest rank, again and again. A rank depends on what has been taken.
fn choose<'a, Rank: Ord>(
    count: usize,
    mut left: Vec<Candidate<'a>>,
    rank: fn(&Candidate, &[Candidate]) -> Rank,
) -> Vec<Candidate<'a>> {
    let mut taken = Vec::new();
    while taken.len() < count {
        let Some(best) = (0..left.len()).min_by_key(|&index| rank(&left[index], &taken)) else { break };
        taken.push(left.swap_remove(best));
    }
    taken
}

fn rank_in_practice(candidate: &Candidate, taken: &[Candidate]) -> impl Ord + use<> {
    let reason = candidate.reason(taken);
    let need = (Reverse(candidate.weakness), !candidate.is_fresh, !candidate.is_due);
    let need = if matches!(reason, Reason::Needed | Reason::NeededLater) { Some(need) } else { None };
    let course_order =
        if candidate.is_reached { None } else { Some((candidate.is_optional, candidate.teacher)) };
    let variety = (candidate.of_its_topic(taken), candidate.attempts, candidate.known_in_topic);
    (reason, need, course_order, variety, candidate.level(), candidate.lot)
}

fn rank_in_exam(candidate: &Candidate, taken: &[Candidate]) -> impl Ord + use<> {
    let alike = taken.iter().filter(|other| other.is_written() == candidate.is_written()).count();
    let room =
        if candidate.is_written() { FUNCTIONS_IN_AN_EXAM } else { EXAM_QUESTIONS - FUNCTIONS_IN_AN_EXAM };
    let of_its_kind = taken.iter().filter(|other| other.kind() == candidate.kind()).count();
    let scope = (!candidate.is_reached, candidate.is_optional, alike >= room);
    let variety = (candidate.of_its_topic(taken), candidate.would_spoil(), !candidate.is_fresh, of_its_kind);
    (scope, variety, candidate.is_written() && candidate.level() == Level::Easy, candidate.lot)
}

impl Candidate<'_> {
    fn reason(&self, taken: &[Self]) -> Reason {
        let is_needed = self.is_due || (self.weak_idea.is_some() && self.is_fresh && self.is_within_reach());
        if !self.is_due && !self.stands_alone() {
            Reason::LastResort
        } else if is_needed {
            if self.has_room_in(taken) { Reason::Needed } else { Reason::NeededLater }
        } else if self.is_reached {
            if self.is_fresh { Reason::Fresh } else { Reason::Again }
        } else if self.would_spoil() {
            Reason::LastResort
        } else {
            Reason::Ahead
        }
    }

    /// An easy question on a weak idea helps even before its own lesson is finished, if that has been begun.
    fn is_within_reach(&self) -> bool {
        self.is_reached || (self.is_from_the_bank() && self.is_begun && self.level() == Level::Easy)
    }

    fn has_room_in(&self, taken: &[Self]) -> bool {
        if self.is_replay() {
            return taken.iter().filter(|other| other.is_replay()).count() < MAX_REPLAYS;
        }
        self.is_due
            || taken.iter().filter(|other| other.weak_idea == self.weak_idea).count() < MAX_ON_ONE_IDEA
    }
}
