//! How a call stack works.
//!
//! Only the frame on top runs. A call pushes a new frame, and the caller waits beneath it, with
//! whatever it had worked out so far still on its stack. A return pops the frame and leaves the
//! result among the caller's operands, and the caller goes on from where it waited. A function
//! that calls itself needs nothing more.

use super::frame::{CallsMade, Purpose, StackFrame, bit_of};
use super::state::{Happened, State};
use super::{MAX_FRAMES_EVER, Setup, WORK_OF_A_CALL};
use crate::program::{Function, Kind, Name};
use crate::run::{Fault, Limit};
use crate::runtime::{Id, Object, Outcome, Stop, Value};

/// Where a call's parts lie on the stack.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub base: usize,
    /// The arguments run from here to the top.
    pub first: usize,
    /// The names of the last of them.
    pub names: &'a [Name],
}

impl State {
    /// Calls the value at `base`. With `has_receiver`, a method's `self` may lie just above it.
    #[inline(always)]
    pub fn call(&mut self, setup: &Setup, base: usize, has_receiver: bool, names: &[Name]) -> Outcome<()> {
        let first = base + 1 + usize::from(has_receiver && self.values[base + 1] == Value::Unset);
        let call = Call { base, first, names };
        match self.values[base] {
            Value::Ref(id) if matches!(self.heap[id], Object::Function(_)) => {
                self.enter(setup, id, call, Purpose::Result)
            }
            other => self.call_other(setup, other, call),
        }
    }

    /// A call puts a new frame on top of the stack.
    pub fn enter(&mut self, setup: &Setup, closure: Id, call: Call, purpose: Purpose) -> Outcome<()> {
        let index = self.closure(closure).function;
        let functions = &setup.program.code.functions;
        let function = &*functions[index];
        self.match_arguments(function, closure, call)?;
        let slots = self.values.len();
        self.push_frame(&functions[self.top().function], index, call.base, purpose)?;

        // The arguments stay as they were given, and the parameters start as copies of them.
        self.values.extend_from_within(call.first..);
        self.make_variables(function, slots);
        for (index, capture) in function.captures.iter().enumerate() {
            self.values[slots + capture.slot] = self.closure(closure).cells[index];
        }

        if function.is_shown() {
            self.note_call(self.frames.len() - 2, bit_of(index));
            self.record(Happened::Call);
            self.heap.clock += 1;
            let (shown, began, found, clock) =
                (self.frames.len() - 1, self.counts, self.position, self.heap.clock);
            let frame = self.top_mut();
            (frame.depth, frame.shown) = (frame.depth + 1, shown);
            (frame.began, frame.found, frame.clock) = (began, found, clock);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn push_frame(
        &mut self,
        caller: &Function,
        function: usize,
        base: usize,
        purpose: Purpose,
    ) -> Outcome<()> {
        let beneath = self.top();
        // CPython spends a level of its own on these, and on each comprehension.
        let extra = usize::from(matches!(purpose, Purpose::Construct | Purpose::Remember));
        let height = beneath.height + caller.origins[beneath.at].comprehensions + extra + 1;
        if height > self.recursion_limit {
            return Err(Stop::error("RecursionError", format_args!("maximum recursion depth exceeded")));
        } else if height > MAX_FRAMES_EVER {
            return Err(Limit::Frames.into());
        }
        let (depth, shown) = (beneath.depth, beneath.shown);
        self.highest = self.highest.max(height);
        self.heap.room = self.recursion_limit - height;
        self.heap.work += WORK_OF_A_CALL;
        let (slots, tests) = (self.values.len(), self.tests.len());
        self.frames.push(StackFrame {
            function,
            base,
            slots,
            purpose,
            height,
            depth,
            shown,
            tests,
            ..StackFrame::default()
        });
        Ok(())
    }

    /// Gives a frame the rest of its variables. No other frame can see them, except through a cell.
    #[inline(always)]
    pub fn make_variables(&mut self, function: &Function, slots: usize) {
        self.values.resize(slots + function.slots.len(), Value::Unset);
        self.heap.grow(function.slots.len() * size_of::<Value>());
        for &slot in &function.cells {
            self.values[slots + slot] = self.heap.add(Object::Cell(self.values[slots + slot]));
        }
    }

    /// A `return`. A frame that is shown stays for one moment more, so that it can be seen leaving.
    #[inline(always)]
    pub fn give_result(&mut self, setup: &Setup, function: &Function) -> Outcome<()> {
        match function.kind {
            Kind::Function | Kind::Method => self.record(Happened::Return),
            Kind::GeneratorExpression | Kind::Builtin => self.leave()?,
            Kind::TopLevel => self.finish(setup),
        }
        Ok(())
    }

    /// A return takes the frame off again, and gives its result to the frame beneath.
    pub fn leave(&mut self) -> Outcome<()> {
        let StackFrame { base, purpose, .. } = *self.top();
        let result = match purpose {
            Purpose::Result | Purpose::Answer => self.peek(0),
            Purpose::Construct | Purpose::Remember => return self.leave_wrapped(),
            Purpose::NextItem => return self.end_generator(),
        };
        self.pop_frame(base);
        if purpose == Purpose::Answer {
            self.heap.answer(result);
        } else {
            self.receive(result);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn pop_frame(&mut self, base: usize) {
        self.tests.truncate(self.top().tests);
        self.values.truncate(base);
        self.frames.pop();
        self.heap.room = self.recursion_limit.saturating_sub(self.top().height);
    }

    /// The frame on top gets the result of its call, and moves on.
    #[inline(always)]
    pub fn receive(&mut self, result: Value) {
        self.push(result);
        self.top_mut().at += 1;
    }

    /// Notes a call, in the frame that is shown for the one at `place`. A print or a move has no `functions`.
    #[inline(always)]
    pub fn note_call(&mut self, place: usize, functions: u64) {
        let shown = self.frames[place].shown;
        let StackFrame { at, calls, .. } = &mut self.frames[shown];
        *calls = CallsMade {
            latest: Some(*at as u32),
            previous: calls.latest,
            functions: calls.functions | functions,
        };
    }

    /// The program is over. A solver's tower must be finished by now.
    pub fn finish(&mut self, setup: &Setup) {
        if setup.is_finished(self.position) {
            self.happened = Happened::End;
        } else {
            self.record(Happened::Fault(Box::new(Fault::Unfinished)));
        }
    }
}
