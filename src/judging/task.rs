//! The tests, and what each should give.

use super::compare::{Likeness, Order, Wanted, likeness};
use super::load::Loaded;
use super::outcome::{Obstacle, Outcome, Shortfall};
use super::runs::{changes_arguments, effects, expected_value, outermost_call, run_patiently, value_of};
use crate::machine::call_tree::{CallTree, End};
use crate::machine::{Allowance, MAX_WORK, Tester};
use crate::program::Refusal;
use crate::program::parts::{Outline, TestOutline};
use crate::run::Value;

pub const MAX_TESTS: usize = 1000;
const TIMES_THE_REFERENCE: u64 = 10;

pub struct Task {
    pub(super) tests: Vec<TestOutline>,
    pub(super) given: String,
    pub(super) given_outlines: Vec<Outline>,
    pub(super) reference: Option<Reference>,
    pub(super) needs_speed: bool,
    /// For one test of an answer.
    pub(super) most_work: u64,
    pub(super) allowance: Allowance,
}

pub(super) struct Reference {
    pub source: String,
    pub outlines: Vec<Outline>,
    /// As it is before any test.
    pub tester: Tester,
    /// These two have an item for each test.
    pub runs: Vec<CallTree>,
    pub wanted: Vec<Wanted>,
}

/// What is wrong with the tests or the reference, and so with no student's file.
#[derive(Clone, Debug, PartialEq)]
pub enum BadTask {
    NoTests,
    TooManyTests,
    Test {
        test: String,
        refusal: Refusal,
    },
    /// It is a bare call, and there is no reference to say what that should give.
    NoExpectedValue {
        test: String,
    },
    Reference(Obstacle),
    /// The outcome is not `Passed`.
    ReferenceFails {
        call: String,
        outcome: Outcome,
    },
}

impl Task {
    pub fn new(tests: &[String], reference: Option<&str>) -> Result<Self, BadTask> {
        Self::within(&Allowance::default(), tests, reference, "")
    }

    /// `given` is code that is there for the tests, the reference and every answer.
    pub fn within(
        allowance: &Allowance,
        tests: &[String],
        reference: Option<&str>,
        given: &str,
    ) -> Result<Self, BadTask> {
        if tests.is_empty() {
            return Err(BadTask::NoTests);
        } else if tests.len() > MAX_TESTS {
            return Err(BadTask::TooManyTests);
        }
        let mut outlines = Vec::new();
        for test in tests {
            let outline = TestOutline::parse(test)
                .map_err(|problem| BadTask::Test { test: test.clone(), refusal: problem.refusal })?;
            if outline.expected.is_none() && !outline.is_condition && reference.is_none() {
                return Err(BadTask::NoExpectedValue { test: outline.call });
            }
            outlines.push(outline);
        }
        let given_outlines = outlines_of(given).map_err(BadTask::Reference)?;
        let reference =
            reference.map(|source| Reference::new(source, given, &outlines, allowance)).transpose()?;
        Ok(Self {
            tests: outlines,
            given: given.into(),
            given_outlines,
            reference,
            needs_speed: false,
            most_work: MAX_WORK,
            allowance: allowance.clone(),
        })
    }

    /// An answer then fails a test that it takes far more calls for than the reference does.
    pub fn needing_speed(self, needs_speed: bool) -> Self {
        Self { needs_speed, ..self }
    }

    /// An answer always gets several times what the reference needs.
    pub fn with_most_work(self, most_work: u64) -> Self {
        let needed = self.reference.iter().flat_map(|reference| &reference.runs).map(|run| run.work).max();
        Self { most_work: most_work.max(needed.unwrap_or(0) * TIMES_THE_REFERENCE).min(MAX_WORK), ..self }
    }

    /// Each test, without the value that it expects.
    pub fn calls(&self) -> impl Iterator<Item = &str> {
        self.tests.iter().map(|test| test.call.as_str())
    }

    /// Whether each test calls some function.
    pub fn calls_the_reference(&self) -> bool {
        self.reference.iter().flat_map(|reference| &reference.runs).all(|run| run.count > 0)
    }

    pub fn reference_recurses(&self) -> bool {
        self.reference.iter().flat_map(|reference| &reference.runs).any(|run| !run.recursive.is_empty())
    }
}

pub(super) fn outlines_of(source: &str) -> Result<Vec<Outline>, Obstacle> {
    Outline::of_each_statement(source).map_err(|problem| Obstacle::refused(&problem, source))
}

impl Reference {
    fn new(source: &str, given: &str, tests: &[TestOutline], allowance: &Allowance) -> Result<Self, BadTask> {
        let outlines = outlines_of(source).map_err(BadTask::Reference)?;
        let mut loaded = Loaded::new(given, source, tests, allowance).map_err(BadTask::Reference)?;
        let tester = loaded.tester.clone();
        let at_first = tester.lasting();
        let (mut runs, mut wanted) = (Vec::new(), Vec::new());
        for (test, compiled) in tests.iter().zip(&tester.parts.tests) {
            let fails = |outcome| BadTask::ReferenceFails { call: test.call.clone(), outcome };
            let has_memory = loaded.tester.lasting() != at_first;
            let mut run = run_patiently(&mut loaded.tester, compiled.call, true, MAX_WORK);
            // An answer's calls are not to be counted against a memo that earlier tests have filled.
            if has_memory {
                run.count =
                    run.count.max(run_patiently(&mut tester.clone(), compiled.call, true, MAX_WORK).count);
            }
            let found = value_of(&run, &loaded).map_err(fails)?;
            let value = match compiled.expected {
                Some(expected) => {
                    expected_value(&mut loaded, expected).map_err(|why| fails(Outcome::Unknown(why)))?
                }
                None => found.clone(),
            };
            match likeness(&value, &found, Order::Counts) {
                Likeness::Same => wanted.push(Wanted::Value(value)),
                Likeness::Unknown => return Err(fails(Outcome::Unknown(Obstacle::CannotCompare))),
                Likeness::Different => {
                    return Err(fails(Outcome::Failed(Shortfall::Returns { wanted: value, found })));
                }
            }
            runs.push(run);
        }
        want_effects_of_what_returns_nothing(tests, &runs, &tester, &mut wanted);
        Ok(Self { source: source.into(), outlines, tester, runs, wanted })
    }
}

/// A function that returns `None` in all its tests is there to print, or to change its arguments.
fn want_effects_of_what_returns_nothing(
    tests: &[TestOutline],
    runs: &[CallTree],
    tester: &Tester,
    wanted: &mut [Wanted],
) {
    for (index, test) in tests.iter().enumerate() {
        let same_function =
            tests.iter().zip(runs).filter(|(other, _)| other.callees[0].name == test.callees[0].name);
        let alike: Vec<&CallTree> = same_function.map(|(_, run)| run).collect();
        if test.expected.is_some() || alike.iter().any(|run| run.end != End::Value(Value::None)) {
            continue;
        }
        let prints = alike.iter().any(|run| !run.printed.is_empty() || run.is_printed_cut);
        let changes = alike.iter().filter_map(|run| outermost_call(run)).any(changes_arguments);
        if prints || changes {
            wanted[index] = effects(&runs[index], tester, prints, changes);
        }
    }
}
