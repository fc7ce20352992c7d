//! Grades code by running it. What a call promises is what the lesson's own solution does.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::holes::{moves, printed, result};
use super::{Block, Tone};
use crate::english::{self, count};
use crate::machine::{Judge, Machine, Setup};
use crate::program::{Program, Value};
use crate::puzzle::{PegNames, Position, Puzzle};
use crate::run::{Counter, Event, Excerpt, Fault, Frame, Mark, Run};

const SIZES: RangeInclusive<u8> = 1..=5;
/// The search for the call that is to blame ends after this many events.
const MAX_SEARCHED: u128 = 2000;
/// A longer trace starts near the fault instead of at the top.
const MAX_SHOWN_EVENTS: u128 = 30;

pub struct Promise {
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
            (moves(run), printed(run), result(run), fault.as_ref().map(discriminant), illegal)
        };
        self.0.iter().zip(&other.0).all(|(one, other)| behaviour(one) == behaviour(other))
    }
}

impl Promise {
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
        self.try_out(program).is_ok_and(|trial| self.first_failure(&trial).is_none())
    }

    pub fn pegs(&self) -> &PegNames {
        &self.cases[0].0.names
    }

    /// Whether the solution recurses where this trial does not.
    pub fn is_kept_without_recursion(&self, trial: &Trial) -> bool {
        let deepest = |runs: &[Machine]| runs.iter().map(Run::deepest).max();
        deepest(&trial.0) == Some(1) && deepest(&self.expected) > Some(2)
    }

    pub fn try_out(&self, program: &Program) -> Result<Trial, String> {
        let program =
            Program { is_puzzle: self.solution.is_puzzle, rule: self.solution.rule, ..program.clone() };
        let run = |(puzzle, call): &(Puzzle, Option<String>)| {
            let program = match call {
                Some(call) => program.with_opening_call(call, &puzzle.names).map_err(|problem| {
                    format!("The code must answer the call `{call}`, but {}.", problem.message)
                })?,
                None => program.clone(),
            };
            Machine::new(Setup::new(program, puzzle.clone()))
                .map_err(|_| "That code does too much work to be run.".to_owned())
        };
        self.cases.iter().map(run).collect::<Result<_, _>>().map(Trial)
    }

    fn first_failure<'a>(&'a self, trial: &'a Trial) -> Option<(&'a Machine, &'a Machine)> {
        trial.0.iter().zip(&self.expected).find(|(run, expected)| {
            run.end().fault().is_some()
                || (!self.solution.is_puzzle && breach(&Deed::of(run), &Deed::of(expected), run).is_some())
        })
    }

    /// The failing run's own trace, up to the first call that breaks its promise. `None` if all pass.
    pub fn evidence_against(&self, trial: &Trial) -> Option<Vec<Block>> {
        let (failed, expected) = self.first_failure(trial)?;
        let mut run = failed.clone();
        let verdict = match self.find_broken_call(&mut run) {
            Some(breach) => Tone::Wrong.say(breach),
            None => {
                run.seek(Mark::END);
                match breach(&Deed::of(failed), &Deed::of(expected), &run) {
                    Some(breach) if run.end().fault().is_none() => Tone::Wrong.say(format!("It {breach}.")),
                    _ => Block::Fault(run.clone()),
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
        let lead = Block::Text(format!("This is what your code does for `{}`:", opening_call(expected)));
        Some(vec![lead, Block::Trace(run, excerpt), verdict])
    }

    /// Leaves the run at the return of that call.
    fn find_broken_call(&self, run: &mut Machine) -> Option<String> {
        let mut lines = Vec::new();
        while run.moment().counts().events() < MAX_SEARCHED && run.step() {
            match &run.moment().event() {
                Event::Print(line) => lines.push(line.text.clone()),
                Event::Return(value) => {
                    let frame = &run.moment().actor();
                    let printed = lines[frame.began[Counter::Prints] as usize..].to_vec();
                    let done =
                        Deed { result: Some(value.clone()), printed, position: run.moment().position() };
                    if let Some(breach) =
                        self.promised(frame, run.setup()).and_then(|deed| breach(&done, &deed, run))
                    {
                        return Some(format!(
                            "`{}` does not do its job. It {breach}.",
                            run.subject().show_call(frame)
                        ));
                    }
                }
                _ => {}
            }
        }
        None
    }

    /// What the solution does for the same call on the same pegs, if it can make that call.
    fn promised(&self, call: &Frame, setup: &Setup) -> Option<Deed> {
        // Past its own base case the solution promises nothing: the student's may lie further down.
        if !self.solution.is_puzzle && !self.solution_calls.contains(&arguments(call)) {
            return None;
        }
        let arguments: Vec<_> = arguments(call).iter().map(Value::quoted).collect();
        let text = format!("{}({})", call.name, arguments.join(", "));
        let program = self.solution.with_opening_call(&text, &setup.puzzle.names).ok()?;
        let run = Machine::new(Setup { program, opening: call.found, judge: Judge::Rules, ..setup.clone() })
            .ok()?;
        run.end().fault().is_none().then(|| Deed::of(&run))
    }
}

/// What a call did.
struct Deed {
    result: Option<Value>,
    printed: Vec<String>,
    position: Position,
}

impl Deed {
    fn of(run: &Machine) -> Self {
        Self {
            result: result(run),
            printed: printed(run).unwrap_or_default(),
            position: run.end().position(),
        }
    }
}

/// Only what is promised counts: a print added to look inside a function does no harm.
fn breach(done: &Deed, promised: &Deed, run: &Machine) -> Option<String> {
    let (setup, subject) = (run.setup(), run.subject());
    let result = done.result.clone().unwrap_or(Value::None);
    if let Some(wanted) = promised.result.as_ref().filter(|wanted| **wanted != Value::None) {
        if !wanted.equals(&result) {
            return Some(format!(
                "should return `{}`, but it returns `{}`",
                subject.show(wanted),
                subject.show(&result)
            ));
        }
    } else if !setup.program.is_puzzle && done.printed != promised.printed {
        let show = |lines: &[String]| match lines.len() {
            0 => "nothing".into(),
            1..=20 => format!("`{}`", lines.join(" ")),
            many => count(many, "line"),
        };
        let (wanted, shown) = (show(&promised.printed), show(&done.printed));
        return Some(match wanted == shown {
            true => format!("should print {wanted} as {}", count(promised.printed.len(), "line")),
            false => format!("should print {wanted}, but it prints {shown}"),
        });
    }
    let places = |disk| Some((disk, promised.position.peg_of(disk)?, done.position.peg_of(disk)?));
    let astray = (1..=setup.puzzle.disks).filter_map(places).filter(|(_, wanted, found)| wanted != found);
    let names = &setup.puzzle.names;
    let astray = english::list(
        astray.map(|(disk, wanted, found)| {
            format!("disk {disk} on {}, not on {}", &names[wanted], &names[found])
        }),
        "and",
    );
    (!astray.is_empty()).then(|| format!("should leave {astray}"))
}

fn opening_call(run: &Machine) -> String {
    let mut run = run.clone();
    run.seek(Mark { counter: Counter::Calls, number: 1 });
    run.subject().show_call(&run.moment().top())
}

fn arguments(call: &Frame) -> Vec<Value> {
    call.arguments.iter().map(|argument| argument.value.clone()).collect()
}
