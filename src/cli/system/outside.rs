//! Runs a student's files for `grade --run`, from a temporary folder.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::process;
use super::running::{self, PYTHON};
use super::scratch::Scratch;
use crate::check::Report;
use crate::judging::Script;
use crate::marking::{CannotRun, Language, Outside, OutsideFile, PYTHON_TESTER, Tested};
use crate::recording::{Given, Request};
use crate::words::running::cannot_run;
use crate::words::system::{NO_TEMPORARY_FILE, NO_TEMPORARY_FOLDER};

const MAX_RESULT_BYTES: u64 = 64 << 20;

pub struct ThisComputer {
    pub may_run: bool,
}

impl Outside for ThisComputer {
    fn may_run(&self) -> bool {
        self.may_run
    }

    fn language(&self, ending: &str) -> Option<Language> {
        let language = running::Language::of(Path::new(&format!("program.{ending}")))?;
        Some(Language { name: language.name, is_traced: language.is_traced() })
    }

    fn examine(&self, files: &[OutsideFile], given: &Given, request: &Request) -> Result<Report, CannotRun> {
        self.with_files(files, &|program| {
            running::examine(program, running::Language::required_of(program)?, given, request)
        })
    }

    fn test(&self, files: &[OutsideFile], script: &Script) -> Result<Tested, CannotRun> {
        self.with_files(files, &|program| test(program, script))
    }
}

impl ThisComputer {
    fn with_files<T>(
        &self,
        files: &[OutsideFile],
        work: &dyn Fn(&Path) -> Result<T>,
    ) -> Result<T, CannotRun> {
        assert!(self.may_run, "marking asks first");
        let done = write(files).and_then(|(_folder, program)| work(&program));
        done.map_err(|error| CannotRun(format!("{error:#}")))
    }
}

fn write(files: &[OutsideFile]) -> Result<(Scratch, PathBuf)> {
    let folder = Scratch::new().context(NO_TEMPORARY_FOLDER)?;
    for file in files {
        fs::write(folder.path().join(&file.name), file.text).context(NO_TEMPORARY_FILE)?;
    }
    let program = folder.path().join(&files[0].name);
    Ok((folder, program))
}

fn test(program: &Path, script: &Script) -> Result<Tested> {
    let folder = Scratch::new().context(NO_TEMPORARY_FOLDER)?;
    let [tester, request, results] =
        ["run_tests.py", "request.json", "results"].map(|name| folder.path().join(name));
    let asked =
        json!({"file": program.to_string_lossy(), "results": results.to_string_lossy(), "script": script});
    for (path, text) in [(&tester, PYTHON_TESTER), (&request, &asked.to_string()), (&results, "")] {
        fs::write(path, text).context(NO_TEMPORARY_FILE)?;
    }
    let mut python = PYTHON.tool.command()?;
    python.arg("-B").args([&tester, &request]).current_dir(program.with_file_name(""));
    let ran = process::run(python, "").with_context(|| cannot_run(PYTHON.name))?;
    let mut bytes = Vec::new();
    fs::File::open(&results)?.take(MAX_RESULT_BYTES).read_to_end(&mut bytes)?;
    Ok(Tested { results: String::from_utf8_lossy(&bytes).into(), stopped: ran.end.err() })
}
