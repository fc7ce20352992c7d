//! Finds the user's Python.

use std::io::ErrorKind;
use std::process::Command;
use std::sync::OnceLock;

use super::process;
use crate::words::system as words;

/// The installer from python.org puts only `py` on the PATH, and Windows has stubs called `python`
/// and `python3` that only point to its Store. `python` is first there, as a virtual environment sets it.
const CANDIDATES: &[&[&str]] =
    if cfg!(windows) { &[&["python"], &["py", "-3"], &["python3"]] } else { &[&["python3"], &["python"]] };

const IS_FIT: &str = "import sys; sys.exit(sys.version_info < (3, 8))";

/// Python itself is missing or unfit, so no file can be recorded.
#[derive(Clone, Debug)]
pub struct NoPython {
    /// The first candidate that is there, but is too old or does not start.
    unfit: Option<String>,
}

impl std::fmt::Display for NoPython {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&words::no_python(self.unfit.as_deref()))
    }
}

impl std::error::Error for NoPython {}

/// A command that starts Python 3.8 or later, ready for its arguments.
pub fn python() -> Result<Command, NoPython> {
    static FOUND: OnceLock<Result<&[&str], NoPython>> = OnceLock::new();
    FOUND.get_or_init(search).clone().map(command)
}

fn search() -> Result<&'static [&'static str], NoPython> {
    let mut unfit = None;
    for words in CANDIDATES {
        let mut trial = command(words);
        trial.args(["-S", "-c", IS_FIT]);
        match process::run(trial, "") {
            Ok(ran) if ran.end.is_ok_and(|status| status.success()) => return Ok(words),
            Ok(_) => unfit = unfit.or(Some(words.join(" "))),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            // The trouble is not Python's, and the real run will report it.
            Err(_) => return Ok(words),
        }
    }
    Err(NoPython { unfit })
}

fn command(words: &[&str]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    command
}
