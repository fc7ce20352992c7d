//! What a text shows when it is read as one candidate says. It is gathered in constant memory.

use super::candidates::Candidate;
use super::facts::Quote;
use super::tokens::{Class, Line, Token, tokens, trimmed};
use super::vocabulary::size_in;
use super::wording::{Wording, peg, slots};
use crate::check::tally::Tally;
use crate::puzzle::{Peg, StatedMove};

const MAX_TOTALS: usize = 32;
/// A move that starts so near the end of a piece of a line may be cut short.
const CARRIED_TOKENS: usize = 64;

/// A move, with the number in each of its columns.
pub struct Row {
    pub wording: usize,
    pub stated: StatedMove,
    pub numbers: Vec<Option<i64>>,
}

/// A line that names two pegs, and is not taken for a move.
pub struct Aside {
    pub quote: Quote,
    pub stated: StatedMove,
}

/// The lines of one wording, summed up.
#[derive(Clone, Default)]
pub struct Series {
    pub lines: u64,
    /// How many go from each peg to each peg.
    pub routes: [u64; 9],
    /// Equal for the same routes in the same order.
    pub checksum: u64,
    /// Whether two of them ever come with no move between.
    pub is_bunched: bool,
}

impl Series {
    fn add(&mut self, candidate: &Candidate, from: Peg, to: Peg) {
        let (from, to) = (from.index(), to.index());
        let is_directed = candidate.commentary.iter().all(|wording| wording.direction.is_some());
        let route = if is_directed { from * 3 + to } else { from + to };
        self.lines += 1;
        self.routes[route] += 1;
        self.checksum = self.checksum.wrapping_mul(31).wrapping_add(route as u64);
    }
}

#[derive(Default)]
pub struct Evidence {
    pub tally: Tally,
    pub ends: Vec<usize>,
    /// Kept only while the disk's column is sought.
    pub rows: Option<Vec<Row>>,
    pub moves: Series,
    /// For each wording of commentary, with the number of moves before its latest line.
    pub commentary: Vec<(Series, u64)>,
    /// How many moves come before the first line of commentary.
    pub moves_before_commentary: Option<u64>,
    pub fourth_peg: Option<Quote>,
    /// An aside between two moves.
    pub stray: Option<Quote>,
    pub heading: Option<Aside>,
    pub closing: Option<Aside>,
    /// The first move's line, if it has a prompt in front.
    pub prompt: Option<Quote>,
    /// How often other text comes between two moves, and after how many moves it first does.
    pub breaks: u64,
    pub first_break: Option<u64>,
    /// Lines with several numbers that are no moves.
    pub lines_of_numbers: u64,
    /// Whole numbers before the first move, and since the last.
    pub numbers_before: Vec<u64>,
    pub numbers_since: Vec<u64>,
    /// Whether a line that is no move names a peg by a word or letter.
    pub names_pegs_elsewhere: bool,
    has_text_since: bool,
    carried: String,
}

impl Evidence {
    pub fn take(&mut self, candidate: &Candidate, line: &Line) {
        if candidate.is_list {
            return self.take_list(candidate, line);
        }
        let tokens = tokens(&line.text, candidate.grain);
        let (row, names) = (trimmed(&tokens), &candidate.names);
        for (index, wording) in candidate.moves.iter().chain(&candidate.commentary).enumerate() {
            if !wording.fits(row) {
                continue;
            }
            match (wording.route_in(row, names), index.checked_sub(candidate.moves.len())) {
                (Some(_), None) => return self.take_move(candidate, index, row, line),
                (Some((from, to)), Some(index)) => return self.take_commentary(candidate, index, from, to),
                (None, None) if is_plainly_a_move(wording, row, candidate) => {
                    self.fourth_peg.get_or_insert_with(|| Quote::of(line));
                }
                (None, _) => {}
            }
        }
        for (index, wording) in candidate.moves.iter().enumerate().filter(|_| self.tally.total == 0) {
            if let Some(start) = row.len().checked_sub(wording.slots.len()).filter(|&start| start > 0)
                && follows_prompt(wording, &row[..start], &row[start..])
                && wording.route_in(&row[start..], names).is_some()
            {
                self.prompt = Some(Quote::of(line));
                self.take_text(candidate, &row[..start], line);
                return self.take_move(candidate, index, &row[start..], line);
            }
        }
        self.take_text(candidate, row, line);
    }

    fn take_list(&mut self, candidate: &Candidate, piece: &Line) {
        let offset = piece.offset - self.carried.len();
        let line = Line { text: std::mem::take(&mut self.carried) + &piece.text, offset, ..*piece };
        let (tokens, wording) = (tokens(&line.text, candidate.grain), &candidate.moves[0]);
        let end = tokens.len().saturating_sub(if line.goes_on { CARRIED_TOKENS } else { 0 });
        let (mut taken, mut start) = (0, 0);
        while start < end {
            let row = &tokens[start..tokens.len().min(start + wording.slots.len())];
            if wording.fits(row) && wording.route_in(row, &candidate.names).is_some() {
                self.take_gap(candidate, &tokens[taken..start], &line, true);
                self.take_move(candidate, 0, row, &line);
                taken = start + row.len();
            }
            start = taken.max(start + 1);
        }
        if line.goes_on {
            self.take_gap(candidate, &tokens[taken..start], &line, true);
            self.carried = tokens.get(start).map_or("", |token| &line.text[token.at..]).into();
            self.carried.drain(..self.carried.floor_char_boundary(self.carried.len().saturating_sub(4096)));
        } else {
            self.take_gap(candidate, &tokens[taken..], &line, taken > 0);
        }
    }

    /// In a list, one peg beside the moves is enough to be part of another.
    fn take_gap(&mut self, candidate: &Candidate, gap: &[Token], line: &Line, is_in_list: bool) {
        if is_in_list
            && self.tally.total > 0
            && gap.iter().any(|token| peg(&candidate.names, token).is_some())
        {
            self.stray.get_or_insert_with(|| Quote::of(line));
        }
        self.take_text(candidate, trimmed(gap), line);
    }

    fn take_move(&mut self, candidate: &Candidate, index: usize, row: &[Token], line: &Line) {
        let wording = &candidate.moves[index];
        let Some((from, to)) = wording.route_in(row, &candidate.names) else { return };
        let number = wording.disk.map(|column| row[column].text.parse().unwrap_or(u8::MAX));
        let disk = number.map(|number| number.saturating_add(candidate.counts_from_zero.into()));
        let stated = StatedMove { disk, from, to };
        if let Some(rows) = &mut self.rows {
            let numbers = row.iter().map(|token| token.text.parse::<u32>().ok().map(i64::from)).collect();
            rows.push(Row { wording: index, stated, numbers });
        }
        self.moves.add(candidate, from, to);
        self.push(stated, line.offset + row[wording.pegs[1]].end());
    }

    pub fn push(&mut self, stated: StatedMove, end: usize) {
        if let Some(aside) = self.closing.take() {
            self.stray.get_or_insert(aside.quote);
        }
        if std::mem::take(&mut self.has_text_since) && self.tally.total > 0 {
            self.breaks += 1;
            self.first_break.get_or_insert(self.tally.total);
        }
        self.numbers_since.clear();

        self.tally.push(stated);
        self.ends.resize(self.tally.kept.len(), end);
    }

    fn take_commentary(&mut self, candidate: &Candidate, index: usize, from: Peg, to: Peg) {
        self.moves_before_commentary.get_or_insert(self.tally.total);
        self.commentary.resize(self.commentary.len().max(index + 1), (Series::default(), u64::MAX));
        let (series, moves_before) = &mut self.commentary[index];
        series.is_bunched |= *moves_before == self.tally.total;
        series.add(candidate, from, to);
        *moves_before = self.tally.total;
    }

    fn take_text(&mut self, candidate: &Candidate, row: &[Token], line: &Line) {
        if row.is_empty() {
            return;
        }
        self.has_text_since = true;
        self.names_pegs_elsewhere |=
            row.iter().any(|token| token.class == Class::Word && peg(&candidate.names, token).is_some());
        let has_begun = self.tally.total > 0;
        let numbers: Vec<u64> = row.iter().filter_map(|token| token.text.parse().ok()).collect();
        self.lines_of_numbers += u64::from(has_begun && numbers.len() > 1);
        let kept = if has_begun { &mut self.numbers_since } else { &mut self.numbers_before };
        kept.extend(numbers.into_iter().take(MAX_TOTALS - kept.len()));

        let Some(stated) = like_a_move(candidate, row) else { return };
        let aside = Some(Aside { quote: Quote::of(line), stated });
        if !has_begun {
            self.heading = aside;
        } else if self.closing.is_none() && size_in(&line.text).is_none() {
            self.closing = aside;
        }
    }
}

/// `Tower A` fits the wording of `A C`, but is not a move to a fourth peg.
fn is_plainly_a_move(wording: &Wording, row: &[Token], candidate: &Candidate) -> bool {
    let is_short = |&column: &usize| row[column].text.len() <= candidate.names[0].len();
    wording.direction.is_some() || wording.has_numbered_pegs() || wording.pegs.iter().all(is_short)
}

/// A prompt ends with a mark, or runs into a move that starts with a word of its own.
fn follows_prompt(wording: &Wording, prompt: &[Token], rest: &[Token]) -> bool {
    let mut rest = rest.to_vec();
    let first_word =
        wording.words().next().filter(|word| wording.pegs[0] > 0 && rest[0].text.ends_with(word));
    rest[0].text = first_word.unwrap_or(rest[0].text);
    let is_set_off =
        prompt.last().is_some_and(Token::is_mark) || (first_word.is_some() && wording.pegs[0] > 1);
    is_set_off && prompt.iter().any(|token| token.class == Class::Word) && wording.fits(&rest)
}

/// Two pegs with just what a move has between them, or two pegs and no third.
fn like_a_move(candidate: &Candidate, row: &[Token]) -> Option<StatedMove> {
    let (main, names) = (&candidate.moves[0], &candidate.names);
    let pegs: Vec<Peg> = row.iter().filter_map(|token| peg(names, token)).collect();
    let &[.., from, to] = pegs.as_slice() else { return None };
    let core = &main.slots[main.pegs[0]..=main.pegs[1]];
    let is_core = |part: &[Token]| {
        peg(names, &part[0]).and(peg(names, &part[core.len() - 1])).is_some() && slots(part, names) == core
    };
    let has_core = main.direction.is_some() && row.windows(core.len()).any(is_core);
    let names_two = !main.has_numbered_pegs() && from != to && !pegs.contains(&Peg::third(from, to));
    (has_core || names_two).then_some(StatedMove { disk: None, from, to })
}
