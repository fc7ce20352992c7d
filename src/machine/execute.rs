//! How a call stack works.
//!
//! Only the frame on top runs. A call pushes a new frame, and the caller waits beneath
//! it, still on the statement that made the call. A return pops the frame and hands its
//! result to the caller, which then goes on from where it waited. A function that calls
//! itself needs nothing more.

use super::{Judge, MAX_FRAMES, Setup, StackFrame, State};
use crate::program::{Action, EvalError, Scope, Value, builtin};
use crate::puzzle::{Illegal, Move, Peg, StatedMove};
use crate::run::{Event, Fault, Moment, Printed};

/// Runs until the next event. False when the program is over.
pub fn step(setup: &Setup, moment: &mut State, work: &mut u64) -> bool {
    if matches!(moment.event, Event::Fault(_)) {
        return false;
    }
    loop {
        let request = match run_statement(setup, moment.top_mut(), work) {
            Ok(()) => continue,
            Err(request) => request,
        };
        match request {
            Request::Call(function, arguments) => call(setup, moment, &function, arguments),
            Request::Return(value) if moment.depth() > 0 => moment.pop(value),
            Request::Return(_) if setup.is_finished(moment.position) => return false,
            Request::Return(_) => moment.record(Event::Fault(Fault::Unfinished)),
            Request::Announce(event) => moment.record(event),
        }
        return true;
    }
}

/// What a statement needs from the machine before it can go on.
enum Request {
    Call(String, Vec<Value>),
    Return(Value),
    Announce(Event),
}

/// Tries the statement that a frame is at. If it gets to the end, the frame moves on.
fn run_statement(setup: &Setup, frame: &mut StackFrame, work: &mut u64) -> Result<(), Request> {
    let function = frame.function.clone();
    let mut scope = FrameScope { setup, frame, work };
    let next = match &function.body[scope.frame.at].action {
        Action::Evaluate(expr) => {
            expr.evaluate(&mut scope)?;
            frame.at + 1
        }
        Action::Assign(name, expr) => {
            let value = expr.evaluate(&mut scope)?;
            frame.assign(name, value);
            frame.at + 1
        }
        Action::Test { condition, otherwise } => {
            let holds = condition.evaluate(&mut scope)?.is_true();
            if frame.tests.last() != Some(&(frame.at, holds)) {
                frame.tests.push((frame.at, holds));
                return Err(Request::Announce(Event::Test(holds)));
            }
            if holds { frame.at + 1 } else { *otherwise }
        }
        Action::Jump(target) => *target,
        Action::Return(Some(expr)) => return Err(Request::Return(expr.evaluate(&mut scope)?)),
        Action::Return(None) => return Err(Request::Return(Value::None)),
    };
    frame.go_to(next);
    Ok(())
}

fn call(setup: &Setup, moment: &mut State, name: &str, arguments: Vec<Value>) {
    let event = match setup.program.function(name) {
        Some(function) if moment.depth() < MAX_FRAMES => return moment.push(function.clone(), arguments),
        Some(_) => Event::Fault(Fault::Runaway),
        None if name == "print" => {
            let text = arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(" ");
            Event::Print(Printed { text, ends_line: true })
        }
        None => move_disk(setup, moment, &arguments).map_or_else(Event::Fault, Event::Move),
    };
    // `print` and `move_disk` need no frame: they are over at once.
    moment.top_mut().receive(Value::None);
    moment.record(event);
}

/// `None` in place of the disk's number stands for whichever disk is on top.
fn move_disk(setup: &Setup, moment: &mut State, arguments: &[Value]) -> Result<Move, Fault> {
    let (from, to) = (peg(setup, &arguments[1])?, peg(setup, &arguments[2])?);
    let disk = match &arguments[0] {
        Value::None => None,
        given => {
            let not_a_disk =
                || Fault::Error(format!("move_disk needs a disk's number first, not {}", given.quoted()));
            let number = given.as_int().ok_or_else(not_a_disk)?;
            let no_such_disk =
                |_| Fault::Illegal(StatedMove { disk: None, from, to }, Illegal::NoSuchDisk(number));
            Some(number.try_into().map_err(no_such_disk)?)
        }
    };
    match setup.judge {
        Judge::Nothing => Ok(Move { disk: disk.unwrap_or(0), from, to }),
        _ => moment.move_disk(StatedMove { disk, from, to }, setup.puzzle.rule),
    }
}

fn peg(setup: &Setup, value: &Value) -> Result<Peg, Fault> {
    setup.peg(value).ok_or_else(|| {
        Fault::Error(format!(
            "{} is not a peg: they are {}",
            value.quoted(),
            setup.puzzle.names.all().join(", ")
        ))
    })
}

/// Lets an expression see one frame's variables, and stops it at each call still to be made.
struct FrameScope<'a> {
    setup: &'a Setup,
    frame: &'a mut StackFrame,
    work: &'a mut u64,
}

impl Scope for FrameScope<'_> {
    type Stop = Request;

    fn variable(&self, name: &str) -> Option<Value> {
        self.frame.variable(name).or_else(|| self.setup.given(name))
    }

    /// When a call has returned, its statement is tried again and finds the result here.
    fn result(&self, site: usize) -> Option<Value> {
        self.frame.result_of(site)
    }

    fn call(&mut self, site: usize, function: &str, arguments: Vec<Value>) -> Result<Value, Request> {
        if matches!(function, "print" | "move_disk") || self.setup.program.function(function).is_some() {
            self.frame.calls.push((site, None));
            return Err(Request::Call(function.into(), arguments));
        }
        Ok(builtin(function, &arguments)?)
    }

    fn count_work(&mut self, value: &Value) {
        let text = value.as_str().map_or(0, str::len);
        *self.work += (1 + text / 2 + self.frame.assigned.len() + self.frame.arguments.len() / 8) as u64;
    }
}

impl From<EvalError> for Request {
    fn from(error: EvalError) -> Self {
        Self::Announce(Event::Fault(match error {
            EvalError::Overflow(cause) => Fault::Overflow(cause),
            EvalError::Invalid(cause) => Fault::Error(cause),
        }))
    }
}
