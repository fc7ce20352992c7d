//! The ways in which a text might be read. Nothing here decides that one is right.

use super::names::{self, Names, grouped};
use super::tokens::{Grain, Line, Token, tokens, trimmed};
use super::vocabulary::size_in;
use super::wording::{Wording, peg, slots};

/// A longer line is not one move.
const MAX_TOKENS: usize = 60;
const MAX_WORDINGS: usize = 24;
/// More wordings than this are not tried one by one.
const MAX_RIVALS: usize = 4;

#[derive(Clone)]
pub struct Candidate {
    pub grain: Grain,
    pub names: Names,
    /// The wordings that are taken for moves, commonest first.
    pub moves: Vec<Wording>,
    /// The wordings that are taken for commentary, such as a trace of calls.
    pub commentary: Vec<Wording>,
    /// Whether there are many moves to a line.
    pub is_list: bool,
    /// Whether the smallest disk is called 0.
    pub counts_from_zero: bool,
}

pub fn propose(sample: &[Line], grain: Grain, known: Option<&Names>) -> Vec<Candidate> {
    let lines: Vec<Vec<Token>> = sample.iter().map(|line| tokens(&line.text, grain)).collect();
    let mut proposed = names::proposed(&lines);
    proposed.retain(|names| Some(names) != known);
    let mut all = Vec::new();
    for names in known.cloned().into_iter().chain(proposed) {
        let wordings = wordings(sample, &lines, &names);
        let list = list_wording(sample, &lines, &names);
        let (moves, commentary) = (Vec::new(), Vec::new());
        let blank = Candidate { grain, names, moves, commentary, is_list: false, counts_from_zero: false };
        if !wordings.is_empty() {
            all.push(Candidate { moves: wordings.clone(), ..blank.clone() });
        }
        if (2..=MAX_RIVALS).contains(&wordings.len()) {
            for index in 0..wordings.len() {
                let mut commentary = wordings.clone();
                let moves = vec![commentary.remove(index)];
                all.push(Candidate { moves, commentary, ..blank.clone() });
            }
        }
        if let Some(wording) = list {
            all.push(Candidate { moves: vec![wording], is_list: true, ..blank });
        }
    }
    all
}

/// The wordings of whole lines that could be moves, commonest first.
fn wordings(sample: &[Line], lines: &[Vec<Token>], names: &Names) -> Vec<Wording> {
    let could_be_move = |&row: &usize| {
        lines[row].len() <= MAX_TOKENS
            && lines[row].iter().filter(|token| peg(names, token).is_some()).count() >= 2
            && size_in(&sample[row].text).is_none()
    };
    let mut found: Vec<(Wording, Vec<usize>)> = Vec::new();
    for rows in grouped((0..lines.len()).filter(could_be_move), |&row| slots(trimmed(&lines[row]), names)) {
        let alike: Vec<&[Token]> = rows.iter().map(|&row| trimmed(&lines[row])).collect();
        if let Some(wording) = Wording::learn(&sample[rows[0]].text, &alike, names) {
            found.push((wording, rows));
        }
    }
    // Beside lines with a direction, or with two pegs only, other lines are pictures of the pegs or calls.
    if found.iter().any(|(wording, rows)| rows.len() > 1 && wording.direction.is_some()) {
        found.retain(|(wording, _)| wording.direction.is_some() || !wording.has_numbered_pegs());
    }
    if found.iter().any(|(wording, _)| !wording.is_tied) {
        found.retain(|(wording, _)| !wording.is_tied || wording.direction.is_some());
    }
    let Some((main, _)) = found.first().cloned() else { return Vec::new() };
    let repeated = || found.iter().filter(|(_, rows)| rows.len() > 1).flat_map(|(_, rows)| rows);
    let body = *repeated().min().unwrap_or(&0)..=*repeated().max().unwrap_or(&usize::MAX);
    let is_heading = |wording: &Wording, row: usize| {
        let line = trimmed(&lines[row]);
        let ends_in_move = found.iter().any(|(other, _)| {
            line.len() > other.slots.len() && other.fits(&line[line.len() - other.slots.len()..])
        });
        let is_like_a_move = wording.slots.starts_with(&main.slots[..=main.pegs[1]]) && main.pegs[0] > 0
            || wording.has_shape_of(&main)
            || wording.named_disk.is_some();
        (row < *body.start() && ends_in_move) || (!body.contains(&row) && !is_like_a_move)
    };
    let kept = found.iter().filter(|(wording, rows)| !is_heading(wording, rows[0]));
    kept.map(|(wording, _)| wording.clone()).take(MAX_WORDINGS).collect()
}

/// The shortest stretch with two pegs that repeats, in the line that names the most pegs.
fn list_wording(sample: &[Line], lines: &[Vec<Token>], names: &Names) -> Option<Wording> {
    let pegs_in = |tokens: &[Token]| tokens.iter().filter(|token| peg(names, token).is_some()).count();
    let row = (0..lines.len()).max_by_key(|&row| pegs_in(&lines[row]))?;
    let (line, slots) = (&lines[row], slots(&lines[row], names));
    for length in 2..=MAX_TOKENS / 2 {
        for start in (0..line.len().min(MAX_TOKENS)).filter(|&start| !line[start].is_mark()) {
            let mut stretches = slots[start..].chunks_exact(length);
            let Some(first) = stretches.next() else { break };
            let times = 1 + stretches.take_while(|stretch| *stretch == first).count();
            if times >= 2 && times * length * 2 > line.len() - start && pegs_in(&line[start..][..length]) >= 2
            {
                let rows: Vec<&[Token]> = line[start..].chunks(length).take(times).map(trimmed).collect();
                return Wording::learn(&sample[row].text, &rows, names);
            }
        }
    }
    None
}
