//! The three pegs and their names.

use std::ops::Index;
use std::str::FromStr;

pub const MAX_NAME_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg(u8);

impl Peg {
    pub const LEFT: Self = Self(0);
    pub const MIDDLE: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const ALL: [Self; 3] = [Self::LEFT, Self::MIDDLE, Self::RIGHT];

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The peg that is neither of two different pegs.
    pub fn third(one: Self, other: Self) -> Self {
        Self((6 - one.0 - other.0) % 3)
    }

    /// The peg to the right, or from the last peg the first.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % 3)
    }
}

/// What the pegs are called, left to right.
#[derive(Clone, Debug, PartialEq)]
pub struct PegNames([String; 3]);

#[derive(Clone, Debug, PartialEq)]
pub enum BadPegNames {
    NotThree(usize),
    /// A name is empty or too long, or has a control character.
    Unfit,
    Repeated(String),
}

impl PegNames {
    pub fn new(names: &[impl AsRef<str>]) -> Result<Self, BadPegNames> {
        let [left, middle, right] = names else {
            return Err(BadPegNames::NotThree(names.len()));
        };
        let names = Self([left, middle, right].map(|name| name.as_ref().trim().to_owned()));
        for peg in Peg::ALL {
            let name = &names[peg];
            if !(1..=MAX_NAME_LENGTH).contains(&name.chars().count()) || name.contains(char::is_control) {
                return Err(BadPegNames::Unfit);
            }
            if names.find(name) != Some(peg) {
                return Err(BadPegNames::Repeated(name.into()));
            }
        }
        Ok(names)
    }

    /// Names that a program chose. They need not be ones that a person could type.
    pub fn as_printed(names: [String; 3]) -> Self {
        Self(names)
    }

    /// The peg that a person means, in either case.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let name = name.trim().to_lowercase();
        Peg::ALL.into_iter().find(|&peg| self[peg].to_lowercase() == name)
    }

    /// The peg that code means: there, case matters.
    pub fn find_exactly(&self, name: &str) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| &self[peg] == name)
    }

    pub fn all(&self) -> [&str; 3] {
        self.0.each_ref().map(String::as_str)
    }
}

impl Default for PegNames {
    fn default() -> Self {
        Self(["A", "B", "C"].map(String::from))
    }
}

impl FromStr for PegNames {
    type Err = BadPegNames;

    fn from_str(names: &str) -> Result<Self, BadPegNames> {
        Self::new(&names.split(',').collect::<Vec<_>>())
    }
}

impl Index<Peg> for PegNames {
    type Output = str;

    fn index(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }
}
