//! From a file to its verdict.

use super::assessment::{Assessment, Symptom, TestResult};
use super::attempt::{Attempt, TestRun};
use super::diagnosis::{Depth, diagnose};
use super::outcome::{Outcome, Shortfall};
use super::remarks;
use super::spelling::in_brief;
use super::task::Task;

impl Task {
    pub fn judge(&self, source: &str) -> Assessment {
        self.judge_to(Depth::Mistake, source)
    }

    pub fn judge_to(&self, depth: Depth, source: &str) -> Assessment {
        let mut attempt = match Attempt::new(self, source) {
            Ok(attempt) => attempt,
            Err(obstacle) => return Assessment::unreadable(obstacle, source),
        };
        attempt.run_all();
        repeat_if_a_default_has_changed(&mut attempt);
        prefer_failures_that_stand_alone(&mut attempt);

        let mut tests = Vec::new();
        for (test, run) in self.tests.iter().zip(&attempt.runs) {
            let wanted = run.wanted.as_ref().and_then(|wanted| wanted.value()).cloned();
            tests.push(TestResult {
                call: test.call.clone(),
                outcome: run.outcome.clone(),
                wanted,
                calls: run.tree.count,
                symptom: symptom(run),
            });
        }
        let code = attempt.fresh.tester.parts.program.listing.clone();
        let mut assessment = Assessment::of(tests, attempt.recurses(), code);
        assessment.diagnosis = diagnose(&attempt, depth);
        assessment.remarks = remarks::remarks(&attempt, assessment.verdict);
        assessment
    }

    /// Whether every test passes, with recursion or without. It is quick, so an answer far slower than the reference fails.
    pub fn is_met_by(&self, source: &str) -> bool {
        Attempt::new(self, source).is_ok_and(|mut attempt| attempt.passes_quickly())
    }
}

fn symptom(run: &TestRun) -> Symptom {
    let Outcome::Failed(shortfall) = &run.outcome else { return Symptom::None };
    match shortfall {
        Shortfall::Returns { found, .. } | Shortfall::Leaves { found, .. } => {
            Symptom::Gives { value: in_brief(found), printed: run.tree.printed.clone() }
        }
        Shortfall::DoesNotHold | Shortfall::Prints { .. } => {
            Symptom::Gives { value: String::new(), printed: run.tree.printed.clone() }
        }
        Shortfall::RunsAway => Symptom::RunsTo(
            run.tree.calls.last().iter().flat_map(|call| &call.arguments).map(in_brief).collect(),
        ),
        Shortfall::Crashes(_) => Symptom::Crashes,
        Shortfall::Stuck => Symptom::Stuck,
        Shortfall::TooManyCalls { .. } | Shortfall::TooSlow => Symptom::Slow {
            branches: (0..run.tree.calls.len()).any(|call| run.tree.smaller_calls(call).len() > 1),
        },
    }
}

/// A lesson may give a memo for all calls to share. Then it is no mistake that a test finds what an earlier one left.
fn prefer_failures_that_stand_alone(attempt: &mut Attempt) {
    if attempt.task.given.is_empty() {
        return;
    }
    let before = attempt.fresh.tester.lasting();
    let is_wrong = |run: &TestRun| matches!(run.outcome, Outcome::Failed(Shortfall::Returns { .. }));
    let finds_leftovers = |run: &&TestRun| is_wrong(run) && run.before.lasting() != before;
    let alone: Vec<TestRun> =
        attempt.runs.iter().filter(finds_leftovers).map(|run| attempt.run_alone(run.test)).collect();
    if alone.iter().any(is_wrong) {
        for run in alone.into_iter().filter(|run| is_wrong(run) || run.outcome == Outcome::Passed) {
            let test = run.test;
            attempt.runs[test] = run;
        }
    }
}

/// A list that is kept in a default argument may spoil only the second call, so each test then gets a second.
fn repeat_if_a_default_has_changed(attempt: &mut Attempt) {
    if attempt.runs.iter().any(|run| run.outcome != Outcome::Passed) || !attempt.has_changed_a_default() {
        return;
    }
    let task = attempt.task;
    let mut model = task.reference.as_ref().and_then(|reference| Attempt::new(task, &reference.source).ok());
    if let Some(model) = &mut model {
        model.run_all();
    }
    for test in 0..task.tests.len() {
        let is_repeatable =
            model.as_mut().is_none_or(|model| model.run_again(test).outcome == Outcome::Passed);
        let again = attempt.run_again(test);
        if is_repeatable && matches!(again.outcome, Outcome::Failed(_)) {
            attempt.runs[test] = again;
            return;
        }
    }
}
