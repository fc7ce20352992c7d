//! Grades code by running it. What a call should do is what the lesson's own solution does.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::demands::Demands;
use super::effect::{Effect, shortfall};
use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Untestable};
use crate::lesson::flaw::Unsolvable;
use crate::lesson::query::{moves, printed, result};
use crate::lesson::typed::spelling::words;
use crate::machine::{Allowance, Judge, Machine, Setup};
use crate::program::{Program, Value};
use crate::puzzle::Puzzle;
use crate::run::{Counter, Event, Excerpt, Fault, Frame, Mark, Run};

const SIZES: RangeInclusive<u8> = 1..=5;
/// The search for the call that is to blame ends after this many events.
const MAX_SEARCHED: u128 = 2000;
/// A longer trace starts near the fault instead of at the top.
const MAX_SHOWN_EVENTS: u128 = 30;
const SHOWN_RUNAWAY_FRAMES: usize = 4;

pub struct Specification {
    pub demands: Demands,
    solution: Program,
    cases: Vec<TestCase>,
    expected: Vec<Machine>,
    allowance: Allowance,
    /// The arguments of the calls that the solution makes.
    solution_calls: HashSet<Vec<Value>>,
}

struct TestCase {
    puzzle: Puzzle,
    /// The opening call, unless the code has its own.
    call: Option<String>,
}

/// A program's run on each case.
pub struct Trial {
    runs: Vec<Machine>,
}

impl Trial {
    /// Whether two programs go wrong in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.runs.iter().zip(&other.runs).all(|(one, other)| {
            fail_alike(one, other)
                && moves(one) == moves(other)
                && printed(one) == printed(other)
                && result(one) == result(other)
        })
    }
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

impl Specification {
    /// Tries each of `calls` or, `on_several_sizes`, the one opening call with each N.
    pub fn new(
        solution: Program,
        puzzle: Puzzle,
        calls: Vec<String>,
        on_several_sizes: bool,
        allowance: Allowance,
        demands: Demands,
    ) -> Result<Self, Unsolvable> {
        let cases = if on_several_sizes {
            let call = calls.first();
            SIZES
                .map(|disks| TestCase { puzzle: Puzzle { disks, ..puzzle.clone() }, call: call.cloned() })
                .collect()
        } else {
            calls.into_iter().map(|call| TestCase { puzzle: puzzle.clone(), call: Some(call) }).collect()
        };
        let mut specification = Self {
            demands,
            solution,
            cases,
            allowance,
            expected: Vec::new(),
            solution_calls: HashSet::new(),
        };
        specification.expected =
            specification.try_out(&specification.solution).map_err(Unsolvable::Untestable)?.runs;
        for run in &specification.expected {
            if run.end().counts().calls() == 0 {
                return Err(Unsolvable::NeverCalled);
            }
            if run.end().fault().is_some() {
                return Err(Unsolvable::FailsOn { call: opening_call(run) });
            }
            printed(run).map_err(Unsolvable::Query)?;
            let mut run = run.clone();
            while run.moment().counts().events() < MAX_SEARCHED && run.step() {
                specification.solution_calls.insert(arguments(&run.moment().top()));
            }
        }
        Ok(specification)
    }

    pub fn is_met_by(&self, program: &Program) -> bool {
        let mut cases = self.cases.iter().zip(&self.expected);
        cases.all(|(case, expected)| self.run(program, case).is_ok_and(|run| !self.fails(&run, expected)))
    }

    pub fn is_met_by_source(&self, source: &str) -> bool {
        self.demands.compile(source).is_ok_and(|program| self.is_met_by(&program))
    }

    pub fn is_met_in(&self, trial: &Trial) -> bool {
        self.first_failure(trial).is_none()
    }

    pub fn is_peg(&self, word: &str) -> bool {
        self.solution.is_puzzle && self.cases[0].puzzle.names.find(word).is_some()
    }

    /// Whether the solution recurses in some test, and this trial in none.
    pub fn lacks_recursion(&self, trial: &Trial) -> bool {
        self.demands.recursive && self.expected.iter().any(recurses) && !trial.runs.iter().any(recurses)
    }

    /// Whether each line names the pegs of the solution's move. `None` unless it prints and moves nothing.
    pub fn printed_moves_are_right(&self, trial: &Trial) -> Option<bool> {
        let moves_nothing = trial
            .runs
            .iter()
            .all(|run| run.end().counts().moves() == 0 && run.end().fault() == Some(Fault::Unfinished));
        let prints = trial.runs.iter().any(|run| run.end().counts()[Counter::Prints] > 0);
        if !moves_nothing || !prints {
            return None;
        }
        Some(trial.runs.iter().zip(&self.expected).all(|(run, expected)| prints_moves_of(run, expected)))
    }

    /// The first run that fails or, if all pass, the longest that is still short. With its heading.
    pub fn run_to_show(&self, trial: &Trial) -> (Feedback, Machine) {
        let short = trial.runs.iter().filter(|run| run.end().counts().events() <= MAX_SHOWN_EVENTS);
        let longest_short = short.max_by_key(|run| run.end().counts().events());
        let run =
            self.first_failure(trial).map(|(failed, _)| failed).or(longest_short).unwrap_or(&trial.runs[0]);
        (self.heading(run), run.clone())
    }

    fn heading(&self, run: &Machine) -> Feedback {
        let makes_own_call = self.cases[0].call.is_none();
        Feedback::OwnRun {
            call: opening_call(run),
            disks: makes_own_call.then_some(run.setup().puzzle.disks),
        }
    }

    pub fn try_out(&self, program: &Program) -> Result<Trial, Untestable> {
        let runs = self.cases.iter().map(|case| self.run(program, case)).collect::<Result<_, _>>()?;
        Ok(Trial { runs })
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

    fn first_failure<'a>(&'a self, trial: &'a Trial) -> Option<(&'a Machine, &'a Machine)> {
        trial.runs.iter().zip(&self.expected).find(|(run, expected)| self.fails(run, expected))
    }

    /// The failing run's own trace, up to the first call that does not do its job. `None` if all pass.
    pub fn evidence_against(&self, trial: &Trial) -> Option<Vec<Block>> {
        let (failed, expected) = self.first_failure(trial)?;
        let mut run = failed.clone();
        let verdict = match self.find_broken_call(&mut run) {
            Some(verdict) => verdict,
            None => {
                run.seek(Mark::END);
                match shortfall(&Effect::of(failed), &Effect::of(expected), &run) {
                    Some(shortfall) if run.end().fault().is_none() => {
                        vec![Feedback::FallsShort { call: None, shortfall }.into()]
                    }
                    _ => vec![Block::Fault(run.clone())],
                }
            }
        };
        let last = run.moment().counts().events();
        let mut excerpt = Excerpt { to: Mark::event(last), ..Excerpt::WHOLE };
        match run.moment().fault() {
            Some(Fault::Runaway) => excerpt.depth = SHOWN_RUNAWAY_FRAMES,
            _ if last > MAX_SHOWN_EVENTS => excerpt.from = Mark::event(last - MAX_SHOWN_EVENTS / 3),
            _ => {}
        }
        Some([vec![self.heading(failed).into(), Block::Trace(run, excerpt)], verdict].concat())
    }

    /// Leaves the run at the return of that call.
    fn find_broken_call(&self, run: &mut Machine) -> Option<Vec<Block>> {
        let mut lines = Vec::new();
        while run.moment().counts().events() < MAX_SEARCHED && run.step() {
            match &run.moment().event() {
                Event::Print(line) => lines.push(line.text.clone()),
                Event::Return(value) => {
                    let frame = &run.moment().actor();
                    let printed = lines[frame.began[Counter::Prints] as usize..].to_vec();
                    let done =
                        Effect { result: Some(value.clone()), printed, position: run.moment().position() };
                    let Some(wanted) = self.wanted(frame, run.setup()) else { continue };
                    if let Some(shortfall) = shortfall(&done, &wanted, run) {
                        let call = Some(run.subject().show_call(frame));
                        let mut verdict = vec![Feedback::FallsShort { call, shortfall }.into()];
                        if let Some(mix_up) = done.mixes_up(&wanted) {
                            verdict.push(mix_up.into());
                        }
                        return Some(verdict);
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// What the solution does for the same call on the same pegs, if it can make that call.
    fn wanted(&self, call: &Frame, setup: &Setup) -> Option<Effect> {
        // Past its own base case the solution is no guide: the student's may lie further down.
        if !self.solution.is_puzzle && !self.solution_calls.contains(&arguments(call)) {
            return None;
        }
        let arguments: Vec<_> = arguments(call).iter().map(Value::quoted).collect();
        let text = format!("{}({})", call.name, arguments.join(", "));
        let program = self.solution.with_opening_call(&text, &setup.puzzle.names).ok()?;
        let run = Machine::new(Setup { program, opening: call.found, judge: Judge::Rules, ..setup.clone() })
            .ok()?;
        run.end().fault().is_none().then(|| Effect::of(&run))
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
