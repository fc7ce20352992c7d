//! The few lines of a run that show its mistake.

use super::case::{Case, Finding};
use crate::judging::assessment::{Fact, ProofLine};
use crate::judging::cause::Cause;
use crate::judging::outcome::{Outcome, Shortfall};
use crate::machine::call_tree::{End, Step};

/// So many calls are opened, one inside the other.
const MAX_OPENED: usize = 3;
const CALLS_OF_A_RUNAWAY: usize = 4;
/// Of a call with more steps, those at its start and its end are shown.
const MAX_STEPS: usize = 6;
const MAX_STEPS_OF_A_LIST: usize = 4;

pub fn lines(case: &Case, wrong: Option<usize>, finding: &Finding) -> Vec<ProofLine> {
    let Some(innermost) = finding.call else { return Vec::new() };
    if finding.cause.is_left_over() {
        return Vec::new();
    }
    if let Cause::SameListTwice(list) = finding.cause {
        return story_of_a_list(case, innermost, list);
    }
    let mut path = vec![innermost];
    while Some(path[0]) > wrong
        && path.len() < MAX_OPENED
        && let Some(caller) = case.call(path[0]).caller
    {
        path.insert(0, caller);
    }
    let below = case.unfinished(innermost).into_iter().filter(|&call| call != innermost);
    path.extend(below.take(CALLS_OF_A_RUNAWAY.saturating_sub(path.len()).max(1)));
    let mut prover = Prover { case, path, innermost, lines: Vec::new() };
    prover.open(0);
    prover.lines
}

/// Where one list is kept, and how it is changed after that.
fn story_of_a_list(case: &Case, call: usize, list: usize) -> Vec<ProofLine> {
    let (mut lines, mut is_again) = (Vec::new(), false);
    let is_ever_stored = case.changes_under(call).any(|change| change.stored == Some(list));
    for change in case.changes_under(call) {
        let fact = if change.stored == Some(list) {
            Fact::KeepsList { call: case.shown(change.by), is_again: std::mem::replace(&mut is_again, true) }
        } else if change.changed == list && (is_again || !is_ever_stored) {
            Fact::ChangesList { call: case.shown(change.by) }
        } else {
            continue;
        };
        lines.push(ProofLine { depth: 0, line: Some(change.line), fact });
        if lines.len() == MAX_STEPS_OF_A_LIST {
            break;
        }
    }
    lines
}

struct Prover<'a> {
    case: &'a Case<'a>,
    /// The calls that are opened, outermost first.
    path: Vec<usize>,
    /// The one in which the mistake shows.
    innermost: usize,
    lines: Vec<ProofLine>,
}

impl Prover<'_> {
    fn add(&mut self, depth: usize, line: Option<usize>, fact: Fact) {
        self.lines.push(ProofLine { depth, line, fact });
    }

    fn open(&mut self, depth: usize) {
        let (case, call) = (self.case, self.path[depth]);
        let made = case.call(call);
        self.add(depth, (depth > 0).then_some(made.line), Fact::Call(case.shown(call)));
        let next = self.path.get(depth + 1).copied();
        let steps: Vec<&Step> = made.steps.iter().filter(|step| self.is_shown(call, step, next)).collect();
        let left_out = if steps.len() > MAX_STEPS { 2..steps.len() + 3 - MAX_STEPS } else { 0..0 };
        for (index, step) in steps.into_iter().enumerate() {
            match step {
                Step::Call(callee) if Some(*callee) == next => self.open(depth + 1),
                _ if left_out.contains(&index) => {
                    if index == left_out.start {
                        self.add(depth + 1, None, Fact::Gap(left_out.len()));
                    }
                }
                _ => self.step(depth + 1, step),
            }
        }
        match &made.returned {
            Some(returned) if returned.line.is_none() && case.is_judged_by_effects(call) => {}
            Some(returned) => {
                let is_wrong = matches!(case.outcome(call), Some(Outcome::Failed(Shortfall::Returns { .. })));
                let (working, value) = (returned.working.clone(), returned.value.clone());
                let fact = if returned.line.is_some() {
                    Fact::Return { working, value, is_wrong }
                } else {
                    Fact::RunsOff { is_wrong }
                };
                self.add(depth + 1, returned.line, fact);
            }
            None if next.is_none() => self.end(depth + 1, call),
            None => {}
        }
    }

    /// Of the calls around the one that matters, only the way through them is shown.
    fn is_shown(&self, call: usize, step: &Step, next: Option<usize>) -> bool {
        match step {
            Step::Change { .. } => false,
            Step::Call(callee) => {
                let is_told = self.case.is_own(*callee) && !self.case.call(*callee).name.starts_with('<');
                Some(*callee) == next
                    || (is_told && call <= self.innermost && self.case.call(*callee).returned.is_some())
            }
            Step::Test { .. } | Step::Print { .. } => call == self.innermost,
        }
    }

    fn step(&mut self, depth: usize, step: &Step) {
        match step {
            Step::Test { line, condition, holds } => {
                self.add(depth, Some(*line), Fact::Test { condition: condition.clone(), holds: *holds })
            }
            Step::Print { line, text } => self.add(depth, Some(*line), Fact::Print(text.clone())),
            &Step::Call(callee) => {
                let made = self.case.call(callee);
                let Some(result) = made.result().cloned() else { return };
                let (call, is_right) = (self.case.shown(callee), self.case.is_right(callee));
                self.add(
                    depth,
                    Some(made.line),
                    Fact::Folded { call, result, is_right, is_dropped: made.is_dropped },
                );
            }
            Step::Change { .. } => {}
        }
    }

    fn end(&mut self, depth: usize, call: usize) {
        let is_top = self.case.unfinished(call).len() == 1;
        match (&self.case.run.outcome, &self.case.tree.end) {
            (Outcome::Failed(Shortfall::Crashes(error)), End::Fault { place, .. }) => {
                if !is_top {
                    self.add(depth, None, Fact::Gap(self.case.unfinished(call).len() - 1));
                }
                self.add(depth, place.map(|place| place.line), Fact::Error(error.clone()));
            }
            (_, End::Stuck(place)) => self.add(depth, Some(place.line), Fact::GoesRound),
            _ => self.add(depth, None, Fact::FillsStack),
        }
    }
}
