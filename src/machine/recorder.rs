//! Runs one test, and writes down its calls.

use std::rc::Rc;

use super::advance::SLICE;
use super::call_tree::{Call, CallTree, Returned, Step};
use super::describe::Described;
use super::frame::Purpose;
use super::state::{Happened, State};
use crate::program::{Action, DataOp, Function, Op};
use crate::run::Value;
use crate::runtime::{self, Object};

const MAX_CALLS: usize = 100;
const MAX_CALLS_WATCHED_CLOSELY: usize = 5000;
const MAX_STEPS_OF_A_CALL: usize = 400;
/// Of all the arguments and results that are kept.
const MAX_PARTS: usize = 400_000;
const MAX_PRINTED_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// At full speed, with the first few calls kept: enough for a verdict.
    Loose,
    /// One operation at a time, for a diagnosis.
    Close,
}

pub struct Recorder<'a> {
    moment: &'a mut Described,
    functions: &'a [Rc<Function>],
    first_own_function: usize,
    watch: Watch,
    tree: CallTree,
    /// For each call on the stack, its place in the tree if it has one.
    open: Vec<Option<usize>>,
    frames_of_function: Vec<usize>,
    parts: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(
        moment: &'a mut Described,
        functions: &'a [Rc<Function>],
        first_own_function: usize,
        watch: Watch,
    ) -> Self {
        let (tree, frames_of_function) = (CallTree::default(), vec![0; functions.len()]);
        Self {
            moment,
            functions,
            first_own_function,
            watch,
            tree,
            open: Vec::new(),
            frames_of_function,
            parts: 0,
        }
    }

    pub fn run(mut self) -> CallTree {
        let shared = self.moment.shared.clone();
        while !self.state().is_over() {
            if self.watch == Watch::Close && !self.tree.is_cut {
                self.run_one_operation();
            } else {
                Rc::make_mut(&mut self.moment.state).advance(&shared.survey.setup, SLICE);
            }
            match self.state().happened {
                Happened::Call => self.enter(),
                Happened::Return => self.leave(),
                Happened::Cached(function) => self.recall(function),
                Happened::Print => self.print(),
                Happened::Test(holds) => self.test(holds),
                _ => {}
            }
        }
        self.tree
    }

    fn state(&self) -> &State {
        &self.moment.state
    }

    fn run_one_operation(&mut self) {
        let state = Rc::make_mut(&mut self.moment.state);
        let setup = &self.moment.shared.survey.setup;
        if state.happened == Happened::Return {
            return state.advance(setup, 0);
        }
        let (function, at) = (&self.functions[state.top().function], state.top().at);
        let statement = function.statement_at(at);
        let (mut changed, mut stored) = (None, None);
        match function.ops[at] {
            Op::CallMethod(1..) => stored = Some(state.peek(0)),
            Op::OperateInPlace(_) | Op::Data(DataOp::DeleteItem) => changed = Some(state.peek(1)),
            Op::Data(DataOp::SetItem) => (changed, stored) = (Some(state.peek(1)), Some(state.peek(2))),
            Op::Data(DataOp::SetSlice | DataOp::DeleteSlice) => changed = Some(state.peek(3)),
            _ => {}
        }
        let is_written = function.is_written(at) && !matches!(function.ops[at], Op::Jump(_) | Op::Tested(_));
        let line = (function.is_shown() && is_written).then_some(statement.line);
        let (changed, stored) = (identity(state, changed), identity(state, stored));
        state.heap.changed = None;
        state.advance(setup, 1);
        let changed = changed.or(identity(state, state.heap.changed.map(runtime::Value::Ref)));
        let (Some(line), Some(&Some(call))) = (line, self.open.last()) else { return };
        self.tree.calls[call].last_line = line.max(self.tree.calls[call].last_line);
        if let Some(changed) = changed {
            self.add_step(Step::Change { line, changed, stored });
        }
    }

    fn add_step(&mut self, step: Step) {
        let Some(&Some(call)) = self.open.last() else { return };
        let call = &mut self.tree.calls[call];
        if call.steps.len() < MAX_STEPS_OF_A_CALL {
            call.steps.push(step);
        } else {
            call.is_cut = true;
        }
    }

    fn has_room(&self) -> bool {
        let most_calls = if self.watch == Watch::Close { MAX_CALLS_WATCHED_CLOSELY } else { MAX_CALLS };
        let has_room_in_caller = match self.open.last() {
            // The calls that the test itself makes are judged, so there is room for more of them.
            None => return self.tree.calls.len() < 2 * most_calls,
            Some(None) => false,
            Some(&Some(caller)) => self.tree.calls[caller].steps.len() < MAX_STEPS_OF_A_CALL,
        };
        has_room_in_caller && self.tree.calls.len() < most_calls && self.parts < MAX_PARTS
    }

    /// What the test itself passes is judged, so it is copied whole.
    fn copy(&mut self, values: &[runtime::Value]) -> Vec<Value> {
        let heap = &self.state().heap;
        let mut copies = Vec::new();
        for &value in values {
            copies.push(if self.open.is_empty() { heap.whole_snapshot(value) } else { heap.snapshot(value) });
        }
        self.parts += copies.iter().map(Value::parts).sum::<usize>();
        copies
    }

    fn arguments_of_top(&mut self) -> Vec<Value> {
        let given = self.state().arguments(&self.moment.shared.survey.setup, self.state().top()).to_vec();
        self.copy(&given)
    }

    /// `place` is the caller's frame, and `at` its operation that makes the call.
    fn add_call(&mut self, function: usize, arguments: Vec<Value>, place: usize, at: usize) -> usize {
        let frames = &self.state().frames;
        let is_dropped = self.functions[frames[place].function].drops_result_of(at);
        let shown = &frames[frames[place].shown];
        let origins = &self.functions[shown.function].origins;
        let line = origins[if frames[place].shown == place { at } else { shown.at }].line;
        let (index, written) = (self.tree.calls.len(), self.tree.printed.len());
        self.tree.calls.push(Call {
            function,
            name: self.functions[function].name.clone(),
            arguments,
            caller: self.open.last().copied().flatten(),
            line,
            is_dropped,
            steps: Vec::new(),
            is_cut: false,
            printed: written..written,
            last_line: self.functions[function].line,
            returned: None,
        });
        self.add_step(Step::Call(index));
        index
    }

    fn note_if_recursive(&mut self, function: usize) {
        if self.frames_of_function[function] == 0 || function < self.first_own_function {
            return;
        }
        if !self.tree.recursive.contains(&function) {
            self.tree.recursive.push(function);
        }
        let opening = self.state().frames[self.state().place_of(1)].function;
        let name = &self.functions[opening].name;
        if !self.tree.recursed_under.contains(name) {
            self.tree.recursed_under.push(name.clone());
        }
    }

    fn note_call_left_out(&mut self) {
        if let Some(&Some(caller)) = self.open.last() {
            self.tree.calls[caller].is_cut = true;
            self.tree.is_cut = true;
        }
    }

    fn enter(&mut self) {
        let (frame, caller) = (*self.state().top(), self.state().frames.len() - 2);
        self.note_if_recursive(frame.function);
        self.frames_of_function[frame.function] += 1;
        let mut kept = None;
        if frame.purpose != Purpose::Construct {
            if self.has_room() {
                let arguments = self.arguments_of_top();
                kept = Some(self.add_call(frame.function, arguments, caller, self.state().frames[caller].at));
            } else {
                self.note_call_left_out();
            }
        }
        self.open.push(kept);
    }

    fn leave(&mut self) {
        let frame = *self.state().top();
        self.frames_of_function[frame.function] -= 1;
        let Some(Some(call)) = self.open.pop() else { return };
        let function = &self.functions[frame.function];
        let place = self.state().frames.len() - 1;
        let returned = Returned {
            line: function.is_written(frame.at).then(|| function.statement_at(frame.at).line),
            working: if self.watch == Watch::Close { self.moment.working(place) } else { None },
            arguments: self.arguments_of_top(),
            value: self.copy(&[self.state().peek(0)]).remove(0),
        };
        self.tree.calls[call].returned = Some(returned);
        self.tree.calls[call].printed.end = self.tree.printed.len();
    }

    fn recall(&mut self, function: usize) {
        self.note_if_recursive(function);
        if !self.has_room() {
            return self.note_call_left_out();
        }
        let arguments = self.copy(&self.state().recalled.clone());
        let value = self.copy(&[self.state().peek(0)]).remove(0);
        let (caller, at) = (self.state().frames.len() - 1, self.state().top().at - 1);
        let call = self.add_call(function, arguments.clone(), caller, at);
        self.tree.calls[call].is_cut = true;
        self.tree.calls[call].returned = Some(Returned { value, line: None, working: None, arguments });
    }

    fn print(&mut self) {
        let state = self.moment.state.clone();
        self.tree.is_printed_cut |= self.tree.printed.len() + state.printed.len() > MAX_PRINTED_BYTES;
        if self.tree.is_printed_cut {
            return;
        }
        self.tree.printed += &state.printed;
        let frame = &state.frames[state.top().shown];
        let has_moved_on = state.top().shown + 1 == state.frames.len() && state.held_fault.is_none();
        let line = self.functions[frame.function].statement_at(frame.at - usize::from(has_moved_on)).line;
        self.add_step(Step::Print { line, text: state.printed.trim_end().into() });
    }

    fn test(&mut self, holds: bool) {
        let frame = self.state().top();
        let statement = self.functions[frame.function].statement_at(frame.at - 1);
        if let Action::Test(condition) = &statement.action {
            self.add_step(Step::Test { line: statement.line, condition: condition.text.clone(), holds });
        }
    }
}

/// The identity of a list, a deque, a dictionary or a set.
fn identity(state: &State, value: Option<runtime::Value>) -> Option<usize> {
    let runtime::Value::Ref(id) = value? else { return None };
    let can_change =
        matches!(state.heap[id], Object::List(_) | Object::Deque { .. } | Object::Dict(_) | Object::Set(_));
    can_change.then(|| state.heap.serial(id) as usize)
}
