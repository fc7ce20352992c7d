//! Summaries of finished calls, which make any moment of 64 disks come at once.
//!
//! What a call does depends only on its arguments and on where disks 1..k stand, k being
//! the largest disk that it moves. When both come again, the call can be skipped whole.

use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{MAX_FRAMES, Setup, StackFrame, State, execute};
use crate::english::commas;
use crate::program::Value;
use crate::puzzle::Position;
use crate::run::{Ahead, Event, Moment};

const MAX_DIFFERENT_CALLS: usize = 100_000;
const MAX_OPERATIONS: u64 = 20_000_000;
/// Low enough that adding two counts never overflows.
const MAX_EVENTS: u128 = 10u128.pow(37);

#[derive(Debug, PartialEq)]
pub struct TooMuchWork;

impl fmt::Display for TooMuchWork {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "this run is too much work (over {} different calls, {} operations or 10^37 events): try a smaller number",
            commas(MAX_DIFFERENT_CALLS),
            commas(MAX_OPERATIONS)
        )
    }
}

impl std::error::Error for TooMuchWork {}

pub struct Summary {
    pub ahead: Ahead,
    reach: Reach,
    /// The frame as it was when it returned.
    frame: Rc<StackFrame>,
    result: Value,
    left: Position,
}

/// How far a call goes: the largest disk that it moves, and the frames that it stacks up.
#[derive(Clone, Copy, Default)]
struct Reach {
    largest_disk: u8,
    frames: usize,
}

impl Reach {
    fn include(&mut self, inner_call: Self) {
        self.largest_disk = self.largest_disk.max(inner_call.largest_disk);
        self.frames = self.frames.max(inner_call.frames + 1);
    }
}

impl Summary {
    fn fits(&self, moment: &State) -> bool {
        let Reach { largest_disk, frames } = self.reach;
        moment.position.smallest(largest_disk) == self.frame.found.smallest(largest_disk)
            && moment.depth() + frames <= MAX_FRAMES
    }

    /// Goes from the call just made straight to its return.
    pub fn apply(&self, moment: &mut State) {
        let frame =
            StackFrame { began: moment.counts, found: moment.position, ..StackFrame::clone(&self.frame) };
        moment.stack.pop();
        moment.top_mut().receive(self.result.clone());
        moment.returned = Some(Rc::new(frame));
        moment.event = Event::Return(self.result.clone());
        moment.counts = moment.counts + self.ahead.counts;
        moment.position = moment.position.with_smallest(self.reach.largest_disk, self.left);
    }
}

#[derive(Default)]
pub struct Summaries {
    all: Vec<Summary>,
    by_arguments: FxHashMap<Vec<Value>, Vec<usize>>,
}

impl Summaries {
    pub fn get(&self, ahead: Ahead) -> &Summary {
        &self.all[ahead.summary]
    }

    /// The summary of the call that has just been made.
    pub fn find(&self, moment: &State) -> Option<&Summary> {
        let call = moment.running();
        self.alike(moment)
            .iter()
            .map(|&index| &self.all[index])
            .find(|summary| Rc::ptr_eq(&summary.frame.function, &call.function) && summary.fits(moment))
    }

    fn alike(&self, moment: &State) -> &[usize] {
        match moment.event {
            Event::Call => self.by_arguments.get(&moment.running().arguments).map_or(&[], Vec::as_slice),
            _ => &[],
        }
    }

    fn add(&mut self, frame: &Rc<StackFrame>, result: &Value, reach: Reach, returned: &State) {
        let ahead = Ahead { summary: self.all.len(), counts: returned.counts - frame.began };
        self.by_arguments.entry(frame.arguments.clone()).or_default().push(ahead.summary);
        self.all.push(Summary {
            ahead,
            reach,
            frame: frame.clone(),
            result: result.clone(),
            left: returned.position,
        });
    }
}

/// What one whole run shows.
pub struct Survey {
    pub summaries: Summaries,
    pub end: State,
    pub deepest: usize,
}

impl Survey {
    /// Runs each different call once, and skips it every time after that.
    pub fn new(setup: &Rc<Setup>) -> Result<Self, TooMuchWork> {
        let mut summaries = Summaries::default();
        let mut moment = State::start(setup);
        // Finding that the program is over moves only its top level on; that is undone below.
        let mut main = moment.main.clone();
        let mut reaches = [Reach::default(); MAX_FRAMES + 1];
        let (mut work, mut deepest) = (0, 0);
        while execute::step(setup, &mut moment, &mut work) {
            let depth = moment.depth();
            work += summaries.alike(&moment).len() as u64;
            match &moment.event {
                Event::Call => {
                    let known = summaries.find(&moment);
                    reaches[depth] = known.map_or_else(Reach::default, |summary| summary.reach);
                    deepest = deepest.max(depth + reaches[depth].frames);
                    if let Some(summary) = known {
                        summary.apply(&mut moment);
                        reaches[depth - 1].include(summary.reach);
                    }
                }
                Event::Move(moved) => {
                    reaches[depth].largest_disk = reaches[depth].largest_disk.max(moved.disk)
                }
                Event::Return(result) => {
                    let reach = reaches[depth + 1];
                    if let Some(frame) = &moment.returned {
                        summaries.add(frame, result, reach, &moment);
                    }
                    reaches[depth].include(reach);
                }
                _ => {}
            }
            if work > MAX_OPERATIONS
                || summaries.all.len() > MAX_DIFFERENT_CALLS
                || moment.counts.events() > MAX_EVENTS
            {
                return Err(TooMuchWork);
            }
            if depth <= 1 {
                main = moment.main.clone();
            }
        }
        Ok(Self { summaries, end: State { main, ..moment }, deepest })
    }
}
