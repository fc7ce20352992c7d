//! Records a Python file, by running it under the tracer.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::scratch::Scratch;
use super::{files, interpreter, process};
use crate::machine::MAX_FRAMES;
use crate::recording::{Log, MAX_EVENTS, TRACER};

const MAX_PYTHON_BYTES: u64 = 1024 * 1024;
const MAX_LOG_BYTES: u64 = 128 << 20;

pub struct Recorded {
    pub log: Log,
    pub output: fs::File,
    /// Why the program was killed, if it was.
    pub stopped: Option<String>,
}

/// The opening call to make.
pub enum Opening<'a> {
    Own,
    /// The file's own or, where it has none, a likely one.
    OwnOrGuessed,
    Given(&'a str),
}

pub fn record(file: &Path, disks: u8, opening: Opening) -> Result<Recorded> {
    let metadata = files::open(file)?.metadata()?;
    ensure!(
        metadata.is_file() && metadata.len() <= MAX_PYTHON_BYTES,
        "{} is not a Python file of up to 1 MB",
        file.display()
    );
    let folder = Scratch::new().context("cannot make a temporary folder")?;
    let (tracer, log) = (folder.path().join("tracer.py"), folder.path().join("log"));
    fs::write(&tracer, TRACER).context("cannot write a temporary file")?;
    let call = match opening {
        Opening::Own => "",
        Opening::OwnOrGuessed => "?",
        Opening::Given(call) => call,
    };
    let mut command = interpreter::python()?;
    command.arg("-B").args([&tracer, &log]).arg(file).args([
        &disks.to_string(),
        call,
        &MAX_EVENTS.to_string(),
        &MAX_FRAMES.to_string(),
    ]);
    let ran = process::run(command, &format!("{disks}\n")).context("cannot run Python")?;
    let written = fs::File::open(&log).context("Python did not start the program")?;
    let mut bytes = Vec::new();
    written.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
    Ok(Recorded {
        log: Log::parse(&String::from_utf8_lossy(&bytes)),
        output: ran.output,
        stopped: ran.end.err().map(|limit| limit.to_string()),
    })
}
