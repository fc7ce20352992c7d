//! A file that stays loaded while its functions are called, one test after another.

use std::rc::Rc;

use super::call_tree::{CallTree, End, Place};
use super::describe::{Described, Shared};
use super::frame::StackFrame;
use super::recorder::{Recorder, Watch};
use super::state::{Happened, State};
use super::survey::Survey;
use super::{Allowance, Setup};
use crate::program::parts::{ARGUMENTS, CALLEE, Parts};
use crate::program::{Function, Name};
use crate::run::{Counts, Fault, Limit, Stop, Value};
use crate::runtime::{self, Id, Inquiry, Object};

/// A loop is watched for so many operations, to see whether it comes round unchanged.
const LONGEST_LOOP: usize = 3000;
const MAX_FRAMES_COMPARED: usize = 100;
const MAX_ROUNDS_COMPARED: usize = 20;

/// A copy goes on from the same state, and leaves this one as it is.
#[derive(Clone)]
pub struct Tester {
    pub parts: Rc<Parts>,
    moment: Described,
}

/// A variable that outlives every call.
#[derive(Clone, Debug, PartialEq)]
pub struct Lasting {
    pub name: Name,
    /// The function whose default argument it is, or `None` for a global.
    pub function: Option<usize>,
    pub value: Value,
}

impl Tester {
    /// None of its statements has run yet.
    pub fn new(parts: Parts, allowance: &Allowance) -> Self {
        let setup = Setup::whole(parts.program.clone(), vec![String::new()], Vec::new()).sharing(allowance);
        let state = Rc::new(State::start(&setup));
        Self {
            parts: Rc::new(parts),
            moment: Described { state, shared: Rc::new(Shared::new(Survey::new(setup))) },
        }
    }

    pub fn function(&self, index: usize) -> &Function {
        &self.parts.program.code.functions[index]
    }

    fn state_mut(&mut self) -> &mut State {
        Rc::make_mut(&mut self.moment.state)
    }

    /// Runs a statement or a test, by the number of its function.
    pub fn run(&mut self, entry: usize, most_work: u64, watch: Watch) -> CallTree {
        self.begin(entry, most_work);
        self.state_mut().first_watched = if watch == Watch::Close { 0 } else { u128::MAX };
        let functions = &self.parts.program.code.functions;
        let tree = Recorder::new(&mut self.moment, functions, self.parts.first_own_function, watch).run();
        self.finish(tree)
    }

    /// As [`Self::run`], but a pure call that has been made before is skipped, and no call is kept.
    pub fn run_skipping(&mut self, entry: usize, most_work: u64) -> CallTree {
        let mut survey = Survey::new(self.moment.shared.survey.setup.clone());
        self.begin(entry, most_work);
        survey.run(self.state_mut());
        let own = self.parts.first_own_function..survey.functions.len();
        let recursive = own.filter(|&function| survey.functions[function].has_recursed).collect();
        self.finish(CallTree { recursive, is_cut: true, is_printed_cut: true, ..CallTree::default() })
    }

    /// Calls a function or a method, by its full name, with copies of some values.
    pub fn call(&mut self, full_name: &str, arguments: &[Value], most_work: u64) -> Option<CallTree> {
        self.call_value(self.value_named(full_name)?, arguments, most_work)
    }

    /// Calls the file's function, and has the given function of the same name answer its calls of itself.
    pub fn call_trusting_given(
        &mut self,
        name: &str,
        arguments: &[Value],
        most_work: u64,
    ) -> Option<CallTree> {
        let own = self.global(name)?;
        let given = self.parts.program.code.globals[..own].iter().position(|global| *global.name == *name)?;
        let globals = &mut self.state_mut().globals;
        let callee = globals[own];
        globals[own] = globals[given];
        self.call_value(callee, arguments, most_work)
    }

    fn call_value(
        &mut self,
        callee: runtime::Value,
        arguments: &[Value],
        most_work: u64,
    ) -> Option<CallTree> {
        let (callee_place, arguments_place) = (self.global(CALLEE)?, self.global(ARGUMENTS)?);
        let classes = self.classes();
        let state = self.state_mut();
        state.heap.most_work = u64::MAX;
        let mut values = Vec::new();
        for argument in arguments {
            values.push(state.heap.restore_with(argument, &classes).ok()?);
        }
        state.globals[callee_place] = callee;
        state.globals[arguments_place] = state.heap.list(values);
        Some(self.run(self.parts.caller, most_work, Watch::Loose))
    }

    /// Leaves a global with no value, not even a built-in's.
    pub fn forget(&mut self, global: usize) {
        self.state_mut().globals[global] = runtime::Value::Unset;
    }

    pub fn has_value(&self, global: usize) -> bool {
        self.moment.state.globals[global] != runtime::Value::Unset
    }

    /// The globals that functions read, and the default arguments, as they are now.
    pub fn lasting(&self) -> Vec<Lasting> {
        let State { heap, globals, .. } = &*self.moment.state;
        let mut lasting = Vec::new();
        let mut definitions = globals.clone();
        for class in self.classes() {
            if let Object::Class(class) = &heap[class] {
                definitions.extend(class.fields.0.iter().map(|(_, value)| *value));
            }
        }
        for value in definitions {
            let Object::Function(closure) = heap.object(value) else { continue };
            for (slot, &default) in self.function(closure.function).slots.iter().zip(&closure.defaults) {
                let (name, function) = (slot.name.clone(), Some(closure.function));
                lasting.push(Lasting { name, function, value: heap.snapshot(default) });
            }
        }
        for (global, &value) in self.parts.program.code.globals.iter().zip(globals) {
            if global.is_read_in_function {
                lasting.push(Lasting {
                    name: global.name.clone(),
                    function: None,
                    value: heap.snapshot(value),
                });
            }
        }
        lasting
    }

    fn global(&self, name: &str) -> Option<usize> {
        self.parts.program.code.globals.iter().rposition(|global| *global.name == *name)
    }

    fn value_named(&self, full_name: &str) -> Option<runtime::Value> {
        let state = &self.moment.state;
        let Some((class, method)) = full_name.split_once('.') else {
            return Some(state.globals[self.global(full_name)?]);
        };
        match state.heap.object(state.globals[self.global(class)?]) {
            Object::Class(class) => class.fields.get(method),
            _ => None,
        }
    }

    fn classes(&self) -> Vec<Id> {
        let state = &self.moment.state;
        let mut classes = Vec::new();
        for &value in &state.globals {
            if let (runtime::Value::Ref(id), Object::Class(_)) = (value, state.heap.object(value)) {
                classes.push(id);
            }
        }
        classes
    }

    /// Clears away whatever the last run left on the stack.
    fn begin(&mut self, entry: usize, most_work: u64) {
        let parts = self.parts.clone();
        let most_work = most_work.min(self.moment.shared.survey.setup.allowance.left());
        let state = self.state_mut();
        state.frames = vec![StackFrame { function: entry, height: 1, ..StackFrame::default() }];
        state.values.clear();
        state.tests.clear();
        state.held.clear();
        state.held_fault = None;
        state.happened = Happened::Nothing;
        state.counts = Counts::default();
        state.heap.inquiry = Inquiry::default();
        state.heap.waiting.clear();
        state.heap.room = state.recursion_limit - 1;
        (state.heap.work, state.heap.most_work) = (0, most_work);
        state.make_variables(&parts.program.code.functions[entry], 0);
    }

    fn finish(&self, tree: CallTree) -> CallTree {
        let state = &self.moment.state;
        self.moment.shared.survey.setup.allowance.spend(state.heap.work);
        let place = self.place(state);
        let frame = state.top();
        let is_at_its_return = state.frames.len() == 1
            && self.function(frame.function).ops[frame.at] == crate::program::Op::Return;
        let end = match &state.happened {
            Happened::Fault(fault) => match self.stuck_place(fault) {
                Some(place) => End::Stuck(place),
                None => End::Fault { fault: (**fault).clone(), place },
            },
            _ if is_at_its_return => End::Value(state.heap.whole_snapshot(state.peek(0))),
            _ => End::Fault { fault: Fault::Error("SystemExit".into()), place },
        };
        CallTree { end, count: state.counts.calls(), work: state.heap.work, ..tree }
    }

    /// The line that the innermost of the file's own calls is at.
    fn place(&self, state: &State) -> Option<Place> {
        let is_own = |frame: &&StackFrame| frame.function >= self.parts.first_own_function;
        let frame = state.frames[1..].iter().rfind(is_own)?;
        let line = self.function(frame.function).origins[frame.at].line;
        Some(Place { function: state.frames[frame.shown].function, line })
    }

    /// The first line of a loop that used up the work, if it comes round with nothing changed.
    fn stuck_place(&self, fault: &Fault) -> Option<Place> {
        if *fault != Fault::Stopped(Stop::Limit(Limit::Work))
            || self.moment.state.frames.len() > MAX_FRAMES_COMPARED
        {
            return None;
        }
        let setup = &self.moment.shared.survey.setup;
        let mut state = State::clone(&self.moment.state);
        state.happened = Happened::Nothing;
        state.heap.most_work = state.heap.work + super::MAX_WORK_OF_A_BRIEF_RUN;
        state.advance(setup, 1);
        let (depth, at, before) = (state.frames.len(), state.top().at, fingerprint(&state)?);
        let (mut outermost, mut rounds) = ((usize::MAX, usize::MAX), 0);
        let mut place = None;
        for _ in 0..LONGEST_LOOP {
            state.advance(setup, 1);
            if state.is_over() || rounds == MAX_ROUNDS_COMPARED {
                break;
            }
            if (state.frames.len(), state.top().at) < outermost {
                (outermost, place) = ((state.frames.len(), state.top().at), self.place(&state));
            }
            if state.frames.len() == depth && state.top().at == at {
                rounds += 1;
                if fingerprint(&state)? == before {
                    return place;
                }
            }
        }
        None
    }
}

/// All that the rest of a run depends on. `None` if some of that cannot be seen.
fn fingerprint(state: &State) -> Option<Vec<Value>> {
    let mut seen: Vec<Value> = state.frames.iter().map(|frame| Value::Int(frame.at as i128)).collect();
    seen.push(Value::Int(state.heap.twister.draws.into()));
    for &value in state.values.iter().chain(&state.globals) {
        let copy = match state.heap.object(value) {
            Object::Cursor(cursor) => format!("{cursor:?}").into(),
            Object::Generator(_) => return None,
            _ => state.heap.snapshot(value),
        };
        if !copy.is_whole() {
            return None;
        }
        seen.push(copy);
    }
    Some(seen)
}
