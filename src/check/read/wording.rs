//! One way in which a program words a line that names two pegs.

use super::names::Names;
use super::tokens::{Class, Token};
use super::vocabulary::{DISK, Direction, FROM, MOVE, TO, direction, is_in, says};
use crate::puzzle::Peg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Fixed(String),
    /// Holds a peg or a number.
    Open(Class),
}

#[derive(Clone)]
pub struct Wording {
    pub slots: Vec<Slot>,
    /// The columns of the two pegs, in the order in which they are printed.
    pub pegs: [usize; 2],
    pub direction: Option<Direction>,
    /// Whether other columns would do as well for the pegs.
    pub is_tied: bool,
    /// The column that a word for "disk" stands beside.
    pub named_disk: Option<usize>,
    /// The column that is taken for the disk.
    pub disk: Option<usize>,
    /// One line of it, and where each token starts and ends there.
    example: String,
    spans: Vec<(usize, usize)>,
}

pub fn peg(names: &Names, token: &Token) -> Option<Peg> {
    names.iter().position(|name| name == token.text).map(|index| Peg::ALL[index])
}

pub fn slots(tokens: &[Token], names: &Names) -> Vec<Slot> {
    let is_open = |token: &Token| token.class == Class::Number || peg(names, token).is_some();
    let slot =
        |token: &Token| if is_open(token) { Slot::Open(token.class) } else { Slot::Fixed(token.text.into()) };
    tokens.iter().map(slot).collect()
}

/// `disk 2`, `disk #2` or `2号盘`, but not `1 disk`.
fn is_named_disk(row: &[Token], column: usize) -> bool {
    let before = row[..column].iter().rfind(|token| !["#", ":", "=", "'", "\""].contains(&token.text));
    let is_numbered = row.get(column + 1).is_some_and(|next| next.text.starts_with(['号', '號', '番', '번']));
    let ends_in_disk =
        |word: &Token| is_in(DISK, word.text) && !is_in(FROM, word.text) && !is_in(TO, word.text);
    row[column].class == Class::Number && (before.is_some_and(ends_in_disk) || is_numbered)
}

impl Wording {
    /// `rows` all have the same slots, and `text` is the line that the first is on.
    pub fn learn(text: &str, rows: &[&[Token]], names: &Names) -> Option<Self> {
        let first = rows[0];
        let holds_pegs = |&column: &usize| {
            rows.iter().filter(|row| peg(names, &row[column]).is_some()).count() * 4 >= rows.len() * 3
        };
        let mut columns: Vec<usize> = (0..first.len()).filter(holds_pegs).collect();
        let named_disk = (0..first.len()).find(|&column| is_named_disk(first, column));
        columns.retain(|&column| Some(column) != named_disk);

        let mut ranked = Vec::new();
        for (index, &one) in columns.iter().enumerate() {
            for &other in &columns[index + 1..] {
                // A peg called `a` is not the Spanish for "to".
                let varies = |column: usize| rows.iter().any(|row| row[column].text != first[column].text);
                let has_peg_between = columns.iter().any(|&column| {
                    one < column && column < other && varies(column) && first[column].class == Class::Word
                });
                let between = if has_peg_between { "" } else { &text[first[one].end()..first[other].at] };
                let direction = direction(&text[..first[one].at], between);
                let differing = rows.iter().filter(|row| row[one].text != row[other].text).count();
                let is_next = other == columns[index + 1];
                let is_pointed = is_next && self::direction("", between).is_some();
                ranked.push(((differing, is_pointed, direction.is_some()), [one, other], direction));
            }
        }
        ranked.sort_by_key(|(fit, ..)| std::cmp::Reverse(*fit));
        let &(best, pegs, direction) = ranked.first()?;
        let start = first[0].at;
        Some(Self {
            slots: slots(first, names),
            pegs,
            direction,
            is_tied: ranked.get(1).is_some_and(|(second, ..)| *second == best),
            named_disk,
            disk: None,
            example: text[start..first[first.len() - 1].end()].into(),
            spans: first.iter().map(|token| (token.at - start, token.end() - start)).collect(),
        })
    }

    /// Whether the words and marks are this wording's, whatever stands for the pegs.
    pub fn fits(&self, row: &[Token]) -> bool {
        let fits = |(slot, token): (&Slot, &Token)| match slot {
            Slot::Fixed(text) => token.text == text,
            Slot::Open(class) => token.class == *class,
        };
        row.len() == self.slots.len() && self.slots.iter().zip(row).all(fits)
    }

    /// The columns of the peg that is left and the peg that is reached.
    pub fn route(&self) -> [usize; 2] {
        let [one, other] = self.pegs;
        if self.direction == Some(Direction::TargetFirst) { [other, one] } else { [one, other] }
    }

    pub fn route_in(&self, row: &[Token], names: &Names) -> Option<(Peg, Peg)> {
        let [from, to] = self.route();
        peg(names, &row[from]).zip(peg(names, &row[to]))
    }

    pub fn has_numbered_pegs(&self) -> bool {
        self.slots[self.pegs[0]] == Slot::Open(Class::Number)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Fixed(text) if text.starts_with(char::is_alphabetic) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn speaks_of_a_disk(&self) -> bool {
        says(DISK, &self.example)
    }

    pub fn speaks_of_a_disk_after(&self, column: usize) -> bool {
        says(DISK, &self.example[self.spans[column].1..])
    }

    /// Whether it says "move", or has no words but "from" and "to".
    pub fn speaks_of_nothing_else(&self) -> bool {
        says(MOVE, &self.example) || self.words().all(|word| is_in(FROM, word) || is_in(TO, word))
    }

    /// Whether the two differ only in less than half of their words.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let differing = || self.slots.iter().zip(&other.slots).filter(|(ours, theirs)| ours != theirs);
        self.slots.len() == other.slots.len()
            && differing().all(|pair| matches!(pair, (Slot::Fixed(_), Slot::Fixed(_))))
            && differing().count() * 2 < self.words().count()
    }

    /// As `--pattern` takes it.
    pub fn as_pattern(&self) -> String {
        let mut pattern = String::new();
        let mut copied = 0;
        for (column, &(start, end)) in self.spans.iter().enumerate() {
            pattern += if self.example[copied..start].contains(char::is_whitespace) { " " } else { "" };
            pattern += match self.slots[column] {
                _ if column == self.route()[0] => "{from}",
                _ if column == self.route()[1] => "{to}",
                _ if Some(column) == self.disk => "{disk}",
                Slot::Open(_) => "{}",
                Slot::Fixed(_) => &self.example[start..end],
            };
            copied = end;
        }
        pattern
    }
}
