//! Records a Python file, by running it under the tracer.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::{files, process};
use crate::machine::MAX_FRAMES;
use crate::recording::{Log, MAX_EVENTS, TRACER};

const MAX_PYTHON_BYTES: u64 = 1024 * 1024;
const MAX_LOG_BYTES: u64 = 128 << 20;
/// On Windows, `python3` is often only a stub that opens the Store.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Python itself is missing or unfit, so no file can be recorded.
#[derive(Debug)]
pub struct NoPython(String);

impl std::fmt::Display for NoPython {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "--python needs `{PYTHON}`, version 3.8 or later, and {}: install Python, or put it on the PATH",
            self.0
        )
    }
}

impl std::error::Error for NoPython {}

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
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let (tracer, log) = (folder.path().join("tracer.py"), folder.path().join("log"));
    fs::write(&tracer, TRACER).context("cannot write a temporary file")?;
    let call = match opening {
        Opening::Own => "",
        Opening::OwnOrGuessed => "?",
        Opening::Given(call) => call,
    };
    let mut command = Command::new(PYTHON);
    command.arg("-B").args([&tracer, &log]).arg(file).args([
        &disks.to_string(),
        call,
        &MAX_EVENTS.to_string(),
        &MAX_FRAMES.to_string(),
    ]);
    let ran = match process::run(command, &format!("{disks}\n")) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(NoPython("there is none".into())),
        ran => ran.with_context(|| format!("cannot run {PYTHON}"))?,
    };
    let Ok(written) = fs::File::open(&log) else { bail!(NoPython("it does not start".into())) };
    let mut bytes = Vec::new();
    written.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
    Ok(Recorded {
        log: Log::parse(&String::from_utf8_lossy(&bytes)),
        output: ran.output,
        stopped: ran.end.err(),
    })
}
