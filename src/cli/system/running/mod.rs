//! Runs someone's program with their own Python, Java, Node or compiler, and their rights.

mod compiled;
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

use crate::check::{Known, Report, Unreadable};
use crate::recording::{self, Given, History, Request};
use crate::words::running as words;
use language::Way;

/// The verdict on a program. If its language is not installed, the error is a [`MissingTool`].
pub fn examine(file: &Path, language: &Language, given: &Given, request: &Request) -> Result<Report> {
    match &language.way {
        Way::Traced(tracer) => {
            let recorded = traced::record(file, language, tracer, given)?;
            Ok(recording::examine(&recorded.history, request, |known: &Known| {
                read_moves(&recorded.output, known).unwrap_or(Err(Unreadable::NoMoves))
            }))
        }
        Way::Compiled { dialect } => compiled::examine(file, language, dialect, given, request),
    }
}

/// What a program did, for a trace.
pub fn record(file: &Path, language: &Language, given: &Given) -> Result<Rc<History>> {
    let Way::Traced(tracer) = &language.way else { bail!(words::not_traced(language.name, file)) };
    Ok(traced::record(file, language, tracer, given)?.history)
}
