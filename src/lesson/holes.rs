//! What the holes and answers of a lesson can ask about a run.

use super::format::load::Draw;
use crate::english;
use crate::machine::{Machine, Setup};
use crate::program::{EvalError, Scope, Signature, Value, Vocabulary, helper};
use crate::puzzle::{MAX_DISKS, Move, Puzzle};
use crate::run::{Counter, Event, Mark, Run};

/// Lists of moves or printed lines are made by walking, so they are kept short.
const MAX_LISTED: u128 = 2000;

const QUESTIONS: [Signature; 16] = [
    Signature::new("moves", 0, 1),
    Signature::new("calls", 0, 1),
    Signature::new("depth", 0, 1),
    Signature::new("result", 0, 1),
    Signature::new("printed", 0, 1),
    Signature::new("disks_moved", 0, 1),
    Signature::new("moves_of", 1, 1),
    Signature::new("nth_move", 1, 1),
    Signature::new("nth_disk", 1, 1),
    Signature::new("nth_call", 1, 1),
    Signature::new("stack", 1, 1),
    Signature::new("frames", 1, 1),
    Signature::new("value", 2, 2),
    Signature::new("peg_of", 2, 2),
    Signature::new("series", 2, 2),
    Signature::new("duration", 1, 1),
];

pub struct Holes<'a> {
    pub machine: &'a Machine,
    pub draw: &'a Draw,
}

impl<'a> Holes<'a> {
    pub fn vocabulary(&self) -> Vocabulary<'a> {
        let mut vocabulary = Vocabulary::of_holes();
        vocabulary
            .variables
            .extend(self.draw.iter().map(|(name, _)| name.as_str()).filter(|&name| name != "N"));
        vocabulary.functions.extend(QUESTIONS);
        vocabulary
    }

    fn answer(&self, function: &str, arguments: &[Value]) -> Result<Option<Value>, String> {
        let (setup, subject) = (self.machine.setup(), self.machine.subject());
        let number =
            |index: usize| arguments[index].as_int().ok_or(format!("`{function}` needs a whole number here"));
        let at = |index: usize| standing_at(self.machine, read_mark(&arguments[index].to_string())?);
        let nth =
            |counter| standing_at(self.machine, Mark { counter, number: number(0)?.max(0).unsigned_abs() });
        let sized =
            || if arguments.is_empty() { Ok(self.machine.clone()) } else { with_disks(setup, number(0)?) };
        let nth_move = || match nth(Counter::Moves)?.moment().event() {
            Event::Move(moved) => Ok(moved),
            _ => Err("moves count from 1".to_owned()),
        };
        let count = |count: u128| Value::Int(count as i128);
        Ok(Some(match function {
            "moves" => count(sized()?.end().counts().moves()),
            "calls" => count(sized()?.end().counts().calls()),
            "depth" => count(sized()?.deepest() as u128),
            "result" => result(&sized()?).ok_or("the first call never returns")?,
            "printed" => printed(&sized()?)?.join(" ").into(),
            "disks_moved" => spaced(moves(&sized()?)?.iter().map(|moved| moved.disk)),
            "moves_of" => {
                let disk = number(0)?;
                count(moves(self.machine)?.iter().filter(|moved| i128::from(moved.disk) == disk).count()
                    as u128)
            }
            "nth_move" => {
                let (moved, names) = (nth_move()?, &setup.puzzle.names);
                format!("{} to {}", &names[moved.from], &names[moved.to]).into()
            }
            "nth_disk" => count(nth_move()?.disk.into()),
            "nth_call" => subject
                .show_call(nth(Counter::Calls)?.moment().stack().last().ok_or("calls count from 1")?)
                .into(),
            "stack" => at(0)?
                .moment()
                .stack()
                .iter()
                .map(|frame| subject.show_call(frame))
                .collect::<Vec<_>>()
                .join(", ")
                .into(),
            "frames" => count(at(0)?.moment().depth() as u128),
            "value" => {
                let name = arguments[0].to_string();
                at(1)?
                    .moment()
                    .top()
                    .variable(&name)
                    .ok_or(format!("the top frame has no `{name}` at that moment"))?
            }
            "peg_of" => {
                let position = at(1)?.moment().position();
                let peg = u8::try_from(number(0)?).ok().and_then(|disk| position.peg_of(disk));
                setup.puzzle.names[peg.ok_or("there is no such disk")?].into()
            }
            "series" => match (number(0)?, number(1)?) {
                (first, last) if first.abs_diff(last) >= MAX_LISTED => return Err(too_many("numbers")),
                (first, last) if first <= last => spaced(first..=last),
                (first, last) => spaced((last..=first).rev()),
            },
            "duration" => english::duration(number(0)?.unsigned_abs()).into(),
            _ => return Ok(None),
        }))
    }
}

impl Scope for Holes<'_> {
    type Stop = EvalError;

    fn variable(&self, name: &str) -> Option<Value> {
        let drawn =
            || self.draw.iter().find(|(drawn, _)| drawn == name).map(|&(_, number)| Value::Int(number));
        self.machine.setup().given(name).or_else(drawn)
    }

    fn call(&mut self, _site: usize, function: &str, arguments: Vec<Value>) -> Result<Value, EvalError> {
        self.answer(function, &arguments)
            .map_err(EvalError::Invalid)?
            .map_or_else(|| helper(function, &arguments), Ok)
    }
}

fn spaced(items: impl Iterator<Item = impl ToString>) -> Value {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ").into()
}

fn too_many(what: &str) -> String {
    format!("over {} {what} are too many to list", english::commas(MAX_LISTED))
}

fn with_disks(setup: &Setup, disks: i128) -> Result<Machine, String> {
    let disks = u8::try_from(disks)
        .ok()
        .filter(|disks| (1..=MAX_DISKS).contains(disks))
        .ok_or("N is from 1 to 64")?;
    Machine::new(Setup::new(setup.program.clone(), Puzzle { disks, ..setup.puzzle.clone() }))
        .map_err(|e| e.to_string())
}

/// `start`, `end`, or a kind of event and its number, such as `move 3`.
pub fn read_mark(text: &str) -> Result<Mark, String> {
    let unknown = || {
        format!("`{text}` is not a moment such as start, end, move 3, call 2, return 1, print 1 or event 5")
    };
    let (kind, number) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let counter = match kind.to_lowercase().as_str() {
        "start" if number.is_empty() => return Ok(Mark::START),
        "end" if number.is_empty() => return Ok(Mark::END),
        "event" => Counter::Events,
        "move" => Counter::Moves,
        "call" => Counter::Calls,
        "return" => Counter::Returns,
        "print" => Counter::Prints,
        _ => return Err(unknown()),
    };
    Ok(Mark { counter, number: number.trim().parse().map_err(|_| unknown())? })
}

pub fn standing_at(machine: &Machine, mark: Mark) -> Result<Machine, String> {
    if mark != Mark::END && !machine.end().counts().reached(mark) {
        let noun = format!("{:?}", mark.counter).to_lowercase();
        let total = english::count(machine.end().counts()[mark.counter], noun.trim_end_matches('s'));
        return Err(format!("this run has only {total}, not {}", mark.number));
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

fn each<T>(
    machine: &Machine,
    counter: Counter,
    pick: impl Fn(&Event) -> Option<T>,
) -> Result<Vec<T>, String> {
    let total = machine.end().counts()[counter];
    if total > MAX_LISTED {
        return Err(too_many("moves or lines"));
    }
    let mut machine = standing_at(machine, Mark::START)?;
    let picked = (1..=total).filter_map(|number| {
        machine.seek(Mark { counter, number });
        pick(&machine.moment().event())
    });
    Ok(picked.collect())
}

pub fn printed(machine: &Machine) -> Result<Vec<String>, String> {
    each(machine, Counter::Prints, |event| {
        if let Event::Print(printed) = event { Some(printed.text.clone()) } else { None }
    })
}

pub fn moves(machine: &Machine) -> Result<Vec<Move>, String> {
    each(machine, Counter::Moves, |event| if let Event::Move(moved) = event { Some(*moved) } else { None })
}
