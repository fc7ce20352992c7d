//! One way in which a program words a move.

use std::cmp::Reverse;

use super::names::{Record, grouped, pairs};
use super::tokens::{Class, Token};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Fixed(String),
    /// Holds a peg or a number.
    Open(Class),
}

#[derive(Clone)]
pub struct Wording {
    pub slots: Vec<Slot>,
    pub from: usize,
    pub to: usize,
    /// The column that may number the disk.
    pub disk: Option<usize>,
    /// Whether other columns would do as well for the pegs.
    pub is_tied: bool,
    /// The records of the sample that have this wording.
    pub rows: Vec<usize>,
    /// Whether the pegs differ from row to row.
    pub varies: bool,
    /// How many rows name two different pegs.
    pub differing: usize,
}

pub fn skeleton(record: &[Token], names: &[String]) -> Vec<Slot> {
    let slot =
        |token: &Token| match token.class == Class::Number || names.iter().any(|name| name == token.text) {
            true => Slot::Open(token.class),
            false => Slot::Fixed(token.text.into()),
        };
    record.iter().map(slot).collect()
}

impl Wording {
    /// `rows` all have one skeleton. `None` if they do not hold two pegs each.
    pub fn learn(records: &[Record], rows: Vec<usize>, names: &[String]) -> Option<Self> {
        let slots = skeleton(&records[rows[0]], names);
        let cells = |column: usize| rows.iter().map(move |&row| records[row][column].text);
        let variety = |column| grouped(cells(column), |&text| text).len();
        let numbers =
            |column| cells(column).map(|text| text.parse().unwrap_or(u64::MAX)).collect::<Vec<u64>>();
        let disk_besides = |pegs: [usize; 2]| {
            let counts_up = |&column: &usize| {
                rows.len() > 2 && numbers(column).is_sorted() && variety(column) * 4 >= rows.len() * 3
            };
            let others = (0..slots.len())
                .filter(|column| slots[*column] == Slot::Open(Class::Number) && !pegs.contains(column));
            others
                .max_by_key(|column| {
                    (follows_word(&slots, *column, "disk"), !counts_up(column), variety(*column))
                })
                .filter(|column| follows_word(&slots, *column, "disk") || !counts_up(column))
        };

        let mostly = |count: usize| count * 4 >= rows.len() * 3;
        let holds_pegs = |&column: &usize| {
            mostly(cells(column).filter(|text| names.iter().any(|name| name == text)).count())
        };
        let columns: Vec<usize> = (0..slots.len()).filter(holds_pegs).collect();
        let score = |(from, to): (usize, usize)| {
            let differing = cells(from).zip(cells(to)).filter(|(from, to)| from != to).count();
            // Every second move is the smallest disk's.
            let leaves_disks = disk_besides([from, to])
                .map(numbers)
                .is_some_and(|disks| disks.iter().step_by(2).all(|&disk| disk <= 1));
            (
                differing,
                variety(from).min(2) + variety(to).min(2),
                leaves_disks,
                follows_word(&slots, from, "from"),
                follows_word(&slots, to, "to"),
            )
        };
        let mut ranked: Vec<_> = pairs(&columns).map(|pair| (score(pair), pair)).collect();
        ranked.sort_by_key(|(score, _)| Reverse(*score));
        let &(best, (from, to)) =
            ranked.first().filter(|(score, _)| mostly(score.0) || columns.len() == 2)?;
        let is_tied = ranked.get(1).is_some_and(|(second, _)| *second == best);
        let disk = disk_besides([from, to]);
        Some(Self { from, to, disk, is_tied, varies: best.1 > 2, differing: best.0, slots, rows })
    }

    /// A prompt with no space after it runs into the first word.
    pub fn fits(&self, record: &[Token], after_prompt: bool) -> bool {
        let fits = |(index, (slot, token)): (usize, (&Slot, &Token))| match slot {
            Slot::Fixed(text) if index == 0 && after_prompt => token.text.ends_with(text.as_str()),
            Slot::Fixed(text) => token.text == text,
            Slot::Open(class) => token.class == *class,
        };
        record.len() == self.slots.len() && self.slots.iter().zip(record).enumerate().all(fits)
    }

    /// How many tokens must change to make one wording the other.
    pub fn distance(&self, other: &Self) -> usize {
        strsim::generic_levenshtein(&self.slots, &other.slots)
    }

    /// What stands between the pegs gives the direction, so that must be alike too.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|wording| &wording.slots[wording.from + 1..wording.to]);
        let shared_words =
            self.slots.iter().filter(|slot| is_word(slot) && other.slots.contains(slot)).count();
        (shared_words >= 2 || self.distance(other) * 3 <= self.slots.len().max(other.slots.len()))
            && (ours == theirs || ours.iter().any(|slot| theirs.contains(slot)))
    }

    /// As it is found among words, where the marks at its ends are lost.
    pub fn without_outer_marks(&self) -> Self {
        let is_mark =
            |slot: &&Slot| matches!(slot, Slot::Fixed(text) if !text.contains(char::is_alphanumeric));
        let start = self.slots.iter().take_while(is_mark).count();
        let end = self.slots.len() - self.slots.iter().rev().take_while(is_mark).count();
        let (from, to, disk) = (self.from - start, self.to - start, self.disk.map(|disk| disk - start));
        Self { slots: self.slots[start..end].into(), from, to, disk, rows: Vec::new(), ..*self }
    }

    pub fn words(&self) -> usize {
        self.slots.iter().filter(|slot| is_word(slot)).count()
    }

    /// The words of the tutor's own `Move disk 1 from A to C` are the only ones whose meaning is known.
    pub fn names_the_source_first(&self) -> bool {
        (1..=self.from).any(|column| follows_word(&self.slots, column, "from"))
    }

    pub fn names_the_disk(&self) -> bool {
        self.disk.is_some_and(|column| follows_word(&self.slots, column, "disk"))
    }

    /// An example with holes in it, as `--pattern` takes it.
    pub fn as_pattern(&self, text: &str, record: &[Token], with_disk: bool) -> String {
        let mut pattern = String::new();
        let mut copied = record[0].at;
        for (column, token) in record.iter().enumerate() {
            pattern += if copied < token.at { " " } else { "" };
            pattern += match token.class {
                _ if column == self.from => "{from}",
                _ if column == self.to => "{to}",
                _ if Some(column) == self.disk && with_disk => "{disk}",
                Class::Number => "{}",
                _ => &text[token.at..][..token.text.len()],
            };
            copied = token.at + token.text.len();
        }
        pattern
    }
}

fn is_word(slot: &Slot) -> bool {
    matches!(slot, Slot::Fixed(text) if text.contains(char::is_alphabetic))
}

fn follows_word(slots: &[Slot], column: usize, word: &str) -> bool {
    matches!(slots[..column].last(), Some(Slot::Fixed(text)) if text.eq_ignore_ascii_case(word))
}
