//! Summaries of finished calls, which make any moment of 64 disks come at once.
//!
//! A call is pure if its arguments are plain numbers and texts, and it was seen to use nothing
//! else that can change. What it does then depends only on those arguments and on where disks
//! 1..k stand, k being the largest disk that it moves. When both come again, it can be skipped.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use super::Setup;
use super::frame::{CallsMade, Purpose, Tested};
use super::state::{Happened, State};
use crate::puzzle::Position;
use crate::run::Ahead;
use crate::runtime::{Plain, Value};

const MAX_BYTES: usize = 48 << 20;
/// A call with a longer text or number than this is not worth hashing.
const LONGEST_ARGUMENT: usize = 1000;
/// So many calls can differ in nothing but the pegs.
const MOST_ALIKE: usize = 256;

/// How far a call goes: the largest disk that it moves, and the frames that it stacks up.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub largest_disk: u8,
    pub depth: usize,
    pub height: usize,
}

pub struct Summary {
    pub ahead: Ahead,
    pub reach: Reach,
    function: usize,
    epoch: u64,
    /// Its arguments, and then its variables as they were when it returned.
    values: Vec<Plain>,
    result: Plain,
    at: usize,
    calls: CallsMade,
    tests: Vec<Tested>,
    /// How many objects it made.
    serials: u64,
    found: Position,
    left: Position,
}

impl Summary {
    fn fits(&self, state: &State, arguments: &[Value]) -> bool {
        let Reach { largest_disk, height, .. } = self.reach;
        (self.function, self.epoch) == (state.top().function, state.epoch)
            && state.position.smallest(largest_disk) == self.found.smallest(largest_disk)
            && state.top().height + height <= state.recursion_limit.min(super::MAX_FRAMES_EVER)
            && arguments
                .iter()
                .zip(&self.values)
                .all(|(&given, known)| state.heap.to_plain(given).as_ref() == Some(known))
    }

    /// Goes from the call just made straight to its return.
    pub fn apply(&self, setup: &Setup, state: &mut State) {
        let function = &setup.program.code.functions[self.function];
        let frame = state.top_mut();
        (frame.at, frame.calls) = (self.at, self.calls);
        let slots = frame.slots;
        state.values.truncate(slots);
        let scratch = std::iter::repeat_n(&Plain::Unset, function.scratch);
        for plain in self.values[function.parameters.count..].iter().chain(scratch).chain([&self.result]) {
            let value = state.heap.add_plain(plain);
            state.push(value);
        }
        state.tests.extend(&self.tests);
        state.heap.serials = state.heap.serials.wrapping_add(self.serials);
        state.highest = state.highest.max(state.top().height + self.reach.height);
        state.position = state.position.with_smallest(self.reach.largest_disk, self.left);
        state.counts = state.counts + self.ahead.counts;
        state.happened = Happened::Return;
    }
}

#[derive(Default)]
pub struct Summaries {
    all: Vec<Summary>,
    by_hash: FxHashMap<u64, Vec<usize>>,
    bytes: usize,
}

/// `None` unless the call just made is one that could be pure.
pub fn hash_of_call(setup: &Setup, state: &State) -> Option<u64> {
    let frame = state.top();
    let is_plain_call = frame.purpose == Purpose::Result && state.held.is_empty();
    if !is_plain_call || !setup.program.code.functions[frame.function].captures.is_empty() {
        return None;
    }
    let arguments = state.arguments(setup, frame);
    if !arguments.iter().all(|&argument| state.heap.is_plain(argument)) {
        return None;
    }
    let mut hasher = FxHasher::default();
    (frame.function, state.epoch).hash(&mut hasher);
    for &argument in arguments {
        state.heap.to_plain(argument).filter(|plain| plain.bytes() <= LONGEST_ARGUMENT)?.hash(&mut hasher);
    }
    Some(hasher.finish())
}

impl Summaries {
    pub fn get(&self, ahead: Ahead) -> &Summary {
        &self.all[ahead.summary]
    }

    /// The summary of the call that has just been made, whose hash is given.
    pub fn find(&self, setup: &Setup, state: &State, hash: u64) -> Option<&Summary> {
        let mut alike = self.by_hash.get(&hash)?.iter().map(|&index| &self.all[index]);
        alike.find(|summary| summary.fits(state, state.arguments(setup, state.top())))
    }

    /// Keeps the call that has just returned, if there is room and it holds only plain values.
    pub fn add(&mut self, setup: &Setup, state: &State, hash: u64, reach: Reach, serials: u64) -> Option<()> {
        let frame = state.top();
        let own = state.arguments_and_variables(setup, frame);
        if self.bytes > MAX_BYTES || !own.iter().all(|&value| state.heap.is_plain(value)) {
            return None;
        }
        let result = state.heap.to_plain(state.peek(0))?;
        let values: Vec<Plain> = own.iter().filter_map(|&value| state.heap.to_plain(value)).collect();
        let alike = Some(self.by_hash.entry(hash).or_default()).filter(|alike| alike.len() < MOST_ALIKE)?;
        alike.push(self.all.len());
        let tests = state.tests[frame.tests..].to_vec();
        self.bytes += 2 * size_of::<Summary>()
            + size_of_val(&*tests)
            + values.iter().chain([&result]).map(Plain::bytes).sum::<usize>();
        self.all.push(Summary {
            ahead: Ahead { summary: self.all.len(), counts: state.counts - frame.began },
            reach,
            function: frame.function,
            epoch: state.epoch,
            values,
            result,
            at: frame.at,
            calls: frame.calls,
            tests,
            serials,
            found: frame.found,
            left: state.position,
        });
        Some(())
    }
}
