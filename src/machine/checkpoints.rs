//! Copies of the whole state, taken now and then, so that going back need not start again.

use std::rc::Rc;

use super::state::State;

/// When either is passed, every other checkpoint is dropped, and they are taken half as often.
const MAX_BYTES: usize = 64 << 20;
const MAX_COUNT: usize = 1024;
const FIRST_INTERVAL: u64 = 20_000;

/// A folded trace stops at the first calls' returns, so some more are taken there, if they are cheap.
const LANDMARKS: usize = 32;
const DEEPEST_LANDMARK: usize = 2;
const LARGEST_LANDMARK: usize = 8 << 20;

pub struct Checkpoints {
    /// In the order of the run. The first is its start.
    pub all: Vec<Rc<State>>,
    bytes: usize,
    interval: u64,
    landmarks: usize,
    /// The amount of work at which to think of the next.
    pub due: u64,
}

impl Checkpoints {
    pub fn new(start: &State) -> Self {
        Self {
            all: vec![unmetered(start.clone())],
            bytes: 0,
            interval: FIRST_INTERVAL,
            landmarks: 0,
            due: FIRST_INTERVAL,
        }
    }

    fn work_since_latest(&self, state: &State) -> u64 {
        state.heap.work - self.all[self.all.len() - 1].heap.work
    }

    pub fn consider(&mut self, state: &mut State) {
        self.due = state.heap.work + self.interval;
        // A large state is copied less often, so that copying stays a small part of the work.
        if self.work_since_latest(state) >= state.bytes() as u64 && state.bytes() <= MAX_BYTES {
            self.take(state);
        }
    }

    /// To be called just after a return or a print.
    #[inline]
    pub fn consider_landmark(&mut self, state: &mut State) {
        let is_wanted = state.top().depth <= DEEPEST_LANDMARK && self.landmarks < LANDMARKS;
        if is_wanted && self.work_since_latest(state) >= FIRST_INTERVAL && state.bytes() <= LARGEST_LANDMARK {
            self.landmarks += 1;
            self.take(state);
        }
    }

    fn take(&mut self, state: &mut State) {
        state.collect_garbage();
        let copy = state.clone();
        self.bytes += copy.bytes();
        while self.all.len() > 1 && (self.bytes > MAX_BYTES || self.all.len() >= MAX_COUNT) {
            self.all = self.all.iter().step_by(2).cloned().collect();
            self.bytes = self.all.iter().map(|kept| kept.bytes()).sum::<usize>() + copy.bytes();
            self.interval *= 2;
        }
        self.all.push(unmetered(copy));
    }

    /// The latest of which `is_early` holds. It must hold of all before that one.
    pub fn latest(&self, is_early: impl Fn(&State) -> bool) -> &Rc<State> {
        &self.all[self.all.partition_point(|state| is_early(state)).saturating_sub(1)]
    }
}

/// The first run has shown where the program ends, so no later one needs a limit.
fn unmetered(mut state: State) -> Rc<State> {
    state.heap.most_work = u64::MAX;
    Rc::new(state)
}
