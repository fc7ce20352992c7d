//! Tries each candidate on the first part of a text, and takes one only if it alone is proved.

use std::cmp::Reverse;

use super::Known;
use super::candidates::{self, Candidate};
use super::evidence::Evidence;
use super::facts::Unreadable;
use super::names::shortened;
use super::numbers::find_disks;
use super::rules::{Case, ReadingRule};
use super::sample::Sample;
use super::sequence::are_alike;

pub fn doubt(case: &Case, rules: &[ReadingRule]) -> Option<Unreadable> {
    rules.iter().find_map(|rule| rule(case))
}

pub fn choose<'a>(
    sample: &'a Sample,
    known: &'a Known,
    rules: &[ReadingRule],
) -> Result<Case<'a>, Unreadable> {
    let candidates = candidates::propose(&sample.lines, shortened(&known.pegs));
    let mut cases: Vec<Case> = candidates.into_iter().map(|one| tried(one, sample, known)).collect();
    cases.retain(|case| !case.moves().is_empty());
    // A fixed word can pass for a peg. Then the true pegs make at least as many moves, in fewer wordings.
    cases.sort_by_key(|case| (Reverse(case.moves().len()), case.candidate.wordings.len()));
    let (mut rivals, mut pattern) = (Vec::new(), None);
    for case in cases {
        match doubt(&case, rules) {
            None if case.is_perfect() => return Ok(case),
            Some(Unreadable::SourceCode | Unreadable::NoMoves) => {}
            Some(Unreadable::Unproved { .. }) => {
                if case.moves().len() > 2 && case.evidence.stray.is_none() {
                    pattern.get_or_insert(case.pattern());
                }
            }
            why => rivals.push((case, why)),
        }
    }
    // Moves are called wrong only if no other reading of them is perfect, or as well proved.
    if let Some((_, Some(why))) = rivals.iter().find(|(case, _)| case.is_perfect()) {
        return Err(why.clone());
    }
    let Some((best, why)) = rivals.first() else { return Err(sample.without_moves(pattern)) };
    let (names, why) = (best.candidate.names.clone(), why.clone());
    let mut proved = rivals.into_iter().filter(|(case, why)| why.is_none() && case.candidate.names == names);
    let Some((case, _)) = proved.next() else { return Err(why.unwrap_or(Unreadable::NoMoves)) };
    if proved.any(|(other, _)| !are_alike(other.moves(), case.moves())) {
        return Err(Unreadable::SeveralWordings { pattern: case.pattern() });
    }
    Ok(case)
}

/// The sample is read twice: first to find the disks' column, and then with it.
fn tried<'a>(mut candidate: Candidate, sample: &'a Sample, known: &'a Known) -> Case<'a> {
    let mut unnumbered = candidate.clone();
    for wording in &mut unnumbered.wordings {
        wording.disk = None;
    }
    let has_odd_numbers = find_disks(&mut candidate, &gathered(&unnumbered, sample).rows);
    let evidence = gathered(&candidate, sample);
    Case { candidate, evidence, has_odd_numbers, is_whole: sample.is_whole, sample, known }
}

fn gathered(candidate: &Candidate, sample: &Sample) -> Evidence {
    let mut evidence = Evidence::default();
    for line in &sample.lines {
        evidence.take(candidate, line);
    }
    evidence
}
