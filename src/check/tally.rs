//! Plays moves as they are read, in constant memory, before the number of disks is known.
//!
//! The start peg is given the tallest tower there can be. For any smaller one the same
//! moves are legal, up to the first that takes a disk which that tower does not have.

use crate::puzzle::{Illegal, MAX_DISKS, Peg, Position, Rule, StatedMove};

/// Enough for any diagnosis, and for any recording.
const MAX_KEPT: usize = 100_000;

#[derive(Clone, Default)]
pub struct Tally {
    pub total: u64,
    /// The first moves.
    pub kept: Vec<StatedMove>,
    position: Position,
    /// The first move of each disk that has moved, smallest disk first.
    firsts: Vec<Turn>,
    illegal: Option<Turn>,
    largest_named: u8,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub number: u64,
    pub stated: StatedMove,
    pub before: Position,
}

impl Tally {
    pub fn push(&mut self, stated: StatedMove) {
        if self.total == 0 {
            self.position = Position::tower(MAX_DISKS, stated.from);
        }
        self.total += 1;
        self.largest_named = self.largest_named.max(stated.disk.unwrap_or(0));
        if self.kept.len() < MAX_KEPT {
            self.kept.push(stated);
        }
        if self.illegal.is_none() {
            let turn = Turn { number: self.total, stated, before: self.position };
            match self.position.judge(stated, Rule::Classic) {
                Ok(moved) => {
                    self.position = self.position.with(moved.disk, moved.to);
                    if usize::from(moved.disk) > self.firsts.len() {
                        self.firsts.push(turn);
                    }
                }
                Err(_) => self.illegal = Some(turn),
            }
        }
    }

    /// Whether the moves so far are legal for a tower that is tall enough.
    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    /// The disk that a move from this peg would take next, while the moves are legal.
    pub fn top(&self, peg: Peg) -> Option<u8> {
        if self.total == 0 { Some(1) } else { self.position.top(peg).filter(|_| self.is_legal()) }
    }

    /// Where the largest disk that has left the start peg stands at the end, or before an illegal move.
    pub fn likeliest_goal(&self, disks: u8) -> Peg {
        let position = self.play(disks).unwrap_or_else(|(turn, _)| turn.before);
        let mut pegs = (1..=disks).rev().filter_map(|disk| position.peg_of(disk));
        pegs.find(|&peg| peg != self.start()).unwrap_or(self.start().next().next())
    }

    pub fn start(&self) -> Peg {
        self.kept.first().map_or(Peg::LEFT, |first| first.from)
    }

    /// Where a tower of this size ends up, or its first illegal move.
    pub fn play(&self, disks: u8) -> Result<Position, (Turn, Illegal)> {
        let suspects = self.firsts.get(usize::from(disks)).into_iter().chain(&self.illegal);
        let mut faults = suspects.filter_map(|&turn| {
            let before = turn.before.smallest(disks);
            Some((Turn { before, ..turn }, before.judge(turn.stated, Rule::Classic).err()?))
        });
        let end = if self.total == 0 {
            Position::tower(disks, self.start())
        } else {
            self.position.smallest(disks)
        };
        faults.next().map_or(Ok(end), Err)
    }

    /// The other peg on which the whole tower stands at the end.
    pub fn reaches(&self, disks: u8) -> Option<Peg> {
        self.play(disks).ok()?.peg_of_tower(disks).filter(|&peg| peg != self.start())
    }

    /// The size whose shortest solution has this many moves.
    fn disks_by_length(&self) -> Option<u8> {
        (self.total + 1).is_power_of_two().then(|| self.total.count_ones() as u8)
    }

    /// The number of disks for which these moves are a shortest solution.
    pub fn perfect_for(&self) -> Option<u8> {
        self.disks_by_length().filter(|&disks| self.reaches(disks).is_some())
    }

    /// The same moves without their disks' numbers.
    pub fn unnumbered(moves: impl IntoIterator<Item = StatedMove>) -> Self {
        moves.into_iter().map(|stated| StatedMove { disk: None, ..stated }).collect()
    }

    pub fn likeliest_disks(&self) -> u8 {
        if !self.is_legal()
            && let Some(disks @ 2..) = Self::unnumbered(self.kept.clone()).perfect_for()
        {
            return disks;
        }
        let attempted = self.illegal.and_then(|turn| turn.before.top(turn.stated.from)).unwrap_or(0);
        let seen = (self.firsts.len() as u8).max(attempted).max(self.largest_named).clamp(1, MAX_DISKS);
        match self.disks_by_length() {
            Some(by_length) if self.largest_named == 0 && self.reaches(seen).is_none() => seen.max(by_length),
            _ => seen,
        }
    }
}

impl FromIterator<StatedMove> for Tally {
    fn from_iter<T: IntoIterator<Item = StatedMove>>(moves: T) -> Self {
        let mut tally = Self::default();
        for stated in moves {
            tally.push(stated);
        }
        tally
    }
}
