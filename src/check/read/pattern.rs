//! `--pattern`: the wording of a move, given by the user.

use std::str::FromStr;

use regex::Regex;

use super::evidence::Evidence;
use super::sample::Sample;
use super::tokens::OutputLine;
use super::{Known, Reading, Unreadable, names, rules};
use crate::puzzle::{Peg, StatedMove};

#[derive(Clone)]
pub struct Pattern {
    pub text: String,
    regex: Regex,
}

/// It does not say where one move has its pegs.
#[derive(Debug)]
pub struct BadPattern;

impl FromStr for Pattern {
    type Err = BadPattern;

    /// `{from}` and `{to}` are the pegs, `{disk}` is the disk's number and `{}` is any word or number.
    fn from_str(text: &str) -> Result<Self, BadPattern> {
        if text.matches("{from}").count() != 1 || text.matches("{to}").count() != 1 {
            return Err(BadPattern);
        }
        let spaced = text.split_whitespace().map(regex::escape).collect::<Vec<_>>().join(r"[\s\x00]+");
        let holes = [
            ("{from}", r"\x00*(?<from>\w+)\x00*"),
            ("{to}", r"\x00*(?<to>\w+)\x00*"),
            ("{disk}", r"\x00*(?<disk>[0-9]+)\x00*"),
            ("{}", r"\w+"),
        ];
        let source =
            holes.iter().fold(spaced, |source, (hole, group)| source.replace(&regex::escape(hole), group));
        Ok(Self { text: text.into(), regex: Regex::new(&source).map_err(|_| BadPattern)? })
    }
}

/// The user vouches for the wording, so whatever fits it is a move, and nothing else is.
#[derive(Default)]
pub(super) struct Search {
    names: Vec<String>,
    counts_from_zero: Option<bool>,
    evidence: Evidence,
}

impl Search {
    pub fn take(&mut self, pattern: &Pattern, line: &OutputLine) {
        for found in pattern.regex.captures_iter(&line.text) {
            let Some((from, to)) = self.peg(&found["from"]).zip(self.peg(&found["to"])) else { return };
            let number = found.name("disk").map(|number| number.as_str().parse().unwrap_or(u8::MAX));
            let shift = u8::from(*self.counts_from_zero.get_or_insert(number == Some(0)));
            let end = ["from", "to"].iter().filter_map(|hole| Some(found.name(hole)?.end())).max();
            let disk = number.map(|number| number.saturating_add(shift));
            self.evidence.push(StatedMove { disk, from, to }, line.offset + end.unwrap_or(0));
        }
    }

    fn peg(&mut self, name: &str) -> Option<Peg> {
        if self.names.len() <= Peg::ALL.len() && !self.names.iter().any(|known| known == name) {
            self.names.push(name.into());
        }
        self.names.iter().zip(Peg::ALL).find(|(known, _)| *known == name).map(|(_, peg)| peg)
    }

    pub fn finish(self, pattern: &Pattern, sample: &Sample, known: &Known) -> Result<Reading, Unreadable> {
        if self.names.len() > Peg::ALL.len() {
            return Err(Unreadable::PatternFindsPegs(self.names));
        }
        if self.names.is_empty() {
            return Err(match sample.without_moves(None) {
                why @ (Unreadable::Empty | Unreadable::NoMoveMade) => why,
                _ => Unreadable::NothingFitsPattern,
            });
        }
        let runs = rules::several_runs(&self.evidence, known);
        if let Some(why) = runs.or_else(|| rules::size_in_doubt(&self.evidence, sample, known)) {
            return Err(why);
        }
        let mut names = self.names.clone();
        let all = names::completed(&self.names.iter().map(String::as_str).collect::<Vec<_>>());
        names.extend(all.into_iter().filter(|name| !self.names.contains(name)));
        let names = std::array::from_fn(|index| names[index].clone());
        Ok(Reading::of(self.evidence, names, pattern.text.clone()))
    }
}
