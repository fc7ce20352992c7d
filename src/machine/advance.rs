//! Runs a program on to its next event, within its limits.

use super::Setup;
use super::calls::Call;
use super::frame::Purpose;
use super::state::{Happened, State};
use crate::run::{self, Fault, Limit};
use crate::runtime::{Inquiry, MAX_BYTES, Object, Outcome, Question, Stop, Value};

/// After so much work with no event, the machine stops to collect garbage and check its limits.
pub const SLICE: u64 = 4096;
/// A `RecursionError` with room for no more frames than this is the fault of a full stack.
const NEARLY_FULL: usize = 50;

impl State {
    /// Goes on until something has happened, or `work` is done.
    #[inline]
    pub fn advance(&mut self, setup: &Setup, work: u64) {
        if let Err(stop) = self.try_to_advance(setup, work) {
            self.fail(*stop);
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.happened, Happened::Fault(_) | Happened::End)
    }

    #[inline(always)]
    fn try_to_advance(&mut self, setup: &Setup, work: u64) -> Outcome<()> {
        match self.happened {
            Happened::Return => {
                self.happened = Happened::Nothing;
                self.leave()?;
            }
            Happened::Print if let Some(fault) = self.held_fault.take() => {
                self.record(Happened::Fault(Box::new(fault)))
            }
            Happened::Fault(_) | Happened::End => {}
            _ => self.happened = Happened::Nothing,
        }
        if self.heap.should_collect() || self.heap.work > self.heap.most_work {
            self.check_limits()?;
        }
        let until = self.heap.work + work;
        while matches!(self.happened, Happened::Nothing) && self.heap.work < until {
            // An operation that has had an answer runs by itself, so that no other sees the answer.
            let is_retry = self.heap.inquiry.is_answered();
            if let Err(stop) = self.run_top_frame(setup, if is_retry { self.heap.work + 1 } else { until }) {
                let Stop::Ask(question) = *stop else { return Err(stop) };
                self.ask(setup, question)?;
            } else if is_retry {
                self.heap.inquiry = Inquiry::default();
            }
        }
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Outcome<()> {
        self.heap.spend(0)?;
        self.collect_garbage();
        // A run that has been made once is not metered again.
        if self.heap.bytes() > MAX_BYTES && self.heap.most_work < u64::MAX {
            return Err(Limit::Memory.into());
        }
        Ok(())
    }

    /// Makes the call that a built-in needs.
    pub fn ask(&mut self, setup: &Setup, question: Question) -> Outcome<()> {
        let (Value::Ref(closure), Object::Function(_)) =
            (question.function, self.heap.object(question.function))
        else {
            return Err(Stop::unsupported(format!(
                "__method__ = <{}>",
                self.heap.type_name(question.function)
            )));
        };
        self.heap.await_answer();
        let base = self.values.len();
        self.push(question.function);
        self.values.extend(question.arguments);
        self.enter(setup, closure, Call { base, first: base + 1, names: &[] }, Purpose::Answer)
    }

    #[cold]
    fn fail(&mut self, stop: Stop) {
        let fault = match stop {
            Stop::Error(error) if error.name == "RecursionError" && self.heap.room <= NEARLY_FULL => {
                Fault::Runaway
            }
            Stop::Error(error) => Fault::Error(error.to_string()),
            Stop::Limit(limit) => return self.stop_at(limit),
            Stop::Unsupported(what) => Fault::Unsupported(what),
            Stop::Ask(_) => Fault::Unsupported(run::Unsupported::Code("cache(__hash__)".into())),
        };
        self.end_with(fault);
    }

    pub fn stop_at(&mut self, limit: Limit) {
        self.record(Happened::Fault(Box::new(Fault::Stopped(run::Stop::Limit(limit)))));
    }

    /// Whatever a `print` has written so far is shown first.
    pub fn end_with(&mut self, fault: Fault) {
        if self.held.is_empty() {
            self.record(Happened::Fault(Box::new(fault)));
        } else {
            self.held_fault = Some(fault);
            self.printed = std::mem::take(&mut self.held);
            self.record(Happened::Print);
        }
    }
}
