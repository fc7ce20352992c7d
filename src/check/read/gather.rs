//! Streams an output past its format, and weighs what is left over.

use super::format::{Format, Found};
use super::tokens::{Class, Cutter, Grain, Token, tokens};
use super::{Reading, Unreadable};
use crate::check::tally::Tally;
use crate::puzzle::{PegNames, StatedMove};

const MAX_TOTALS: usize = 32;
const QUOTED_CHARACTERS: usize = 50;

pub struct Gatherer<'a> {
    format: &'a Format,
    cutter: Option<Cutter>,
    tally: Tally,
    /// The same moves, read with the destination first.
    reversed: Tally,
    lines: Vec<usize>,
    last_line: usize,
    /// What looks like a move before the first one, and since the last.
    before: Option<Leftover>,
    since: Option<Leftover>,
    /// The first and the last move, where they may be only the end or the start of a sentence.
    unsure: [Option<Leftover>; 2],
    /// Whether the last move had text after it, as only the very last may.
    is_closed: bool,
    totals_before: Vec<u64>,
    totals_since: Vec<u64>,
    refusal: Option<String>,
}

#[derive(Clone)]
struct Leftover {
    stated: StatedMove,
    quoted: String,
}

fn quote(line: usize, text: &str) -> String {
    format!("line {} (\"{}\")", line + 1, text.trim().chars().take(QUOTED_CHARACTERS).collect::<String>())
}

impl<'a> Gatherer<'a> {
    pub fn new(format: &'a Format) -> Self {
        let (tally, reversed, lines, last_line, before, since) = Default::default();
        let (unsure, is_closed, totals_before, totals_since, refusal) = Default::default();
        let cutter = format.cutter.clone();
        Self {
            format,
            cutter,
            tally,
            reversed,
            lines,
            last_line,
            before,
            since,
            unsure,
            is_closed,
            totals_before,
            totals_since,
            refusal,
        }
    }

    pub fn take(&mut self, line: usize, text: &str) {
        self.last_line = line;
        match &mut self.cutter {
            Some(cutter) => {
                cutter.cut(text, self.format.grain()).iter().for_each(|record| self.record(line, record))
            }
            None => self.record(line, text),
        }
    }

    fn record(&mut self, line: usize, text: &str) {
        let leftover = |stated| Some(Leftover { stated, quoted: quote(line, text) });
        let has_begun = self.tally.total > 0;
        match self.format.find(text) {
            Found::Move(stated) => self.push(line, stated),
            Found::MoveInText { stated, has_text_before, is_plain }
                if !is_plain || has_text_before != has_begun =>
            {
                self.push(line, stated);
                self.is_closed = is_plain && has_begun;
                self.unsure[usize::from(has_begun)] = leftover(stated).filter(|_| is_plain);
            }
            Found::MoveInText { stated, .. } | Found::Lookalike(stated) if has_begun => {
                self.since = self.since.take().or(leftover(stated))
            }
            Found::MoveInText { stated, .. } | Found::Lookalike(stated) => self.before = leftover(stated),
            Found::Foreign => {
                self.refusal.get_or_insert_with(|| format!("{} names a fourth peg", quote(line, text)));
            }
            Found::Other => {
                let totals = if has_begun { &mut self.totals_since } else { &mut self.totals_before };
                let is_whole = |number: &Token| {
                    let mut after = text[number.at + number.text.len()..].chars();
                    let has_fraction =
                        after.next() == Some('.') && after.next().is_some_and(|next| next.is_ascii_digit());
                    !has_fraction && !text[..number.at].ends_with('.')
                };
                let numbers = tokens(text, Grain::Words)
                    .into_iter()
                    .filter(|token| token.class == Class::Number)
                    .filter(is_whole);
                let room = MAX_TOTALS - totals.len();
                totals.extend(numbers.filter_map(|number| number.text.parse::<u64>().ok()).take(room));
            }
        }
    }

    fn refuse_leftover(&mut self) {
        if let Some(Leftover { quoted, .. }) =
            self.since.take().or(self.unsure[1].take().filter(|_| self.is_closed))
        {
            self.refusal.get_or_insert_with(|| {
                format!("{quoted} may be a move, but is not worded as the others are")
            });
        }
    }

    fn push(&mut self, line: usize, stated: StatedMove) {
        self.refuse_leftover();
        self.totals_since.clear();
        self.tally.push(stated);
        self.reversed.push(StatedMove { from: stated.to, to: stated.from, ..stated });
        self.lines.resize(self.tally.kept.len(), line);
    }

    pub fn finish(mut self) -> Result<Reading, Unreadable> {
        if let Some(cutter) = self.cutter.take() {
            self.record(self.last_line, &cutter.rest());
            // Without line ends, nothing sets a closing sentence apart from one more move.
            self.refuse_leftover();
        }
        let format = self.format;
        let unreadable = |cause| Unreadable { cause, pattern: Some(format.pattern.clone()) };
        if let Some(cause) = self.refusal.take() {
            return Err(unreadable(cause));
        }
        let mut remarks = Vec::new();
        let mut pattern = format.pattern.clone();
        if self.tally.perfect_for().is_none()
            && self.reversed.perfect_for().is_some()
            && !format.has_known_direction()
        {
            std::mem::swap(&mut self.tally, &mut self.reversed);
            pattern = pattern
                .split("{from}")
                .map(|piece| piece.replace("{to}", "{from}"))
                .collect::<Vec<_>>()
                .join("{to}");
            remarks
                .push("Each move names its destination first: read that way, the moves are perfect.".into());
        }
        remarks.extend(format.constant.map(|number| {
            format!("Every move holds the number {number}. If that is meant to be the disk, it is wrong.")
        }));
        if format.has_commentary() {
            remarks.push(
                "Lines in another wording, which lead up to the moves, were taken as commentary.".into(),
            );
        }
        for Leftover { quoted, .. } in self.before.iter().chain(&self.since) {
            remarks.push(format!("It names pegs in {quoted}, which was not taken as a move."));
        }
        let doubt = format.doubt.map(String::from).or_else(|| self.doubt_at_the_ends()).map(unreadable);
        let totals = [self.totals_since, self.totals_before].concat();
        Ok(Reading {
            names: PegNames::as_printed(format.names.clone()),
            tally: self.tally,
            lines: self.lines,
            pattern,
            remarks,
            totals,
            doubt,
        })
    }

    /// A line at either end that would, read the other way, make the solution perfect.
    fn doubt_at_the_ends(&self) -> Option<String> {
        let moves = self.tally.kept.as_slice();
        let (_, without_first) = moves.split_first()?;
        let (_, without_last) = moves.split_last()?;
        let alone =
            |leftover: &Option<Leftover>| leftover.iter().map(|leftover| leftover.stated).collect::<Vec<_>>();
        let readings = [
            (&self.before, [&alone(&self.before), moves].concat()),
            (&self.since, [moves, &alone(&self.since)].concat()),
            (&self.unsure[0], without_first.to_vec()),
            (&self.unsure[1], without_last.to_vec()),
        ];
        readings.into_iter().find_map(|(leftover, moves)| {
            let quoted = &leftover.as_ref()?.quoted;
            let is_perfect = moves.into_iter().collect::<Tally>().perfect_for().is_some();
            is_perfect.then(|| format!("the verdict depends on whether {quoted} is a move"))
        })
    }
}
