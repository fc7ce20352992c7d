//! From a file to its verdict.

use super::assessment::{Assessment, TestResult, Verdict};
use super::attempt::Attempt;
use super::outcome::Outcome;
use super::task::Task;
use super::{diagnosis, remarks};

impl Task {
    pub fn judge(&self, source: &str) -> Assessment {
        let mut attempt = match Attempt::new(self, source) {
            Ok(attempt) => attempt,
            Err(obstacle) => return Assessment::unreadable(obstacle, source),
        };
        attempt.run_all();
        repeat_if_a_default_has_changed(&mut attempt);

        let (mut tests, mut obstacle) = (Vec::new(), None);
        for (test, run) in self.tests.iter().zip(&attempt.runs) {
            let wanted = run.wanted.as_ref().and_then(|wanted| wanted.value()).cloned();
            tests.push(TestResult { call: test.call.clone(), outcome: run.outcome.clone(), wanted });
            if let Outcome::Unknown(why) = &run.outcome {
                obstacle.get_or_insert(why.clone());
            }
        }
        let diagnosis = diagnosis::diagnose(&attempt);
        let verdict = match (&diagnosis, &obstacle) {
            (Some(_), _) => Verdict::Wrong,
            (_, Some(_)) => Verdict::Unreadable,
            _ if attempt.recurses() => Verdict::Right,
            _ => Verdict::NotRecursive,
        };
        Assessment {
            verdict,
            tests,
            obstacle: obstacle.filter(|_| verdict == Verdict::Unreadable),
            diagnosis,
            remarks: remarks::remarks(&attempt, verdict),
            code: attempt.fresh.tester.parts.program.listing.clone(),
        }
    }

    /// Whether every test passes, with recursion or without. It is quick, so an answer far slower than the reference fails.
    pub fn is_met_by(&self, source: &str) -> bool {
        Attempt::new(self, source).is_ok_and(|mut attempt| attempt.passes_quickly())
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
