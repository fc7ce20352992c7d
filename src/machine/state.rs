//! All that a running program is. A copy of this is a moment that the run can go on from.

use super::Setup;
use super::frame::{StackFrame, Tested};
use crate::program::Dialect;
use crate::puzzle::{Move, Position};
use crate::run::{Counter, Counts, Fault};
use crate::runtime::{Heap, Value};

#[derive(Clone, Debug)]
pub struct State {
    /// The call stack. The first frame is the top level, which waits beneath every call.
    pub frames: Vec<StackFrame>,
    /// The variables and operands of all the frames.
    pub values: Vec<Value>,
    pub globals: Vec<Value>,
    pub heap: Heap,
    pub position: Position,
    pub lines_read: usize,
    pub recursion_limit: usize,

    pub happened: Happened,
    pub counts: Counts,
    /// The machine does not stop at a test before the event with this number.
    pub first_watched: u128,
    pub tests: Vec<Tested>,
    /// The text of the latest print.
    pub printed: String,
    /// What a `print` has written while it waits for an object's `__str__`.
    pub held: String,
    /// A fault that waits for that text to be shown.
    pub held_fault: Option<Fault>,
    /// The arguments of the latest call that a cache answered.
    pub recalled: Vec<Value>,
    /// Goes up whenever a global changes that some function reads.
    pub epoch: u64,
    /// The greatest height of any frame since this was last lowered.
    pub highest: usize,
}

/// An event, without anything that would take memory to describe.
#[derive(Clone, Debug, PartialEq)]
pub enum Happened {
    /// The run is at its start, or between two events.
    Nothing,
    Call,
    /// A cache has answered a call of this function.
    Cached(usize),
    Test(bool),
    Move(Move),
    Print,
    /// The frame is still on the stack, with its result on top. It leaves when the run goes on.
    Return,
    /// One of the top frame's change points. It is not counted.
    Change(usize),
    Fault(Box<Fault>),
    /// The program is over.
    End,
}

impl State {
    pub fn start(setup: &Setup) -> Self {
        let code = &setup.program.code;
        let mut heap = code.heap.clone();
        let arguments = setup.command_line.iter().map(|argument| heap.text(argument)).collect();
        heap.command_line = heap.list(arguments);
        let mut globals = Vec::new();
        for global in &code.globals {
            let given = setup.given(&global.name).and_then(|given| heap.restore(&given).ok());
            globals.push(given.unwrap_or(global.initial));
        }
        // CPython counts the top level as a frame. Lesson code has all of its frames for calls.
        let height = usize::from(code.dialect == Dialect::Whole);
        let top_level =
            StackFrame { function: code.top_level(), height, found: setup.opening, ..StackFrame::default() };
        let mut state = Self {
            frames: vec![top_level],
            values: Vec::new(),
            globals,
            heap,
            position: setup.opening,
            lines_read: 0,
            recursion_limit: super::MAX_FRAMES,
            happened: Happened::Nothing,
            counts: Counts::default(),
            first_watched: 0,
            tests: Vec::new(),
            printed: String::new(),
            held: String::new(),
            held_fault: None,
            recalled: Vec::new(),
            epoch: 0,
            highest: height,
        };
        state.make_variables(&code.functions[code.top_level()], 0);
        state
    }

    #[inline(always)]
    pub fn top(&self) -> &StackFrame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    pub fn top_mut(&mut self) -> &mut StackFrame {
        let top = self.frames.len() - 1;
        &mut self.frames[top]
    }

    /// How many calls are under way.
    pub fn depth(&self) -> usize {
        self.top().depth - usize::from(matches!(self.happened, Happened::Return))
    }

    /// The place in `frames` of the call at a depth, or of the top level for 0.
    pub fn place_of(&self, depth: usize) -> usize {
        self.frames.partition_point(|frame| frame.depth < depth).min(self.top().shown)
    }

    /// The arguments of a call, as they were given.
    #[inline]
    pub fn arguments(&self, setup: &Setup, frame: &StackFrame) -> &[Value] {
        let count = setup.program.code.functions[frame.function].parameters.count;
        &self.values[frame.slots - count..frame.slots]
    }

    /// Those, and then its variables as they are now.
    pub fn arguments_and_variables(&self, setup: &Setup, frame: &StackFrame) -> &[Value] {
        let function = &setup.program.code.functions[frame.function];
        let variables = function.slots.len() - function.scratch;
        &self.values[frame.slots - function.parameters.count..frame.slots + variables]
    }

    #[inline(always)]
    pub fn push(&mut self, value: Value) {
        self.values.push(value);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.values.pop().unwrap_or(Value::Unset)
    }

    /// The operand that lies so far under the top.
    #[inline(always)]
    pub fn peek(&self, depth: usize) -> Value {
        self.values[self.values.len() - 1 - depth]
    }

    #[inline(always)]
    pub fn discard(&mut self, operands: usize) {
        self.values.truncate(self.values.len() - operands);
    }

    /// Puts an operation's result in place of its operands, of which it has at least one.
    #[inline(always)]
    pub fn replace(&mut self, operands: usize, result: Value) {
        let first = self.values.len() - operands;
        self.values[first] = result;
        self.values.truncate(first + 1);
    }

    #[inline(always)]
    pub fn record(&mut self, happened: Happened) {
        self.counts.add_event(match happened {
            Happened::Call => Some(Counter::Calls),
            Happened::Move(_) => Some(Counter::Moves),
            Happened::Print => Some(Counter::Prints),
            Happened::Return => Some(Counter::Returns),
            _ => None,
        });
        self.happened = happened;
    }

    pub fn collect_garbage(&mut self) {
        self.heap.collect(&[&self.values, &self.globals, &self.recalled]);
    }

    /// What a copy of it takes.
    pub fn bytes(&self) -> usize {
        let texts = self.printed.len() + self.held.len();
        self.heap.bytes_of_a_copy() + size_of_val(&*self.frames) + size_of_val(&*self.tests) + texts
    }
}
