//! Records a Python file, by running it under the tracer.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::scratch::Scratch;
use super::{files, interpreter, process};
use crate::recording::{self, Given, History, MAX_EVENTS, PYTHON_TRACER};
use crate::words::system as words;

const MAX_PYTHON_BYTES: u64 = 1024 * 1024;
const MAX_LOG_BYTES: u64 = 128 << 20;

pub struct Recorded {
    pub history: Rc<History>,
    pub output: fs::File,
}

pub fn record(file: &Path, given: &Given) -> Result<Recorded> {
    let metadata = files::open(file)?.metadata()?;
    ensure!(metadata.is_file() && metadata.len() <= MAX_PYTHON_BYTES, words::not_a_python_file(file));
    let folder = Scratch::new().context(words::NO_TEMPORARY_FOLDER)?;
    let [tracer, request, log] = ["record.py", "request.json", "log"].map(|name| folder.path().join(name));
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
    for module in PYTHON_TRACER.files() {
        fs::write(folder.path().join(module.path()), module.contents()).context(words::NO_TEMPORARY_FILE)?;
    }
    fs::write(&request, asked.to_string()).context(words::NO_TEMPORARY_FILE)?;

    let mut command = interpreter::python()?;
    command.arg("-B").args([&tracer, &request]);
    let ran = process::run(command, &given.standard_input()).context(words::CANNOT_RUN_PYTHON)?;
    let mut bytes = Vec::new();
    fs::File::open(&log).context(words::PYTHON_DID_NOT_START)?.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
    Ok(Recorded {
        history: recording::read_log(&String::from_utf8_lossy(&bytes), ran.end.err()),
        output: ran.output,
    })
}
