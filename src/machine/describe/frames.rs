//! A frame's arguments and variables.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Described;
use crate::machine::frame::Purpose;
use crate::machine::state::{Happened, State};
use crate::program::{Dialect, EvalError, Kind, Note, Place, Role, Scope, helper};
use crate::run::{CallKind, Frame, Mark, Value, Variable};
use crate::runtime::{self, Object, Plain};

/// The arguments of frames deeper than this are looked for in the past each time.
const DEEPEST_KEPT: usize = 2000;

const MAX_NOTES_KEPT: usize = 1000;

/// Notes with their holes filled, by the values in the frame. A long trace has the same few again and again.
pub type FilledNotes = FxHashMap<(*const Note, Vec<Plain>), Option<String>>;

/// A list may have changed since it was passed. To show it as it was, the run goes back to the call.
#[derive(Default)]
pub struct Past {
    state: Option<Rc<State>>,
    /// For each depth, the latest call that was looked at: its event's number, and its arguments.
    arguments: Vec<(u128, Vec<Value>)>,
}

impl Described {
    pub(super) fn describe_frame(&self, place: usize) -> Frame {
        let frame = &self.state.frames[place];
        let function = self.function(frame.function);
        let arguments = self.arguments(place);
        let assigned = if place == 0 { self.globals() } else { self.assigned(place, &arguments) };
        let statement = function.statement_at(self.shown_op(place));
        Frame {
            function: frame.function,
            name: function.name.clone(),
            defined_at: function.line,
            line: self.line_of(place),
            began: frame.began,
            found: frame.found,
            tests: self.tests(place),
            can_have_chosen: statement.can_have_chosen,
            kind: self.kind(place),
            phase: statement.phase(),
            working: self.working(place),
            outlook: Some(self.outlook(place)),
            arguments,
            assigned,
            ..Frame::default()
        }
    }

    pub(super) fn note_on_call(&self, place: usize) -> Option<String> {
        let note = self.function(self.state.frames[place].function).note.as_ref()?;
        self.fill(note, place, Some(&self.arguments(place)))
    }

    pub(super) fn note_on_line(&self, place: usize) -> Option<String> {
        let statement = self.function(self.state.frames[place].function).statement_at(self.shown_op(place));
        self.fill(statement.note.as_ref().filter(|_| !self.has_moved_on(place))?, place, None)
    }

    fn arguments(&self, place: usize) -> Vec<Variable> {
        let frame = &self.state.frames[place];
        let function = self.function(frame.function);
        let named = function.slots.iter().zip(self.arguments_as_given(place));
        let mut arguments: Vec<_> = named.map(|(slot, value)| self.variable(&slot.name, value)).collect();
        if let Some(rest) = function.parameters.rest {
            arguments[rest].is_rest = true;
        }
        if function.kind == Kind::Method {
            let is_always_the_same = !self.shared.survey.functions[frame.function].has_many_receivers;
            arguments[0].is_implied =
                frame.purpose == Purpose::Construct || (is_always_the_same && arguments.len() > 1);
        }
        arguments
    }

    fn kind(&self, place: usize) -> CallKind {
        let caller = &self.state.frames[place.saturating_sub(1)];
        let is_dropped = self.function(caller.function).drops_result_of(caller.at);
        match self.state.frames[place].purpose {
            Purpose::Construct => CallKind::Constructor,
            Purpose::Result | Purpose::Remember if is_dropped && place > 0 => CallKind::Lone,
            _ => CallKind::Valued,
        }
    }

    fn arguments_as_given(&self, place: usize) -> Vec<Value> {
        let frame = &self.state.frames[place];
        let call = frame.began.events();
        let given = self.state.arguments(self.setup(), frame);
        if given.iter().all(|&value| self.state.heap.is_plain(value)) {
            return given.iter().map(|&value| self.state.heap.snapshot(value)).collect();
        }
        let past = &mut *self.shared.past.borrow_mut();
        if let Some((_, known)) = past.arguments.get(frame.depth).filter(|(number, _)| *number == call) {
            return known.clone();
        }
        let present: Vec<_> = given.iter().map(|&value| self.state.heap.dated_snapshot(value)).collect();
        let values: Vec<Value> = if present.iter().all(|snapshot| snapshot.changed_at < frame.clock) {
            present.into_iter().map(|snapshot| snapshot.value).collect()
        } else {
            let then = past.state.get_or_insert_with(|| self.shared.survey.start());
            self.shared.survey.seek(then, Mark::event(call));
            then.arguments(self.setup(), then.top()).iter().map(|&value| then.heap.snapshot(value)).collect()
        };
        if frame.depth < DEEPEST_KEPT {
            past.arguments.resize(past.arguments.len().max(frame.depth + 1), (0, Vec::new()));
            past.arguments[frame.depth] = (call, values.clone());
        }
        values
    }

    fn assigned(&self, place: usize, arguments: &[Variable]) -> Vec<Variable> {
        let (frame, heap) = (&self.state.frames[place], &self.state.heap);
        let function = self.function(frame.function);
        let given = self.state.arguments(self.setup(), frame);
        let mut assigned = Vec::new();
        for (index, slot) in function.slots.iter().enumerate() {
            let Some(value) = self.value_at(place, Place::Slot(index)) else { continue };
            let is_untouched = given.get(index) == Some(&value)
                && (heap.is_plain(value)
                    || self.state.happened == Happened::Call && place + 1 == self.state.frames.len());
            if is_untouched
                || !matches!(slot.role, Role::Local | Role::OfComprehension)
                || self.is_definition(value, &slot.name)
            {
                continue;
            }
            let value = heap.snapshot(value);
            if arguments.get(index).is_none_or(|argument| argument.value != value) {
                assigned.push(self.variable(&slot.name, value));
            }
        }
        assigned
    }

    /// Whether a variable only stands for a `def`, a `class` or an `import`.
    fn is_definition(&self, value: runtime::Value, name: &str) -> bool {
        match self.state.heap.object(value) {
            Object::Function(closure) => closure.name() == name,
            Object::Class(_) | Object::Cache(_) | Object::Module(_) => true,
            _ => matches!(value, runtime::Value::Native(_)),
        }
    }

    fn globals(&self) -> Vec<Variable> {
        let code = &self.setup().program.code;
        let mut variables = Vec::new();
        for (global, &value) in code.globals.iter().zip(&self.state.globals) {
            let is_rule = code.dialect == Dialect::Lesson && &*global.name == "RULE";
            if global.is_assigned
                && value != runtime::Value::Unset
                && !is_rule
                && !self.is_definition(value, &global.name)
            {
                variables.push(self.variable(&global.name, self.state.heap.snapshot(value)));
            }
        }
        variables.extend(self.assigned(0, &[]));
        variables
    }

    /// With `arguments`, the note sees the frame as it was when it was called.
    fn fill(&self, note: &Note, place: usize, arguments: Option<&[Variable]>) -> Option<String> {
        let own = self.state.arguments_and_variables(self.setup(), &self.state.frames[place]);
        let plain: Option<Vec<Plain>> = own.iter().map(|&value| self.state.heap.to_plain(value)).collect();
        let fill = || note.text.fill(&mut Holes { moment: self, place, arguments }).ok();
        let Some(values) = plain.filter(|_| !note.reads_globals) else { return fill() };
        let mut filled = self.shared.notes.borrow_mut();
        if filled.len() >= MAX_NOTES_KEPT {
            filled.clear();
        }
        filled.entry((note, values)).or_insert_with(fill).clone()
    }

    /// The slot that a name means in a frame, or else the global.
    fn place_named(&self, place: usize, name: &str) -> Option<Place> {
        let slots = &self.function(self.state.frames[place].function).slots;
        let slot = slots
            .iter()
            .position(|slot| *slot.name == *name && matches!(slot.role, Role::Local | Role::Captured));
        let global = || self.setup().program.code.globals.iter().position(|global| *global.name == *name);
        slot.map(Place::Slot).or_else(|| global().map(Place::Global))
    }

    /// The operation that a frame is shown at. After most events, the one on top has moved past it.
    pub(super) fn shown_op(&self, place: usize) -> usize {
        let (state, at) = (&self.state, self.state.frames[place].at);
        let function = self.function(state.frames[place].function);
        match state.happened {
            _ if place + 1 < state.frames.len() => at,
            Happened::Call | Happened::Return | Happened::Fault(_) => at,
            Happened::Nothing | Happened::End => self.first_op_that_runs(function),
            Happened::Print if state.held_fault.is_some() => at,
            _ => at - 1,
        }
    }

    /// A generator expression may be on other lines than the call that runs it.
    pub(super) fn line_of(&self, place: usize) -> usize {
        let frames = &self.state.frames;
        let mut own = (place..frames.len()).take_while(|&above| frames[above].shown == place);
        let is_failing = matches!(self.state.happened, Happened::Fault(_)) && self.state.top().shown == place;
        let innermost = if is_failing {
            own.filter(|&above| self.function(frames[above].function).kind != Kind::Builtin).last()
        } else {
            own.next()
        };
        let place = innermost.unwrap_or(place);
        let (function, op) = (self.function(frames[place].function), self.shown_op(place));
        if is_failing { function.origins[op].line } else { function.statement_at(op).line }
    }
}

/// Where a note's holes are filled: they see a frame's variables and the helpers.
pub struct Holes<'a> {
    pub moment: &'a Described,
    pub place: usize,
    pub arguments: Option<&'a [Variable]>,
}

impl Scope for Holes<'_> {
    type Stop = EvalError;

    fn variable(&self, name: &str) -> Option<Value> {
        if let Some(argument) =
            self.arguments.unwrap_or_default().iter().find(|argument| *argument.name == *name)
        {
            return Some(argument.value.clone());
        }
        match self.moment.place_named(self.place, name) {
            Some(variable) => {
                Some(self.moment.state.heap.snapshot(self.moment.value_at(self.place, variable)?))
            }
            None => self.moment.setup().given(name),
        }
    }

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Result<Value, EvalError> {
        helper(function, &arguments)
    }
}
