//! How far a run has got, and names for its moments.

use std::ops::{Add, Index, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Events,
    Moves,
    Calls,
    Returns,
    Prints,
}

/// How many events there have been, in all and of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u128; 5]);

impl Counts {
    pub fn events(&self) -> u128 {
        self[Counter::Events]
    }

    pub fn moves(&self) -> u128 {
        self[Counter::Moves]
    }

    pub fn calls(&self) -> u128 {
        self[Counter::Calls]
    }

    /// Counts one more event, and one more of its kind.
    pub fn add_event(&mut self, kind: Option<Counter>) {
        self.0[Counter::Events as usize] += 1;
        if let Some(counter) = kind {
            self.0[counter as usize] += 1;
        }
    }

    /// Tests are counted only as events.
    pub fn add_tests(&mut self, tests: u64) {
        self.0[Counter::Events as usize] += u128::from(tests);
    }

    pub fn reached(&self, mark: Mark) -> bool {
        self[mark.counter] >= mark.number
    }
}

impl Index<Counter> for Counts {
    type Output = u128;

    fn index(&self, counter: Counter) -> &u128 {
        &self.0[counter as usize]
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - other.0[index]))
    }
}

/// Names a moment, such as "move 3". Number 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub counter: Counter,
    pub number: u128,
}

impl Mark {
    pub const START: Self = Self::event(0);
    pub const END: Self = Self::event(u128::MAX);

    pub const fn event(number: u128) -> Self {
        Self { counter: Counter::Events, number }
    }

    pub const fn after_move(number: u128) -> Self {
        Self { counter: Counter::Moves, number }
    }
}
