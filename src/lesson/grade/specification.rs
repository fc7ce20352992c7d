//! Grades code by running it. What a call promises is what the lesson's own solution does.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::effect::{Effect, breach};
use crate::lesson::holes::{moves, printed, result};
use crate::lesson::typed::spelling::words;
use crate::lesson::{Block, Note, Tone};
use crate::machine::{Judge, Machine, Setup};
use crate::program::{Program, Value};
use crate::puzzle::Puzzle;
use crate::run::{Counter, Event, Excerpt, Fault, Frame, Mark, Run};

const SIZES: RangeInclusive<u8> = 1..=5;
/// The search for the call that is to blame ends after this many events.
const MAX_SEARCHED: u128 = 2000;
/// A longer trace starts near the fault instead of at the top.
const MAX_SHOWN_EVENTS: u128 = 30;

pub struct Specification {
    solution: Program,
    /// Each puzzle to try, with its opening call unless the code has its own.
    cases: Vec<(Puzzle, Option<String>)>,
    expected: Vec<Machine>,
    /// The arguments of the calls that the solution makes.
    solution_calls: HashSet<Vec<Value>>,
}

/// A program's run on each case.
pub struct Trial(Vec<Machine>);

impl Trial {
    /// Whether two programs go wrong in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        let behaviour = |run: &Machine| {
            let fault = run.end().fault();
            let illegal = fault.clone().filter(|fault| matches!(fault, Fault::Illegal(..)));
            // All runaways look alike but for where they run to.
            let last_call = (fault == Some(Fault::Runaway)).then(|| arguments(&run.end().top()));
            (moves(run), printed(run), result(run), fault.as_ref().map(discriminant), illegal, last_call)
        };
        self.0.iter().zip(&other.0).all(|(one, other)| behaviour(one) == behaviour(other))
    }
}

impl Specification {
    /// Tries each of `calls` or, `on_several_sizes`, the one opening call with each N.
    pub fn new(
        solution: Program,
        puzzle: Puzzle,
        calls: Vec<String>,
        on_several_sizes: bool,
    ) -> Result<Self, String> {
        let cases = match on_several_sizes {
            true => SIZES.map(|disks| (Puzzle { disks, ..puzzle.clone() }, calls.first().cloned())).collect(),
            false => calls.into_iter().map(|call| (puzzle.clone(), Some(call))).collect(),
        };
        let mut promise = Self { solution, cases, expected: Vec::new(), solution_calls: HashSet::new() };
        promise.expected = promise.try_out(&promise.solution)?.0;
        for run in &promise.expected {
            if run.end().counts().calls() == 0 {
                return Err("nothing calls the function (add `call:` or `tests:`)".into());
            }
            if run.end().fault().is_some() {
                return Err(format!("its own answer fails on {}", opening_call(run)));
            }
            printed(run)?;
            let mut run = run.clone();
            while run.moment().counts().events() < MAX_SEARCHED && run.step() {
                promise.solution_calls.insert(arguments(&run.moment().top()));
            }
        }
        Ok(promise)
    }

    pub fn is_kept_by(&self, program: &Program) -> bool {
        let mut cases = self.cases.iter().zip(&self.expected);
        cases.all(|(case, expected)| self.run(program, case).is_ok_and(|run| !self.fails(&run, expected)))
    }

    pub fn is_kept_in(&self, trial: &Trial) -> bool {
        self.first_failure(trial).is_none()
    }

    pub fn is_peg(&self, word: &str) -> bool {
        self.solution.is_puzzle && self.cases[0].0.names.find(word).is_some()
    }

    /// Whether the solution recurses in some test, and this trial in none.
    pub fn lacks_recursion(&self, trial: &Trial) -> bool {
        self.expected.iter().any(recurses) && !trial.0.iter().any(recurses)
    }

    /// Whether each line names the pegs of the solution's move. `None` unless it prints and moves nothing.
    pub fn printed_moves_are_right(&self, trial: &Trial) -> Option<bool> {
        let moves_nothing =
            |run: &Machine| run.end().counts().moves() == 0 && run.end().fault() == Some(Fault::Unfinished);
        let prints = |run: &Machine| run.end().counts()[Counter::Prints] > 0;
        if !trial.0.iter().all(moves_nothing) || !trial.0.iter().any(prints) {
            return None;
        }
        Some(trial.0.iter().zip(&self.expected).all(|(run, expected)| prints_moves_of(run, expected)))
    }

    /// The first run that fails or, if all pass, the longest that is still short. With its heading.
    pub fn run_to_show(&self, trial: &Trial) -> (Note, Machine) {
        let events = |run: &&Machine| run.end().counts().events();
        let longest_short = trial.0.iter().filter(|run| events(run) <= MAX_SHOWN_EVENTS).max_by_key(events);
        let run =
            self.first_failure(trial).map(|(failed, _)| failed).or(longest_short).unwrap_or(&trial.0[0]);
        (self.heading(run), run.clone())
    }

    fn heading(&self, run: &Machine) -> Note {
        let makes_own_call = self.cases[0].1.is_none();
        Note::OwnRun { call: opening_call(run), disks: makes_own_call.then_some(run.setup().puzzle.disks) }
    }

    pub fn try_out(&self, program: &Program) -> Result<Trial, String> {
        self.cases.iter().map(|case| self.run(program, case)).collect::<Result<_, _>>().map(Trial)
    }

    fn run(&self, program: &Program, (puzzle, call): &(Puzzle, Option<String>)) -> Result<Machine, String> {
        let mut program =
            Program { is_puzzle: self.solution.is_puzzle, rule: self.solution.rule, ..program.clone() };
        if let Some(call) = call {
            program = program.with_opening_call(call, &puzzle.names).map_err(|problem| {
                format!("The code must answer the call `{call}`, but {}.", problem.message)
            })?;
        }
        Machine::new(Setup::new(program, puzzle.clone()))
            .map_err(|_| "That code does too much work to be run.".to_owned())
    }

    fn fails(&self, run: &Machine, expected: &Machine) -> bool {
        run.end().fault().is_some()
            || (!self.solution.is_puzzle && breach(&Effect::of(run), &Effect::of(expected), run).is_some())
    }

    fn first_failure<'a>(&'a self, trial: &'a Trial) -> Option<(&'a Machine, &'a Machine)> {
        trial.0.iter().zip(&self.expected).find(|(run, expected)| self.fails(run, expected))
    }

    /// The failing run's own trace, up to the first call that breaks its promise. `None` if all pass.
    pub fn evidence_against(&self, trial: &Trial) -> Option<Vec<Block>> {
        let (failed, expected) = self.first_failure(trial)?;
        let mut run = failed.clone();
        let verdict = match self.find_broken_call(&mut run) {
            Some(verdict) => verdict,
            None => {
                run.seek(Mark::END);
                match breach(&Effect::of(failed), &Effect::of(expected), &run) {
                    Some(breach) if run.end().fault().is_none() => {
                        vec![Tone::Wrong.say(format!("It {breach}."))]
                    }
                    _ => vec![Block::Fault(run.clone())],
                }
            }
        };
        let last = run.moment().counts().events();
        let mut excerpt = Excerpt { to: Mark::event(last), ..Excerpt::WHOLE };
        match run.moment().fault() {
            Some(Fault::Runaway) => excerpt.depth = 4,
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
                    let Some(promised) = self.promised(frame, run.setup()) else { continue };
                    if let Some(breach) = breach(&done, &promised, run) {
                        let call = run.subject().show_call(frame);
                        let verdict = Tone::Wrong.say(format!("`{call}` does not do its job. It {breach}."));
                        return Some(
                            [verdict].into_iter().chain(done.mixes_up(&promised).map(Block::Note)).collect(),
                        );
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// What the solution does for the same call on the same pegs, if it can make that call.
    fn promised(&self, call: &Frame, setup: &Setup) -> Option<Effect> {
        // Past its own base case the solution promises nothing: the student's may lie further down.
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
    if run.deepest() > run.setup().program.functions.len() {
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
    let pegs_in = |line: &String| words(line).iter().filter_map(|word| names.find(word)).collect::<Vec<_>>();
    lines.iter().map(pegs_in).eq(moves.iter().map(|moved| vec![moved.from, moved.to]))
}

fn opening_call(run: &Machine) -> String {
    let mut run = run.clone();
    run.seek(Mark { counter: Counter::Calls, number: 1 });
    run.subject().show_call(&run.moment().top())
}

fn arguments(call: &Frame) -> Vec<Value> {
    call.arguments.iter().map(|argument| argument.value.clone()).collect()
}
