//! What a text shows when it is read as one candidate says. It is gathered in constant memory.

use super::candidates::{Candidate, MAX_TOKENS};
use super::facts::Quote;
use super::tokens::{Class, OutputLine, Token, tokens, trimmed};
use super::vocabulary::{TOTAL, says, size_in};
use super::wording::{Wording, peg, slots};
use crate::check::tally::Tally;
use crate::puzzle::{Peg, StatedMove};

const MAX_TOTALS: usize = 32;
const MAX_ROWS: usize = 255;

/// The number in each column of a move, and the disk that it takes if the moves are legal so far.
pub struct Row {
    pub wording: usize,
    pub numbers: Vec<Option<i64>>,
    pub disk: Option<u8>,
}

/// A line that names two pegs, and is not taken for a move.
pub struct Aside {
    pub quote: Quote,
    pub stated: StatedMove,
}

/// The lines of moves, or of commentary. The checksum is equal for the same pegs in the same order.
#[derive(Default, PartialEq)]
pub struct Series {
    pub lines: u64,
    checksum: u64,
}

#[derive(Default)]
pub struct Evidence {
    pub tally: Tally,
    pub ends: Vec<usize>,
    pub rows: Vec<Row>,
    pub moves: Series,
    pub commentary: Series,
    pub commentary_before_moves: u64,
    /// An aside between two moves, or a move to a fourth peg or with more after it.
    pub stray: Option<Quote>,
    pub heading: Option<Aside>,
    pub closing: Option<Aside>,
    /// The first move's line, if it has a prompt in front.
    pub prompt: Option<Quote>,
    /// How often other text comes between two moves.
    pub breaks: u64,
    /// How many of the other lines have several numbers, and how many name a peg by a word or letter.
    pub lines_of_numbers: u64,
    pub lines_with_pegs: u64,
    /// The largest number outside the moves and prompts.
    pub largest_number: u64,
    /// Numbers that stand after the moves, by themselves, or with a word for a total.
    pub totals: Vec<u64>,
    has_text_since: bool,
    /// The end of a piece of a long line, where a move may be cut short.
    carried: String,
}

impl Evidence {
    /// A line is read as a prompt, some moves, and other text. Any of the three may be missing.
    pub fn take(&mut self, candidate: &Candidate, line: &OutputLine) {
        if !self.carried.is_empty() {
            let offset = line.offset - self.carried.len();
            let text = std::mem::take(&mut self.carried) + &line.text;
            return self.take(candidate, &OutputLine { text, offset, ..*line });
        }
        let tokens = tokens(&line.text);
        let mut rest = trimmed(&tokens);
        if !candidate.explains(rest) {
            let prompt = if self.tally.total == 0 { length_of_prompt(candidate, rest) } else { None };
            let Some(length) = prompt else { return self.take_text(candidate, rest, line) };
            self.prompt = Some(Quote::of(line));
            rest = &rest[length..];
        }
        while let Some(index) = candidate.wording_at(rest) {
            if line.goes_on && rest.len() < 2 * MAX_TOKENS {
                self.carried = line.text[rest[0].at..].into();
                return;
            }
            self.take_row(candidate, index, rest, line);
            rest = trimmed(&rest[candidate.wordings[index].slots.len()..]);
        }
        if rest.iter().any(|token| peg(&candidate.names, token).is_some()) {
            self.stray.get_or_insert_with(|| Quote::of(line));
        }
        self.take_text(candidate, rest, line);
    }

    fn take_row(&mut self, candidate: &Candidate, index: usize, row: &[Token], line: &OutputLine) {
        let wording = &candidate.wordings[index];
        let Some((from, to)) = wording.route_in(row, &candidate.names) else { return };
        let is_move = index < candidate.for_moves;
        let is_directed = candidate.wordings.iter().all(|wording| wording.is_directed);
        let route = from.index() * if is_directed { 3 } else { 1 } + to.index();
        let series = if is_move { &mut self.moves } else { &mut self.commentary };
        series.lines += 1;
        series.checksum = series.checksum.wrapping_mul(31).wrapping_add(route as u64);
        if !is_move {
            self.commentary_before_moves += u64::from(self.tally.total == 0);
            return;
        }
        if self.rows.len() < MAX_ROWS {
            let numbers = row[..wording.slots.len()].iter().map(|token| token.text.parse::<u32>().ok());
            let numbers = numbers.map(|number| number.map(i64::from)).collect();
            self.rows.push(Row { wording: index, numbers, disk: self.tally.top(from) });
        }
        let number = wording.disk.map(|column| row[column].text.parse().unwrap_or(u8::MAX));
        let disk = number.map(|number| number.saturating_add(candidate.counts_from_zero.into()));
        self.push(StatedMove { disk, from, to }, line.offset + row[wording.from.max(wording.to)].end());
    }

    pub fn push(&mut self, stated: StatedMove, end: usize) {
        if let Some(aside) = self.closing.take() {
            self.stray.get_or_insert(aside.quote);
        }
        if std::mem::take(&mut self.has_text_since) && self.tally.total > 0 {
            self.breaks += 1;
            self.totals.clear();
        }
        self.tally.push(stated);
        self.ends.resize(self.tally.kept.len(), end);
    }

    fn take_text(&mut self, candidate: &Candidate, row: &[Token], line: &OutputLine) {
        if row.is_empty() {
            return;
        }
        let has_begun = self.tally.total > 0;
        self.has_text_since = true;
        let mut words = row.iter().filter(|token| token.class == Class::Word);
        self.lines_with_pegs += u64::from(words.any(|word| peg(&candidate.names, word).is_some()));
        let numbers: Vec<u64> = row.iter().filter_map(|token| token.text.parse().ok()).collect();
        self.lines_of_numbers += u64::from(has_begun && numbers.len() > 1);
        let is_prompt = line.text.trim_end().ends_with([':', '?', '>', '：', '？']);
        if !is_prompt {
            self.largest_number = numbers.iter().copied().fold(self.largest_number, u64::max);
        }
        if (!is_prompt && (has_begun || row.len() == 1)) || (!numbers.is_empty() && says(TOTAL, row)) {
            self.totals.extend(numbers.iter().take(MAX_TOTALS - self.totals.len()));
        }
        if candidate.wordings.iter().any(|wording| is_spoilt_move(wording, row)) {
            self.stray.get_or_insert_with(|| Quote::of(line));
        }
        let Some(stated) = like_a_move(candidate, row) else { return };
        let aside = Some(Aside { quote: Quote::of(line), stated });
        if !has_begun {
            self.heading = aside;
        } else if self.closing.is_none() && size_in(row).is_none() {
            self.closing = aside;
        }
    }
}

/// A prompt has a word in it. It ends with a mark, or else the move starts with words of its own.
fn length_of_prompt(candidate: &Candidate, row: &[Token]) -> Option<usize> {
    let first_word = row.iter().position(|token| token.class == Class::Word)?;
    let has_own_words = candidate.wordings.iter().all(|wording| wording.from.min(wording.to) > 1);
    let mut lengths = first_word + 1..row.len().min(MAX_TOKENS);
    lengths.find(|&length| (has_own_words || row[length - 1].is_mark()) && candidate.explains(&row[length..]))
}

/// `Tower A` fits the wording of `A C`, but is not a move to a fourth peg.
fn is_spoilt_move(wording: &Wording, row: &[Token]) -> bool {
    let is_like_a_pair = row.len() == wording.slots.len() && row.iter().all(|token| token.text.len() == 1);
    wording.opens(row) && (wording.slots.len() > 2 || is_like_a_pair)
}

/// Two pegs with just what a move has between them, or two pegs and no third.
fn like_a_move(candidate: &Candidate, row: &[Token]) -> Option<StatedMove> {
    let (main, names) = (&candidate.wordings[0], &candidate.names);
    let pegs: Vec<Peg> = row.iter().filter_map(|token| peg(names, token)).collect();
    let &[.., from, to] = pegs.as_slice() else { return None };
    let core = &main.slots[main.from.min(main.to)..=main.from.max(main.to)];
    let has_core = main.is_directed && slots(row, names).windows(core.len()).any(|part| part == core);
    let names_two = !main.has_numbered_pegs() && from != to && !pegs.contains(&Peg::third(from, to));
    (has_core || names_two).then_some(StatedMove { disk: None, from, to })
}
