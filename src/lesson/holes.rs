//! What the holes and answers of a lesson can ask about a run.

use super::format::numbers::Draw;
use super::query::{MAX_LISTED, QueryError, moves, printed, read_mark, result, standing_at};
use super::typed::vocabulary::move_as_typed;
use crate::english;
use crate::machine::{Machine, Setup};
use crate::program::{Program, Scope, Signature, Template, Value, Vocabulary, helper};
use crate::puzzle::{MAX_DISKS, Move, Puzzle};
use crate::run::{Counter, Event, Mark, Run};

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

#[derive(Clone, Copy)]
pub struct HoleScope<'a> {
    pub machine: &'a Machine,
    /// The part's `call`, with its holes not yet filled.
    pub call: Option<&'a str>,
    pub draw: &'a Draw,
}

impl<'a> HoleScope<'a> {
    pub fn vocabulary(&self) -> Vocabulary<'a> {
        let mut vocabulary = Vocabulary::of_holes();
        vocabulary
            .variables
            .extend(self.draw.iter().map(|(name, _)| name.as_str()).filter(|&name| name != "N"));
        vocabulary.functions.extend(QUESTIONS);
        vocabulary
    }
}

impl Scope for HoleScope<'_> {
    type Stop = QueryError;

    fn variable(&self, name: &str) -> Option<Value> {
        let drawn = self.draw.iter().find(|(drawn, _)| drawn == name).map(|&(_, number)| Value::Int(number));
        self.machine.setup().given(name).or(drawn)
    }

    fn call(&mut self, function: &str, arguments: Vec<Value>) -> Result<Value, QueryError> {
        Query { scope: *self, function, arguments: &arguments }.answer()
    }
}

/// One call in a hole.
struct Query<'a> {
    scope: HoleScope<'a>,
    function: &'a str,
    arguments: &'a [Value],
}

impl Query<'_> {
    fn answer(&self) -> Result<Value, QueryError> {
        let (names, subject) = (&self.scope.machine.setup().puzzle.names, self.scope.machine.subject());
        Ok(match self.function {
            "moves" => count(self.sized()?.end().counts().moves()),
            "calls" => count(self.sized()?.end().counts().calls()),
            "depth" => count(self.sized()?.deepest() as u128),
            "result" => result(&self.sized()?).ok_or(QueryError::NeverReturns)?,
            "printed" => printed(&self.sized()?)?.join(" ").into(),
            "disks_moved" => spaced(moves(&self.sized()?)?.iter().map(|moved| moved.disk)),
            "moves_of" => {
                let disk = self.number(0)?;
                let all = moves(self.scope.machine)?;
                count(all.iter().filter(|moved| i128::from(moved.disk) == disk).count() as u128)
            }
            "nth_move" => move_as_typed(self.nth_move()?, names).into(),
            "nth_disk" => count(self.nth_move()?.disk.into()),
            "nth_call" => {
                let stack = self.nth(Counter::Calls)?.moment().stack();
                subject.show_call(stack.last().ok_or(QueryError::CountsFromOne(Counter::Calls))?).into()
            }
            "stack" => {
                let stack = self.at(0)?.moment().stack();
                stack.iter().map(|frame| subject.show_call(frame)).collect::<Vec<_>>().join(", ").into()
            }
            "frames" => count(self.at(0)?.moment().depth() as u128),
            "value" => {
                let name = self.arguments[0].to_string();
                self.at(1)?.moment().top().variable(&name).ok_or(QueryError::NoVariable(name))?
            }
            "peg_of" => {
                let position = self.at(1)?.moment().position();
                let peg = u8::try_from(self.number(0)?).ok().and_then(|disk| position.peg_of(disk));
                names[peg.ok_or(QueryError::NoSuchDisk)?].into()
            }
            "series" => match (self.number(0)?, self.number(1)?) {
                (first, last) if first.abs_diff(last) >= MAX_LISTED => {
                    return Err(QueryError::TooManyNumbers);
                }
                (first, last) if first <= last => spaced(first..=last),
                (first, last) => spaced((last..=first).rev()),
            },
            "duration" => english::duration(self.number(0)?.unsigned_abs()).into(),
            _ => helper(self.function, self.arguments)?,
        })
    }

    fn number(&self, index: usize) -> Result<i128, QueryError> {
        self.arguments[index].as_int().ok_or(QueryError::NeedsNumber { function: self.function.into() })
    }

    /// The run at the moment that an argument names.
    fn at(&self, index: usize) -> Result<Machine, QueryError> {
        standing_at(self.scope.machine, read_mark(&self.arguments[index].to_string())?)
    }

    fn nth(&self, counter: Counter) -> Result<Machine, QueryError> {
        standing_at(self.scope.machine, Mark { counter, number: self.number(0)?.max(0).unsigned_abs() })
    }

    fn nth_move(&self) -> Result<Move, QueryError> {
        match self.nth(Counter::Moves)?.moment().event() {
            Event::Move(moved) => Ok(moved),
            _ => Err(QueryError::CountsFromOne(Counter::Moves)),
        }
    }

    /// The run with as many disks as the argument says, if there is one.
    fn sized(&self) -> Result<Machine, QueryError> {
        if self.arguments.is_empty() {
            return Ok(self.scope.machine.clone());
        }
        let Ok(disks @ 1..=MAX_DISKS) = u8::try_from(self.number(0)?) else {
            return Err(QueryError::DisksOutOfRange);
        };
        let setup = self.scope.machine.setup();
        let puzzle = Puzzle { disks, ..setup.puzzle.clone() };
        let start = |program: Program| {
            let setup = Setup::new(program, puzzle.clone()).sharing(&setup.allowance);
            Machine::new(setup).map_err(|_| QueryError::TooMuchWork)
        };
        let Some(call) =
            self.scope.call.filter(|call| call.contains('{') && setup.program.has_opening_call())
        else {
            return start(setup.program.clone());
        };

        // The size in `fib({N})` is part of the call's text, so that is filled again.
        let unfit = |_| QueryError::CallDoesNotFit;
        let bare = start(Program::parse("").map_err(unfit)?)?;
        let mut scope = HoleScope { machine: &bare, call: None, draw: self.scope.draw };
        let call = Template::parse(call, &scope.vocabulary()).map_err(unfit)?.fill(&mut scope)?;
        start(setup.program.with_opening_call(call.trim_end(), &puzzle.names).map_err(unfit)?)
    }
}

fn count(count: u128) -> Value {
    Value::Int(count as i128)
}

fn spaced(items: impl Iterator<Item = impl ToString>) -> Value {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ").into()
}
