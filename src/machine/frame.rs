//! A frame: everything that one call must remember until it returns.

use std::rc::Rc;

use crate::program::{Action, Function, Name, Statement, Value};
use crate::puzzle::Position;
use crate::run::{Counts, Outlook};

#[derive(Clone, Debug)]
pub struct StackFrame {
    pub function: Rc<Function>,
    pub arguments: Vec<Value>,
    /// The variables that this call has assigned. No other frame can see them.
    pub assigned: Vec<(Name, Value)>,
    /// The statement that it is at. A caller stays on its call until that returns.
    pub at: usize,
    /// The calls that this statement has made so far, by their place in it, with the
    /// result of each that has come back.
    pub calls: Vec<(usize, Option<Value>)>,
    /// Each `if` that it has tested, and how that came out.
    pub tests: Vec<(usize, bool)>,
    /// The functions that it has called, by their lines.
    pub has_called: Vec<usize>,
    /// The counts and the pegs just after the call was made.
    pub began: Counts,
    pub found: Position,
}

impl StackFrame {
    pub fn new(function: Rc<Function>, arguments: Vec<Value>, began: Counts, found: Position) -> Self {
        Self {
            function,
            arguments,
            assigned: Vec::new(),
            at: 0,
            calls: Vec::new(),
            tests: Vec::new(),
            has_called: Vec::new(),
            began,
            found,
        }
    }

    pub fn statement(&self) -> &Statement {
        &self.function.body[self.at]
    }

    pub fn go_to(&mut self, statement: usize) {
        self.at = statement;
        self.calls.clear();
    }

    pub fn named_arguments(&self) -> impl Iterator<Item = (&Name, &Value)> {
        self.function.parameters.iter().zip(&self.arguments)
    }

    pub fn variable(&self, wanted: &str) -> Option<Value> {
        let assigned = self.assigned.iter().map(|(name, value)| (name, value));
        assigned
            .chain(self.named_arguments())
            .find(|(name, _)| &***name == wanted)
            .map(|(_, value)| value.clone())
    }

    pub fn assign(&mut self, name: &Name, value: Value) {
        match self.assigned.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value,
            None => self.assigned.push((name.clone(), value)),
        }
    }

    pub fn result_of(&self, site: usize) -> Option<Value> {
        self.calls.iter().find(|(made_at, _)| *made_at == site)?.1.clone()
    }

    /// Takes the result of the call that this frame is waiting for.
    pub fn receive(&mut self, value: Value) {
        if let Some((_, result)) = self.calls.last_mut() {
            *result = Some(value);
        }
    }

    /// Looks ahead as far as the next `if` or `return`.
    pub fn outlook(&self) -> Outlook {
        let body = &self.function.body;
        let mut remaining = Outlook::default();
        let mut next = match (&self.statement().action, self.tests.last()) {
            (Action::Return(_), _) => return remaining,
            (Action::Test { otherwise, .. }, Some(&(at, false))) if at == self.at => *otherwise,
            _ => self.at + 1,
        };
        while let Some(statement) = body.get(next) {
            match statement.action {
                Action::Jump(target) => next = target,
                Action::Return(None) => break,
                _ => {
                    remaining.next_line.get_or_insert(statement.line);
                    remaining.phases.extend(statement.phase());
                    if !matches!(statement.action, Action::Evaluate(_) | Action::Assign(..)) {
                        break;
                    }
                    next += 1;
                }
            }
        }
        remaining
    }
}
