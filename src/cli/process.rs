//! Runs someone's program, with limits on its time and output. This is no sandbox.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::signals;

const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_OUTPUT_MB: u64 = 64;
const LOOK_EVERY: Duration = Duration::from_millis(2);

pub struct Ran {
    /// What it wrote to standard output and to standard error, from the start.
    pub output: File,
    pub errors: File,
    /// How it ended, or why it was stopped.
    pub end: Result<ExitStatus, String>,
}

/// Its streams are files, so it can never block on one, and nothing is held in memory.
pub fn run(mut command: Command, input: &str) -> io::Result<Ran> {
    let (mut given, mut output, mut errors) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    given.write_all(input.as_bytes())?;
    given.rewind()?;
    command.stdin(given).stdout(output.try_clone()?).stderr(errors.try_clone()?);

    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let family = Family::default();
    let _tidy = signals::on_signal({
        let family = family.clone();
        move || family.end()
    });
    family.with(|child| command.spawn().map(|started| *child = Some(started)))?;

    let started = Instant::now();
    let watch = || loop {
        let status = family.with(|child| child.as_mut().map_or(Ok(None), |child| child.try_wait()))?;
        if output.metadata()?.len() + errors.metadata()?.len() > MAX_OUTPUT_MB << 20 {
            return Ok(Err(format!("it was stopped after printing {MAX_OUTPUT_MB} MB")));
        }
        match status {
            Some(status) => return Ok(Ok(status)),
            None if started.elapsed() > MAX_TIME => {
                return Ok(Err(format!("it was still running after {} seconds", MAX_TIME.as_secs())));
            }
            None => std::thread::sleep(LOOK_EVERY),
        }
    };
    let end: io::Result<_> = watch();
    family.end();
    output.rewind()?;
    errors.rewind()?;
    Ok(Ran { output, errors, end: end? })
}

/// The program and every process that it has started.
#[derive(Clone, Default)]
struct Family(Arc<Mutex<Option<Box<dyn ChildWrapper>>>>);

impl Family {
    fn with<T>(&self, act: impl FnOnce(&mut Option<Box<dyn ChildWrapper>>) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn end(&self) {
        // Fails only where they are all gone already.
        self.with(|child| child.as_mut().map(|child| child.kill()));
    }
}
