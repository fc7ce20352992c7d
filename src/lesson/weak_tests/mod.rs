//! Finds wrong answers that an exercise's tests let through.
//!
//! Many small changes mean the same as the answer. So one that passes is reported only with proof:
//! a call, much like one of the tests, on which the two differ.

mod variations;

use super::flaw::{Flaw, FlawKind};
use super::format::load::Lesson;
use super::grade::changes::{Change, changes_of, each_statement_as};
use super::grade::code_task::CodeTask;
use super::grade::exercise::{Exercise, Task};
use super::scene::Scene;
use crate::judging::{self, Depth, Outcome};
use crate::machine::{Allowance, MAX_WORK};
use variations::variations;

/// A made-up test that takes the lesson's answer more work than this is not used.
const MAX_WORK_OF_A_VARIATION: u64 = 100_000;
/// Compiling a change counts too, so that a very long answer cannot take for ever.
const WORK_OF_A_BYTE: u64 = 100;

/// For a lesson that has no flaw. A solver is left alone: the puzzle's rules judge it.
pub fn weak_tests(lesson: &Lesson) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (part, _) in lesson.exercises() {
        let Ok(Scene { exercise: Some(exercise), .. }) = Scene::new(lesson, part, 0) else { continue };
        lesson.allowance.set(Some(MAX_WORK));
        let mut found = in_exercise(&exercise, lesson, part);
        let is_cut_short = lesson.allowance.left() == 0;
        lesson.allowance.set(None);
        if is_cut_short {
            found = vec![FlawKind::ChangesNotTried];
        }
        let key = if lesson.part(part).tests.is_some() { "tests" } else { "code" };
        flaws.extend(found.into_iter().map(|kind| lesson.flaw_in_draw(part, 0, key, kind)));
        if is_cut_short {
            break;
        }
    }
    flaws
}

fn in_exercise(exercise: &Exercise, lesson: &Lesson, part: usize) -> Vec<FlawKind> {
    let Task::Code(task) = &exercise.task else { return Vec::new() };
    let Some(tests) = task.function_task() else { return Vec::new() };
    let harmless = lesson.part(part).harmless.as_deref().unwrap_or_default();
    let trier = Trier { task, harmless, allowance: &lesson.allowance };

    let never_run = trier.passing(each_statement_as("assert False", &exercise.answer));
    if !never_run.is_empty() {
        return never_run.into_iter().map(|passed| FlawKind::LineNeverRun(passed.change.before)).collect();
    }
    let passing = trier.passing(changes_of(&exercise.answer, &task.coding));
    if passing.is_empty() {
        return Vec::new();
    }
    let calls: Vec<String> = tests.calls().map(String::from).collect();
    let Some(further) = trier.further_tests(&calls) else { return Vec::new() };
    let (mut found, mut proofs) = (Vec::new(), Vec::new());
    for Passed { change, source } in passing {
        // One more test mends all that it catches, so each is named once.
        if let Some(call) = first_failure(&further, &source).filter(|call| !proofs.contains(call)) {
            proofs.push(call.clone());
            found.push(FlawKind::WrongChangePasses { after: change.after, call });
        }
    }
    found
}

struct Trier<'a> {
    task: &'a CodeTask,
    /// Lines that the author wants no report on, as they are before a change or after it.
    harmless: &'a [String],
    allowance: &'a Allowance,
}

struct Passed {
    change: Change,
    source: String,
}

impl Trier<'_> {
    fn passing(&self, changes: Vec<Change>) -> Vec<Passed> {
        let mut passing = Vec::new();
        for change in changes {
            self.allowance.spend(change.answer.len() as u64 * WORK_OF_A_BYTE);
            if self.allowance.left() == 0 || self.is_harmless(&change) {
                continue;
            }
            let source = self.task.coding.assemble(&change.answer).unwrap_or_default();
            if self.task.specification.is_met_by_source(&source) {
                passing.push(Passed { change, source });
            }
        }
        passing
    }

    fn is_harmless(&self, change: &Change) -> bool {
        self.harmless.iter().any(|line| line.trim() == change.after || line.trim() == change.before)
    }

    /// The variations of the tests that the lesson's own answer can answer.
    fn further_tests(&self, calls: &[String]) -> Option<judging::Task> {
        let (model, demands) = (Some(self.task.model.as_str()), &self.task.specification.demands);
        let mut answered = Vec::new();
        for call in variations(calls, &self.task.model) {
            let allowance = Allowance::default();
            allowance.set(Some(MAX_WORK_OF_A_VARIATION));
            if judging::Task::within(&allowance, std::slice::from_ref(&call), model, &demands.given).is_ok() {
                answered.push(call);
            }
        }
        let further = judging::Task::within(self.allowance, &answered, model, &demands.given).ok()?;
        Some(further.needing_speed(demands.efficient).with_most_work(10 * MAX_WORK_OF_A_VARIATION))
    }
}

fn first_failure(tests: &judging::Task, source: &str) -> Option<String> {
    if tests.is_met_by(source) {
        return None;
    }
    let failed = tests
        .judge_to(Depth::Verdict, source)
        .tests
        .into_iter()
        .find(|test| matches!(test.outcome, Outcome::Failed(_)));
    failed.map(|test| test.call)
}
