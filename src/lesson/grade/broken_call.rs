//! Where a solver's run first goes wrong, and how much of its trace shows that.

use super::effect::{Effect, arguments, shortfall};
use crate::lesson::block::Block;
use crate::lesson::feedback::Feedback;
use crate::machine::{Judge, Machine, Setup};
use crate::program::{Program, Value};
use crate::run::{Event, Excerpt, Fault, Frame, Mark, Run};

/// The search for the call that is to blame ends after this many events.
const MAX_SEARCHED: u128 = 2000;
/// So many events lead up to a fault, so that the whole reply fits on one screen.
const EVENTS_BEFORE_A_FAULT: u128 = 5;
const SHOWN_RUNAWAY_FRAMES: usize = 3;

/// The first call that does not do its job, or else the last steps of the run. `expected` is the solution's run.
pub fn trace_and_verdict(failed: &Machine, expected: &Machine, solution: &Program) -> [Block; 2] {
    let mut run = failed.clone();
    if let Some(verdict) = find(&mut run, solution) {
        let excerpt = whole_call(&run);
        return [Block::Trace(run, excerpt), verdict.into()];
    }
    run.seek(Mark::END);
    let verdict = match shortfall(&Effect::of(failed), &Effect::of(expected), &run) {
        Some(shortfall) if run.end().fault().is_none() => {
            Feedback::FallsShort { call: None, shortfall }.into()
        }
        _ => Block::Fault(run.clone()),
    };
    let excerpt = last_steps(&run);
    [Block::Trace(run, excerpt), verdict]
}

/// Leaves the run at the return of the call that it finds.
fn find(run: &mut Machine, solution: &Program) -> Option<Feedback> {
    while solution.is_puzzle && run.moment().counts().events() < MAX_SEARCHED && run.step() {
        let Event::Return(value) = run.moment().event() else { continue };
        let frame = &run.moment().actor();
        let done = Effect { result: Some(value), printed: Vec::new(), position: run.moment().position() };
        let Some(wanted) = wanted(frame, run.setup(), solution) else { continue };
        if let Some(shortfall) = shortfall(&done, &wanted, run) {
            return Some(Feedback::FallsShort { call: Some(run.subject().show_call(frame)), shortfall });
        }
    }
    None
}

/// What the solution does for the same call on the same pegs, if it can make that call.
fn wanted(call: &Frame, setup: &Setup, solution: &Program) -> Option<Effect> {
    let arguments: Vec<_> = arguments(call).iter().map(Value::quoted).collect();
    let text = format!("{}({})", call.name, arguments.join(", "));
    let program = solution.with_opening_call(&text, &setup.puzzle.names).ok()?;
    let run =
        Machine::new(Setup { program, opening: call.found, judge: Judge::Rules, ..setup.clone() }).ok()?;
    run.end().fault().is_none().then(|| Effect::of(&run))
}

/// The call that has just returned, with those that it made folded: they did their jobs.
fn whole_call(run: &Machine) -> Excerpt {
    let moment = run.moment();
    let from =
        if moment.actor_depth() == 1 { Mark::START } else { Mark::event(moment.actor().began.events()) };
    Excerpt { from, to: Mark::event(moment.counts().events()), depth: moment.actor_depth() }
}

fn last_steps(run: &Machine) -> Excerpt {
    let last = run.moment().counts().events();
    match run.moment().fault() {
        Some(Fault::Runaway) => Excerpt { depth: SHOWN_RUNAWAY_FRAMES, ..Excerpt::WHOLE },
        // The picture of the pegs leaves room only for the calls that are open.
        Some(Fault::Illegal(..)) if last > EVENTS_BEFORE_A_FAULT => {
            Excerpt { from: Mark::event(last), ..Excerpt::WHOLE }
        }
        _ if last > 2 * EVENTS_BEFORE_A_FAULT => {
            Excerpt { from: Mark::event(last - EVENTS_BEFORE_A_FAULT), ..Excerpt::WHOLE }
        }
        _ => Excerpt::WHOLE,
    }
}
