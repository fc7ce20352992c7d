//! What one call did, and how that falls short of what it should have done.

use crate::lesson::feedback::{Shortfall, StrayDisk};
use crate::lesson::query::{printed, result};
use crate::machine::Machine;
use crate::program::Value;
use crate::puzzle::Position;
use crate::run::{Frame, Run};

/// What a call did.
pub struct Effect {
    pub result: Option<Value>,
    pub printed: Vec<String>,
    pub position: Position,
}

impl Effect {
    pub fn of(run: &Machine) -> Self {
        Self {
            result: result(run),
            printed: printed(run).unwrap_or_default(),
            position: run.end().position(),
        }
    }
}

/// Only what the solution is for counts: a print added to look inside a function does no harm.
pub fn shortfall(done: &Effect, wanted: &Effect, run: &Machine) -> Option<Shortfall> {
    let (setup, subject) = (run.setup(), run.subject());
    let result = done.result.clone().unwrap_or(Value::None);
    if let Some(wanted) = wanted.result.as_ref().filter(|wanted| **wanted != Value::None) {
        if !wanted.equals(&result) {
            return Some(Shortfall::Returns { wanted: subject.show(wanted), found: subject.show(&result) });
        }
    } else if !setup.program.is_puzzle && done.printed != wanted.printed {
        return Some(Shortfall::Prints { wanted: wanted.printed.clone(), found: done.printed.clone() });
    }
    let names = &setup.puzzle.names;
    let mut astray = Vec::new();
    for disk in 1..=setup.puzzle.disks {
        if let (Some(wanted), Some(found)) = (wanted.position.peg_of(disk), done.position.peg_of(disk))
            && wanted != found
        {
            astray.push(StrayDisk { disk, wanted: names[wanted].into(), found: names[found].into() });
        }
    }
    if astray.is_empty() { None } else { Some(Shortfall::Leaves(astray)) }
}

pub fn arguments(call: &Frame) -> Vec<Value> {
    call.arguments.iter().map(|argument| argument.value.clone()).collect()
}
