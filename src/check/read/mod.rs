//! Reads moves from what a program printed, in whatever wording.
//!
//! The wording is learnt from the first part of the output, and the rest is streamed past
//! it. Whatever is left over and looks like a move makes the output unreadable: it is never
//! dropped to make a solution look right, nor counted to make one look wrong.

mod format;
mod gather;
mod names;
mod pattern;
mod tokens;
mod wording;

use std::io::{self, BufRead, Read};

pub use pattern::Pattern;

use super::tally::Tally;
use crate::puzzle::{Peg, PegNames, StatedMove};
use format::Format;
use gather::Gatherer;

const SAMPLE_BYTES: usize = 32 * 1024;
/// A longer line is taken in pieces.
const PIECE_BYTES: u64 = 64 * 1024;

pub struct Reading {
    pub names: PegNames,
    pub(super) tally: Tally,
    /// For each of the first moves, the line that it is on, counting from 0.
    pub lines: Vec<usize>,
    /// How a move is worded, as `--pattern` would give it.
    pub pattern: String,
    pub remarks: Vec<String>,
    /// Numbers that stand by themselves before or after the moves, as a total would.
    pub(super) totals: Vec<u64>,
    /// Why nothing but a perfect solution can be believed.
    pub(super) doubt: Option<Unreadable>,
}

#[derive(Clone, Debug)]
pub struct Unreadable {
    pub cause: String,
    /// A `--pattern` to try.
    pub pattern: Option<String>,
}

impl Reading {
    pub fn moves(&self) -> &[StatedMove] {
        &self.tally.kept
    }

    pub fn likeliest_disks(&self) -> u8 {
        self.tally.likeliest_disks()
    }

    /// Where the largest disk that has left the start peg stands at the end, or before an illegal move.
    pub fn likeliest_goal(&self, disks: u8) -> Peg {
        let (start, position) =
            (self.tally.start(), self.tally.play(disks).unwrap_or_else(|(turn, _)| turn.before));
        let mut pegs = (1..=disks).rev().filter_map(|disk| position.peg_of(disk));
        pegs.find(|&peg| peg != start).unwrap_or(start.next().next())
    }

    pub fn solves(&self, disks: u8) -> bool {
        self.tally.reaches(disks).is_some()
    }

    /// `T3` and `C - Ziel` are read as `3` and `C`, so a peg's name may be only a part of what is given.
    pub fn find_peg(&self, given: &str) -> Option<Peg> {
        let parts = tokens::tokens(given, tokens::Grain::Words);
        let mut spellings = [given].into_iter().chain(parts.iter().map(|part| part.text));
        spellings.find_map(|name| self.names.find_exactly(name).or_else(|| self.names.find(name)))
    }

    /// Whether the moves can be taken for the program's own.
    pub fn is_believable(&self) -> bool {
        self.doubt.is_none() || self.tally.perfect_for().is_some()
    }

    /// For when something besides the output shows that every wording in it is a move.
    pub fn vouch(&mut self) {
        self.doubt.take_if(|doubt| doubt.cause == format::SEVERAL_WORDINGS);
    }

    /// For moves that were seen being made, not read.
    pub fn of_moves(names: PegNames, moves: impl Iterator<Item = StatedMove>) -> Self {
        let (lines, pattern, remarks, totals, doubt) = Default::default();
        Self { names, tally: moves.collect(), lines, pattern, remarks, totals, doubt }
    }
}

/// `known_pegs` may give the pegs' names, for output that is too short to show them.
pub fn read(
    input: impl BufRead,
    pattern: Option<&Pattern>,
    known_pegs: &[String],
) -> io::Result<Result<Reading, Unreadable>> {
    let mut pieces = Pieces { input, carried: Vec::new(), line: 0 };
    if let Some(pattern) = pattern {
        return read_by_pattern(pieces, pattern);
    }
    let (mut lines, mut sample, mut size) = (Vec::new(), Vec::new(), 0);
    while size < SAMPLE_BYTES
        && let Some((line, text)) = pieces.next()?
    {
        if !text.trim().is_empty() {
            size += text.len();
            lines.push(line);
            sample.push(text);
        }
    }
    let Some(format) = Format::learn(&sample, known_pegs) else {
        let cause = match sample.is_empty() {
            true => "the output is empty",
            false => {
                "no lines of it name two pegs in one wording, as moves do. Pictures of the pegs are not read"
            }
        };
        return Ok(Err(Unreadable {
            cause: cause.into(),
            pattern: (!sample.is_empty()).then(|| "{from} -> {to}".into()),
        }));
    };
    let mut gatherer = Gatherer::new(&format);
    lines.into_iter().zip(&sample).for_each(|(line, text)| gatherer.take(line, text));
    while let Some((line, text)) = pieces.next()? {
        gatherer.take(line, &text);
    }
    Ok(gatherer.finish())
}

fn read_by_pattern(
    mut pieces: Pieces<impl BufRead>,
    pattern: &Pattern,
) -> io::Result<Result<Reading, Unreadable>> {
    let refuse = |cause: String| Ok(Err(Unreadable { cause, pattern: None }));
    let (mut names, mut tally, mut lines) = (Vec::<String>::new(), Tally::default(), Vec::new());
    let mut counts_from_zero = None;
    while let Some((line, text)) = pieces.next()? {
        for (disk, pegs) in pattern.moves(&text) {
            let [from, to] = pegs.map(|name| {
                names.extend((!names.iter().any(|known| known == name)).then(|| name.to_owned()));
                names.iter().zip(Peg::ALL).find(|(known, _)| *known == name).map(|(_, peg)| peg)
            });
            let Some((from, to)) = from.zip(to) else {
                return refuse(format!("the pattern finds more than three pegs: {}", names.join(", ")));
            };
            let shift = u8::from(*counts_from_zero.get_or_insert(disk == Some(0)));
            tally.push(StatedMove { disk: disk.map(|disk| disk.saturating_add(shift)), from, to });
            lines.resize(tally.kept.len(), line);
        }
    }
    if tally.total == 0 {
        return refuse("nothing in it fits the pattern".into());
    }
    let none = Reading::of_moves(PegNames::as_printed(names::completed(names)), [].into_iter());
    Ok(Ok(Reading { tally, lines, pattern: pattern.text.clone(), ..none }))
}

struct Pieces<R> {
    input: R,
    /// The start of a word that the last piece would have cut.
    carried: Vec<u8>,
    line: usize,
}

impl<R: BufRead> Pieces<R> {
    /// A line without its colour codes, and its number.
    fn next(&mut self) -> io::Result<Option<(usize, String)>> {
        let mut bytes = std::mem::take(&mut self.carried);
        let length = self.input.by_ref().take(PIECE_BYTES).read_until(b'\n', &mut bytes)?;
        let line = self.line;
        match bytes.last() {
            None => return Ok(None),
            Some(b'\n') => self.line += 1,
            Some(_) if length < PIECE_BYTES as usize => {}
            Some(_) => {
                let gap = bytes
                    .windows(2)
                    .rposition(|pair| !pair[0].is_ascii_alphanumeric() && pair[1].is_ascii_alphanumeric());
                self.carried = bytes.split_off(gap.map_or(bytes.len(), |gap| gap + 1));
            }
        }
        if bytes.contains(&0x1b) {
            // The stripper drops tabs with the escapes, which would run words together.
            bytes = strip_ansi_escapes::strip(
                bytes.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte }).collect::<Vec<_>>(),
            );
        }
        Ok(Some((line, String::from_utf8_lossy(&bytes).into_owned())))
    }
}
