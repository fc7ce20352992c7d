//! A failing run, watched closely, and the search in it for the deepest wrong call.

use std::cell::OnceCell;

use super::oracle::{Answer, Oracle, Way};
use crate::judging::attempt::{Attempt, TestRun};
use crate::judging::cause::Cause;
use crate::judging::compare::{Done, Order, Wanted};
use crate::judging::outcome::Outcome;
use crate::judging::spelling;
use crate::machine::Watch;
use crate::machine::call_tree::{Call, CallTree, End, Step};
use crate::program::Function;
use crate::run::{Name, Value};

/// A close watch is slow, so it gets the work that the test took, up to this.
const MAX_WORK_WATCHED: u64 = 5_000_000;
const WORK_OF_A_STUCK_RUN: u64 = 100_000;
/// A runaway has thousands of calls beside its stack, much like the first.
const MAX_CALLS_ASKED_ABOUT: usize = 400;

pub struct Case<'a> {
    pub attempt: &'a Attempt<'a>,
    pub run: &'a TestRun,
    pub tree: CallTree,
    /// The test's call of the function that is being tested.
    pub root: Option<usize>,
    oracle: Oracle<'a>,
    answers: Vec<OnceCell<Option<Answer>>>,
}

pub struct Finding {
    pub cause: Cause,
    pub line: Option<usize>,
    /// The call in which it shows.
    pub call: Option<usize>,
    /// Otherwise a small change that mends the code may overrule it.
    pub is_sure: bool,
}

/// A change to some data. `changed` and `stored` are identities.
pub struct Change {
    pub by: usize,
    pub line: usize,
    pub changed: usize,
    pub stored: Option<usize>,
}

impl Finding {
    pub fn sure(cause: Cause, line: Option<usize>, call: Option<usize>) -> Self {
        Self { cause, line, call, is_sure: true }
    }

    pub fn likely(cause: Cause, line: Option<usize>, call: usize) -> Self {
        Self { cause, line, call: Some(call), is_sure: false }
    }
}

impl<'a> Case<'a> {
    pub fn new(attempt: &'a Attempt, run: &'a TestRun) -> Self {
        let mut tree = run.tree.clone();
        if run.tree.work <= MAX_WORK_WATCHED {
            let entry = run.before.parts.tests[run.test].call;
            let most_work =
                if matches!(tree.end, End::Stuck(_)) { WORK_OF_A_STUCK_RUN } else { MAX_WORK_WATCHED };
            let watched = run.before.clone().run(entry, most_work, Watch::Close);
            if std::mem::discriminant(&watched.end) == std::mem::discriminant(&tree.end) {
                tree = watched;
            }
        }
        // A function may recurse in another test only.
        tree.recursive.extend(attempt.runs.iter().flat_map(|other| &other.tree.recursive));
        let answers = vec![OnceCell::new(); tree.calls.len()];
        let mut case = Self { attempt, run, tree, root: None, oracle: Oracle::new(attempt, run), answers };
        let own = case.outermost_own_calls();
        let is_bad = |&call: &usize| case.tree.calls[call].returned.is_none() || case.is_wrong(call);
        case.root = own.iter().copied().find(is_bad).or(own.last().copied());
        case
    }

    /// A test may reach the student's function through one that is given, which builds its data.
    fn outermost_own_calls(&self) -> Vec<usize> {
        let (mut own, mut call) = (Vec::new(), 0);
        while call < self.tree.calls.len() {
            if self.is_own(call) {
                own.push(call);
                call = self.under(call).end;
            } else {
                call += 1;
            }
        }
        own
    }

    pub fn call(&self, call: usize) -> &Call {
        &self.tree.calls[call]
    }

    pub fn function(&self, call: usize) -> &Function {
        self.run.before.function(self.call(call).function)
    }

    pub fn is_own(&self, call: usize) -> bool {
        self.call(call).function >= self.run.before.parts.first_own_function
    }

    pub fn is_recursive(&self, call: usize) -> bool {
        self.tree.recursive.contains(&self.call(call).function)
    }

    /// Whether its function has a call of itself, which no test need have come to.
    pub fn names_itself(&self, call: usize) -> bool {
        self.function(call).names_itself()
    }

    pub fn recursive_names(&self) -> Vec<Name> {
        self.tree.recursive.iter().map(|&function| self.run.before.function(function).name.clone()).collect()
    }

    /// Whether the test is nothing but this call.
    pub fn is_the_test(&self, call: usize) -> bool {
        let test = &self.attempt.task.tests[self.run.test];
        test.is_one_call
            && self.tree.opening_calls().next_back() == Some(call)
            && test.callees[0].name == self.call(call).name
    }

    pub fn shown(&self, call: usize) -> String {
        self.written(call, spelling::in_brief)
    }

    pub fn in_python(&self, call: usize) -> String {
        self.written(call, spelling::in_python)
    }

    fn written(&self, call: usize, write: fn(&Value) -> String) -> String {
        if self.is_the_test(call) {
            return self.attempt.task.tests[self.run.test].call.clone();
        }
        spelling::call(self.call(call), self.function(call), write)
    }

    pub fn code_at(&self, line: usize) -> &str {
        self.attempt.source.lines().nth(line.wrapping_sub(1)).unwrap_or_default().trim()
    }

    pub fn answer(&self, call: usize) -> Option<&Answer> {
        let ask = || {
            let answer = self.is_own(call).then(|| self.oracle.answer(&self.tree, self.call(call))).flatten();
            match self.run.wanted.clone().filter(|_| self.is_the_test(call)) {
                Some(wanted) => Some(Answer { wanted, way: answer.and_then(|answer| answer.way) }),
                None => answer,
            }
        };
        self.answers[call].get_or_init(ask).as_ref()
    }

    pub fn way(&self, call: usize) -> Option<&Way> {
        self.answer(call)?.way.as_ref()
    }

    pub fn wanted_value(&self, call: usize) -> Option<Value> {
        self.answer(call)?.wanted.value().cloned()
    }

    /// By what it prints and changes, since it is to return nothing.
    pub fn is_judged_by_effects(&self, call: usize) -> bool {
        self.answer(call).is_some_and(|answer| matches!(answer.wanted, Wanted::Effects { .. }))
    }

    /// `None` if it has not returned, or nobody can say.
    pub fn outcome(&self, call: usize) -> Option<Outcome> {
        let returned = self.call(call).returned.as_ref()?;
        let printed = (!self.tree.is_printed_cut).then(|| self.tree.printed_by(call));
        let done = Done { value: &returned.value, printed, arguments: &returned.arguments };
        let is_judged_as_it_is =
            self.tree.opening_calls().any(|opening| self.is_own(opening) && self.is_the_test(opening));
        Some(
            self.answer(call)?
                .wanted
                .judge(&done, if is_judged_as_it_is { Order::Counts } else { Order::Ignored }),
        )
    }

    pub fn is_wrong(&self, call: usize) -> bool {
        matches!(self.outcome(call), Some(Outcome::Failed(_)))
    }

    pub fn is_right(&self, call: usize) -> bool {
        self.outcome(call) == Some(Outcome::Passed)
    }

    pub fn are_right(&self, calls: &[usize]) -> bool {
        calls.iter().all(|&call| self.is_right(call))
    }

    /// A call and all that are under it. They lie side by side, since calls are kept as they begin.
    pub fn under(&self, call: usize) -> std::ops::Range<usize> {
        let mut last = call;
        while let Some(callee) = self.call(last).callees().last() {
            last = callee;
        }
        call..last + 1
    }

    /// The call itself, unless a call under it returned something wrong. Nothing under a right call matters.
    pub fn deepest_wrong_call(&self, root: usize) -> usize {
        let (mut wrong, mut unseen) = (root, self.under(root));
        unseen.next();
        let mut asked = 0;
        while let Some(call) = unseen.next().filter(|_| asked < MAX_CALLS_ASKED_ABOUT) {
            asked += usize::from(self.outcome(call).is_some());
            if self.is_wrong(call) {
                (wrong, unseen) = (call, call + 1..self.under(call).end);
            } else if self.is_right(call) {
                unseen.start = self.under(call).end;
            }
        }
        wrong
    }

    /// What a call and those under it changed, in the order of the run.
    pub fn changes_under(&self, call: usize) -> impl Iterator<Item = Change> {
        let mut changes = Vec::new();
        let mut open = vec![(call, self.call(call).steps.iter())];
        while let Some((by, steps)) = open.last_mut() {
            match steps.next() {
                Some(&Step::Change { line, changed, stored }) => {
                    changes.push(Change { by: *by, line, changed, stored })
                }
                Some(&Step::Call(callee)) => open.push((callee, self.call(callee).steps.iter())),
                Some(_) => {}
                None => drop(open.pop()),
            }
        }
        changes.into_iter()
    }

    /// The calls that had not returned when the run ended, from this one down.
    pub fn unfinished(&self, root: usize) -> Vec<usize> {
        self.under(root).filter(|&call| self.call(call).returned.is_none() && self.is_own(call)).collect()
    }
}
