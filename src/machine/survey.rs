//! The first run of a program, which learns all that is needed to move about in it quickly.

use std::rc::Rc;

use super::Setup;
use super::advance::SLICE;
use super::checkpoints::Checkpoints;
use super::state::{Happened, State};
use super::summary::{self, Reach, Summaries};
use crate::run::{Counts, Limit};
use crate::runtime::Value;

/// Low enough that adding two counts never overflows.
pub const MAX_EVENTS: u128 = 10u128.pow(37);
/// A function is no longer looked up when this many of its calls have been new,
/// unless each so many of them have brought one that could be skipped.
const PATIENCE: u64 = 4000;
const MISSES_FOR_A_HIT: u64 = 16;
const WORK_OF_A_LOOKUP: u64 = 30;

pub struct Survey {
    pub setup: Setup,
    pub summaries: Summaries,
    pub checkpoints: Checkpoints,
    pub functions: Vec<FunctionRecord>,
    pub totals: Counts,
    /// The state after the last event, if that is a fault.
    pub fault: Option<Rc<State>>,
    pub deepest: usize,
    pub lines_read: usize,
    pub work: u64,
}

#[derive(Clone, Copy, Default)]
pub struct FunctionRecord {
    /// Whether it was seen to have two frames on the stack at once.
    pub has_recursed: bool,
    pub has_summaries: bool,
    /// For a method, whether it was called on more than one object.
    pub has_many_receivers: bool,
    receiver: Option<u64>,
    open: usize,
    hits: u64,
    misses: u64,
}

/// What is known of a call that has not returned.
#[derive(Clone, Copy, Default)]
struct OpenCall {
    /// `None` if it will have no summary.
    hash: Option<u64>,
    reach: Reach,
    /// These are as they were when it began.
    impurities: u64,
    serials: u64,
    highest: usize,
}

impl Survey {
    /// Runs each different pure call once, and skips it every time after that.
    pub fn new(setup: Setup) -> Self {
        let mut state = State::start(&setup);
        state.heap.work = 0;
        let mut survey = Self {
            summaries: Summaries::default(),
            checkpoints: Checkpoints::new(&state),
            functions: vec![FunctionRecord::default(); setup.program.code.functions.len()],
            totals: Counts::default(),
            fault: None,
            deepest: 0,
            lines_read: 0,
            work: 0,
            setup,
        };
        state.heap.most_work = survey.setup.allowance.left().min(super::MAX_WORK);
        survey.run(&mut state);
        (survey.totals, survey.lines_read, survey.work) = (state.counts, state.lines_read, state.heap.work);
        survey.setup.allowance.spend(state.heap.work);
        if state.happened != Happened::End {
            state.collect_garbage();
            survey.fault = Some(Rc::new(state));
        }
        survey
    }

    /// Takes a state from the start of a top level to its end.
    pub fn run(&mut self, state: &mut State) {
        state.first_watched = u128::MAX;
        let mut open = vec![OpenCall::default()];
        while !state.is_over() {
            if state.heap.work >= self.checkpoints.due {
                self.checkpoints.consider(state);
            }
            state.advance(&self.setup, SLICE);
            match state.happened {
                Happened::Call => self.enter(state, &mut open),
                Happened::Return => {
                    self.leave(state, &mut open);
                    self.checkpoints.consider_landmark(state);
                }
                Happened::Print => self.checkpoints.consider_landmark(state),
                Happened::Move(moved) => {
                    let reach = &mut open[state.depth()].reach;
                    reach.largest_disk = reach.largest_disk.max(moved.disk);
                }
                _ => {}
            }
        }
    }

    fn enter(&mut self, state: &mut State, open: &mut Vec<OpenCall>) {
        let record = &mut self.functions[state.top().function];
        record.has_recursed |= record.open > 0;
        record.open += 1;
        if let Some(&Value::Ref(first)) = state.arguments(&self.setup, state.top()).first() {
            let receiver = state.heap.serial(first);
            record.has_many_receivers |= *record.receiver.get_or_insert(receiver) != receiver;
        }
        let is_promising = record.misses < PATIENCE + record.open as u64 + record.hits * MISSES_FOR_A_HIT;
        let hash = if is_promising { summary::hash_of_call(&self.setup, state) } else { None };
        let (heap, height) = (&state.heap, state.top().height);
        let highest = std::mem::replace(&mut state.highest, height);
        let mut call = OpenCall {
            hash,
            reach: Reach::default(),
            impurities: heap.impurities,
            serials: heap.serials,
            highest,
        };
        let known = hash.and_then(|hash| self.summaries.find(&self.setup, state, hash));
        state.heap.work += if hash.is_some() { WORK_OF_A_LOOKUP } else { 0 };
        self.deepest = self.deepest.max(state.depth() + known.map_or(0, |summary| summary.reach.depth));
        let Some(summary) = known else {
            record.misses += 1;
            return open.push(call);
        };
        if (state.counts + summary.ahead.counts).events() > MAX_EVENTS {
            return state.stop_at(Limit::Events);
        }
        record.hits += 1;
        summary.apply(&self.setup, state);
        (call.hash, call.reach) = (None, summary.reach);
        open.push(call);
        self.leave(state, open);
    }

    fn leave(&mut self, state: &mut State, open: &mut Vec<OpenCall>) {
        let Some(mut call) = open.pop() else { return };
        let record = &mut self.functions[state.top().function];
        record.open -= 1;
        call.reach.height = state.highest - state.top().height;
        state.highest = state.highest.max(call.highest);
        if let Some(hash) = call.hash.filter(|_| call.impurities == state.heap.impurities) {
            let serials = state.heap.serials.wrapping_sub(call.serials);
            record.has_summaries |=
                self.summaries.add(&self.setup, state, hash, call.reach, serials).is_some();
        }
        if let Some(OpenCall { reach, .. }) = open.last_mut() {
            reach.largest_disk = reach.largest_disk.max(call.reach.largest_disk);
            reach.depth = reach.depth.max(call.reach.depth + 1);
        }
    }
}
