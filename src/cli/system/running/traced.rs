//! Records a program, by running it under its language's tracer.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use serde_json::json;

use super::language::{Language, Tracer};
use super::source;
use crate::cli::system::process;
use crate::cli::system::scratch::Scratch;
use crate::recording::{self, Given, History, MAX_EVENTS};
use crate::words::running as words;
use crate::words::system::{NO_TEMPORARY_FILE, NO_TEMPORARY_FOLDER};

const MAX_LOG_BYTES: u64 = 128 << 20;

pub struct Recorded {
    pub history: Rc<History>,
    pub output: fs::File,
}

pub fn record(file: &Path, language: &Language, tracer: &Tracer, given: &Given) -> Result<Recorded> {
    source::read(file)?;
    let mut command = language.tool.command()?;
    let folder = Scratch::new().context(NO_TEMPORARY_FOLDER)?;
    let [start, request, log] = [tracer.start, "request.json", "log"].map(|name| folder.path().join(name));
    let asked = json!({
        "file": file.to_string_lossy(),
        "log": log.to_string_lossy(),
        "disks": given.disks,
        "arguments": given.arguments(),
        "call": given.call,
        "guess": given.may_guess,
        "max_events": MAX_EVENTS,
        // Recording is slow. The rest of the time is the program's own.
        "max_seconds": process::MAX_TIME.as_secs() / 2,
    });
    for files in tracer.files {
        files.extract(folder.path()).context(NO_TEMPORARY_FILE)?;
    }
    fs::write(&request, asked.to_string()).context(NO_TEMPORARY_FILE)?;

    command.args(tracer.options).args([&start, &request]);
    let ran =
        process::run(command, &given.standard_input()).with_context(|| words::cannot_run(language.name))?;
    let mut bytes = Vec::new();
    let written = fs::File::open(&log).with_context(|| words::did_not_start(language.name))?;
    written.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
    Ok(Recorded {
        history: recording::read_log(&String::from_utf8_lossy(&bytes), ran.end.err()),
        output: ran.output,
    })
}
