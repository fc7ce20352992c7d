//! Tells views what the machine holds.

use super::{Setup, StackFrame, State, execute};
use crate::program::{Action, Expr, Function, Note, Program};
use crate::puzzle::Position;
use crate::run::{CallKind, Counts, Event, Frame, Moment, Name, Subject, Test, Value, Variable};

/// A call that has not returned after this many events is not claimed to be a base case.
const MAX_EVENTS_AHEAD: usize = 1000;

pub fn subject(setup: &Setup) -> Subject {
    let program = &setup.program;
    let mut subject = Subject {
        listing: program.listing.clone(),
        legend: program.legend.clone(),
        puzzle: program.is_puzzle.then(|| setup.puzzle.clone()),
        ..Subject::default()
    };
    for statement in program.functions.iter().flat_map(|function| &function.body) {
        if let Some(phase) = statement.phase() {
            subject.phases.push((statement.line, phase));
        }
    }
    for statement in &program.main.body {
        let Action::Evaluate(call) = &statement.action else { continue };
        let given = |name: &str| setup.given(name).map(|value| Value::Other(subject.show(&value).into()));
        let filled = call.with_values(&given, &|_| None);
        if filled != call.text() {
            subject.filled_lines.push((statement.line, filled));
        }
    }
    subject
}

impl State {
    fn frame_at(&self, depth: usize) -> &StackFrame {
        match depth.checked_sub(1) {
            None => &self.main,
            Some(index) => self.stack.get(index).or(self.returned.as_deref()).unwrap_or(&self.main),
        }
    }
}

impl Moment for State {
    fn event(&self) -> Event {
        self.event.clone()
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
        let caller = self.frame_at(depth.saturating_sub(1));
        let is_lone = matches!(&caller.statement().action, Action::Evaluate(expr) if expr.is_call())
            && caller.calls.last().map(|(site, _)| *site) == caller.statement().expression().map(Expr::site);
        let kind = if is_lone { CallKind::Lone } else { CallKind::Valued };
        Frame { kind, ..describe(&self.setup, self.frame_at(depth), depth > self.depth()) }
    }

    fn is_base_case(&self, depth: usize) -> bool {
        let (program, frame) = (&self.setup.program, self.frame_at(depth));
        let has_recursed = |frame: &StackFrame| {
            let mut called = frame.has_called.iter().filter_map(|&line| program.function_at(line));
            called.any(|function| is_recursive(program, function))
        };
        if has_recursed(frame) || !is_recursive(program, &frame.function) {
            return false;
        }
        let mut future = self.clone();
        for _ in 0..MAX_EVENTS_AHEAD {
            if future.depth() < depth {
                return !has_recursed(future.frame_at(depth));
            }
            if !execute::step(&self.setup, &mut future, &mut 0) {
                break;
            }
        }
        false
    }
}

/// Whether a function's code leads back to itself.
fn is_recursive(program: &Program, function: &Function) -> bool {
    let mut reached: Vec<&Function> = vec![function];
    let mut next = 0;
    while let Some(&caller) = reached.get(next) {
        next += 1;
        let expressions = caller.body.iter().filter_map(|statement| statement.expression());
        for callee in expressions.flat_map(Expr::names).filter_map(|name| program.function(name)) {
            if callee.line == function.line {
                return true;
            }
            if !reached.iter().any(|known| known.line == callee.line) {
                reached.push(callee);
            }
        }
    }
    false
}

fn describe(setup: &Setup, frame: &StackFrame, has_returned: bool) -> Frame {
    let (function, statement) = (&frame.function, frame.statement());
    let variable = |name: &Name, value: &Value| Variable {
        name: name.clone(),
        value: value.clone(),
        peg: setup.peg(value),
        is_implied: false,
    };
    // A note explains the first thing that its statement does.
    let has_moved_on = frame.calls.len() > usize::from(!has_returned);
    let as_called = StackFrame { assigned: Vec::new(), ..frame.clone() };
    Frame {
        function: function.line,
        name: function.name.clone(),
        defined_at: function.line,
        arguments: frame.named_arguments().map(|(name, value)| variable(name, value)).collect(),
        assigned: frame.assigned.iter().map(|(name, value)| variable(name, value)).collect(),
        line: statement.line,
        began: frame.began,
        found: frame.found,
        tests: frame.tests.iter().filter_map(|&(at, holds)| test(setup, frame, at, holds)).collect(),
        can_have_chosen: function.body[..=frame.at].iter().any(|earlier| {
            matches!(earlier.action, Action::Test { .. })
                || earlier.expression().is_some_and(Expr::has_choice)
        }),
        kind: CallKind::Valued,
        phase: statement.phase(),
        call_note: fill(setup, function.note.as_ref(), &as_called),
        line_note: fill(setup, statement.note.as_ref().filter(|_| !has_moved_on), frame),
        working: working(frame, has_returned),
        outlook: Some(frame.outlook()),
    }
}

fn fill(setup: &Setup, note: Option<&Note>, frame: &StackFrame) -> Option<String> {
    note?.text.fill(&mut setup.holes(frame)).ok()
}

fn test(setup: &Setup, frame: &StackFrame, at: usize, holds: bool) -> Option<Test> {
    let statement = &frame.function.body[at];
    let condition = statement.expression()?;
    let number = |side: &Expr| side.evaluate(&mut setup.holes(frame)).ok()?.as_int();
    Some(Test {
        line: statement.line,
        condition: condition.text().into(),
        holds,
        names: condition.names().into_iter().map(Name::from).collect(),
        gap: condition.compared().and_then(|(left, right)| Some(number(left)?.abs_diff(number(right)?))),
    })
}

fn working(frame: &StackFrame, has_returned: bool) -> Option<String> {
    let Action::Return(Some(expr)) = &frame.statement().action else { return None };
    let awaited = (!has_returned).then(|| Value::Other("?".into()));
    Some(expr.with_values(&|name| frame.variable(name), &|site| frame.result_of(site).or(awaited.clone())))
}
