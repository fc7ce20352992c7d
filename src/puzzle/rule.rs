//! The rules, and the ways to break them.

use super::{Peg, PegNames};

/// Which pegs a disk may travel between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl Illegal {
    /// What is wrong with this move, then the rule that it breaks.
    pub fn explain(self, names: &PegNames) -> String {
        match self {
            Self::NoSuchDisk(disk) => {
                format!("There is no disk {disk}. A move takes one of the disks on the pegs.")
            }
            Self::SamePeg(peg) => {
                format!("It starts and ends on {}. A move takes a disk to another peg.", &names[peg])
            }
            Self::EmptyPeg(peg) => {
                format!("Peg {} is empty. A move takes the top disk of a peg.", &names[peg])
            }
            Self::Elsewhere { disk, from, stands_on } => format!(
                "Disk {disk} is on {}, not on {}. A move takes the top disk of a peg.",
                &names[stands_on], &names[from]
            ),
            Self::Covered { disk, top } => {
                format!("Disk {disk} is under disk {top}. Only the top disk of a peg may move.")
            }
            Self::Route { rule: Rule::Cyclic, from, to } => {
                let [a, b, c] = names.all();
                format!(
                    "{} to {} is the wrong way round. Disks go only from {a} to {b}, {b} to {c} and {c} to {a}.",
                    &names[from], &names[to]
                )
            }
            Self::Route { from, to, .. } => format!(
                "{} and {} are not neighbours. A disk may only go to the peg next to it.",
                &names[from], &names[to]
            ),
            Self::Underneath(peg) => {
                format!("It goes under the disks on {}. A move puts its disk on top.", &names[peg])
            }
            Self::LargerOnSmaller { disk, top, to } => format!(
                "Disk {disk} would land on disk {top}, on {}. A larger disk may never go on a smaller one.",
                &names[to]
            ),
        }
    }
}
