//! What is said of a move that breaks a rule, and of pegs and positions that cannot be.

use crate::english::list;
use crate::puzzle::{BadPegNames, BadPosition, Illegal, MAX_DISKS, MAX_NAME_LENGTH, PegNames, Rule};

/// What is wrong with this move, then the rule that it breaks.
pub fn illegal(why: Illegal, names: &PegNames) -> String {
    match why {
        Illegal::NoSuchDisk(disk) => {
            format!("There is no disk {disk}. A move takes one of the disks on the pegs.")
        }
        Illegal::SamePeg(peg) => {
            format!("It starts and ends on {}. A move takes a disk to another peg.", &names[peg])
        }
        Illegal::EmptyPeg(peg) => {
            format!("Peg {} is empty. A move takes the top disk of a peg.", &names[peg])
        }
        Illegal::Elsewhere { disk, from, stands_on } => format!(
            "Disk {disk} is on {}, not on {}. A move takes the top disk of a peg.",
            &names[stands_on], &names[from]
        ),
        Illegal::Covered { disk, top } => {
            format!("Disk {disk} is under disk {top}. Only the top disk of a peg may move.")
        }
        Illegal::Route { rule: Rule::Cyclic, from, to } => {
            let [a, b, c] = names.all();
            format!(
                "{} to {} is the wrong way round. Disks go only from {a} to {b}, {b} to {c} and {c} to {a}.",
                &names[from], &names[to]
            )
        }
        Illegal::Route { from, to, .. } => format!(
            "{} and {} are not neighbours. A disk may only go to the peg next to it.",
            &names[from], &names[to]
        ),
        Illegal::Underneath(peg) => {
            format!("It goes under the disks on {}. A move puts its disk on top.", &names[peg])
        }
        Illegal::LargerOnSmaller { disk, top, to } => format!(
            "Disk {disk} would land on disk {top}, on {}. A larger disk may never go on a smaller one.",
            &names[to]
        ),
    }
}

pub fn bad_peg_names(why: &BadPegNames) -> String {
    match why {
        BadPegNames::NotThree(given) => format!("there are three pegs, not {given}: name them like A,B,C"),
        BadPegNames::Unfit => format!("give each peg a name of 1 to {MAX_NAME_LENGTH} visible characters"),
        BadPegNames::Repeated(name) => format!("two pegs are named {name}: give each its own name"),
    }
}

pub fn bad_position(why: &BadPosition) -> String {
    match why {
        BadPosition::NumberOfDisks => {
            format!("a position names the peg of each of 1 to {MAX_DISKS} disks, like AAB")
        }
        BadPosition::NoSuchPeg { name, pegs } => {
            format!("`{name}` is not a peg: give {} for each disk, smallest first", list(pegs.all(), "or"))
        }
    }
}
