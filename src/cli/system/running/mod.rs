//! Runs someone's program with their own Python, Java, Node or compiler, and their rights.

mod cache;
mod compiled;
mod java;
mod language;
mod output;
mod source;
mod tool;
mod traced;

use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, bail};

pub use language::{Language, PYTHON};
pub use output::{examine_command, read_moves};
pub use tool::MissingTool;

use crate::check::{Known, Remark, Report, Unreadable};
use crate::recording::{self, Given, History, Request};
use crate::words::running as words;
use language::Way;
use traced::Recorded;

/// The verdict on a program. If its language is not installed, the error is a [`MissingTool`].
pub fn examine(file: &Path, language: &Language, given: &Given, request: &Request) -> Result<Report> {
    let tracer = match &language.way {
        Way::Traced(tracer) => tracer,
        Way::Compiled { dialect } => return compiled::examine(file, language, dialect, given, request),
    };
    let Recorded { history, ran } = traced::record(file, language, tracer, given)?;
    if let (Some(why), Some(ran)) = (history.unrecorded(), &ran) {
        let run_again = |other: &Given| Ok(traced::record(file, language, tracer, other)?.ran);
        return Ok(
            output::judge_for_its_number(ran, given, request, run_again)?.with(Remark::NotRecorded(why))
        );
    }
    let report = recording::examine(&history, request, |known: &Known| {
        ran.as_ref().and_then(|ran| read_moves(&ran.output, known).ok()).unwrap_or(Err(Unreadable::NoMoves))
    });
    match &ran {
        Some(ran) => Ok(output::noting_standard_error(report, ran, request)?),
        None => Ok(report),
    }
}

/// What a program did, for a trace.
pub fn record(file: &Path, language: &Language, given: &Given) -> Result<Rc<History>> {
    let Way::Traced(tracer) = &language.way else { bail!(words::not_traced(language.name, file)) };
    let history = traced::record(file, language, tracer, given)?.history;
    if let Some(why) = history.unrecorded() {
        bail!(words::not_recorded(why, file));
    }
    if let Some(said) = history.end.as_ref().and_then(|end| end.compiler_said.as_ref()) {
        bail!(words::does_not_compile(file, said));
    }
    Ok(history)
}
