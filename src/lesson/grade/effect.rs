//! What one call did, and how that falls short of what it should have done.

use crate::english::{self, count};
use crate::lesson::Note;
use crate::lesson::holes::{printed, result};
use crate::machine::Machine;
use crate::program::Value;
use crate::puzzle::Position;
use crate::run::Run;

/// What a call did.
pub struct Effect {
    pub result: Option<Value>,
    pub printed: Vec<String>,
    pub position: Position,
}

impl Effect {
    /// Whether it prints what it should return, or the other way round.
    pub fn mixes_up(&self, promised: &Self) -> Option<Note> {
        match (self.result.as_ref()?, promised.result.as_ref()?) {
            (Value::None, Value::None) => None,
            (Value::None, wanted) if self.printed.last() == Some(&wanted.to_string()) => {
                Some(Note::PrintsInPlaceOfReturning)
            }
            (_, Value::None) if self.printed.is_empty() && !promised.printed.is_empty() => {
                Some(Note::ReturnsInPlaceOfPrinting)
            }
            _ => None,
        }
    }

    pub fn of(run: &Machine) -> Self {
        Self {
            result: result(run),
            printed: printed(run).unwrap_or_default(),
            position: run.end().position(),
        }
    }
}

/// Only what is promised counts: a print added to look inside a function does no harm.
pub fn breach(done: &Effect, promised: &Effect, run: &Machine) -> Option<String> {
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
