//! The ways in which a text might be read. Nothing here decides that one is right.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::names::{self, Names, grouped};
use super::tokens::{OutputLine, Token, tokens, trimmed};
use super::vocabulary::size_in;
use super::wording::{Wording, peg, slots};

/// A longer stretch is not one move.
pub const MAX_TOKENS: usize = 60;
const MAX_WORDINGS: usize = 24;
/// So many of the commonest wordings are each tried as the only one for moves.
const MAX_RIVALS: usize = 4;
/// A line that has come so many times tells no more of the pegs' names.
const TELLING_REPEATS: usize = 6;
/// A line that names fewer pegs is not a list of moves.
const PEGS_IN_A_LIST: usize = 6;

#[derive(Clone)]
pub struct Candidate {
    pub names: Names,
    pub wordings: Vec<Wording>,
    /// So many of the wordings are taken for moves. The rest are commentary, such as a trace of calls.
    pub for_moves: usize,
    /// Whether the smallest disk is called 0.
    pub counts_from_zero: bool,
}

impl Candidate {
    /// The longest wording that the row starts with.
    pub fn wording_at(&self, row: &[Token]) -> Option<usize> {
        let wordings = self.wordings.iter().enumerate();
        let fitting = wordings.filter(|(_, one)| one.opens(row) && one.route_in(row, &self.names).is_some());
        fitting.max_by_key(|(_, one)| one.slots.len()).map(|(index, _)| index)
    }

    /// Whether the row is in one of the wordings and no more, or starts with two.
    pub fn explains(&self, row: &[Token]) -> bool {
        let Some(index) = self.wording_at(row) else { return false };
        let rest = trimmed(&row[self.wordings[index].slots.len()..]);
        rest.is_empty() || self.wording_at(rest).is_some()
    }
}

pub fn propose(sample: &[OutputLine], known: Option<Names>) -> Vec<Candidate> {
    let lines: Vec<Vec<Token>> = sample.iter().map(|line| tokens(&line.text)).collect();
    let mut times: FxHashMap<&str, usize> = FxHashMap::default();
    let mut telling: Vec<&[Token]> = Vec::new();
    for (line, tokens) in sample.iter().zip(&lines) {
        let seen = times.entry(&line.text).or_default();
        *seen += 1;
        if *seen <= TELLING_REPEATS {
            telling.push(tokens);
        }
    }
    let mut all = Vec::new();
    for names in names::proposed(&telling, known) {
        let wordings = wordings(&lines, &names);
        let together = Candidate { names, for_moves: wordings.len(), wordings, counts_from_zero: false };
        for index in (0..together.for_moves.min(MAX_RIVALS)).filter(|_| together.for_moves > 1) {
            let mut alone = Candidate { for_moves: 1, ..together.clone() };
            alone.wordings.swap(0, index);
            all.push(alone);
        }
        if together.for_moves > 0 {
            all.push(together);
        }
    }
    all
}

fn pegs_in(tokens: &[Token], names: &Names) -> usize {
    tokens.iter().filter(|token| peg(names, token).is_some()).count()
}

/// The wordings that could be moves, commonest first.
fn wordings(lines: &[Vec<Token>], names: &Names) -> Vec<Wording> {
    let rows = lines.iter().flat_map(|line| items_of_list(line, names).unwrap_or(vec![trimmed(line)]));
    let rows =
        rows.filter(|row| row.len() <= MAX_TOKENS && pegs_in(row, names) >= 2 && size_in(row).is_none());
    let groups = grouped(rows, |row| slots(row, names));
    let mut found: Vec<(Wording, usize)> =
        groups.iter().filter_map(|rows| Some((Wording::learn(rows, names)?, rows.len()))).collect();
    // Beside lines with a direction, three pegs or bare numbers are pictures of the pegs, or calls.
    if found.iter().any(|(wording, rows)| *rows > 1 && wording.is_directed) {
        found.retain(|(wording, _)| wording.is_directed || !(wording.is_tied || wording.has_numbered_pegs()));
    }
    found.sort_by_key(|(wording, rows)| (Reverse(*rows), wording.slots.len()));
    let mut kept: Vec<Wording> = Vec::new();
    for (wording, rows) in found.into_iter().take(MAX_WORDINGS) {
        // What is said only once is a heading, or a prompt and a move, unless it is like a move.
        let is_like_a_move =
            kept.first().is_none_or(|main| wording.disk.is_some() || wording.starts_like(main));
        if rows > 1 || (is_like_a_move && !kept.iter().any(|other| wording.slots.ends_with(&other.slots))) {
            kept.push(wording);
        }
    }
    kept
}

/// Cuts a line at the shortest stretch with two pegs that repeats through most of it.
fn items_of_list<'a>(line: &'a [Token<'a>], names: &Names) -> Option<Vec<&'a [Token<'a>]>> {
    let slots = (pegs_in(line, names) >= PEGS_IN_A_LIST).then(|| slots(line, names))?;
    for length in 2..=MAX_TOKENS / 2 {
        for start in (0..line.len().min(MAX_TOKENS)).filter(|&start| !line[start].is_mark()) {
            let stretches = slots[start..].chunks_exact(length);
            let times = stretches.take_while(|stretch| *stretch == &slots[start..][..length]).count();
            if times >= 2 && times * length * 2 > line.len() && pegs_in(&line[start..][..length], names) >= 2
            {
                return Some(line[start..].chunks(length).take(times).map(trimmed).collect());
            }
        }
    }
    None
}
