//! Grades a solver, or other code that reads `N`, by whole runs. What a call should do is what the lesson's solution does.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::effect::{Effect, arguments, shortfall};
use super::{broken_call, solver_mistake};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Untestable};
use crate::lesson::flaw::Unsolvable;
use crate::lesson::query::{moves, printed, result};
use crate::lesson::typed::spelling::words;
use crate::machine::{Allowance, Machine, Setup};
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::run::{Counter, Event, Fault, Mark, Run};

pub const SIZES: RangeInclusive<u8> = 1..=5;
/// The search for a recursive call ends after this many different calls.
const MAX_SEARCHED: usize = 2000;
/// A run with no more is short enough to be shown whole.
pub const MAX_SHOWN_EVENTS: u128 = 30;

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

    pub fn evidence_against(&self, runs: &[Machine], names_mistake: bool) -> Vec<Block> {
        let Some((failed, expected)) = self.first_failure(runs) else { return Vec::new() };
        let mut evidence = vec![self.heading(failed).into()];
        evidence.extend(broken_call::trace_and_verdict(failed, expected, &self.solution));
        if names_mistake && let Some(mistake) = solver_mistake::of(failed) {
            evidence.push(mistake.into());
        }
        evidence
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
        if seen.len() > MAX_SEARCHED {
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
