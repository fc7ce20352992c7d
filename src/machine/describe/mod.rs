//! Tells views what the machine holds. Nothing here is worked out until it is asked for.

mod frames;
mod future;
mod statements;

use std::cell::RefCell;
use std::rc::Rc;

use super::Setup;
use super::state::{Happened, State};
use super::survey::Survey;
use crate::program::{Function, Place, Reference};
use crate::puzzle::Position;
use crate::run::{CachedCall, Change, Counts, Event, Frame, Moment, Name, Printed, Subject, Value, Variable};
use crate::runtime::{self, Object};

/// A moment of a run.
#[derive(Clone)]
pub struct Described {
    pub state: Rc<State>,
    pub shared: Rc<Shared>,
}

/// What all the moments of one run have in common.
pub struct Shared {
    pub survey: Survey,
    pub subject: Subject,
    /// For each function, whether it can lead back to itself.
    recursive: Vec<bool>,
    /// A moment shortly before the latest one that was sought.
    pub nearby: RefCell<Rc<State>>,
    past: RefCell<frames::Past>,
    notes: RefCell<frames::FilledNotes>,
}

impl Shared {
    pub fn new(survey: Survey) -> Self {
        Self {
            subject: subject(&survey.setup),
            recursive: future::recursive_functions(&survey),
            nearby: RefCell::new(survey.start()),
            past: RefCell::default(),
            notes: RefCell::default(),
            survey,
        }
    }
}

fn subject(setup: &Setup) -> Subject {
    let program = &setup.program;
    let mut subject = Subject {
        listing: program.listing.clone(),
        legend: program.legend.clone(),
        puzzle: program.is_puzzle.then(|| setup.puzzle.clone()),
        ..Subject::default()
    };
    for statement in program.functions().flat_map(|function| &function.statements) {
        if let Some(phase) = statement.phase() {
            subject.phases.push((statement.line, phase));
        }
    }
    for (line, pieces) in &program.code.given_lines {
        let filled = pieces
            .iter()
            .map(|piece| setup.given(piece).map_or_else(|| piece.clone(), |value| subject.show(&value)));
        subject.filled_lines.push((*line, filled.collect()));
    }
    subject
}

impl Described {
    fn setup(&self) -> &Setup {
        &self.shared.survey.setup
    }

    fn function(&self, index: usize) -> &Function {
        &self.setup().program.code.functions[index]
    }

    fn variable(&self, name: &Name, value: Value) -> Variable {
        let peg = value.as_str().and_then(|text| self.setup().peg_named(text));
        Variable { name: name.clone(), value, peg, is_implied: false, is_rest: false, is_named: false }
    }

    /// What a variable holds, for the frame at `place`. `None` if it has no value.
    fn value_at(&self, place: usize, variable: Place) -> Option<runtime::Value> {
        let value = match variable {
            Place::Slot(slot) => self.state.values[self.state.frames[place].slots + slot],
            Place::Global(index) => self.state.globals[index],
        };
        let value = if let Object::Cell(inner) = self.state.heap.object(value) { *inner } else { value };
        Some(value).filter(|&value| value != runtime::Value::Unset)
    }

    fn cached_call(&self, function: &Function) -> CachedCall {
        let heap = &self.state.heap;
        let named = function.slots.iter().zip(&self.state.recalled);
        let arguments = named.map(|(slot, &value)| self.variable(&slot.name, heap.snapshot(value))).collect();
        CachedCall { name: function.name.clone(), arguments, result: heap.snapshot(self.state.peek(0)) }
    }

    fn change(&self, index: usize) -> Change {
        let point = &self.function(self.state.top().function).changes[index];
        let mut variables = Vec::new();
        for Reference { name, place } in &point.variables {
            if let Some(value) = self.value_at(self.state.frames.len() - 1, *place) {
                variables.push(self.variable(name, self.state.heap.snapshot(value)));
            }
        }
        Change { code: point.code.clone(), variables }
    }
}

impl Moment for Described {
    fn event(&self) -> Event {
        let state = &self.state;
        match &state.happened {
            Happened::Nothing | Happened::End => Event::Start,
            Happened::Call => Event::Call,
            Happened::Cached(function) => Event::Cached(Rc::new(self.cached_call(self.function(*function)))),
            Happened::Test(holds) => Event::Test(*holds),
            Happened::Move(moved) => Event::Move(*moved),
            Happened::Print => {
                let line = state.printed.strip_suffix('\n');
                Event::Print(Printed {
                    text: line.unwrap_or(&state.printed).into(),
                    ends_line: line.is_some(),
                })
            }
            Happened::Return => Event::Return(state.heap.snapshot(state.peek(0))),
            Happened::Change(index) => Event::Change(Rc::new(self.change(*index))),
            Happened::Fault(fault) => Event::Fault((**fault).clone()),
        }
    }

    fn counts(&self) -> Counts {
        self.state.counts
    }

    fn position(&self) -> Position {
        self.state.position
    }

    fn depth(&self) -> usize {
        self.state.depth()
    }

    fn actor_depth(&self) -> usize {
        self.state.top().depth
    }

    fn frame(&self, depth: usize) -> Frame {
        self.describe_frame(self.state.place_of(depth))
    }

    fn line(&self, depth: usize) -> usize {
        self.line_of(self.state.place_of(depth))
    }

    fn call_note(&self, depth: usize) -> Option<String> {
        self.note_on_call(self.state.place_of(depth))
    }

    fn line_note(&self, depth: usize) -> Option<String> {
        self.note_on_line(self.state.place_of(depth))
    }

    fn is_base_case(&self, depth: usize) -> bool {
        self.never_recurses(self.state.place_of(depth))
    }
}
