//! Tries small changes to the student's code. One that makes every test pass shows where the mistake is.

use super::case::{Case, Finding};
use super::experiments;
use crate::judging::attempt::Attempt;
use crate::judging::cause::{Cause, Mistake};
use crate::judging::outcome::Shortfall;
use crate::program::mends::{Mend, Site};
use crate::run::Name;

/// Compiling a byte takes about as long as so much work.
const WORK_OF_A_BYTE: u64 = 20;
const MAX_WORK: u64 = 40_000_000;

/// Corrects a finding by the changes that mend the code. True if one of them is at the line that it is left with.
pub fn settle(case: &Case, finding: &mut Finding, shortfall: &Shortfall) -> bool {
    let mut mends = possible_mends(case);
    let named = finding.cause.mistakes().first().copied();
    // Each try costs a run of the tests, so the most telling are tried first.
    mends.sort_by_cached_key(|mend| {
        // These hardly ever work by luck.
        let is_telling = matches!(mend.site, Site::Copy | Site::Undo | Site::ReturnInLoop);
        let agrees = Some(mistake_at(case, mend.site, finding, shortfall)) == named;
        (
            !is_telling,
            !agrees,
            mend.only_adds(case.attempt.source),
            Some(mend.line) != finding.line,
            mend.site == Site::Choice,
        )
    });
    let Some(best) = first_that_works(case, mends) else { return false };
    let mistake = mistake_at(case, best.site, finding, shortfall);
    if Some(mistake) == named && matches!(finding.cause, Cause::ChangesCallersList { .. }) {
        return finding.line == Some(best.line);
    }
    let is_elsewhere = finding.line != Some(best.line) && best.site != Site::SmallerProblem;
    let says_more = finding.cause == Cause::InTheStep || best.site == Site::ReturnInLoop;
    if Some(mistake) != named || says_more || is_elsewhere {
        finding.cause = Cause::Mended { site: best.site, mistake };
    }
    finding.line = Some(best.line);
    true
}

fn possible_mends(case: &Case) -> Vec<Mend> {
    let source = case.attempt.source;
    let mut ran: Vec<Name> = Vec::new();
    let mut recursive = case.recursive_names();
    for call in (0..case.tree.calls.len()).filter(|&call| case.is_own(call)) {
        let function = case.function(call);
        if !ran.contains(&function.name) {
            ran.push(function.name.clone());
            if case.names_itself(call) {
                recursive.push(function.name.clone());
            }
        }
    }
    if recursive.is_empty() {
        return Vec::new();
    }
    Mend::all(source, &ran, &recursive)
}

fn first_that_works(case: &Case, mends: Vec<Mend>) -> Option<Mend> {
    let (source, mut work) = (case.attempt.source, 0);
    for mend in mends {
        if work > MAX_WORK {
            break;
        }
        let changed = mend.applied_to(source);
        work += WORK_OF_A_BYTE * changed.len() as u64;
        let Ok(mut attempt) = Attempt::new(case.attempt.task, &changed) else { continue };
        let is_mended = attempt.passes_quickly()
            && attempt.recurses()
            && experiments::agrees_with_the_reference(&attempt);
        work += attempt.fresh.work() + attempt.runs.iter().map(|run| run.tree.work).sum::<u64>();
        if is_mended {
            return Some(mend);
        }
    }
    None
}

fn mistake_at(case: &Case, site: Site, finding: &Finding, shortfall: &Shortfall) -> Mistake {
    let never_stops = *shortfall == Shortfall::RunsAway;
    let stopped = finding
        .call
        .is_some_and(|call| case.call(call).returned.is_some() && case.tree.smaller_calls(call).is_empty());
    let goes_too_far =
        matches!(shortfall, Shortfall::Crashes(_)) || matches!(finding.cause, Cause::LacksCase { .. });
    match site {
        Site::Copy | Site::Undo => Mistake::SharedList,
        _ if never_stops => Mistake::BaseCaseNotReached,
        Site::BaseTest if goes_too_far && !stopped => Mistake::BaseCaseNotReached,
        Site::BaseTest | Site::BaseValue | Site::FirstCall => Mistake::WrongBaseValue,
        Site::SmallerProblem | Site::Choice => Mistake::WrongSmallerProblem,
        Site::Combination | Site::ReturnInLoop => Mistake::WrongCombination,
    }
}
