//! Runs someone's program, with limits on its time and output. This is no sandbox.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::signals::{self, Duty};
use crate::run::Stop;
use family::Family;

pub const MAX_TIME: Duration = Duration::from_secs(10);
/// A busy computer can take longer than a program's own time to compile it.
const MAX_COMPILING_TIME: Duration = Duration::from_secs(60);
const MAX_ERROR_BYTES: u64 = 1 << 20;
const MAX_OUTPUT_MB: u64 = 64;
const LOOK_EVERY: Duration = Duration::from_millis(1);

pub struct Ran {
    /// What it wrote to standard output and to standard error, from the start.
    pub output: File,
    pub errors: File,
    /// How it ended, or why it was stopped.
    pub end: Result<ExitStatus, Stop>,
}

impl Ran {
    pub fn output_from_start(&self) -> io::Result<&File> {
        (&self.output).rewind()?;
        Ok(&self.output)
    }

    pub fn error_text(&self) -> io::Result<String> {
        let mut bytes = Vec::new();
        (&self.errors).rewind()?;
        (&self.errors).take(MAX_ERROR_BYTES).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

pub fn run(command: Command, input: &str) -> io::Result<Ran> {
    run_within(MAX_TIME, command, input)
}

pub fn compile(command: Command) -> io::Result<Ran> {
    run_within(MAX_COMPILING_TIME, command, "")
}

/// Its streams are files, so it can never block on one, and nothing is held in memory.
fn run_within(time: Duration, mut command: Command, input: &str) -> io::Result<Ran> {
    // With two at once, a process that has left its parent could belong to either.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();

    let (mut given, mut output, mut errors) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    given.write_all(input.as_bytes())?;
    given.rewind()?;
    command.stdin(given).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    // On Windows, Python would write to a file in the local code page, which has no arrows.
    command.env("PYTHONIOENCODING", "utf-8");

    let program = Supervised::default();
    let _duty = signals::on_end_or_suspension(program.clone());
    program.start(command)?;
    let end = program.watch(time, &output, &errors);
    program.end();
    output.rewind()?;
    errors.rewind()?;
    Ok(Ran { output, errors, end: end? })
}

/// Shared with the thread that answers signals.
#[derive(Clone, Default)]
struct Supervised {
    state: Arc<Mutex<Supervision>>,
}

#[derive(Default)]
struct Supervision {
    family: Option<Family>,
    has_ended: bool,
    /// The time that it has run does not include the time that it was suspended.
    time_used: Duration,
    running_since: Option<Instant>,
}

impl Supervision {
    fn time(&self) -> Duration {
        self.time_used + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Supervised {
    fn state(&self) -> MutexGuard<'_, Supervision> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self, command: Command) -> io::Result<()> {
        let mut state = self.state();
        if !state.has_ended {
            state.family = Some(Family::start(command)?);
            state.running_since = Some(Instant::now());
        }
        Ok(())
    }

    fn watch(&self, time: Duration, output: &File, errors: &File) -> io::Result<Result<ExitStatus, Stop>> {
        loop {
            let status = match &mut self.state().family {
                Some(family) => family.status()?,
                None => return Err(io::ErrorKind::Interrupted.into()),
            };
            if output.metadata()?.len() + errors.metadata()?.len() > MAX_OUTPUT_MB << 20 {
                return Ok(Err(Stop::Output { megabytes: MAX_OUTPUT_MB }));
            }
            if let Some(status) = status {
                return Ok(Ok(status));
            }
            if self.state().time() > time {
                return Ok(Err(Stop::Time { seconds: time.as_secs() }));
            }
            std::thread::sleep(LOOK_EVERY);
        }
    }
}

impl Duty for Supervised {
    fn end(&self) {
        let mut state = self.state();
        state.has_ended = true;
        if let Some(family) = state.family.take() {
            family.end();
        }
    }

    #[cfg(unix)]
    fn suspend(&self) {
        let mut state = self.state();
        state.time_used = state.time();
        state.running_since = None;
        if let Some(family) = &state.family {
            family.signal(rustix::process::Signal::STOP);
        }
    }

    #[cfg(unix)]
    fn resume(&self) {
        let mut state = self.state();
        state.running_since = Some(Instant::now());
        if let Some(family) = &state.family {
            family.signal(rustix::process::Signal::CONT);
        }
    }
}
