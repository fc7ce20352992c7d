//! One file's runs of a task's tests. They share its state, as they would in Python.

use super::borrowing;
use super::compare::{Order, Wanted};
use super::load::Loaded;
use super::outcome::{Obstacle, Outcome, Shortfall};
use super::runs::{self, WORK_OF_A_FIRST_TRY};
use super::task::{Task, outlines_of};
use crate::machine::call_tree::{CallTree, End};
use crate::machine::{MAX_WORK, Tester};
use crate::program::parts::StatementKind;
use crate::run::Name;

/// Where speed is asked for, an answer may make so many times the reference's calls, and a few more.
const TIMES_THE_CALLS: u128 = 4;
const SPARE_CALLS: u128 = 20;
/// The same, for the work of a quick try.
const TIMES_THE_WORK: u64 = 50;
const SPARE_WORK: u64 = 20_000;

pub struct Attempt<'a> {
    pub task: &'a Task,
    pub source: &'a str,
    /// As it is before any test.
    pub fresh: Loaded,
    now: Loaded,
    /// The classes and functions that come from the reference.
    pub borrowed: Vec<Name>,
    pub runs: Vec<TestRun>,
}

pub struct TestRun {
    pub test: usize,
    pub before: Tester,
    pub tree: CallTree,
    pub wanted: Option<Wanted>,
    pub outcome: Outcome,
}

impl<'a> Attempt<'a> {
    pub fn new(task: &'a Task, source: &'a str) -> Result<Self, Obstacle> {
        let (given, borrowed) = Self::given_for(task, source)?;
        let fresh = Loaded::new(&given, source, &task.tests, &task.allowance)?;
        Ok(Self { task, source, now: fresh.clone(), fresh, borrowed, runs: Vec::new() })
    }

    /// The given code and what the file borrows from the reference, with the names of that.
    pub fn given_for(task: &Task, source: &str) -> Result<(String, Vec<Name>), Obstacle> {
        let own = outlines_of(source)?;
        let (text, outlines) =
            task.reference.as_ref().map_or(("", &[][..]), |it| (&*it.source, &*it.outlines));
        let (mut given, mut borrowed) = (task.given.clone(), Vec::new());
        for outline in borrowing::borrowed(&own, outlines, &task.given_outlines, &task.tests)? {
            given = format!("{given}\n{}", &text[outline.span.clone()]);
            if matches!(outline.kind, StatementKind::Function | StatementKind::Class) {
                borrowed.push(outline.binds[0].clone());
            }
        }
        Ok((given, borrowed))
    }

    /// Once one test has used up all the work that a run may take, the rest get little.
    pub fn run_all(&mut self) {
        let mut most_work = self.task.most_work;
        for test in 0..self.task.tests.len() {
            let run = run_test(self.task, &mut self.now, test, most_work);
            if run.tree.work >= most_work {
                most_work = WORK_OF_A_FIRST_TRY;
            }
            self.runs.push(run);
        }
    }

    /// Stops at the first test that does not pass, and gives each only a little work.
    pub fn passes_quickly(&mut self) -> bool {
        for test in 0..self.task.tests.len() {
            let usual =
                self.task.reference.as_ref().map_or(SPARE_WORK, |reference| reference.runs[test].work);
            let run =
                run_test(self.task, &mut self.now, test, (TIMES_THE_WORK * usual + SPARE_WORK).min(MAX_WORK));
            let has_passed = run.outcome == Outcome::Passed;
            self.runs.push(run);
            if !has_passed {
                return false;
            }
        }
        true
    }

    /// Runs a test once more, after all that have been run.
    pub fn run_again(&mut self, test: usize) -> TestRun {
        run_test(self.task, &mut self.now, test, WORK_OF_A_FIRST_TRY)
    }

    /// Runs a test as if it were the only one.
    pub fn run_alone(&self, test: usize) -> TestRun {
        run_test(self.task, &mut self.fresh.clone(), test, WORK_OF_A_FIRST_TRY)
    }

    /// Whether a default argument is no longer what it was.
    pub fn has_changed_a_default(&self) -> bool {
        let (before, after) = (self.fresh.tester.lasting(), self.now.tester.lasting());
        before.iter().zip(&after).any(|(before, after)| before.function.is_some() && before != after)
    }

    /// Recursion in what only builds a test's data does not count, if the reference shows which that is.
    pub fn recurses(&self) -> bool {
        self.runs.iter().any(|run| {
            let outermost = &self.task.tests[run.test].callees[0].name;
            let is_its_own = run.tree.opening_calls().any(|call| {
                let call = &run.tree.calls[call];
                call.name == *outermost && call.function >= run.before.parts.first_own_function
            });
            let should = self
                .task
                .reference
                .iter()
                .flat_map(|it| &it.runs)
                .any(|it| it.recursed_under.contains(outermost));
            if should && is_its_own {
                run.tree.recursed_under.contains(outermost)
            } else {
                !run.tree.recursive.is_empty()
            }
        })
    }
}

fn run_test(task: &Task, loaded: &mut Loaded, test: usize, most_work: u64) -> TestRun {
    let (before, compiled) = (loaded.tester.clone(), loaded.tester.parts.tests[test]);
    let known = task.reference.as_ref().map(|reference| &reference.wanted[test]);
    let may_skip = !matches!(known, Some(Wanted::Effects { .. }));
    let tree = runs::run_patiently(&mut loaded.tester, compiled.call, may_skip, most_work);
    let wanted = match (known, compiled.expected) {
        (Some(wanted), _) => Ok(wanted.clone()),
        (None, Some(expected)) => runs::expected_value(loaded, expected).map(Wanted::Value),
        (None, None) => Ok(Wanted::Truth),
    };
    let outcome = match (runs::value_of(&tree, loaded), &wanted) {
        (Err(outcome), _) => excusing_the_tests_own_errors(task, &tree, &before, outcome),
        (Ok(value), Ok(wanted)) => wanted.judge(&runs::done(&tree, &value), Order::Counts),
        (Ok(_), Err(obstacle)) => Outcome::Unknown(obstacle.clone()),
    };
    let outcome = match &task.reference {
        Some(reference) if task.needs_speed => held_to_speed(outcome, &tree, &reference.runs[test]),
        _ => outcome,
    };
    TestRun { test, before, tree, wanted: wanted.ok(), outcome }
}

/// An error outside the file's functions is its fault only if it comes of what they take or return.
fn excusing_the_tests_own_errors(task: &Task, tree: &CallTree, tester: &Tester, outcome: Outcome) -> Outcome {
    let (End::Fault { place: None, .. }, Outcome::Failed(Shortfall::Crashes(error))) = (&tree.end, &outcome)
    else {
        return outcome;
    };
    let first_own = tester.parts.first_own_function;
    let has_run = tree.calls.iter().any(|call| call.function >= first_own);
    let own = &tester.parts.program.code.functions[first_own..];
    let is_mismatch = own
        .iter()
        .any(|it| &*it.name != "__init__" && error.starts_with(&format!("TypeError: {}()", it.full_name)));
    let is_from_none = has_run && error.contains("NoneType");
    if is_from_none || (task.reference.is_some() && (has_run || is_mismatch)) {
        outcome
    } else {
        Outcome::Unknown(Obstacle::TestFails(error.clone()))
    }
}

pub fn most_calls(model: &CallTree) -> u128 {
    TIMES_THE_CALLS * model.count + SPARE_CALLS
}

fn held_to_speed(outcome: Outcome, tree: &CallTree, model: &CallTree) -> Outcome {
    let is_too_many = tree.count > most_calls(model);
    match outcome {
        Outcome::Passed if is_too_many => {
            Outcome::Failed(Shortfall::TooManyCalls { enough: model.count, found: tree.count })
        }
        Outcome::Unknown(Obstacle::Stopped { .. }) => Outcome::Failed(Shortfall::TooSlow),
        other => other,
    }
}
