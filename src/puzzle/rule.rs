//! The rules, and the ways to break them.

use super::Peg;

/// Which pegs a disk may travel between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    #[default]
    Classic,
    Adjacent,
    Cyclic,
}

impl Rule {
    pub fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic => true,
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
            Self::Cyclic => from.next() == to,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchDisk(i128),
    SamePeg(Peg),
    EmptyPeg(Peg),
    Elsewhere {
        disk: u8,
        from: Peg,
        stands_on: Peg,
    },
    Covered {
        disk: u8,
        top: u8,
    },
    Route {
        rule: Rule,
        from: Peg,
        to: Peg,
    },
    LargerOnSmaller {
        disk: u8,
        top: u8,
        to: Peg,
    },
    /// The disk was put under others on this peg.
    Underneath(Peg),
}
