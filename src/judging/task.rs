//! The tests, and what each should give.

use super::compare::{Done, Likeness, Order, Wanted, are_same, likeness};
use super::load::Loaded;
use super::outcome::{Obstacle, Outcome, Shortfall};
use crate::machine::call_tree::{Call, CallTree, End};
use crate::machine::{Allowance, MAX_WORK, Tester, Watch};
use crate::program::Refusal;
use crate::program::parts::{Outline, TestOutline};
use crate::run::{Fault, Limit, Stop, Value};

pub const MOST_TESTS: usize = 1000;
/// A test that takes more is run again, skipping the calls that repeat.
pub(super) const WORK_OF_A_FIRST_TRY: u64 = 2_000_000;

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
        } else if tests.len() > MOST_TESTS {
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

pub(super) fn effects(run: &CallTree, tester: &Tester, prints: bool, changes: bool) -> Wanted {
    let mut arguments = Vec::new();
    if let Some(call) = outermost_call(run).filter(|_| changes)
        && let Some(returned) = &call.returned
    {
        let function = tester.function(call.function);
        let names = function.slots.iter().map(|slot| slot.name.clone());
        arguments.extend(names.zip(returned.arguments.iter().cloned()));
        // A counter or a memo that a test does not pass is the reference's own affair.
        let last_data = call.arguments.iter().position(|value| matches!(value, Value::Data(_)));
        if function.parameters.has_defaults {
            arguments.truncate(last_data.map_or(0, |place| place + 1));
        }
    }
    Wanted::Effects { printed: prints.then(|| run.printed.clone()), arguments }
}

pub(super) fn outermost_call(run: &CallTree) -> Option<&Call> {
    run.opening_calls().next_back().map(|index| &run.calls[index])
}

pub(super) fn changes_arguments(call: &Call) -> bool {
    let Some(returned) = &call.returned else { return false };
    call.arguments != returned.arguments && !are_same(&call.arguments, &returned.arguments)
}

/// What a test's run did, given that it came to `value`.
pub(super) fn done<'a>(run: &'a CallTree, value: &'a Value) -> Done<'a> {
    let returned = outermost_call(run).and_then(|call| call.returned.as_ref());
    Done {
        value,
        printed: (!run.is_printed_cut).then_some(&run.printed),
        arguments: returned.map_or(&[], |returned| &returned.arguments),
    }
}

/// A long run is made again with more work. With `may_skip`, only its value is of interest.
pub(super) fn run_patiently(tester: &mut Tester, entry: usize, may_skip: bool, most_work: u64) -> CallTree {
    let before = tester.clone();
    let first = tester.run(entry, most_work.min(WORK_OF_A_FIRST_TRY), Watch::Loose);
    let is_unfinished =
        matches!(first.end, End::Fault { fault: Fault::Stopped(Stop::Limit(Limit::Work)), .. });
    if !is_unfinished || most_work <= WORK_OF_A_FIRST_TRY {
        return first;
    }
    *tester = before;
    let passes_data = first
        .opening_calls()
        .any(|call| first.calls[call].arguments.iter().any(|it| matches!(it, Value::Data(_))));
    if !may_skip || passes_data || !first.printed.is_empty() || first.recursive.is_empty() {
        return tester.run(entry, most_work, Watch::Loose);
    }
    let CallTree { end, count, work, .. } = tester.run_skipping(entry, most_work);
    CallTree { end, count, work, ..first }
}

/// The value that a run came to, or else what its end means for the test.
pub(super) fn value_of(run: &CallTree, loaded: &Loaded) -> Result<Value, Outcome> {
    let (fault, line) = match &run.end {
        End::Value(value) => return Ok(value.clone()),
        End::Stuck(_) => return Err(Outcome::Failed(Shortfall::Stuck)),
        End::Fault { fault, place } => (fault, place.map(|place| place.line)),
    };
    Err(match fault {
        Fault::Runaway | Fault::Stopped(Stop::Limit(Limit::Frames)) => Outcome::Failed(Shortfall::RunsAway),
        Fault::Error(error) => match loaded.obstacle_behind(error) {
            Some(obstacle) => Outcome::Unknown(obstacle),
            None => Outcome::Failed(Shortfall::Crashes(error.clone())),
        },
        Fault::Unsupported(what) => Outcome::Unknown(Obstacle::Unsupported { what: what.clone(), line }),
        Fault::Stopped(Stop::NoInput) => Outcome::Unknown(Obstacle::AsksForInput { line }),
        Fault::Stopped(stop) => Outcome::Unknown(Obstacle::Stopped { stop: *stop, line }),
        // Only a solver is given pegs.
        Fault::Illegal(..) | Fault::Unfinished | Fault::BadMove(_) => {
            Outcome::Unknown(Obstacle::CannotCompare)
        }
    })
}

/// Works out the right side of a test's `==`.
pub(super) fn expected_value(loaded: &mut Loaded, entry: usize) -> Result<Value, Obstacle> {
    let run = loaded.tester.run(entry, WORK_OF_A_FIRST_TRY, Watch::Loose);
    value_of(&run, loaded).map_err(|outcome| match outcome {
        Outcome::Unknown(obstacle) => obstacle,
        Outcome::Failed(Shortfall::Crashes(error)) => Obstacle::TestFails(error),
        _ => Obstacle::CannotCompare,
    })
}
