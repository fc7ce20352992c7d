//! Finds things out about a run: a moment of it, its result, its moves and its printed lines.

use crate::machine::Machine;
use crate::program::{EvalError, Value};
use crate::puzzle::Move;
use crate::run::{Counter, Event, Excerpt, Mark, Run, Walk};

/// Lists of moves or printed lines are made by walking, so they are kept short.
pub const MAX_LISTED: u128 = 2000;

/// Why a question about a run has no answer.
#[derive(Debug, PartialEq)]
pub enum QueryError {
    Eval(EvalError),
    NeedsNumber {
        function: String,
    },
    NotAMoment(String),
    PastTheEnd {
        asked: Mark,
        total: u128,
    },
    CountsFromOne(Counter),
    NeverReturns,
    NoVariable(String),
    NoSuchDisk,
    DisksOutOfRange,
    /// The part's `call` is no call at another size.
    CallDoesNotFit,
    TooManyNumbers,
    TooManyMovesOrLines,
    TooMuchWork,
}

impl From<EvalError> for QueryError {
    fn from(error: EvalError) -> Self {
        Self::Eval(error)
    }
}

/// `start`, `end`, or a kind of event and its number, such as `move 3`.
pub fn read_mark(text: &str) -> Result<Mark, QueryError> {
    let (kind, number) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let counter = match kind.to_lowercase().as_str() {
        "start" if number.is_empty() => return Ok(Mark::START),
        "end" if number.is_empty() => return Ok(Mark::END),
        "event" => Counter::Events,
        "move" => Counter::Moves,
        "call" => Counter::Calls,
        "return" => Counter::Returns,
        "print" => Counter::Prints,
        _ => return Err(QueryError::NotAMoment(text.into())),
    };
    Ok(Mark { counter, number: number.trim().parse().map_err(|_| QueryError::NotAMoment(text.into()))? })
}

pub fn standing_at(machine: &Machine, mark: Mark) -> Result<Machine, QueryError> {
    if mark != Mark::END && !machine.end().counts().reached(mark) {
        return Err(QueryError::PastTheEnd { asked: mark, total: machine.end().counts()[mark.counter] });
    }
    let mut machine = machine.clone();
    machine.seek(mark);
    Ok(machine)
}

/// What the opening call returns.
pub fn result(machine: &Machine) -> Option<Value> {
    let last_return = Mark { counter: Counter::Returns, number: machine.end().counts()[Counter::Returns] };
    let returned = standing_at(machine, last_return).ok()?;
    match returned.moment().event() {
        Event::Return(value) if returned.moment().depth() == 0 => Some(value),
        _ => None,
    }
}

/// Whether a trace would have more rows than `most`.
pub fn is_longer_than(most: usize, machine: &mut Machine, excerpt: Excerpt) -> bool {
    let mut walk = Walk::new(machine, excerpt);
    (0..=most).all(|_| walk.next().is_some())
}

fn each<T>(
    machine: &Machine,
    counter: Counter,
    pick: impl Fn(&Event) -> Option<T>,
) -> Result<Vec<T>, QueryError> {
    let total = machine.end().counts()[counter];
    if total > MAX_LISTED {
        return Err(QueryError::TooManyMovesOrLines);
    }
    let mut machine = standing_at(machine, Mark::START)?;
    let mut picked = Vec::new();
    for number in 1..=total {
        machine.seek(Mark { counter, number });
        picked.extend(pick(&machine.moment().event()));
    }
    Ok(picked)
}

pub fn printed(machine: &Machine) -> Result<Vec<String>, QueryError> {
    each(machine, Counter::Prints, |event| {
        if let Event::Print(printed) = event { Some(printed.text.clone()) } else { None }
    })
}

pub fn moves(machine: &Machine) -> Result<Vec<Move>, QueryError> {
    each(machine, Counter::Moves, |event| if let Event::Move(moved) = event { Some(*moved) } else { None })
}
