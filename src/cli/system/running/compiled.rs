//! Compiles a C or C++ program, and judges its output.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use super::language::Language;
use super::{output, source};
use crate::check::{self, Crash, Ending, Expected, Finding, Hindrance, Report, Unreadable};
use crate::cli::system::process::{self, Ran};
use crate::cli::system::scratch::Scratch;
use crate::recording::{Given, Request};
use crate::words::running as words;
use crate::words::system::{NO_TEMPORARY_FILE, NO_TEMPORARY_FOLDER};

const CRASH_HANDLER: &str = include_str!("at_crash.c");

pub fn examine(
    file: &Path,
    language: &Language,
    dialect: &str,
    given: &Given,
    request: &Request,
) -> Result<Report> {
    let text = source::read(file)?;
    let folder = Scratch::new().context(NO_TEMPORARY_FOLDER)?;
    let program = match build(file, &text, language, dialect, folder.path())? {
        Ok(program) => program,
        Err(ending) => return Ok(check::judge(Err(Unreadable::NoMoves), &Expected::default(), ending)),
    };
    let run_again = |other: &Given| run(&program, other).map(Some);
    let report = output::judge_for_its_number(&run(&program, given)?, given, request, run_again)?;
    // It is handed one argument at most, and C does not stop a program that takes a second.
    if let Finding::Crashed(said) = &report.finding
        && report.moves == 0
        && text.contains("argv[2]")
    {
        return Ok(Report::of(Finding::Hindered(Hindrance::MadeUpInput {
            disks: given.disks,
            said: said.clone(),
        })));
    }
    Ok(report)
}

fn run(program: &Path, given: &Given) -> Result<Ran> {
    let mut command = Command::new(program);
    command.args(given.arguments());
    process::run(command, &given.standard_input()).context(words::CANNOT_RUN_COMPILED)
}

/// The executable, or why there is none.
fn build(
    file: &Path,
    text: &str,
    language: &Language,
    dialect: &str,
    folder: &Path,
) -> Result<Result<PathBuf, Ending>> {
    // A copy is compiled, since a compiler reads only some of the ways in which a file is saved.
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches(['-', '@']);
    let own_folder = path::absolute(file)?.with_file_name("");
    fs::write(folder.join(name), text).context(NO_TEMPORARY_FILE)?;
    fs::write(folder.join("at-crash"), CRASH_HANDLER).context(NO_TEMPORARY_FILE)?;

    // With no optimising, each call has its frame, as the course says.
    let mut compiler = language.tool.command()?;
    compiler.args(["-O0", "-w", "-c", "-o", "program.o", "-x", dialect, name, "-iquote"]).arg(own_folder);
    let mut linker = language.tool.command()?;
    let program = folder.join(format!("program{}", env::consts::EXE_SUFFIX));
    linker.args(["program.o", "-x", "c", "at-crash", "-lm", "-o"]).arg(&program);
    for (mut step, is_compiling) in [(compiler, true), (linker, false)] {
        // The compiler's own temporary files then go with the folder.
        step.current_dir(folder).env("TMPDIR", folder);
        let ran = process::compile(step).with_context(|| words::cannot_run(language.name))?;
        match ran.end {
            Ok(status) if status.success() => {}
            Ok(_) if is_compiling => return Ok(Err(refusal(ran.error_text()?, name, text))),
            Ok(_) => return Ok(Err(Ending::Hindered(Hindrance::NotBuilt(ran.error_text()?)))),
            Err(_) => bail!(words::SLOW_TO_COMPILE),
        }
    }
    Ok(Ok(program))
}

/// A header that this computer lacks is no fault of the program.
fn refusal(said: String, name: &str, text: &str) -> Ending {
    let line = said.lines().find_map(|line| line_of_error(line, name));
    let code = line.and_then(|line| text.lines().nth(line.checked_sub(1)?)).unwrap_or_default();
    if code.trim_start().starts_with("#include") {
        return Ending::Hindered(Hindrance::NotBuilt(said));
    }
    Ending::Uncompiled(Crash { said, line })
}

/// The 7 of `mine.c:7:12: error: …`.
fn line_of_error(said: &str, name: &str) -> Option<usize> {
    let (number, _) = said.strip_prefix(name)?.strip_prefix(':')?.split_once(':')?;
    number.parse().ok()
}
