//! The run that a question is about, and the event in it that tells the answer.

use crate::lesson::block::Block;
use crate::lesson::feedback::{Difference, Feedback, Found, Measure};
use crate::lesson::holes::HoleScope;
use crate::lesson::query::{QueryError, is_longer_than, read_mark, standing_at};
use crate::machine::Machine;
use crate::program::{Expr, Scope, Value};
use crate::run::{Counter, Event, Excerpt, Item, Mark, Run, Walk};

/// No search through a run goes on for longer.
const MAX_SEARCHED: usize = 5000;
/// `trace` folds calls until it has no more events than this.
const MAX_TRACED_EVENTS: usize = 100;
const DEEPEST_UNFOLDED: usize = 12;

#[derive(Clone)]
pub struct Asked {
    pub run: Machine,
    /// The run at the latest event that the answer is computed from.
    telling: Option<Machine>,
    /// Whether the answer is that event itself, as with `nth_move`.
    is_the_event: bool,
    /// What the answer is a measure of, where its expression makes that plain.
    measure: Option<Measure>,
}

impl Asked {
    /// `answer` is the expression that gives the answer, or that says which option is right.
    pub fn new(holes: HoleScope, answer: &str) -> Self {
        let run = holes.machine.clone();
        let mut watcher = WatchingScope { holes, marks: Vec::new(), names_an_event: false };
        if let Ok(expr) = Expr::parse(answer) {
            expr.evaluate(&mut watcher).ok();
        }
        let moments = watcher.marks.iter().filter_map(|&mark| standing_at(&run, mark).ok());
        let telling = moments.filter(|at| events(at) > 0).max_by_key(events);
        Self {
            run,
            telling,
            is_the_event: watcher.names_an_event && watcher.marks.len() == 1,
            measure: measure_in(answer),
        }
    }

    pub fn is_computed_from_run(&self) -> bool {
        self.telling.is_some()
    }

    /// The run at the move or the call that is asked for.
    pub fn event(&self) -> Option<&Machine> {
        self.telling.as_ref().filter(|_| self.is_the_event)
    }

    /// What can be said of a wrong number, without the right one.
    pub fn unlike(&self, given: i128) -> Difference {
        Difference::Number { given, asked: self.measure, found: self.find(given) }
    }

    fn find(&self, given: i128) -> Option<Found> {
        let asked = self.measure.filter(|_| self.is_computed_from_run())?;
        if asked == Measure::Result {
            return self.call_that_returns(given).map(Found::ResultOf);
        }
        let counts = self.run.end().counts();
        let totals = [
            (Measure::Moves, counts.moves()),
            (Measure::Calls, counts.calls()),
            (Measure::Frames, self.run.deepest() as u128),
        ];
        let is_a_count = totals.iter().any(|(measure, _)| *measure == asked);
        let (other, _) = totals
            .into_iter()
            .find(|&(measure, total)| measure != asked && total > 1 && u128::try_from(given) == Ok(total))?;
        is_a_count.then_some(Found::Total(other))
    }

    fn call_that_returns(&self, given: i128) -> Option<String> {
        let mut run = self.run.clone();
        run.restart();
        let mut latest = None;
        for _ in 0..MAX_SEARCHED {
            if !run.step() {
                break;
            } else if run.moment().event() == Event::Return(Value::Int(given)) {
                latest = Some(run.subject().show_call(&run.moment().actor()));
            }
        }
        latest
    }

    pub fn is_told_in(&self, blocks: &[Block]) -> bool {
        blocks.iter().any(|block| self.is_told_by(block))
    }

    fn is_told_by(&self, block: &Block) -> bool {
        let Some(telling) = &self.telling else { return false };
        match block {
            Block::Trace(run, excerpt) | Block::Walk(run, excerpt) => has_row(run, *excerpt, events(telling)),
            Block::Stack(run) | Block::Stepper(run) => {
                run.moment().top().began == telling.moment().top().began
            }
            _ => false,
        }
    }

    /// A reply to a wrong answer must leave the right one to be found. `opening` has been seen already.
    pub fn without_answer(&self, reply: &[Block], opening: &[Block]) -> Vec<Block> {
        let was_traced = self.is_told_in(opening);
        let mut kept = Vec::new();
        let mut is_cut = false;
        for block in reply {
            match block {
                Block::Trace(run, excerpt) | Block::Walk(run, excerpt)
                    if !was_traced && self.is_told_by(block) =>
                {
                    is_cut = true;
                    let last = self.last_safe_event();
                    if standing_at(run, excerpt.from).is_ok_and(|first| events(&first).max(1) <= last) {
                        kept.push(Block::Trace(run.clone(), Excerpt { to: Mark::event(last), ..*excerpt }));
                        kept.push(Feedback::TraceStopsBeforeAnswer.into());
                    }
                }
                Block::Stack(_) | Block::Stepper(_) if self.is_told_by(block) => {}
                Block::Fault(_) if is_cut => {}
                _ => kept.push(block.clone()),
            }
        }
        kept
    }

    /// A call's own line tells the first move that it makes, so then that line is not safe either.
    fn last_safe_event(&self) -> u128 {
        let Some(telling) = &self.telling else { return u128::MAX };
        let (moment, began) = (telling.moment(), telling.moment().actor().began);
        let is_first_move =
            matches!(moment.event(), Event::Move(_)) && began.calls() == moment.counts().calls();
        if is_first_move { began.events().saturating_sub(1) } else { events(telling) - 1 }
    }
}

/// A whole run, with as few calls folded as leaves it readable, and the report on its fault.
pub fn whole_trace(run: &Machine) -> Vec<Block> {
    let mut excerpt = Excerpt::WHOLE;
    for depth in (1..=DEEPEST_UNFOLDED).rev() {
        excerpt = Excerpt { depth, ..Excerpt::WHOLE }.first_frames_of_runaway(run);
        if !is_longer_than(MAX_TRACED_EVENTS, &mut run.clone(), excerpt) {
            break;
        }
    }
    let mut blocks = vec![Block::Trace(run.clone(), excerpt)];
    if run.end().fault().is_some() {
        blocks.push(Block::Fault(run.clone()));
    }
    blocks
}

fn measure_in(answer: &str) -> Option<Measure> {
    let (function, rest) = answer.trim().split_once('(')?;
    if answer.trim().starts_with("result()") {
        return Some(Measure::Result);
    } else if rest.find(')')? + 1 < rest.len() {
        return None;
    }
    match function {
        "calls" => Some(Measure::Calls),
        "moves" => Some(Measure::Moves),
        "depth" | "frames" => Some(Measure::Frames),
        "value" => Some(Measure::Variable),
        "nth_disk" => Some(Measure::Disk),
        _ => None,
    }
}

fn events(run: &Machine) -> u128 {
    run.moment().counts().events()
}

fn has_row(run: &Machine, excerpt: Excerpt, event: u128) -> bool {
    let mut run = run.clone();
    let mut walk = Walk::new(&mut run, excerpt);
    for _ in 0..MAX_SEARCHED {
        let Some(item) = walk.next() else { break };
        let moment = walk.run().moment();
        let is_now = moment.counts().events() == event;
        let is_shown = match item {
            Item::Event => is_now,
            Item::Open(depth) => moment.frame(depth).began.events() == event,
            Item::Fold(call, _) => {
                call.began.events() == event || (is_now && moment.event() != Event::Return(Value::None))
            }
        };
        if is_shown {
            return true;
        }
    }
    false
}

/// Answers as the holes do, and notes which moments of the run they look at.
struct WatchingScope<'a> {
    holes: HoleScope<'a>,
    marks: Vec<Mark>,
    names_an_event: bool,
}

impl Scope for WatchingScope<'_> {
    type Stop = QueryError;

    fn variable(&self, name: &str) -> Option<Value> {
        self.holes.variable(name)
    }

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Result<Value, QueryError> {
        if let Some(mark) = looked_at(self.holes.machine, function, &arguments) {
            self.marks.push(mark);
        }
        self.names_an_event |= matches!(function, "nth_move" | "nth_call");
        self.holes.call(function, arguments)
    }
}

fn looked_at(run: &Machine, function: &str, arguments: &[Value]) -> Option<Mark> {
    let first = arguments.first().and_then(Value::as_int);
    let is_other_size = first.is_some_and(|disks| disks != run.setup().puzzle.disks.into());
    let counter = match function {
        "stack" | "frames" | "value" | "peg_of" => return read_mark(&arguments.last()?.to_string()).ok(),
        "nth_move" | "nth_disk" => return Some(Mark::after_move(first?.unsigned_abs())),
        "nth_call" => return Some(Mark { counter: Counter::Calls, number: first?.unsigned_abs() }),
        "moves_of" => Counter::Moves,
        _ if is_other_size => return None,
        "depth" => return first_deepest(run),
        "moves" | "disks_moved" => Counter::Moves,
        "calls" => Counter::Calls,
        "printed" => Counter::Prints,
        "result" => Counter::Returns,
        _ => return None,
    };
    Some(Mark { counter, number: run.end().counts()[counter] })
}

fn first_deepest(run: &Machine) -> Option<Mark> {
    let mut run = run.clone();
    for _ in 0..MAX_SEARCHED {
        if run.moment().depth() == run.deepest() {
            return Some(Mark::event(events(&run)));
        }
        run.step();
    }
    None
}
