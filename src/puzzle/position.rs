//! Where every disk stands.

use super::{Illegal, MAX_DISKS, Peg, PegNames, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

/// A move as someone gives it. With no disk named, it takes whichever is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedMove {
    pub disk: Option<u8>,
    pub from: Peg,
    pub to: Peg,
}

impl From<Move> for StatedMove {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self { disk: Some(disk), from, to }
    }
}

/// The disks on a peg are always in order, so a set says it all: bit 0 is disk 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position([u64; 3]);

/// Why a text is no position.
#[derive(Clone, Debug, PartialEq)]
pub enum BadPosition {
    NumberOfDisks,
    NoSuchPeg { name: String, pegs: PegNames },
}

fn up_to(disk: u8) -> u64 {
    1u64.checked_shl(disk.into()).map_or(u64::MAX, |bit| bit - 1)
}

/// The set that holds only `disk`; empty if there can be no such disk.
fn only(disk: u8) -> u64 {
    up_to(disk) ^ up_to(disk.saturating_sub(1))
}

impl Position {
    pub fn tower(disks: u8, peg: Peg) -> Self {
        let mut position = Self::default();
        position.0[peg.index()] = up_to(disks);
        position
    }

    /// Reads each disk's peg, smallest disk first: `AAB`, or `left,left,right`.
    pub fn parse(text: &str, names: &PegNames) -> Result<Self, BadPosition> {
        let text = text.trim();
        let pegs: Vec<String> = if text.contains([',', ' ']) || names.find(text).is_some() {
            text.split([',', ' ']).filter(|name| !name.is_empty()).map(String::from).collect()
        } else {
            text.chars().map(String::from).collect()
        };
        if !(1..=MAX_DISKS.into()).contains(&pegs.len()) {
            return Err(BadPosition::NumberOfDisks);
        }
        let mut position = Self::default();
        for (disk, name) in (1..).zip(pegs) {
            let Some(peg) = names.find(&name) else {
                return Err(BadPosition::NoSuchPeg { name, pegs: names.clone() });
            };
            position = position.with(disk, peg);
        }
        Ok(position)
    }

    pub fn disks(self) -> u8 {
        self.0.iter().map(|set| set.count_ones() as u8).sum()
    }

    /// Bottom first.
    pub fn disks_on(self, peg: Peg) -> Vec<u8> {
        (1..=MAX_DISKS).rev().filter(|&disk| self.peg_of(disk) == Some(peg)).collect()
    }

    pub fn top(self, peg: Peg) -> Option<u8> {
        let set = self.0[peg.index()];
        (set != 0).then(|| set.trailing_zeros() as u8 + 1)
    }

    pub fn peg_of(self, disk: u8) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| self.0[peg.index()] & only(disk) != 0)
    }

    /// The peg that holds all of disks 1 to `largest`, if one does.
    pub fn peg_of_tower(self, largest: u8) -> Option<Peg> {
        self.peg_of(1).filter(|&peg| self.smallest(largest) == Self::tower(largest, peg))
    }

    /// Only disks 1 to `largest`.
    pub fn smallest(self, largest: u8) -> Self {
        Self(self.0.map(|set| set & up_to(largest)))
    }

    /// This position, with disks 1 to `largest` standing as they do in `other`.
    pub fn with_smallest(self, largest: u8, other: Self) -> Self {
        let small = up_to(largest);
        Self([0, 1, 2].map(|peg| self.0[peg] & !small | other.0[peg] & small))
    }

    pub fn without(self, disk: u8) -> Self {
        Self(self.0.map(|set| set & !only(disk)))
    }

    /// Puts a disk on a peg, whatever the rules say.
    pub fn with(self, disk: u8, peg: Peg) -> Self {
        let mut position = self.without(disk);
        position.0[peg.index()] |= only(disk);
        position
    }

    /// The move in full, if the rules allow it.
    pub fn judge(self, StatedMove { disk, from, to }: StatedMove, rule: Rule) -> Result<Move, Illegal> {
        let disk = disk.or(self.top(from)).ok_or(Illegal::EmptyPeg(from))?;
        let stands_on = self.peg_of(disk).ok_or(Illegal::NoSuchDisk(disk.into()))?;
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if stands_on != from {
            return Err(Illegal::Elsewhere { disk, from, stands_on });
        }
        if let Some(top) = self.top(from).filter(|&top| top != disk) {
            return Err(Illegal::Covered { disk, top });
        }
        if !rule.allows(from, to) {
            return Err(Illegal::Route { rule, from, to });
        }
        if let Some(top) = self.top(to).filter(|&top| top < disk) {
            return Err(Illegal::LargerOnSmaller { disk, top, to });
        }
        Ok(Move { disk, from, to })
    }
}
