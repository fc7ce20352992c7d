//! Walks a short run once, to make its [`Annotations`].

use rustc_hash::FxHashMap;

use super::{
    Annotations, Change, ChangeKey, DataKind, Event, Frame, Moment, Repeat, Run, Value, Variable, Wishes,
};

/// A longer run is not studied: nobody reads it through. Nor is one with more than so many parts in its values.
const MAX_EVENTS: u128 = 20_000;
const MAX_PARTS: usize = 500_000;

/// Does nothing to a run that has been studied already. Hanoi's calls all repeat, so a puzzle is left bare.
pub fn study(run: &dyn Run, wishes: Wishes) {
    run.subject().annotations.get_or_init(|| {
        let is_worth_it =
            run.subject().puzzle.is_none() && run.is_brief() && run.end().counts().events() <= MAX_EVENTS;
        let found = if is_worth_it { Study::default().walk(&mut *run.copy()) } else { None };
        Annotations { wishes, ..found.unwrap_or(Annotations { has_data: true, ..Annotations::default() }) }
    });
}

#[derive(Default)]
struct Study {
    found: Annotations,
    parts: usize,
    open: Vec<OpenCall>,
    earlier: FxHashMap<CallKey, FirstCall>,
    /// What each piece of data held when it was last seen.
    latest: FxHashMap<usize, Value>,
    /// The repeats of every function, recursive or not.
    repeats: Vec<(usize, u128, Repeat)>,
}

/// A function and its arguments.
type CallKey = (usize, Vec<String>);

struct FirstCall {
    times: usize,
    /// Its result, if it had to recurse for it.
    worked_out: Option<Value>,
}

struct OpenCall {
    key: CallKey,
    arguments: Vec<Variable>,
    event: u128,
    time: usize,
    has_recursed: bool,
    /// Its changes that may yet be taken back, the latest last.
    changes: Vec<MadeChange>,
}

struct MadeChange {
    identity: usize,
    before: Value,
    calls_so_far: u128,
    key: ChangeKey,
}

impl Study {
    fn walk(mut self, run: &mut dyn Run) -> Option<Annotations> {
        run.restart();
        while run.step_to_change() {
            let moment = run.moment();
            match moment.event() {
                Event::Call | Event::Resume => {
                    self.call(&moment.frame(moment.depth()), moment.event() == Event::Call)
                }
                Event::Return(result) => self.leave(Some(result)),
                Event::Leave(_) => self.leave(None),
                Event::Change(change) => self.change(&change, moment),
                _ => {}
            }
            self.parts += 1;
            if self.parts > MAX_PARTS {
                return None;
            }
        }
        self.found.has_data |= !run.end().frame(0).assigned.is_empty();
        for (function, event, repeat) in self.repeats {
            if self.found.steady.contains_key(&function) {
                self.found.repeats.insert(event, repeat);
            }
        }
        Some(self.found)
    }

    fn call(&mut self, frame: &Frame, is_new: bool) {
        let key = (frame.function, frame.arguments.iter().map(|argument| key_of(&argument.value)).collect());
        if let Some(outer) = self.open.iter_mut().rfind(|outer| outer.key.0 == frame.function) {
            outer.has_recursed = true;
            let steady = self.found.steady.entry(frame.function).or_insert(vec![true; frame.arguments.len()]);
            for (is_steady, (own, outer)) in
                steady.iter_mut().zip(frame.arguments.iter().zip(&outer.arguments))
            {
                *is_steady &= own.value.is_handed_on_as(&outer.value);
            }
        }
        for argument in &frame.arguments {
            self.see(argument);
            self.found.has_data |= has_shape(&argument.value) || self.is_shared_with_caller(&argument.value);
        }
        let first = self.earlier.entry(key.clone()).or_insert(FirstCall { times: 0, worked_out: None });
        first.times += usize::from(is_new);
        let time = if is_new { first.times } else { 0 };
        self.open.push(OpenCall {
            key,
            arguments: frame.arguments.clone(),
            event: frame.began.events(),
            time,
            has_recursed: false,
            changes: Vec::new(),
        });
    }

    fn is_shared_with_caller(&self, value: &Value) -> bool {
        let (Value::Data(data), Some(caller)) = (value, self.open.last()) else { return false };
        caller
            .arguments
            .iter()
            .any(|own| matches!(&own.value, Value::Data(other) if other.identity == data.identity))
    }

    fn leave(&mut self, result: Option<Value>) {
        let Some(call) = self.open.pop() else { return };
        let Some(first) = self.earlier.get_mut(&call.key) else { return };
        let result = result.filter(|result| *result != Value::None);
        if call.time == 1 && call.has_recursed {
            first.worked_out = result;
        } else if call.time > 1 && !call.arguments.is_empty() {
            let is_the_same = |(before, now): (&Value, &Value)| before.to_string() == now.to_string();
            let is_remembered =
                !call.has_recursed && first.worked_out.as_ref().zip(result.as_ref()).is_some_and(is_the_same);
            self.repeats.push((call.key.0, call.event, Repeat { time: call.time, is_remembered }));
        }
    }

    fn change(&mut self, change: &Change, moment: &dyn Moment) {
        let (key, calls_so_far) = (ChangeKey::of(moment.counts().events(), change), moment.counts().calls());
        for variable in &change.variables {
            let (Some(before), Value::Data(data), Some(call)) =
                (self.see(variable), &variable.value, self.open.last_mut())
            else {
                continue;
            };
            if before == variable.value {
                continue;
            }
            let was_given = call.arguments.iter().any(|argument| argument.value.holds(data.identity));
            if was_given || moment.frame(moment.depth()).variable(&variable.name).is_none() {
                self.found.lasting.entry(key).or_insert(false);
            }
            let is_undone =
                |made: &MadeChange| made.identity == data.identity && made.before == variable.value;
            match call.changes.iter().rposition(is_undone) {
                Some(index) if call.changes[index].calls_so_far < calls_so_far => {
                    self.found.lasting.entry(call.changes.remove(index).key).or_insert(false);
                    self.found.lasting.insert(key, true);
                }
                _ => call.changes.push(MadeChange { identity: data.identity, before, calls_so_far, key }),
            }
            self.parts += call.changes.len();
        }
    }

    /// Notes what a variable's data holds now, and gives what it held before.
    fn see(&mut self, variable: &Variable) -> Option<Value> {
        self.parts += variable.value.parts();
        let Value::Data(data) = &variable.value else { return None };
        self.latest.insert(data.identity, variable.value.clone())
    }
}

/// A dictionary that is handed on is most often a memo, which grows while the question stays the same.
fn key_of(argument: &Value) -> String {
    match argument {
        Value::Data(data) if data.kind == DataKind::Map || !data.is_whole => format!("#{}", data.identity),
        other => other.quoted(),
    }
}

fn has_shape(value: &Value) -> bool {
    matches!(value, Value::Data(data) if data.kind == DataKind::Object || data.as_grid().is_some())
}
