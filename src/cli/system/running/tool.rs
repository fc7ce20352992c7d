//! Finds the user's interpreter or compiler.

use std::env;
use std::io::ErrorKind;
use std::process::Command;
use std::sync::OnceLock;

use crate::cli::system::process;
use crate::words::running as words;

pub struct Tool {
    /// Commands that may start it. The first that will do is used.
    candidates: &'static [&'static str],
    /// Arguments with which a fit one succeeds. Without them, the first on the PATH is taken.
    trial: Option<&'static [&'static str]>,
    to_install: &'static str,
    found: OnceLock<Result<&'static str, MissingTool>>,
}

/// A language's tool is missing or unfit, so none of its files can be run.
#[derive(Clone, Debug)]
pub struct MissingTool {
    wanted: &'static str,
    /// Whether `wanted` is there, but is too old or does not start.
    is_unfit: bool,
    to_install: &'static str,
}

impl std::fmt::Display for MissingTool {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&words::missing_tool(self.wanted, self.is_unfit, self.to_install))
    }
}

impl std::error::Error for MissingTool {}

impl Tool {
    pub(super) const fn new(candidates: &'static [&'static str], to_install: &'static str) -> Self {
        Self { candidates, trial: None, to_install, found: OnceLock::new() }
    }

    pub(super) const fn tried_with(
        candidates: &'static [&'static str],
        trial: &'static [&'static str],
        to_install: &'static str,
    ) -> Self {
        Self { candidates, trial: Some(trial), to_install, found: OnceLock::new() }
    }

    /// A command that starts it, ready for its arguments.
    pub fn command(&self) -> Result<Command, MissingTool> {
        self.found.get_or_init(|| self.search()).clone().map(command)
    }

    /// For one that was found, and then could not start a tracer.
    pub(super) fn unfit(&self) -> MissingTool {
        MissingTool { wanted: self.candidates[0], is_unfit: true, to_install: self.to_install }
    }

    fn search(&self) -> Result<&'static str, MissingTool> {
        let mut unfit = None;
        for &candidate in self.candidates {
            let Some(arguments) = self.trial else {
                if is_on_the_path(candidate) {
                    return Ok(candidate);
                }
                continue;
            };
            let mut trial = command(candidate);
            trial.args(arguments);
            match process::run(trial, "") {
                Ok(ran) if ran.end.is_ok_and(|status| status.success()) => return Ok(candidate),
                Ok(_) => unfit = unfit.or(Some(candidate)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                // The trouble is not the tool's, and the real run will report it.
                Err(_) => return Ok(candidate),
            }
        }
        let wanted = unfit.unwrap_or(self.candidates[0]);
        Err(MissingTool { wanted, is_unfit: unfit.is_some(), to_install: self.to_install })
    }
}

fn is_on_the_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&file).is_file())
}

fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}
