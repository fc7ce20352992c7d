//! Says what a call of the student's should do, by asking the reference or looking among the tests.

use std::cell::Cell;

use super::shape::size;
use crate::judging::attempt::{Attempt, TestRun};
use crate::judging::compare::{Wanted, are_same};
use crate::judging::runs;
use crate::judging::task::Reference;
use crate::machine::call_tree::{Call, CallTree, End};
use crate::program::Function;
use crate::run::{DataKind, Value};

const WORK_OF_A_QUESTION: u64 = 300_000;
const WORK_OF_ALL_QUESTIONS: u64 = 10_000_000;
/// Loading its arguments, and copying the reference's state.
const LEAST_WORK_OF_A_QUESTION: u64 = 10_000;

pub struct Oracle<'a> {
    attempt: &'a Attempt<'a>,
    run: &'a TestRun,
    work_left: Cell<u64>,
}

#[derive(Clone)]
pub struct Answer {
    pub wanted: Wanted,
    /// How the reference gets there, if it is recursive.
    pub way: Option<Way>,
}

#[derive(Clone)]
pub struct Way {
    pub function: usize,
    /// The arguments of its smaller calls.
    pub smaller: Vec<Vec<Value>>,
    pub has_same_parameters: bool,
    pub changes_arguments: bool,
}

impl<'a> Oracle<'a> {
    pub fn new(attempt: &'a Attempt, run: &'a TestRun) -> Self {
        Self { attempt, run, work_left: Cell::new(WORK_OF_ALL_QUESTIONS) }
    }

    pub fn answer(&self, tree: &CallTree, call: &Call) -> Option<Answer> {
        match &self.attempt.task.reference {
            Some(reference) => self.ask(reference, tree, call),
            None => self.look_among_tests(call),
        }
    }

    fn look_among_tests(&self, call: &Call) -> Option<Answer> {
        let is_it = |run: &&TestRun| {
            self.attempt.task.tests[run.test].callees[0].name == call.name
                && self.attempt.task.tests[run.test].is_one_call
                && runs::outermost_call(&run.tree)
                    .is_some_and(|own| are_same(&own.arguments, &call.arguments))
        };
        let wanted = self.attempt.runs.iter().find(is_it)?.wanted.clone()?;
        Some(Answer { wanted, way: None })
    }

    fn ask(&self, reference: &Reference, tree: &CallTree, call: &Call) -> Option<Answer> {
        let own = self.run.before.function(call.function);
        let parts = &reference.tester.parts;
        let functions = &parts.program.code.functions;
        let index = (parts.first_own_function..functions.len())
            .rfind(|&it| functions[it].full_name == own.full_name)?;
        let first = tree.calls.iter().find(|first| first.function == call.function)?;
        let shared =
            shared_parameters(own, &functions[index], first, call, &reference.runs[self.run.test], index)?;

        if !is_in_its_range(reference, index, &call.arguments[..shared]) {
            return None;
        }
        let work_left = self.work_left.get().checked_sub(LEAST_WORK_OF_A_QUESTION)?;
        let run =
            reference.tester.clone().call(&own.full_name, &call.arguments[..shared], WORK_OF_A_QUESTION)?;
        self.work_left.set(work_left.saturating_sub(run.work));
        let (End::Value(value), Some(made)) = (&run.end, run.calls.first()) else { return None };
        let changes_arguments = runs::changes_arguments(made);
        let wanted = match &reference.wanted[self.run.test] {
            _ if *value != Value::None => Wanted::Value(value.clone()),
            Wanted::Effects { printed, .. } => {
                runs::effects(&run, &reference.tester, printed.is_some(), true)
            }
            _ if changes_arguments || call.is_dropped => runs::effects(&run, &reference.tester, false, true),
            _ => Wanted::Value(Value::None),
        };
        let has_same_parameters = call.arguments[shared..].iter().all(is_memo);
        let is_recursive = reference.runs.iter().any(|run| run.recursive.contains(&index));
        let smaller =
            made.callees().map(|callee| &run.calls[callee]).filter(|callee| callee.function == index);
        let smaller = smaller.map(|callee| callee.arguments[..shared].to_vec()).collect();
        Some(Answer {
            wanted,
            way: is_recursive.then_some(Way {
                function: index,
                smaller,
                has_same_parameters,
                changes_arguments,
            }),
        })
    }
}

/// How many of a call's arguments the reference's function takes in the same sense. `first` is the first call of its function.
///
/// `None` if it cannot be trusted with the call: one name may stand for two helpers, and a further parameter may gather an answer.
fn shared_parameters(
    own: &Function,
    model: &Function,
    first: &Call,
    call: &Call,
    model_run: &CallTree,
    index: usize,
) -> Option<usize> {
    let is_plain = |function: &Function| function.parameters.count == function.parameters.positional;
    let model_first = model_run.calls.iter().find(|made| made.function == index)?;
    let mut shared = own.parameters.count.min(model.parameters.count);
    if own.parameters.has_defaults && model.parameters.has_defaults {
        while shared > 1 && own.slots[shared - 1].name != model.slots[shared - 1].name {
            shared -= 1;
        }
    }
    if model.parameters.has_defaults && call.arguments[..shared].last().is_some_and(is_memo) {
        shared -= 1;
    }
    let mut further = call.arguments[shared..].iter().zip(&first.arguments[shared..]);
    let is_trusted = is_plain(own)
        && is_plain(model)
        && are_same(&first.arguments[..shared], &model_first.arguments[..shared])
        && further.all(|(now, at_first)| is_memo(now) || now == at_first);
    is_trusted.then_some(shared)
}

fn is_memo(value: &Value) -> bool {
    matches!(value, Value::Data(data) if data.kind == DataKind::Map)
}

/// Below the smallest problem that it meets itself, the reference may give any answer.
fn is_in_its_range(reference: &Reference, function: usize, arguments: &[Value]) -> bool {
    arguments.iter().enumerate().all(|(index, own)| {
        let calls = reference.runs.iter().flat_map(|run| &run.calls).filter(|call| call.function == function);
        let mut met = calls.map(|call| &call.arguments[index]);
        met.any(|met| std::mem::discriminant(met) == std::mem::discriminant(own) && size(met) <= size(own))
    })
}
