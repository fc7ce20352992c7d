//! Moving about in a run that has been surveyed: by steps, by summaries and by checkpoints.

use std::rc::Rc;

use super::advance::SLICE;
use super::state::{Happened, State};
use super::summary;
use super::survey::Survey;
use crate::run::{Ahead, Counter, Mark};

/// How far a search for the next change goes before it settles for the next event.
const MAX_WORK_TO_A_CHANGE: u64 = 5_000_000;
const LARGEST_COPIED: usize = 16 << 10;
/// A stepper's screen looks back fewer events than this.
const LOOK_BACK: u128 = 64;
/// A moment is close before a mark if it is at most so many short of it.
const CLOSE: u128 = 16 * LOOK_BACK;

fn is_close_before(state: &State, mark: Mark) -> bool {
    !state.counts.reached(mark) && mark.number - state.counts[mark.counter] <= CLOSE
}

/// A checkpoint with that count may have been taken on the way to the next event.
fn is_at_or_before(saved: &State, event: u128) -> bool {
    saved.counts.events() < event || (saved.counts.events() == event && saved.happened != Happened::Nothing)
}

impl Survey {
    pub fn start(&self) -> Rc<State> {
        self.checkpoints.all[0].clone()
    }

    /// False if there has been the last event.
    pub fn step(&self, state: &mut Rc<State>) -> bool {
        self.step_past_tests(state, 0)
    }

    /// Goes to the next event, but passes any test before the event numbered `watched`.
    fn step_past_tests(&self, state: &mut Rc<State>, watched: u128) -> bool {
        let events = state.counts.events();
        if events == self.totals.events() {
            return false;
        }
        // A limit would not be met again in just the same place.
        if let Some(fault) = self.fault.as_ref().filter(|_| events + 1 == self.totals.events()) {
            *state = fault.clone();
            return true;
        }
        let next = self.checkpoints.latest(|saved| is_at_or_before(saved, events + 1));
        if next.counts.events() > events {
            *state = next.clone();
            return true;
        }
        let watched = watched.min(self.last_event_before_any_fault());
        for slices in 0.. {
            let moving = Rc::make_mut(state);
            moving.first_watched = watched;
            moving.advance(&self.setup, SLICE);
            if !matches!(moving.happened, Happened::Nothing) {
                break;
            } else if slices == 0 && moving.counts.events() == events {
                // In a long stretch with no event, a checkpoint is likely to be nearer the next.
                if next.counts.events() == events && next.happened == Happened::Nothing && events > 0 {
                    *state = next.clone();
                }
            }
        }
        true
    }

    /// Goes to the next event or, if one comes sooner, to the next assignment or change to data.
    pub fn step_to_change(&self, state: &mut Rc<State>) -> bool {
        let events = state.counts.events();
        let is_near_the_end = events + 1 >= self.totals.events();
        // If there is no further change it must come back. A large state is not worth copying for that.
        let before = (is_near_the_end && state.bytes() <= LARGEST_COPIED).then(|| state.clone());
        let moving = Rc::make_mut(state);
        moving.first_watched = 0;
        let until = moving.heap.work + MAX_WORK_TO_A_CHANGE;
        moving.heap.most_work = if is_near_the_end { until } else { u64::MAX };
        while !moving.is_over() && moving.heap.work < until {
            self.one_operation(moving);
            if !matches!(moving.happened, Happened::Nothing) {
                break;
            }
        }
        moving.heap.most_work = u64::MAX;
        match (&moving.happened, before) {
            (Happened::Change(_), _) => true,
            (_, Some(before)) => {
                *state = before;
                self.step(state)
            }
            (_, None) if is_near_the_end => {
                self.seek(state, Mark::END);
                events < self.totals.events()
            }
            (Happened::Nothing, None) => self.step(state),
            _ => true,
        }
    }

    fn one_operation(&self, state: &mut State) {
        if matches!(state.happened, Happened::Return) {
            return state.advance(&self.setup, 0);
        }
        let (frames, frame) = (state.frames.len(), *state.top());
        state.heap.changed = None;
        state.advance(&self.setup, 1);
        let has_finished = state.frames.len() == frames && state.top().at == frame.at + 1;
        if !has_finished || !matches!(state.happened, Happened::Nothing) {
            return;
        }
        let changes = &self.setup.program.code.functions[frame.function].changes;
        if let Ok(index) = changes.binary_search_by_key(&frame.at, |change| change.op)
            && (!changes[index].is_method || state.heap.changed.is_some())
        {
            state.happened = Happened::Change(index);
        }
    }

    pub fn ahead(&self, state: &State) -> Option<Ahead> {
        if !matches!(state.happened, Happened::Call) || !self.functions[state.top().function].has_summaries {
            return None;
        }
        let summary = self.summaries.find(&self.setup, state, summary::hash_of_call(&self.setup, state)?)?;
        // The run may have met a limit inside this call, before it was known from a later one.
        Some(summary.ahead)
            .filter(|ahead| (state.counts + ahead.counts).events() <= self.last_event_before_any_fault())
    }

    fn last_event_before_any_fault(&self) -> u128 {
        self.totals.events() - u128::from(self.fault.is_some())
    }

    pub fn skip_call(&self, state: &mut Rc<State>, ahead: Ahead) {
        self.summaries.get(ahead).apply(&self.setup, Rc::make_mut(state));
    }

    /// Goes to shortly before a mark, and keeps that moment in `nearby`: one step back is often followed by more.
    pub fn approach(&self, state: &mut Rc<State>, nearby: &mut Rc<State>, mark: Mark) {
        if mark.number <= LOOK_BACK || !self.totals.reached(mark) || is_close_before(state, mark) {
            return;
        }
        if is_close_before(nearby, mark) {
            *state = nearby.clone();
        } else {
            self.seek(state, Mark { number: mark.number - LOOK_BACK, ..mark });
            *nearby = state.clone();
        }
    }

    /// Goes to a moment, or to the last event if the run has no such moment.
    pub fn seek(&self, state: &mut Rc<State>, mark: Mark) {
        let mark = if self.totals.reached(mark) { mark } else { Mark::event(self.totals.events()) };
        if let Some(fault) = self.fault.as_ref().filter(|_| mark == Mark::event(self.totals.events())) {
            *state = fault.clone();
            return;
        }
        let nearest = self.checkpoints.latest(|saved| match mark.counter {
            Counter::Events => is_at_or_before(saved, mark.number),
            _ => !saved.counts.reached(mark),
        });
        if state.counts.reached(mark) || state.counts.events() < nearest.counts.events() {
            *state = nearest.clone();
        }
        let watched = if mark.counter == Counter::Events { mark.number } else { u128::MAX };
        while !state.counts.reached(mark) {
            match self.ahead(state).filter(|ahead| !(state.counts + ahead.counts).reached(mark)) {
                Some(ahead) => self.skip_call(state, ahead),
                None if self.step_past_tests(state, watched) => {}
                None => return,
            }
        }
    }

    /// Goes on until the call on top has returned, or the run is over.
    pub fn finish_call(&self, state: &mut Rc<State>) {
        let depth = state.depth();
        if self.ahead(state).is_none() {
            let (now, began) = (state.counts.events(), state.frames[state.place_of(depth)].began);
            let is_inside = |saved: &State| {
                saved.top().depth >= depth && saved.frames[saved.place_of(depth)].began == began
            };
            let is_before_the_end = |saved: &State| is_at_or_before(saved, self.totals.events());
            let nearest = self.checkpoints.latest(|saved| {
                saved.counts.events() <= now || (is_inside(saved) && is_before_the_end(saved))
            });
            match &self.fault {
                Some(fault) if is_inside(fault) => *state = fault.clone(),
                _ if nearest.counts.events() > now => *state = nearest.clone(),
                _ => {}
            }
        }
        while state.depth() >= depth {
            match self.ahead(state) {
                Some(ahead) => self.skip_call(state, ahead),
                None if self.step_past_tests(state, u128::MAX) => {}
                None => return,
            }
        }
    }
}
