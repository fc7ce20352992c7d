//! Tries each candidate on the first part of a text, and takes one only if it alone is proved.

use super::Known;
use super::candidates::{self, Candidate};
use super::evidence::Evidence;
use super::facts::Unreadable;
use super::names::shortened;
use super::numbers::find_disks;
use super::rules::{Case, Rule};
use super::sequence::are_alike;
use super::text::{self, Text};
use super::tokens::{Grain, Line};

pub struct Sample {
    pub lines: Vec<Line>,
    pub text: Text,
    /// Whether it is all of the output.
    pub is_whole: bool,
}

pub fn doubt(case: &Case, rules: &[&Rule]) -> Option<Unreadable> {
    rules.iter().find_map(|rule| (rule.doubt)(case))
}

pub fn choose<'a>(sample: &'a Sample, known: &'a Known, rules: &[&Rule]) -> Result<Case<'a>, Unreadable> {
    let mut pattern = None;
    for grain in [Grain::Words, Grain::Letters, Grain::Digits] {
        let candidates = candidates::propose(&sample.lines, grain, shortened(&known.pegs).as_ref());
        let mut cases: Vec<Case> = candidates.into_iter().map(|one| tried(one, sample, known)).collect();
        cases.retain(|case| !case.moves().is_empty());
        cases.sort_by_key(|case| std::cmp::Reverse(case.moves().len()));
        let (mut proved, mut doubted) = (Vec::new(), Vec::new());
        for case in cases {
            match doubt(&case, rules) {
                None => proved.push(case),
                Some(Unreadable::SourceCode | Unreadable::NoMoves) => {}
                Some(Unreadable::Unproved { .. }) => {
                    let is_like_moves = case.moves().len() > 2 && case.evidence.fourth_peg.is_none();
                    pattern = pattern.or((is_like_moves && grain == Grain::Words).then(|| case.pattern()));
                }
                Some(why) => doubted.push((case, why)),
            }
        }
        if !proved.is_empty() || !doubted.is_empty() {
            return decide(proved, doubted);
        }
    }
    Err(text::without_moves(&sample.lines, pattern))
}

/// Moves are called wrong only if no other reading of them is perfect, or as well proved.
fn decide<'a>(mut proved: Vec<Case<'a>>, doubted: Vec<(Case, Unreadable)>) -> Result<Case<'a>, Unreadable> {
    if let Some(index) = proved.iter().position(Case::is_perfect) {
        return Ok(proved.swap_remove(index));
    }
    if let Some((_, why)) = doubted.iter().find(|(case, _)| case.is_perfect() || outweighs(case, &proved)) {
        return Err(why.clone());
    }
    if proved.iter().any(|other| !are_alike(other.moves(), proved[0].moves())) {
        return Err(Unreadable::SeveralWordings { pattern: proved[0].pattern() });
    }
    Ok(proved.swap_remove(0))
}

/// A fixed word can pass for a peg. Then the true pegs make at least as many moves, in one wording.
fn outweighs(doubted: &Case, proved: &[Case]) -> bool {
    let weight = |case: &Case| (case.moves().len(), std::cmp::Reverse(case.candidate.moves.len()));
    proved
        .iter()
        .all(|other| other.candidate.names != doubted.candidate.names && weight(other) < weight(doubted))
}

/// The sample is read twice: first to find the disks' column, and then with it.
fn tried<'a>(mut candidate: Candidate, sample: &'a Sample, known: &'a Known) -> Case<'a> {
    let (mut first, mut evidence) = (Evidence::default(), Evidence::default());
    first.rows = Some(Vec::new());
    for line in &sample.lines {
        first.take(&candidate, line);
    }
    let has_odd_numbers = find_disks(&mut candidate, &first.rows.unwrap_or_default());
    for line in &sample.lines {
        evidence.take(&candidate, line);
    }
    Case { candidate, evidence, has_odd_numbers, is_whole: sample.is_whole, text: &sample.text, known }
}
