//! Copies of the whole state, taken now and then, so that going back need not start again.

use std::rc::Rc;

use super::state::State;

/// When either is passed, every other checkpoint is dropped, and they are taken half as often.
const MAX_BYTES: usize = 64 << 20;
const MAX_COUNT: usize = 1024;
const FIRST_INTERVAL: u64 = 40_000;
/// A large state is copied less often, so that copying stays a small part of the work.
const WORK_FOR_EACH_BYTE: u64 = 1;

pub struct Checkpoints {
    /// In the order of the run. The first is its start.
    pub all: Vec<Rc<State>>,
    bytes: usize,
    interval: u64,
    /// The amount of work at which to think of the next.
    pub due: u64,
}

impl Checkpoints {
    pub fn new(start: &State) -> Self {
        Self { all: vec![unmetered(start.clone())], bytes: 0, interval: FIRST_INTERVAL, due: FIRST_INTERVAL }
    }

    pub fn consider(&mut self, state: &mut State) {
        let since = state.heap.work - self.all[self.all.len() - 1].heap.work;
        self.due = state.heap.work + self.interval;
        if since < state.bytes() as u64 * WORK_FOR_EACH_BYTE || state.bytes() > MAX_BYTES {
            return;
        }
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
