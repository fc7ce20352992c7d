//! Events, and the pegs and frames that each leaves behind.

use std::ops::{Add, Index, Sub};
use std::rc::Rc;

use super::{Frame, Setup};
use crate::program::{Function, Value};
use crate::puzzle::{Illegal, Move, Position, Rule, StatedMove};

#[derive(Clone, Debug)]
pub enum Event {
    /// Nothing has happened yet.
    Start,
    /// The new frame is on top of the stack.
    Call,
    Test(bool),
    Move(Move),
    Print(String),
    /// The frame has left the stack.
    Return(Rc<Frame>, Value),
    Fault(Fault),
}

/// Why a run ended badly. The frames stay as they were when it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Illegal(StatedMove, Illegal),
    Unfinished,
    Runaway,
    Overflow(String),
    Error(String),
    /// A recorded program was stopped at a limit.
    Stopped(String),
}

#[derive(Clone, Debug)]
pub struct Moment {
    pub event: Event,
    pub position: Position,
    pub counts: Counts,
    /// The code outside any function, which waits beneath every frame.
    pub main: Frame,
    /// The call stack, outermost call first.
    pub stack: Vec<Frame>,
}

impl Moment {
    pub fn start(setup: &Setup) -> Self {
        let main = Frame::new(setup.program.main.clone(), Vec::new(), Counts::default(), setup.opening);
        Self {
            event: Event::Start,
            position: setup.opening,
            counts: Counts::default(),
            main,
            stack: Vec::new(),
        }
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The frame at a depth: 1 is the first call, and 0 the code that made it.
    pub fn frame(&self, depth: usize) -> &Frame {
        depth.checked_sub(1).map_or(&self.main, |index| &self.stack[index])
    }

    pub fn top(&self) -> &Frame {
        self.frame(self.depth())
    }

    pub fn top_mut(&mut self) -> &mut Frame {
        self.stack.last_mut().unwrap_or(&mut self.main)
    }

    /// The frame in which the event happened, and its depth.
    pub fn actor(&self) -> (&Frame, usize) {
        match &self.event {
            Event::Return(frame, _) => (frame, self.depth() + 1),
            _ => (self.top(), self.depth()),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.event {
            Event::Fault(fault) => Some(fault),
            _ => None,
        }
    }

    /// A call puts a new frame on top of the stack.
    pub fn push(&mut self, function: Rc<Function>, arguments: Vec<Value>) {
        self.record(Event::Call);
        self.stack.push(Frame::new(function, arguments, self.counts, self.position));
    }

    /// A return takes it off again, and gives its result to the frame beneath.
    pub fn pop(&mut self, result: Value) {
        if let Some(frame) = self.stack.pop() {
            self.top_mut().receive(result.clone());
            self.record(Event::Return(Rc::new(frame), result));
        }
    }

    /// Changes the pegs, if the move is legal.
    pub fn move_disk(&mut self, stated: StatedMove, rule: Rule) -> Result<Move, Fault> {
        let named = StatedMove { disk: stated.disk.or(self.position.top(stated.from)), ..stated };
        let moved = self.position.judge(stated, rule).map_err(|why| Fault::Illegal(named, why))?;
        self.position = self.position.with(moved.disk, moved.to);
        Ok(moved)
    }

    pub fn record(&mut self, event: Event) {
        let counter = match event {
            Event::Call => Some(Counter::Calls),
            Event::Move(_) => Some(Counter::Moves),
            Event::Print(_) => Some(Counter::Prints),
            Event::Return(..) => Some(Counter::Returns),
            _ => None,
        };
        for counter in [Counter::Events].into_iter().chain(counter) {
            self.counts.0[counter as usize] += 1;
        }
        self.event = event;
    }
}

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
