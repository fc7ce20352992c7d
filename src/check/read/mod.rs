//! Reads moves from what a program printed, in whatever wording, where a reading can be proved.
//!
//! `candidates` proposes ways to read the first part of the output, `evidence` records what each
//! finds, `rules` looks for doubts, and `choice` takes the one with none. The rest of the output
//! is streamed past that one, and the rules are asked again.

mod candidates;
mod choice;
mod evidence;
mod facts;
mod names;
mod numbers;
mod pattern;
mod rules;
mod sample;
mod sequence;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;
mod wording;

use std::io::{self, BufRead};

pub use facts::{Quote, Unreadable};
pub use pattern::{BadPattern, Pattern};

use super::remark::Remark;
use super::tally::Tally;
use crate::puzzle::{Peg, PegNames, StatedMove};
use evidence::Evidence;
use rules::{RULES, ReadingRule};
use sample::Sample;
use tokens::OutputLine;

/// What is known of the output from elsewhere.
#[derive(Clone, Default)]
pub struct Known {
    /// The number that was asked for, or that the program shows.
    pub disks: Option<u8>,
    pub pattern: Option<Pattern>,
    /// The two or three names that a recursive function was seen to pass around as pegs.
    pub pegs: Vec<String>,
}

/// Moves that are beyond doubt the program's own.
#[derive(Clone)]
pub struct Reading {
    pub names: PegNames,
    /// For each of `moves()`, the offset in the input just past its last peg.
    pub ends: Vec<usize>,
    pub remarks: Vec<Remark>,
    pub(super) tally: Tally,
    /// Numbers that stand after or before the moves, as a total would.
    pub totals: Vec<u64>,
}

impl Reading {
    /// For moves that were seen being made, not read.
    pub fn of_moves(names: PegNames, moves: impl Iterator<Item = StatedMove>) -> Self {
        Self { names, ends: Vec::new(), remarks: Vec::new(), tally: moves.collect(), totals: Vec::new() }
    }

    fn of(evidence: Evidence, names: names::Names, pattern: String) -> Self {
        let mut remarks = vec![Remark::Read { moves: evidence.tally.total, pattern, names: names.to_vec() }];
        if evidence.commentary.lines > 0 {
            remarks.push(Remark::Commentary);
        }
        for aside in [evidence.heading, evidence.closing].into_iter().flatten() {
            remarks.push(Remark::NotAMove { line: aside.quote.line, text: aside.quote.text });
        }
        let Evidence { ends, tally, totals, .. } = evidence;
        Self { names: PegNames::as_printed(names), ends, remarks, tally, totals }
    }

    /// The first moves: all of them, unless there are very many.
    pub fn moves(&self) -> &[StatedMove] {
        &self.tally.kept
    }

    pub fn likeliest_disks(&self) -> u8 {
        self.tally.likeliest_disks()
    }

    pub fn likeliest_goal(&self, disks: u8) -> Peg {
        self.tally.likeliest_goal(disks)
    }

    pub fn perfect_for(&self) -> Option<u8> {
        self.tally.perfect_for()
    }

    pub fn solves(&self, disks: u8) -> bool {
        self.tally.reaches(disks).is_some()
    }

    /// `T3` and `C - Ziel` are read as `3` and `C`, so a peg's name may be only a part of what is given.
    pub fn find_peg(&self, given: &str) -> Option<Peg> {
        let parts = tokens::tokens(given);
        let mut spellings = [given].into_iter().chain(parts.iter().map(|part| part.text));
        spellings.find_map(|name| self.names.find_exactly(name).or_else(|| self.names.find(name)))
    }
}

pub fn read(input: impl BufRead, known: &Known) -> io::Result<Result<Reading, Unreadable>> {
    read_by(&RULES, input, known)
}

fn read_by(
    rules: &[ReadingRule],
    mut input: impl BufRead,
    known: &Known,
) -> io::Result<Result<Reading, Unreadable>> {
    let mut line = OutputLine::default();
    let sample = Sample::read(&mut line, &mut input)?;
    if sample.is_shortened() {
        return Ok(Err(Unreadable::Shortened));
    }
    if let Some(pattern) = &known.pattern {
        let mut search = pattern::Search::default();
        for line in &sample.lines {
            search.take(pattern, line);
        }
        while line.advance(&mut input)? {
            search.take(pattern, &line);
        }
        return Ok(search.finish(pattern, &sample, known));
    }
    let mut case = match choice::choose(&sample, known, rules) {
        Ok(case) => case,
        Err(why) => return Ok(Err(why)),
    };
    while line.advance(&mut input)? {
        case.evidence.take(&case.candidate, &line);
    }
    case.is_whole = true;
    if let Some(why) = choice::doubt(&case, rules) {
        return Ok(Err(why));
    }
    let pattern = case.pattern();
    let mut reading = Reading::of(case.evidence, case.candidate.names, pattern);
    if case.candidate.counts_from_zero {
        reading.remarks.push(Remark::CountsFromZero);
    }
    Ok(Ok(reading))
}
