//! The few built-ins that reach beyond the heap: printing, input, the pegs and the stack itself.

use super::calls::Call;
use super::state::{Happened, State};
use super::{Judge, Setup, WORK_OF_A_CALL, WORK_OF_A_PRINT};
use crate::puzzle::{Illegal, Move, Peg, StatedMove};
use crate::run::{self, BadMove, Fault};
use crate::runtime::{Arguments, Effect, Heap, Outcome, Stop, Value};

impl State {
    pub fn call_effect(&mut self, setup: &Setup, effect: Effect, call: Call) -> Outcome<()> {
        let first = self.values.get(call.first).copied();
        self.heap.impurities += u64::from(!matches!(effect, Effect::Print | Effect::MoveDisk));
        match effect {
            Effect::Print => self.print(call)?,
            Effect::Input => self.input(setup, call)?,
            Effect::MoveDisk => match self.move_disk(setup, call.first) {
                Ok(moved) => self.announce(call, Value::None, Happened::Move(moved)),
                Err(fault) => {
                    self.note_call(self.frames.len() - 1, 0);
                    self.end_with(fault);
                }
            },
            Effect::SetRecursionLimit => {
                self.set_recursion_limit(first.unwrap_or(Value::None))?;
                self.complete(call, Value::None);
            }
            Effect::GetRecursionLimit => self.complete(call, self.recursion_limit.into()),
            Effect::Exit => self.finish(setup),
        }
        Ok(())
    }

    fn announce(&mut self, call: Call, result: Value, happened: Happened) {
        self.note_call(self.frames.len() - 1, 0);
        self.complete(call, result);
        self.record(happened);
    }

    fn print(&mut self, call: Call) -> Outcome<()> {
        let mut text = std::mem::take(&mut self.printed);
        text.clear();
        let outcome =
            write_printed(&mut self.heap, &mut text, Arguments::new(&self.values[call.first..], call.names));
        // CPython writes as it goes. If this must wait for a `__str__`, or fails, so much is out already.
        let written = self.heap.inquiry.written;
        let fresh = text.get(written..).ok_or(run::Unsupported::ChangeDuringBuiltin)?;
        if outcome.is_err() {
            self.held += fresh;
            self.heap.inquiry.written = text.len();
            return outcome;
        }
        self.printed =
            if self.held.is_empty() && written == 0 { text } else { std::mem::take(&mut self.held) + fresh };
        self.show_printed(call, Value::None);
        Ok(())
    }

    /// To print nothing is no event.
    fn show_printed(&mut self, call: Call, result: Value) {
        if self.printed.is_empty() {
            return self.complete(call, result);
        }
        self.heap.work += WORK_OF_A_PRINT + self.printed.len() as u64;
        self.announce(call, result, Happened::Print);
    }

    fn input(&mut self, setup: &Setup, call: Call) -> Outcome<()> {
        if let Some(&prompt) = self.values.get(call.first) {
            let prompt = self.heap.str(prompt)?;
            self.held += &prompt;
        }
        let Some(line) = setup.input.get(self.lines_read) else {
            self.end_with(Fault::Stopped(run::Stop::NoInput));
            return Ok(());
        };
        self.lines_read += 1;
        self.printed = std::mem::take(&mut self.held);
        let line = self.heap.text(line);
        self.show_printed(call, line);
        Ok(())
    }

    /// `None` in place of the disk's number stands for whichever disk is on top.
    fn move_disk(&mut self, setup: &Setup, first: usize) -> Result<Move, Fault> {
        let (from, to) = (self.peg(setup, self.values[first + 1])?, self.peg(setup, self.values[first + 2])?);
        let disk = match self.heap.snapshot(self.values[first]) {
            run::Value::None => None,
            given => {
                let number =
                    given.as_int().ok_or_else(|| Fault::BadMove(BadMove::NotADisk(given.shortened())))?;
                let no_such_disk =
                    Fault::Illegal(StatedMove { disk: None, from, to }, Illegal::NoSuchDisk(number));
                Some(number.try_into().or(Err(no_such_disk))?)
            }
        };
        self.heap.work += WORK_OF_A_CALL;
        if setup.judge == Judge::Nothing {
            return Ok(Move { disk: disk.unwrap_or(0), from, to });
        }
        let named = StatedMove { disk: disk.or(self.position.top(from)), from, to };
        let judged = self.position.judge(StatedMove { disk, from, to }, setup.puzzle.rule);
        let moved = judged.map_err(|why| Fault::Illegal(named, why))?;
        self.position = self.position.with(moved.disk, moved.to);
        Ok(moved)
    }

    fn peg(&self, setup: &Setup, value: Value) -> Result<Peg, Fault> {
        let peg = self.heap.as_str(value).and_then(|name| setup.peg_named(name));
        peg.ok_or_else(|| {
            Fault::BadMove(BadMove::NotAPeg(
                self.heap.snapshot(value).shortened(),
                setup.puzzle.names.clone(),
            ))
        })
    }

    fn set_recursion_limit(&mut self, limit: Value) -> Outcome<()> {
        let (limit, height) = (self.heap.int(limit)?, self.top().height);
        if i32::try_from(limit).is_err() {
            return Err(Stop::error(
                "OverflowError",
                format_args!("Python int too large to convert to C int"),
            ));
        } else if limit < 1 {
            return Err(Stop::error(
                "ValueError",
                format_args!("recursion limit must be greater or equal than 1"),
            ));
        } else if limit as usize <= height + 1 {
            return Err(Stop::unsupported(format!("sys.setrecursionlimit({limit})")));
        }
        self.recursion_limit = limit as usize;
        self.heap.room = self.recursion_limit - height;
        Ok(())
    }
}

fn write_printed(heap: &mut Heap, text: &mut String, arguments: Arguments) -> Outcome<()> {
    if arguments.keyword("file").is_some_and(|file| file != Value::None) {
        return Err(Stop::unsupported("print(file=)"));
    }
    let (separator, end) = (option(heap, arguments, "sep")?, option(heap, arguments, "end")?);
    for (index, &value) in arguments.positional.iter().enumerate() {
        match separator {
            _ if index == 0 => {}
            Some(separator) => heap.write_str(text, separator)?,
            None => text.push(' '),
        }
        // A list is written whole or not at all.
        let before = text.len();
        heap.write_str(text, value).inspect_err(|_| text.truncate(before))?;
    }
    match end {
        Some(end) => heap.write_str(text, end)?,
        None => text.push('\n'),
    }
    Ok(())
}

fn option(heap: &Heap, arguments: Arguments, name: &str) -> Outcome<Option<Value>> {
    match arguments.keyword(name).filter(|&value| value != Value::None) {
        Some(value) if heap.as_str(value).is_none() => Err(Stop::error(
            "TypeError",
            format_args!("{name} must be None or a string, not {}", heap.type_name(value)),
        )),
        value => Ok(value),
    }
}
