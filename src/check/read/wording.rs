//! One way in which a program words a line that names two pegs.

use std::cmp::Reverse;

use super::names::{Names, is_most};
use super::tokens::{Class, Token};
use super::vocabulary::{DISK, FROM, is_in, is_source_first, says};
use crate::puzzle::Peg;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Slot {
    Fixed(String),
    /// Holds a peg or a number.
    Open(Class),
}

#[derive(Clone)]
pub struct Wording {
    pub slots: Vec<Slot>,
    /// For each slot, whether a space comes before it.
    spaces: Vec<bool>,
    /// The columns of the peg that is left and of the peg that is reached.
    pub from: usize,
    pub to: usize,
    /// Whether an arrow or a word tells which is which.
    pub is_directed: bool,
    /// Whether other columns would do as well for the pegs.
    pub is_tied: bool,
    pub disk: Option<usize>,
}

pub fn peg(names: &Names, token: &Token) -> Option<Peg> {
    names.iter().position(|name| name == token.text).map(|index| Peg::ALL[index])
}

pub fn slots(tokens: &[Token], names: &Names) -> Vec<Slot> {
    let slots = tokens.iter().map(|token| match (token.class, peg(names, token)) {
        (Class::Word | Class::Mark, None) => Slot::Fixed(token.text.into()),
        _ => Slot::Open(token.class),
    });
    slots.collect()
}

/// `disk 2`, `disk #2` or `2号盘`, but not `1 disk`.
fn is_named_disk(row: &[Token], column: usize) -> bool {
    let before = row[..column].iter().rfind(|token| !["#", ":", "=", "'", "\""].contains(&token.text));
    let is_numbered = row.get(column + 1).is_some_and(|next| next.text.starts_with(['号', '號', '番', '번']));
    let follows_disk = before.is_some_and(|word| is_in(DISK, word.text) && !is_in(FROM, word.text));
    row[column].class == Class::Number && (follows_disk || is_numbered)
}

impl Wording {
    /// `rows` all have the same slots.
    pub fn learn(rows: &[&[Token]], names: &Names) -> Option<Self> {
        let first = rows[0];
        let disk = (0..first.len()).find(|&column| is_named_disk(first, column));
        // Each column that holds pegs, with the text since the one before.
        let mut columns: Vec<(usize, &[Token])> = Vec::new();
        for column in (0..first.len()).filter(|&column| Some(column) != disk) {
            if is_most(rows.iter().filter(|row| peg(names, &row[column]).is_some()).count(), rows.len()) {
                let start = columns.last().map_or(0, |(previous, _)| previous + 1);
                columns.push((column, &first[start..column]));
            }
        }
        let mut pairs = Vec::new();
        for (index, &(one, before_one)) in columns.iter().enumerate() {
            for &(other, before_other) in &columns[index + 1..] {
                let has_from = says(FROM, before_one);
                let is_pointed = is_source_first(&[], before_other).is_some();
                let differing = rows.iter().filter(|row| row[one].text != row[other].text).count();
                let fit = (has_from && is_pointed, differing, is_pointed, has_from);
                pairs.push((fit, one, other, is_source_first(before_one, before_other)));
            }
        }
        pairs.sort_by_key(|&(fit, ..)| Reverse(fit));
        let &(best, one, other, source_first) = pairs.first()?;
        let (from, to) = if source_first == Some(false) { (other, one) } else { (one, other) };
        let is_tied = pairs.get(1).is_some_and(|&(fit, ..)| fit == best);
        let spaces = (0..first.len()).map(|at| at > 0 && first[at - 1].end() < first[at].at).collect();
        let is_directed = source_first.is_some();
        Some(Self { slots: slots(first, names), spaces, from, to, is_directed, is_tied, disk })
    }

    /// Whether a row starts with this wording's words and marks, whatever stands for the pegs.
    pub fn opens(&self, row: &[Token]) -> bool {
        row.len() >= self.slots.len()
            && self.slots.iter().zip(row).all(|(slot, token)| match slot {
                Slot::Fixed(text) => token.text == text,
                Slot::Open(class) => token.class == *class,
            })
    }

    pub fn route_in(&self, row: &[Token], names: &Names) -> Option<(Peg, Peg)> {
        peg(names, &row[self.from]).zip(peg(names, &row[self.to]))
    }

    pub fn has_numbered_pegs(&self) -> bool {
        self.slots[self.from] == Slot::Open(Class::Number)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Fixed(text) if text.starts_with(char::is_alphabetic) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn says(&self, table: &str) -> bool {
        self.words().any(|word| is_in(table, word))
    }

    pub fn starts_like(&self, other: &Self) -> bool {
        self.words().next().is_some_and(|word| other.words().next() == Some(word))
    }

    /// As `--pattern` takes it.
    pub fn as_pattern(&self) -> String {
        let mut pattern = String::new();
        for (column, slot) in self.slots.iter().enumerate() {
            pattern += if self.spaces[column] { " " } else { "" };
            pattern += match slot {
                _ if column == self.from => "{from}",
                _ if column == self.to => "{to}",
                _ if Some(column) == self.disk => "{disk}",
                Slot::Open(_) => "{}",
                Slot::Fixed(text) => text,
            };
        }
        pattern
    }
}
