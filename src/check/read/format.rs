//! A program's way of printing moves, learnt from the first part of its output.

use std::cmp::Reverse;

use super::names::{self, MAX_TOKENS, Record, grouped};
use super::tokens::{Class, Cutter, Grain, Token, all_tokens, atoms, tokens};
use super::wording::{Slot, Wording, skeleton};
use crate::check::tally::Tally;
use crate::puzzle::{Peg, StatedMove};

/// The most words and numbers in one move, where moves are not one to a line.
const LONGEST_CUT: usize = 12;
const TOKENS_TO_CUT: usize = 600;
const MAX_WORDINGS: usize = 16;
pub const SEVERAL_WORDINGS: &str = "lines in more than one wording could be its moves";

#[derive(Clone)]
pub struct Format {
    grain: Grain,
    pub cutter: Option<Cutter>,
    pub names: [String; 3],
    /// The commonest first.
    moves: Vec<Wording>,
    /// Wordings that go with the moves and are not moves, such as a trace of calls.
    commentary: Vec<Wording>,
    /// What the smallest disk is called, if disks are numbered.
    smallest_disk: Option<u64>,
    /// A number in every move that may be meant for the disk, but never changes.
    pub constant: Option<u64>,
    pub pattern: String,
    /// Why only a perfect solution can be believed.
    pub doubt: Option<&'static str>,
    /// The share of the sample's words and numbers that are in moves.
    coverage: f32,
    /// Whether the sample's moves are a whole, shortest solution.
    is_perfect: bool,
}

/// What a record is.
pub enum Found {
    Move(StatedMove),
    /// A move with other text beside it, which is believed only at the start or the end.
    MoveInText {
        stated: StatedMove,
        has_text_before: bool,
        is_plain: bool,
    },
    /// It names two pegs in some other wording.
    Lookalike(StatedMove),
    /// It is worded as a move, but with a fourth peg.
    Foreign,
    Other,
}

impl Format {
    /// `known` are the names of the pegs, if something besides the output gives them.
    pub fn learn(sample: &[String], known: &[String]) -> Option<Self> {
        let by_lines = |grain| Self::of(sample, grain, |records| names::learn(records).map(owned));
        let both_ways = |grain| match by_lines(grain) {
            Some(lines) if lines.coverage > 0.5 && lines.doubt.is_none() => [Some(lines), None],
            lines => match Self::by_cutting(sample, grain) {
                // Another reading must find more moves: one that finds fewer has dropped some.
                Some(cut) if lines.as_ref().is_some_and(|lines| lines.rows() >= cut.rows()) => [lines, None],
                Some(list) if list.doubt.is_none() => [Some(list), lines],
                cut => [lines, cut],
            },
        };
        let coarse = both_ways(Grain::Words).into_iter().flatten();
        let is_short = coarse.clone().next().is_none();
        let outright = [None, Some(known)].into_iter().filter(|_| is_short).filter_map(|known| {
            Self::of(sample, Grain::Words, |records| {
                known.map(<[_]>::to_vec).or_else(|| names::outright(records).map(owned))
            })
        });
        // Any text has letters that recur, so a fine grain must account for nearly all of it.
        let fine =
            [Grain::Letters, Grain::Digits].into_iter().flat_map(both_ways).flatten().filter(|format| {
                format.moves[0].rows.len() >= 3
                    && (format.is_perfect || (format.coverage > 0.9 && format.moves.len() == 1))
            });
        let mut doubtful = None;
        for format in coarse.chain(outright).chain(fine) {
            let drops_moves = doubtful
                .as_ref()
                .is_some_and(|first: &Self| first.cutter.is_none() && first.rows() >= format.rows());
            if (format.doubt.is_none() || format.is_perfect) && !drops_moves {
                return Some(format);
            }
            doubtful.get_or_insert(format);
        }
        doubtful
    }

    /// How many records of the sample have the form of a move.
    fn rows(&self) -> usize {
        self.moves.iter().chain(&self.commentary).map(|wording| wording.rows.len()).sum()
    }

    /// Tries each length of record, and each place to start. The moves must then follow one another.
    fn by_cutting(sample: &[String], grain: Grain) -> Option<Self> {
        let start = sample.iter().flat_map(|text| all_tokens(text, grain)).take(TOKENS_TO_CUT);
        let start = start.map(|token| token.text).collect::<Vec<_>>().join(" ");
        let cutters = (2..=LONGEST_CUT)
            .flat_map(|length| (1..=length).rev().map(move |first| Cutter::new(length, first)));
        let formats = cutters.filter_map(|cutter| {
            let records = cutter.clone().cut(&start, grain);
            let format = Self::of(&records, grain, |records| names::learn(records).map(owned))?;
            let rows = &format.moves[0].rows;
            let is_unbroken = rows.len() >= 3 && rows[rows.len() - 1] - rows[0] < rows.len();
            let around = [&records[..rows[0]], &records[rows[rows.len() - 1] + 1..]].map(<[String]>::concat);
            let leaves_a_move = around.iter().any(|text| format.has_bare_move(&tokens(text, grain)));
            (is_unbroken && !leaves_a_move && format.coverage > 0.5 && format.doubt.is_none())
                .then_some(Self { cutter: Some(cutter), ..format })
        });
        let longest_line = sample.iter().map(|text| atoms(&tokens(text, grain)).count()).max()?;
        // Cut one word late, a list of pairs has as many rows, but some of them name one peg twice.
        let best =
            formats.min_by_key(|format| Reverse((format.moves[0].rows.len(), format.moves[0].differing)))?;
        let is_a_list = longest_line >= 2 * best.cutter.as_ref()?.length;
        Some(Self { doubt: (!is_a_list).then_some("no line of it names both pegs of a move"), ..best })
    }

    fn of(
        texts: &[String],
        grain: Grain,
        find_names: impl Fn(&[Record]) -> Option<Vec<String>>,
    ) -> Option<Self> {
        let records: Vec<Record> = texts.iter().map(|text| tokens(text, grain)).collect();
        let mut names = find_names(&records).filter(|names| names.len() >= 2).map(names::completed)?;
        if names.iter().all(|name| name.chars().count() == 1) {
            names.sort();
        }
        let short = (0..records.len()).filter(|&row| records[row].len() <= MAX_TOKENS);
        let groups = grouped(short, |&row| skeleton(&records[row], &names));
        let mut all: Vec<Wording> =
            groups.into_iter().filter_map(|rows| Wording::learn(&records, rows, &names)).collect();
        all.sort_by_key(|wording| Reverse((wording.varies, !wording.is_tied, wording.rows.len())));
        let main = all.first()?.clone();

        // A line that comes once, before or after all the moves, is a heading or a prompt, however like a move.
        let repeated =
            || all.iter().filter(|wording| wording.rows.len() > 1).flat_map(|wording| &wording.rows);
        let inside = *repeated().min().unwrap_or(&0)..=*repeated().max().unwrap_or(&usize::MAX);
        let is_numeric = names[0].starts_with(|first: char| first.is_ascii_digit());
        let is_move = |wording: &Wording| match wording.rows.as_slice() {
            [row] if !inside.contains(row) || main.rows.len() == 1 => {
                wording.distance(&main) <= 1 && (wording.slots == main.slots || main.words() > 1)
            }
            _ if wording.slots == main.slots || (wording.is_like(&main) && wording.words() > 0) => true,
            rows => {
                rows.len() >= 3 && wording.varies && !wording.is_tied && (wording.words() > 0 || !is_numeric)
            }
        };
        let moves: Vec<Wording> =
            all.iter().filter(|wording| is_move(wording)).take(MAX_WORDINGS).cloned().collect();

        let size = |row: usize| atoms(&records[row]).count() as f32;
        let in_moves: f32 = moves.iter().flat_map(|wording| &wording.rows).map(|&row| size(row)).sum();
        let coverage = in_moves / (0..records.len()).map(size).sum::<f32>();
        let (cutter, commentary, smallest_disk, constant, pattern, doubt, is_perfect) = Default::default();
        let mut format = Self {
            grain,
            cutter,
            names,
            moves,
            commentary,
            smallest_disk,
            constant,
            pattern,
            doubt,
            coverage,
            is_perfect,
        };
        format.weigh_wordings(&records);
        let naming_pegs =
            records.iter().filter(|record| record.iter().any(|token| format.peg(token).is_some())).count();
        let rows = format.rows();
        if is_numeric && naming_pegs >= rows + (rows / 2).max(4) {
            format.doubt = Some("its moves cannot be told from the other numbers in it");
        }
        if format.leaves_out_its_like(&records) {
            format.doubt = Some("lines that start as its moves do go on in other ways");
        }
        format.is_perfect = format.are_perfect(&format.moves, &records);
        let numbers = format.disk_column(&records);
        format.smallest_disk = format.numbering(&numbers);
        let never_changes = numbers.len() > 2 && numbers.iter().all(|&number| number == numbers[0]);
        format.constant = (never_changes && format.smallest_disk.is_none()).then(|| numbers[0]);
        let (main, row) = (&format.moves[0], format.moves[0].rows[0]);
        format.pattern = main.as_pattern(&texts[row], &records[row], format.smallest_disk.is_some());
        Some(format)
    }

    /// Several wordings are all moves, unless the others only announce the one that comes last.
    fn weigh_wordings(&mut self, records: &[Record]) {
        if self.moves[0].is_tied {
            self.doubt = Some("its lines name more than two pegs each");
        }
        let Some(last) = self.moves.iter().max_by_key(|wording| wording.rows.last()) else { return };
        let half = self.moves.iter().map(|wording| wording.rows.len()).sum::<usize>() / 2;
        let one_would_do = self.moves.len() > 1
            && self.moves.chunks(1).any(|one| one[0].rows.len() >= half && self.are_perfect(one, records));
        let goes_with_last = |wording: &Wording| {
            if one_would_do { wording.slots == last.slots } else { wording.is_like(last) }
        };
        let (deeds, others): (Vec<_>, Vec<_>) = self.moves.iter().cloned().partition(goes_with_last);
        if others.is_empty() || self.are_perfect(&self.moves, records) {
            return;
        }
        let (done, said) = (self.moves_in(&deeds, records), self.moves_in(&others, records));
        let disagreements = done.iter().zip(&said).filter(|(done, said)| done != said).count();
        self.doubt.get_or_insert(SEVERAL_WORDINGS);
        // Were the two to differ in one place only, the slip could be in either.
        if said.len() > done.len() + 1 || (said.len() == done.len() && disagreements != 1) {
            (self.moves, self.commentary) = (deeds, others);
        }
    }

    /// Whether a record begins as a move does, up to its first peg and beyond, and yet has no known wording.
    fn leaves_out_its_like(&self, records: &[Record]) -> bool {
        let main = &self.moves[0];
        let start = &main.slots[..main.from + 2];
        let is_known = |record: &Record| {
            self.moves.iter().chain(&self.commentary).any(|wording| wording.fits(record, false))
        };
        let begins_alike = |record: &Record| {
            record.get(..start.len()).is_some_and(|begun| skeleton(begun, &self.names) == start)
        };
        records.iter().filter(|record| begins_alike(record) && !is_known(record)).count() > 1
    }

    fn moves_in(&self, wordings: &[Wording], records: &[Record]) -> Vec<StatedMove> {
        let mut rows: Vec<_> =
            wordings.iter().flat_map(|wording| wording.rows.iter().map(move |&row| (row, wording))).collect();
        rows.sort_by_key(|(row, _)| *row);
        rows.into_iter().filter_map(|(row, wording)| self.stated(wording, &records[row])).collect()
    }

    fn are_perfect(&self, wordings: &[Wording], records: &[Record]) -> bool {
        self.moves_in(wordings, records).into_iter().collect::<Tally>().perfect_for() > Some(1)
    }

    fn disk_column(&self, records: &[Record]) -> Vec<u64> {
        let mut numbers: Vec<u64> = Vec::new();
        for (wording, column) in self.moves.iter().filter_map(|wording| Some((wording, wording.disk?))) {
            numbers
                .extend(wording.rows.iter().filter_map(|&row| records[row][column].text.parse::<u64>().ok()));
        }
        numbers
    }

    /// A column numbers the disks if it counts from the smallest, without gaps. Depths and widths do not.
    fn numbering(&self, numbers: &[u64]) -> Option<u64> {
        let (&least, &most) = (numbers.iter().min()?, numbers.iter().max()?);
        let times = |wanted: u64| numbers.iter().filter(|&&number| number == wanted).count();
        let counts_from_largest = times(most) > times(least);
        let is_evident = least <= 1
            && least < most
            && most < 100
            && times(least) * 3 >= numbers.len()
            && (least..most).all(|number| times(number) > 0);
        let is_constant = least == most && (least <= 2 || numbers.len() > 1);
        let is_named = self.moves[0].names_the_disk()
            && (is_constant || (most - least < numbers.len() as u64 && least <= 2 && times(least + 1) > 0));
        (!counts_from_largest && (is_evident || is_named)).then_some(least.min(1))
    }

    pub fn has_known_direction(&self) -> bool {
        self.moves[0].names_the_source_first()
    }

    pub fn has_commentary(&self) -> bool {
        !self.commentary.is_empty()
    }

    pub fn grain(&self) -> Grain {
        self.grain
    }

    fn peg(&self, token: &Token) -> Option<Peg> {
        self.names.iter().position(|name| name == token.text).map(|index| Peg::ALL[index])
    }

    fn stated(&self, wording: &Wording, record: &[Token]) -> Option<StatedMove> {
        let disk = self.smallest_disk.zip(wording.disk).and_then(|(smallest, column)| {
            let number: u64 = record[column].text.parse().ok()?;
            Some(number.saturating_add(1 - smallest).try_into().unwrap_or(u8::MAX))
        });
        Some(StatedMove { disk, from: self.peg(&record[wording.from])?, to: self.peg(&record[wording.to])? })
    }

    pub fn find(&self, text: &str) -> Found {
        let record = tokens(text, self.grain);
        for wording in self.moves.iter().filter(|wording| wording.fits(&record, false)) {
            let (from, to) = (record[wording.from], record[wording.to]);
            match self.stated(wording, &record) {
                Some(stated) => return Found::Move(stated),
                None if self.peg(&from).or(self.peg(&to)).is_none() => {}
                None if wording.words() > 0 || from.text.len() == to.text.len() => return Found::Foreign,
                None => {}
            }
        }
        if self.commentary.iter().any(|wording| wording.fits(&record, false)) {
            return Found::Other;
        }
        self.move_in_text(&record).unwrap_or_else(|| self.leftover(&record))
    }

    fn move_in_text(&self, record: &[Token]) -> Option<Found> {
        self.moves.iter().map(Wording::without_outer_marks).find_map(|wording| {
            let spare = record.len().checked_sub(wording.slots.len())?;
            [spare, 0].into_iter().find_map(|start| {
                let (before, rest) = record.split_at(start);
                let (inner, after) = rest.split_at(wording.slots.len());
                // Two pegs and a "to" can be part of any sentence; a prompt ends with a mark.
                let is_plain = wording.words() < 2;
                let is_set_off =
                    before.last().or(after.first()).is_none_or(|token| token.class == Class::Mark);
                let has_words =
                    spare == 0 || before.iter().chain(after).any(|token| token.class == Class::Word);
                let is_alone = !self.has_bare_move(before) && !self.has_bare_move(after);
                let is_move = wording.fits(inner, start == spare)
                    && is_alone
                    && (!is_plain || (is_set_off && has_words));
                let stated = self.stated(&wording, inner).filter(|_| is_move)?;
                Some(Found::MoveInText { stated, has_text_before: start == spare, is_plain })
            })
        })
    }

    /// Whether two pegs stand here with just what a move has between them.
    fn has_bare_move(&self, record: &[Token]) -> bool {
        let main = &self.moves[0];
        let core = &main.slots[main.from..=main.to];
        let is_core = |window: &[Token]| {
            self.peg(&window[0]).and(self.peg(&window[core.len() - 1])).is_some()
                && skeleton(window, &self.names) == core
        };
        record.windows(core.len()).any(is_core)
    }

    fn leftover(&self, record: &[Token]) -> Found {
        let pegs: Vec<Peg> = record.iter().filter_map(|token| self.peg(token)).collect();
        let main = &self.moves[0];
        let is_numeric = main.slots[main.from] == Slot::Open(Class::Number);
        let names_all_three = Peg::ALL.iter().all(|peg| pegs.contains(peg));
        match pegs.as_slice() {
            &[.., from, to] if self.has_bare_move(record) || !(is_numeric || names_all_three) => {
                Found::Lookalike(StatedMove { disk: None, from, to })
            }
            _ => Found::Other,
        }
    }
}

fn owned(names: Vec<&str>) -> Vec<String> {
    names.into_iter().map(String::from).collect()
}
