//! What a frame has tested, what its present statement is doing, and what it has left to do.

use super::Described;
use super::frames::Holes;
use crate::machine::frame::Purpose;
use crate::machine::state::Happened;
use crate::program::{Action, Clause, Dialect, Expr, Function, Op, Piece, Place};
use crate::run::{self, DataKind, Name, Outlook, Test};
use crate::runtime::Value;

impl Described {
    fn has_returned(&self, place: usize) -> bool {
        place + 1 == self.state.frames.len() && self.state.happened == Happened::Return
    }

    /// Where the top level is shown before anything has run.
    pub(super) fn first_op_that_runs(&self, function: &Function) -> usize {
        let first = function.origins.iter().position(|origin| {
            let statement = &function.statements[origin.statement];
            !matches!(statement.action, Action::Define)
                && statement.line >= self.setup().program.code.opening_line
        });
        first.unwrap_or(0)
    }

    pub(super) fn tests(&self, place: usize) -> Vec<Test> {
        let (frames, tests) = (&self.state.frames, &self.state.tests);
        let own = frames[place].tests..frames.get(place + 1).map_or(tests.len(), |above| above.tests);
        let mut described = Vec::new();
        for tested in &tests[own] {
            let statement = &self.function(frames[place].function).statements[tested.statement];
            let Action::Test(condition) = &statement.action else { continue };
            let is_now = matches!(self.state.happened, Happened::Test(_))
                && tests.last().is_some_and(|last| std::ptr::eq(last, tested));
            described.push(Test {
                line: statement.line,
                condition: condition.text.clone(),
                holds: tested.holds,
                names: condition.names.clone(),
                lookups: if is_now { self.lookups(place, &condition.clauses) } else { Vec::new() },
                // Only a fault is explained by it.
                gap: if self.state.is_over() { self.gap(place, &condition.sides) } else { None },
            });
        }
        described
    }

    fn lookups(&self, place: usize, clauses: &[Clause]) -> Vec<(Name, run::Value)> {
        let holes = &mut Holes { moment: self, place, arguments: None };
        let mut found: Vec<(Name, run::Value)> = Vec::new();
        for clause in clauses {
            let Ok(whole) = clause.whole.evaluate(holes) else { break };
            for (text, lookup) in &clause.lookups {
                if let Ok(value) = lookup.evaluate(holes)
                    && found.iter().all(|(known, _)| known != text)
                {
                    found.push((text.clone(), value));
                }
            }
            if whole.is_true() == clause.ends_test_if {
                break;
            }
        }
        found
    }

    /// How far apart two numbers are, or how far one value is from being zero or empty.
    fn gap(&self, place: usize, sides: &[Expr]) -> Option<u128> {
        let holes = &mut Holes { moment: self, place, arguments: None };
        let values: Option<Vec<run::Value>> = sides.iter().map(|side| side.evaluate(holes).ok()).collect();
        match values?.as_slice() {
            [run::Value::Int(number)] => Some(number.unsigned_abs()),
            [run::Value::Str(text)] => Some(text.len() as u128),
            [run::Value::Str(text), run::Value::Str(other)] if other.is_empty() => Some(text.len() as u128),
            [run::Value::Data(data)] if data.kind != DataKind::Object => Some(data.length as u128),
            [run::Value::Data(data), run::Value::Data(other)]
                if data.kind == other.kind && other.length == 0 =>
            {
                Some(data.length as u128)
            }
            [left, right] => Some(left.as_int()?.abs_diff(right.as_int()?)),
            _ => None,
        }
    }

    /// A note explains only the first thing that its statement does.
    pub(super) fn has_moved_on(&self, place: usize) -> bool {
        let frame = &self.state.frames[place];
        let origins = &self.function(frame.function).origins;
        let statement = origins[self.shown_op(place)].statement;
        let calls = frame.calls;
        let earlier = if self.has_returned(place) {
            calls.latest
        } else {
            calls.previous.filter(|_| calls.previous < calls.latest)
        };
        earlier.is_some_and(|op| origins[op as usize].statement == statement)
    }

    pub fn working(&self, place: usize) -> Option<String> {
        let function = self.function(self.state.frames[place].function);
        match &function.statement_at(self.shown_op(place)).action {
            Action::Return(pieces) if !pieces.is_empty() => Some(self.with_values(place, pieces)),
            _ => None,
        }
    }

    fn with_values(&self, place: usize, pieces: &[Piece]) -> String {
        let mut text = String::new();
        for piece in pieces {
            text += &match piece {
                Piece::Text(text) => text.clone(),
                Piece::Variable(variable) => match self.value_at(place, variable.place) {
                    Some(value) => self.written(value),
                    None => variable.name.to_string(),
                },
                Piece::Call { slot, pieces } => match self.result_in(place, *slot) {
                    Some(result) => self.written(result),
                    None if self.has_returned(place) => self.with_values(place, pieces),
                    None => "?".into(),
                },
                Piece::Part { slot, text, pieces } => match self.value_at(place, Place::Slot(*slot)) {
                    _ if self.is_spelt_out(place, pieces) => self.with_values(place, pieces),
                    Some(value) => self.written(value),
                    None => text.clone(),
                },
            };
        }
        text
    }

    /// The result of a call in a `return`, even if it has only just come back.
    fn result_in(&self, place: usize, slot: usize) -> Option<Value> {
        let (state, frame) = (&self.state, &self.state.frames[place]);
        let is_awaited = self.function(frame.function).ops.get(frame.at + 1) == Some(&Op::Remember(slot));
        let is_plain_result = matches!(state.top().purpose, Purpose::Result | Purpose::Remember);
        if is_awaited && self.has_returned(place + 1) && is_plain_result {
            return Some(state.peek(0));
        }
        self.value_at(place, Place::Slot(slot))
    }

    /// Lesson code shows `"abc"[0]` and `abs(-2)` in full, where its own numbers and texts are all it takes.
    fn is_spelt_out(&self, place: usize, pieces: &[Piece]) -> bool {
        self.setup().program.code.dialect == Dialect::Lesson
            && pieces.len() > 2
            && pieces.iter().all(|piece| match piece {
                Piece::Variable(variable) => {
                    matches!(variable.place, Place::Slot(_))
                        && self
                            .value_at(place, variable.place)
                            .is_some_and(|value| self.state.heap.is_plain(value))
                }
                _ => true,
            })
    }

    fn written(&self, value: Value) -> String {
        self.state.heap.snapshot(value).shortened()
    }

    /// Looks ahead as far as the next `if`, loop or `return`.
    pub(super) fn outlook(&self, place: usize) -> Outlook {
        let frame = &self.state.frames[place];
        let (function, op) = (self.function(frame.function), self.shown_op(place));
        let statement = function.statement_at(op);
        let mut outlook = Outlook::default();
        let mut next = match statement.action {
            Action::Return(_) => return outlook,
            _ if op < frame.at && matches!(function.ops[op], Op::Tested(_)) => frame.at,
            _ => statement.end,
        };
        loop {
            let statement = function.statement_at(next);
            next = match (function.ops[next], &statement.action) {
                (Op::Jump(target), _) if target > next => target,
                (_, Action::Return(pieces)) if pieces.is_empty() => return outlook,
                (_, action) => {
                    outlook.next_line.get_or_insert(statement.line);
                    outlook.phases.extend(statement.phase());
                    if !matches!(action, Action::Define | Action::Plain) || statement.end <= next {
                        return outlook;
                    }
                    statement.end
                }
            };
        }
    }
}
