//! All that the machine holds between two events.

use std::rc::Rc;

use super::{Setup, StackFrame};
use crate::program::{Function, Value};
use crate::puzzle::{Move, Position, Rule, StatedMove};
use crate::run::{Counts, Event, Fault};

#[derive(Clone, Debug)]
pub struct State {
    pub setup: Rc<Setup>,
    pub event: Event,
    pub position: Position,
    pub counts: Counts,
    /// The code outside any function, which waits beneath every frame.
    pub main: StackFrame,
    /// The call stack, outermost call first.
    pub stack: Vec<StackFrame>,
    /// The frame that returned last.
    pub returned: Option<Rc<StackFrame>>,
}

impl State {
    pub fn start(setup: &Rc<Setup>) -> Self {
        Self {
            setup: setup.clone(),
            event: Event::Start,
            position: setup.opening,
            counts: Counts::default(),
            main: StackFrame::new(setup.program.main.clone(), Vec::new(), Counts::default(), setup.opening),
            stack: Vec::new(),
            returned: None,
        }
    }

    pub fn running(&self) -> &StackFrame {
        self.stack.last().unwrap_or(&self.main)
    }

    pub fn top_mut(&mut self) -> &mut StackFrame {
        self.stack.last_mut().unwrap_or(&mut self.main)
    }

    /// A call puts a new frame on top of the stack.
    pub fn push(&mut self, function: Rc<Function>, arguments: Vec<Value>) {
        self.record(Event::Call);
        self.top_mut().has_called.push(function.line);
        self.stack.push(StackFrame::new(function, arguments, self.counts, self.position));
    }

    /// A return takes it off again, and gives its result to the frame beneath.
    pub fn pop(&mut self, result: Value) {
        if let Some(frame) = self.stack.pop() {
            self.top_mut().receive(result.clone());
            self.returned = Some(Rc::new(frame));
            self.record(Event::Return(result));
        }
    }

    /// Changes the pegs, if the move is legal.
    pub fn move_disk(&mut self, stated: StatedMove, rule: Rule) -> Result<Move, Fault> {
        let named = StatedMove { disk: stated.disk.or(self.position.top(stated.from)), ..stated };
        let moved = self.position.judge(stated, rule).map_err(|why| Fault::Illegal(named, why))?;
        self.position = self.position.with(moved.disk, moved.to);
        Ok(moved)
    }

    pub fn record(&mut self, event: Event) {
        self.counts.add_event(event.counter());
        self.event = event;
    }
}
