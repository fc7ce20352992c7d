//! The Tower of Hanoi itself: pegs, disks, rules and the shortest way from any position.

mod peg;
mod position;
mod rule;
mod shortest;

pub use peg::{BadPegNames, MAX_NAME_LENGTH, Peg, PegNames};
pub use position::{BadPosition, Move, Position, StatedMove};
pub use rule::{Illegal, Rule};
pub use shortest::{Plan, fewest_moves};

pub const MAX_DISKS: u8 = 64;

/// One task: take this many disks from `start` to `goal`.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub disks: u8,
    pub names: PegNames,
    pub start: Peg,
    pub goal: Peg,
    pub rule: Rule,
}

impl Puzzle {
    /// From A to C, by the usual rules.
    pub fn standard(disks: u8) -> Self {
        Self { disks, names: PegNames::default(), start: Peg::LEFT, goal: Peg::RIGHT, rule: Rule::Classic }
    }

    pub fn spare(&self) -> Peg {
        Peg::third(self.start, self.goal)
    }

    pub fn opening(&self) -> Position {
        Position::tower(self.disks, self.start)
    }

    pub fn is_solved(&self, position: Position) -> bool {
        position == Position::tower(self.disks, self.goal)
    }
}
