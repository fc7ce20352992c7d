//! The frames of a recording after some of its entries.

use std::rc::Rc;

use super::context::Context;
use super::log::{Bindings, Entry, Logged, LoggedTest, error_text};
use super::steps::{RecordedEvent, What};
use crate::puzzle::{Illegal, Position, Rule, StatedMove};
use crate::run::{
    CachedCall, CallKind, Change, Counts, Departure, Event, Fault, Frame, Moment, Test, Variable,
};

#[derive(Clone)]
pub struct Replayed {
    context: Rc<Context>,
    /// How many entries have happened.
    applied: usize,
    /// `None` where the last entry is the event.
    event: Option<Event>,
    counts: Counts,
    position: Position,
    /// The calls on the stack, and the one that left it last.
    stack: Vec<usize>,
    left: Option<usize>,
    top_level: Activity,
    /// For every call so far, since one that has paused may come back.
    calls: Vec<Activity>,
}

/// What a frame has done so far.
#[derive(Clone, Default)]
struct Activity {
    line: usize,
    line_entry: Option<usize>,
    assigned: Bindings,
    tests: Vec<Test>,
    began: Counts,
    found: Position,
}

impl Replayed {
    pub fn start(context: &Rc<Context>) -> Self {
        Self {
            context: context.clone(),
            applied: 0,
            event: Some(Event::Start),
            counts: Counts::default(),
            position: context.towers.first().map(|(_, tower)| *tower).unwrap_or_default(),
            stack: Vec::new(),
            left: None,
            top_level: Activity::default(),
            calls: Vec::new(),
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.event, Some(Event::Fault(_)))
    }

    pub fn take(&mut self, step: &RecordedEvent) {
        self.apply_until(step.entry + usize::from(!matches!(step.what, What::Fault(..))));
        self.event = match &step.what {
            What::Entry => None,
            What::Print(printed) => Some(Event::Print(printed.clone())),
            What::Move { stated, is_underneath } => Some(self.move_disk(*stated, *is_underneath)),
            What::Fault(fault, line) => {
                let running = self.activity_mut(self.stack.last().copied());
                running.line = line.unwrap_or(running.line);
                Some(Event::Fault(fault.clone()))
            }
        };
        let event = self.event();
        self.counts.add_event(event.counter());
        if event.opens_frame() {
            let (began, found) = (self.counts, self.position);
            let opened = self.activity_mut(self.stack.last().copied());
            (opened.began, opened.found) = (began, found);
        }
    }

    fn apply_until(&mut self, until: usize) {
        let context = self.context.clone();
        while self.applied < until {
            if let Some((_, tower)) = context.towers.iter().find(|(entry, _)| *entry == self.applied) {
                self.position = *tower;
            }
            self.apply(&context.history.entries[self.applied]);
            self.applied += 1;
        }
    }

    /// Goes to the next assignment or change to data, if there is one before this entry.
    pub fn take_change(&mut self, until: usize) -> bool {
        let history = self.context.history.clone();
        let Some(entries) = history.next_change(self.applied..until) else { return false };
        self.apply_until(entries.end);
        let mut in_sight: Vec<Variable> = self.frame(self.depth()).variables().into_iter().cloned().collect();
        if self.depth() > 0 {
            in_sight.extend(self.frame(0).assigned);
        }
        let mut variables: Vec<Variable> = Vec::new();
        for entry in entries.clone().filter(|&entry| history.is_a_change(entry)) {
            let touched = in_sight.iter().filter(|variable| match &history.entries[entry] {
                Entry::Set { variables, .. } => variables.iter().any(|(name, _)| *name == variable.name),
                Entry::Data(contents) => variable.value.holds(contents.id),
                _ => false,
            });
            for variable in touched {
                if !variables.iter().any(|known| {
                    known.name == variable.name
                        || known.value.is_handed_on_as(&variable.value) && variable.value.parts() > 1
                }) {
                    variables.push(variable.clone());
                }
            }
        }
        let code = history.source_line(history.places[entries.start].line).trim().into();
        self.event = Some(Event::Change(Rc::new(Change { code, variables })));
        true
    }

    fn move_disk(&mut self, stated: StatedMove, is_underneath: bool) -> Event {
        let named = StatedMove { disk: stated.disk.or(self.position.top(stated.from)), ..stated };
        match self.position.judge(stated, Rule::Classic) {
            _ if is_underneath => Event::Fault(Fault::Illegal(named, Illegal::Underneath(stated.to))),
            Ok(moved) => {
                self.position = self.position.with(moved.disk, moved.to);
                Event::Move(moved)
            }
            Err(why) => Event::Fault(Fault::Illegal(named, why)),
        }
    }

    fn activity_mut(&mut self, call: Option<usize>) -> &mut Activity {
        call.and_then(|call| self.calls.get_mut(call)).unwrap_or(&mut self.top_level)
    }

    fn apply(&mut self, entry: &Entry) {
        let (index, running) = (self.applied, self.stack.last().copied());
        match entry {
            Entry::Line { line } => {
                let activity = self.activity_mut(running);
                (activity.line, activity.line_entry) = (*line, Some(index));
            }
            Entry::Set { variables, global, call, gone } => {
                let assigned = &mut self.activity_mut(call.or(running).filter(|_| !global)).assigned;
                assigned.retain(|(name, _)| !gone.contains(name));
                for (name, value) in variables {
                    match assigned.iter_mut().find(|(known, _)| known == name) {
                        Some((_, old)) => *old = value.clone(),
                        None => assigned.push((name.clone(), value.clone())),
                    }
                }
            }
            Entry::Test(logged) => {
                let test = self.test(logged, running);
                let activity = self.activity_mut(running);
                activity.line = test.line;
                activity.tests.retain(|earlier| earlier.line != test.line);
                activity.tests.push(test);
            }
            Entry::Call { function, .. } => {
                self.stack.push(self.calls.len());
                self.calls.push(Activity {
                    line: self.context.history.functions[*function].line,
                    ..Activity::default()
                });
            }
            Entry::Resume { call } => self.stack.push(*call),
            Entry::Return { .. } | Entry::Raise { .. } | Entry::Yield { .. } | Entry::Pause => {
                self.left = self.stack.pop()
            }
            _ => {}
        }
    }

    fn test(&self, logged: &LoggedTest, call: Option<usize>) -> Test {
        let number = call.and_then(|call| {
            let mut variables = self.calls[call].assigned.iter().chain(self.context.history.arguments(call));
            match variables.find(|(name, _)| logged.names.contains(name))? {
                (_, Logged::Number(number)) => Some(*number),
                _ => None,
            }
        });
        Test {
            lookups: Vec::new(),
            line: logged.line,
            condition: logged.condition.clone(),
            holds: logged.holds,
            names: logged.names.clone(),
            gap: number.zip(logged.against).map(|(number, against)| number.abs_diff(against).into()),
        }
    }

    /// Of the call on top.
    pub fn is_given_a_peg(&self) -> bool {
        self.frame(self.depth()).has_pegs()
    }

    /// The last entry that has happened.
    pub fn now(&self) -> usize {
        self.applied.saturating_sub(1)
    }

    fn call_at(&self, depth: usize) -> Option<usize> {
        self.stack.get(depth.checked_sub(1)?).copied().or(self.left)
    }

    fn kind_of(&self, call: usize) -> CallKind {
        let history = &self.context.history;
        let function = &history.functions[history.calls[call].function];
        match history.entries[history.calls[call].entries.start] {
            Entry::Call { thread: true, .. } => CallKind::Thread,
            _ if function.generator => CallKind::Generator,
            _ if function.constructor => CallKind::Constructor,
            Entry::Call { alone: true, .. } => CallKind::Lone,
            _ => CallKind::Valued,
        }
    }
}

impl Moment for Replayed {
    fn event(&self) -> Event {
        if let Some(event) = &self.event {
            return event.clone();
        }
        let history = &self.context.history;
        let value = |logged| history.value(logged, self.now());
        match &history.entries[self.now()] {
            Entry::Call { .. } => Event::Call,
            Entry::Resume { .. } => Event::Resume,
            Entry::Cached { function, arguments, value: result } => Event::Cached(Rc::new(CachedCall {
                name: history.functions[*function].name.clone(),
                arguments: self.context.arguments(*function, arguments, self.now()),
                result: value(result),
            })),
            Entry::Test(test) => Event::Test(test.holds),
            Entry::Return { value: result, .. } => Event::Return(history.result(result, self.now())),
            Entry::Yield { value: given } => Event::Leave(Departure::Yield(value(given))),
            Entry::Raise { error, message } => Event::Leave(Departure::Raise(error_text(error, message))),
            _ => Event::Leave(Departure::Pause),
        }
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn position(&self) -> Position {
        self.position
    }

    fn depth(&self) -> usize {
        self.stack.len()
    }

    fn frame(&self, depth: usize) -> Frame {
        let (context, history, call) = (&self.context, &self.context.history, self.call_at(depth));
        let activity = call.map_or(&self.top_level, |call| &self.calls[call]);
        let mut frame = Frame {
            assigned: activity
                .assigned
                .iter()
                .map(|held| context.variable(None, None, held, self.now()))
                .collect(),
            line: activity.line,
            began: activity.began,
            found: activity.found,
            tests: activity.tests.clone(),
            outlook: activity.line_entry.and_then(|entry| context.outlook(entry)),
            ..Frame::default()
        };
        let Some(call) = call else { return frame };
        let (function, given) = (&history.functions[history.calls[call].function], history.arguments(call));
        frame.arguments = context.arguments(function.id, given, history.calls[call].entries.start);
        // Only data can change with no assignment.
        if given.iter().any(|(_, value)| matches!(value, Logged::Data { .. })) {
            for (now, then) in
                context.arguments(function.id, given, self.now()).into_iter().zip(&frame.arguments)
            {
                if now != *then
                    && now.peg.is_none()
                    && !frame.assigned.iter().any(|held| held.name == now.name)
                {
                    frame.assigned.push(now);
                }
            }
        }
        if let (Entry::Return { working, .. }, true) = (&history.entries[self.now()], depth > self.depth()) {
            frame.working = working.clone();
        }
        Frame {
            function: function.id,
            name: function.name.clone(),
            defined_at: function.line,
            can_have_chosen: function.first_choice.is_some_and(|line| line <= activity.line),
            kind: self.kind_of(call),
            ..frame
        }
    }

    fn is_base_case(&self, depth: usize) -> bool {
        self.call_at(depth).is_some_and(|call| self.context.history.is_base_case(call))
    }
}
