//! Records a program, by running it under its language's tracer.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use anyhow::{Context, Result};
use serde_json::json;

use super::language::{Language, Tracer};
use super::{cache, java, source};
use crate::cli::system::process::{self, Ran};
use crate::cli::system::scratch::Scratch;
use crate::recording::{self, Given, History, MAX_EVENTS};
use crate::words::running as words;
use crate::words::system::{NO_TEMPORARY_FILE, NO_TEMPORARY_FOLDER};

const MAX_LOG_BYTES: u64 = 128 << 20;

pub struct Recorded {
    pub history: Rc<History>,
    /// `None` for a program that could not be started.
    pub ran: Option<Ran>,
}

pub fn record(file: &Path, language: &Language, tracer: &Tracer, given: &Given) -> Result<Recorded> {
    let source = source::read(file)?;
    let folder = Scratch::new().context(NO_TEMPORARY_FOLDER)?;
    let [request, log] = ["request.json", "log"].map(|name| folder.path().join(name));
    let cache = cache::place_for(language.name, tracer.sources());
    let asked = json!({
        "file": file.to_string_lossy(),
        "source": source,
        "log": log.to_string_lossy(),
        "cache": cache.as_ref().map(|place| place.to_string_lossy()),
        "disks": given.disks,
        "arguments": given.arguments(),
        "input": given.lines(),
        "call": given.call,
        "guess": given.may_guess,
        "max_events": MAX_EVENTS,
        // Recording is slow. The rest of the time is the program's own.
        "max_seconds": process::MAX_TIME.as_secs() / 2,
    });
    fs::write(&request, asked.to_string()).context(NO_TEMPORARY_FILE)?;

    let mut ran = None;
    if let Some(command) = command(language, tracer, folder.path(), &request, cache.as_deref())? {
        ran = Some(
            process::run(command, &given.standard_input())
                .with_context(|| words::cannot_run(language.name))?,
        );
    }
    let log = fs::File::open(&log).map_err(|_| language.tool.unfit())?;
    let mut bytes = Vec::with_capacity(log.metadata()?.len().min(MAX_LOG_BYTES) as usize);
    log.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
    let stopped = ran.as_ref().and_then(|ran| ran.end.err());
    Ok(Recorded { history: recording::read_log(&String::from_utf8_lossy(&bytes), stopped), ran })
}

fn command(
    language: &Language,
    tracer: &Tracer,
    folder: &Path,
    request: &Path,
    cache: Option<&Path>,
) -> Result<Option<Command>> {
    let Tracer::Script { folders, options, start } = tracer else {
        return java::prepare(&language.tool, folder, request, cache);
    };
    let mut command = language.tool.command()?;
    for files in *folders {
        files.extract(folder).context(NO_TEMPORARY_FILE)?;
    }
    command.args(*options).arg(folder.join(start)).arg(request);
    Ok(Some(command))
}
