//! Explains a test that failed.
//!
//! The reference is asked about each call, down to the deepest one that is wrong although its own
//! calls are right ([`case`]). What that call did names the mistake ([`results`], [`values`],
//! [`endings`], [`sharing`]). Where that leaves a doubt, small changes to the code settle it ([`mending`]).

mod case;
mod endings;
mod experiments;
mod mending;
mod oracle;
mod proof;
mod results;
mod shape;
mod sharing;
mod values;

use super::assessment::{Diagnosis, WrongCall};
use super::attempt::{Attempt, TestRun};
use super::cause::Cause;
use super::outcome::{Outcome, Shortfall};
use case::{Case, Finding};

/// How far a failure is looked into.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Verdict,
    /// The wrong call and its trace, with a first guess at the mistake.
    Evidence,
    Mistake,
}

/// `None` if no test failed.
pub fn diagnose(attempt: &Attempt, depth: Depth) -> Option<Diagnosis> {
    let run = run_to_explain(attempt).filter(|_| depth != Depth::Verdict)?;
    let Outcome::Failed(shortfall) = &run.outcome else { return None };
    let case = Case::new(attempt, run);
    let (wrong, mut finding) = match case.root {
        Some(root) => find(&case, root, shortfall),
        None => (None, endings::before_any_call(&case)),
    };
    let is_line_proved =
        depth == Depth::Mistake && !finding.is_sure && mending::settle(&case, &mut finding, shortfall);
    let proof = proof::lines(&case, wrong, &finding);
    if matches!(shortfall, Shortfall::Crashes(_)) {
        endings::name_slip(&case, &mut finding);
    }
    let wrong_call = wrong.and_then(|call| wrong_call(&case, call, shortfall));
    Some(Diagnosis {
        test: run.test,
        wrong_call,
        cause: finding.cause,
        line: finding.line,
        is_line_proved,
        proof,
    })
}

/// The first that fails if the reference can be asked about its calls, and otherwise the smallest.
fn run_to_explain<'a>(attempt: &'a Attempt) -> Option<&'a TestRun> {
    let failed = attempt.runs.iter().filter(|run| matches!(run.outcome, Outcome::Failed(_)));
    let first = failed.clone().next()?;
    let recurses_itself = first
        .tree
        .opening_calls()
        .any(|call| first.tree.recursive.contains(&first.tree.calls[call].function));
    if attempt.task.reference.is_some() && (recurses_itself || first.tree.recursive.is_empty()) {
        return Some(first);
    }
    failed.min_by_key(|run| (run.tree.count, attempt.task.tests[run.test].call.len()))
}

/// The deepest wrong call, and why it is wrong.
fn find(case: &Case, root: usize, shortfall: &Shortfall) -> (Option<usize>, Finding) {
    if matches!(shortfall, Shortfall::TooManyCalls { .. } | Shortfall::TooSlow) {
        return (None, Finding::sure(Cause::TooMuchWork, None, None));
    }
    if let Some(finding) = sharing::left_by_earlier_tests(case) {
        return (Some(root), finding);
    }
    let wrong = case.deepest_wrong_call(root);
    if case.tree.calls[wrong].returned.is_none() {
        return endings::explain(case, wrong, shortfall);
    }
    let finding = results::lost(case, wrong)
        .or_else(|| sharing::within(case, wrong))
        .or_else(|| results::dropped(case, wrong))
        .unwrap_or_else(|| values::explain(case, wrong));
    (Some(wrong), finding)
}

fn wrong_call(case: &Case, call: usize, of_the_test: &Shortfall) -> Option<WrongCall> {
    let is_the_test = case.is_the_test(call);
    let shortfall = match case.outcome(call) {
        _ if is_the_test => of_the_test.clone(),
        Some(Outcome::Failed(shortfall)) => shortfall,
        _ if case.tree.calls[call].returned.is_none() => of_the_test.clone(),
        _ => return None,
    };
    Some(WrongCall {
        in_python: case.in_python(call),
        shown: case.shown(call),
        is_opening_call: case.call(call).caller.is_none() || case.root == Some(call),
        wanted: case.wanted_value(call),
        shortfall,
    })
}
