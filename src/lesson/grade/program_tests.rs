//! Grades a solver, or other code that reads `N`, by whole runs. What a call should do is what the lesson's solution does.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::effect::{Effect, shortfall};
use super::solver_mistake;
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Untestable};
use crate::lesson::flaw::Unsolvable;
use crate::lesson::query::{moves, printed, result};
use crate::lesson::typed::spelling::words;
use crate::machine::{Allowance, Judge, Machine, Setup};
use crate::program::{Program, Value};
use crate::puzzle::Puzzle;
use crate::run::{Counter, Event, Excerpt, Fault, Frame, Mark, Run};

pub const SIZES: RangeInclusive<u8> = 1..=5;
/// The search for the call that is to blame ends after this many events.
const MAX_SEARCHED: u128 = 2000;
/// A run with no more is short enough to be shown whole.
pub const MAX_SHOWN_EVENTS: u128 = 30;
/// So many events lead up to a fault, so that the whole reply fits on one screen.
const EVENTS_BEFORE_A_FAULT: u128 = 5;
const SHOWN_RUNAWAY_FRAMES: usize = 3;

pub struct ProgramTests {
    solution: Program,
    cases: Vec<TestCase>,
    expected: Vec<Machine>,
    allowance: Allowance,
}

struct TestCase {
    puzzle: Puzzle,
    /// The opening call, unless the code has its own.
    call: Option<String>,
}

/// Whether two programs' runs go wrong in the same way.
pub fn are_alike(one: &[Machine], other: &[Machine]) -> bool {
    one.iter().zip(other).all(|(one, other)| {
        fail_alike(one, other)
            && moves(one) == moves(other)
            && printed(one) == printed(other)
            && result(one) == result(other)
    })
}

fn fail_alike(one: &Machine, other: &Machine) -> bool {
    match (one.end().fault(), other.end().fault()) {
        // All runaways look alike but for where they run to.
        (Some(Fault::Runaway), Some(Fault::Runaway)) => {
            arguments(&one.end().top()) == arguments(&other.end().top())
        }
        (Some(illegal @ Fault::Illegal(..)), Some(fault)) => illegal == fault,
        (first, second) => first.as_ref().map(discriminant) == second.as_ref().map(discriminant),
    }
}

impl ProgramTests {
    /// Tries each of `calls` or, `on_several_sizes`, the one opening call with each N.
    pub fn new(
        solution: Program,
        puzzle: Puzzle,
        calls: Vec<String>,
        on_several_sizes: bool,
        allowance: Allowance,
    ) -> Result<Self, Unsolvable> {
        let cases = if on_several_sizes {
            let call = calls.first();
            SIZES
                .map(|disks| TestCase { puzzle: Puzzle { disks, ..puzzle.clone() }, call: call.cloned() })
                .collect()
        } else {
            calls.into_iter().map(|call| TestCase { puzzle: puzzle.clone(), call: Some(call) }).collect()
        };
        let mut tests = Self { solution, cases, allowance, expected: Vec::new() };
        tests.expected = tests.try_out(&tests.solution).map_err(Unsolvable::Untestable)?;
        for run in &tests.expected {
            if run.end().counts().calls() == 0 {
                return Err(Unsolvable::NeverCalled);
            }
            if run.end().fault().is_some() {
                return Err(Unsolvable::FailsOn { call: opening_call(run) });
            }
            printed(run).map_err(Unsolvable::Query)?;
        }
        Ok(tests)
    }

    pub fn are_passed_by(&self, program: &Program) -> bool {
        let mut cases = self.cases.iter().zip(&self.expected);
        cases.all(|(case, expected)| self.run(program, case).is_ok_and(|run| !self.fails(&run, expected)))
    }

    pub fn are_passed_in(&self, runs: &[Machine]) -> bool {
        self.first_failure(runs).is_none()
    }

    pub fn is_peg(&self, word: &str) -> bool {
        self.solution.is_puzzle && self.cases[0].puzzle.names.find(word).is_some()
    }

    /// Whether the solution recurses in some test, and these runs in none.
    pub fn lacks_recursion(&self, runs: &[Machine]) -> bool {
        self.expected.iter().any(recurses) && !runs.iter().any(recurses)
    }

    /// Whether each line names the pegs of the solution's move. `None` unless it prints and moves nothing.
    pub fn printed_moves_are_right(&self, runs: &[Machine]) -> Option<bool> {
        let moves_nothing = runs
            .iter()
            .all(|run| run.end().counts().moves() == 0 && run.end().fault() == Some(Fault::Unfinished));
        let prints = runs.iter().any(|run| run.end().counts()[Counter::Prints] > 0);
        if !moves_nothing || !prints {
            return None;
        }
        Some(runs.iter().zip(&self.expected).all(|(run, expected)| prints_moves_of(run, expected)))
    }

    /// The first run that fails or, if all pass, the longest that is still short. With its heading.
    pub fn run_to_show(&self, runs: &[Machine]) -> (Feedback, Machine) {
        let short = runs.iter().filter(|run| run.end().counts().events() <= MAX_SHOWN_EVENTS);
        let longest_short = short.max_by_key(|run| run.end().counts().events());
        let run = self.first_failure(runs).map(|(failed, _)| failed).or(longest_short).unwrap_or(&runs[0]);
        (self.heading(run), run.clone())
    }

    fn heading(&self, run: &Machine) -> Feedback {
        let makes_own_call = self.cases[0].call.is_none();
        Feedback::OwnRun {
            call: opening_call(run),
            disks: makes_own_call.then_some(run.setup().puzzle.disks),
        }
    }

    pub fn try_out(&self, program: &Program) -> Result<Vec<Machine>, Untestable> {
        self.cases.iter().map(|case| self.run(program, case)).collect()
    }

    fn run(&self, program: &Program, TestCase { puzzle, call }: &TestCase) -> Result<Machine, Untestable> {
        let mut program =
            Program { is_puzzle: self.solution.is_puzzle, rule: self.solution.rule, ..program.clone() };
        if let Some(call) = call {
            program = program.with_opening_call(call, &puzzle.names).map_err(|problem| {
                Untestable::CannotBeCalled { call: call.clone(), cause: problem.refusal }
            })?;
        }
        Machine::new(Setup::new(program, puzzle.clone()).sharing(&self.allowance))
            .map_err(|_| Untestable::TooMuchWork)
    }

    fn fails(&self, run: &Machine, expected: &Machine) -> bool {
        run.end().fault().is_some()
            || (!self.solution.is_puzzle && shortfall(&Effect::of(run), &Effect::of(expected), run).is_some())
    }

    fn first_failure<'a>(&'a self, runs: &'a [Machine]) -> Option<(&'a Machine, &'a Machine)> {
        runs.iter().zip(&self.expected).find(|(run, expected)| self.fails(run, expected))
    }

    /// The first call that does not do its job, or else the last steps before the run's fault.
    pub fn evidence_against(&self, runs: &[Machine], names_mistake: bool) -> Vec<Block> {
        let Some((failed, expected)) = self.first_failure(runs) else { return Vec::new() };
        let mut run = failed.clone();
        let (verdict, excerpt) = match self.find_broken_call(&mut run) {
            Some(verdict) => (verdict, whole_call(&run)),
            None => {
                run.seek(Mark::END);
                let verdict = match shortfall(&Effect::of(failed), &Effect::of(expected), &run) {
                    Some(shortfall) if run.end().fault().is_none() => {
                        Feedback::FallsShort { call: None, shortfall }.into()
                    }
                    _ => Block::Fault(run.clone()),
                };
                (verdict, last_steps(&run))
            }
        };
        let mut evidence = vec![self.heading(failed).into(), Block::Trace(run, excerpt), verdict];
        if names_mistake && let Some(mistake) = solver_mistake::of(failed) {
            evidence.push(Feedback::SolverMistake(mistake).into());
        }
        evidence
    }

    /// Leaves the run at the return of that call.
    fn find_broken_call(&self, run: &mut Machine) -> Option<Block> {
        while self.solution.is_puzzle && run.moment().counts().events() < MAX_SEARCHED && run.step() {
            let Event::Return(value) = run.moment().event() else { continue };
            let frame = &run.moment().actor();
            let done = Effect { result: Some(value), printed: Vec::new(), position: run.moment().position() };
            let Some(wanted) = self.wanted(frame, run.setup()) else { continue };
            if let Some(shortfall) = shortfall(&done, &wanted, run) {
                return Some(
                    Feedback::FallsShort { call: Some(run.subject().show_call(frame)), shortfall }.into(),
                );
            }
        }
        None
    }

    /// What the solution does for the same call on the same pegs, if it can make that call.
    fn wanted(&self, call: &Frame, setup: &Setup) -> Option<Effect> {
        let arguments: Vec<_> = arguments(call).iter().map(Value::quoted).collect();
        let text = format!("{}({})", call.name, arguments.join(", "));
        let program = self.solution.with_opening_call(&text, &setup.puzzle.names).ok()?;
        let run = Machine::new(Setup { program, opening: call.found, judge: Judge::Rules, ..setup.clone() })
            .ok()?;
        run.end().fault().is_none().then(|| Effect::of(&run))
    }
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

/// Whether a function is called while it has a frame on the stack already.
fn recurses(run: &Machine) -> bool {
    if run.deepest() > run.setup().program.functions().count() {
        return true;
    }
    let mut run = run.clone();
    let mut seen = HashSet::new();
    while run.step() {
        let moment = run.moment();
        if moment.event() != Event::Call {
            continue;
        }
        let functions: Vec<usize> = moment.stack().iter().map(|frame| frame.function).collect();
        if functions[..functions.len() - 1].contains(&functions[functions.len() - 1]) {
            return true;
        }
        // A call that has been looked into, under the same callers, has nothing new.
        if let Some(ahead) = run.ahead().filter(|ahead| !seen.insert((ahead.summary, functions))) {
            run.skip_call(ahead);
        }
        if seen.len() as u128 > MAX_SEARCHED {
            break;
        }
    }
    false
}

fn prints_moves_of(run: &Machine, expected: &Machine) -> bool {
    let (Ok(lines), Ok(moves)) = (printed(run), moves(expected)) else { return false };
    let names = &run.setup().puzzle.names;
    lines.len() == moves.len()
        && lines.iter().zip(moves).all(|(line, moved)| {
            words(line).iter().filter_map(|word| names.find(word)).eq([moved.from, moved.to])
        })
}

fn opening_call(run: &Machine) -> String {
    let mut run = run.clone();
    run.seek(Mark { counter: Counter::Calls, number: 1 });
    run.subject().show_call(&run.moment().top())
}

fn arguments(call: &Frame) -> Vec<Value> {
    call.arguments.iter().map(|argument| argument.value.clone()).collect()
}
