//! The shortest way from any position to a tower on one peg.
//!
//! The largest disk that is out of place must move, and it can only do so while all the
//! smaller ones stand on the third peg. That is the same problem with fewer disks.

use super::{Move, Peg, Position, Rule};

/// Where a disk goes next on its way to `target`.
fn hop(from: Peg, target: Peg, rule: Rule) -> Peg {
    if rule.allows(from, target) { target } else { Peg::third(from, target) }
}

/// A chain of reasons: each move waits for the one after it, and the last can be made now.
#[derive(Debug)]
pub struct Plan(pub Vec<Move>);

impl Plan {
    pub fn new(position: Position, goal: Peg, rule: Rule) -> Self {
        let mut reasons = Vec::new();
        let mut target = goal;
        for disk in (1..=position.disks()).rev() {
            if let Some(from) = position.peg_of(disk).filter(|&peg| peg != target) {
                let to = hop(from, target, rule);
                reasons.push(Move { disk, from, to });
                target = Peg::third(from, to);
            }
        }
        Self(reasons)
    }

    pub fn next_move(&self) -> Option<Move> {
        self.0.last().copied()
    }
}

pub fn fewest_moves(position: Position, goal: Peg, rule: Rule) -> u128 {
    // For the disks so far: the cost of gathering them on each peg, and of carrying
    // them as a tower from each peg to each peg.
    let mut gather = [0; 3];
    let mut carry = [[0; 3]; 3];
    for stands_on in (1..=position.disks()).filter_map(|disk| position.peg_of(disk)) {
        gather = Peg::ALL.map(|target| cost(gather, &carry, stands_on, target, rule));
        carry =
            Peg::ALL.map(|from| Peg::ALL.map(|target| cost(carry[from.index()], &carry, from, target, rule)));
    }
    gather[goal.index()]
}

/// The moves that take one more disk to `target`, and put the smaller ones on it. `smaller` is
/// the cost of gathering those on each peg.
fn cost(mut smaller: [u128; 3], carry: &[[u128; 3]; 3], mut from: Peg, target: Peg, rule: Rule) -> u128 {
    while from != target {
        let to = hop(from, target, rule);
        let aside = Peg::third(from, to).index();
        let so_far = smaller[aside] + 1;
        smaller = carry[aside].map(|onward| so_far + onward);
        from = to;
    }
    smaller[target.index()]
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::puzzle::StatedMove;

    /// Breadth-first search backwards from the goal, with its own statement of the rules.
    fn distances(disks: usize, goal: Peg, rule: Rule) -> HashMap<Vec<Peg>, u128> {
        let mut found = HashMap::from([(vec![goal; disks], 0)]);
        let mut queue = VecDeque::from([vec![goal; disks]]);
        while let Some(pegs) = queue.pop_front() {
            for (disk, came_from) in (0..disks).flat_map(|disk| Peg::ALL.map(|peg| (disk, peg))) {
                let free = pegs[..disk].iter().all(|&peg| peg != pegs[disk] && peg != came_from);
                let mut earlier = pegs.clone();
                earlier[disk] = came_from;
                if free && rule.allows(came_from, pegs[disk]) && !found.contains_key(&earlier) {
                    found.insert(earlier.clone(), found[&pegs] + 1);
                    queue.push_back(earlier);
                }
            }
        }
        found
    }

    #[test]
    fn plans_and_counts_agree_with_a_search_from_every_position() {
        for rule in [Rule::Classic, Rule::Adjacent, Rule::Cyclic] {
            for (disks, goal) in (1..=6).flat_map(|disks| Peg::ALL.map(|goal| (disks, goal))) {
                let distances = distances(disks, goal, rule);
                assert_eq!(distances.len(), 3usize.pow(disks as u32));
                for (pegs, &distance) in &distances {
                    let position =
                        (1..).zip(pegs).fold(Position::default(), |p, (disk, &peg)| p.with(disk, peg));
                    assert_eq!(fewest_moves(position, goal, rule), distance);
                    let Some(hint) = Plan::new(position, goal, rule).next_move() else {
                        assert_eq!(distance, 0);
                        continue;
                    };
                    let stated = StatedMove { disk: None, from: hint.from, to: hint.to };
                    assert_eq!(position.judge(stated, rule), Ok(hint));
                    let mut after = pegs.clone();
                    after[usize::from(hint.disk) - 1] = hint.to;
                    assert_eq!(distances[&after], distance - 1);
                }
            }
        }
    }
}
