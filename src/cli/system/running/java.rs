//! Compiles the Java tracer, and has it compile the program.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::tool::Tool;
use crate::cli::system::process;
use crate::recording::JAVA_TRACER;
use crate::words::running as words;
use crate::words::system::NO_TEMPORARY_FILE;

const PACKAGE: &str = "recursiontutor";
/// Without this, a Java that is killed leaves a file behind.
const NO_STATISTICS: &str = "-XX:-UsePerfData";
/// A compiler's run is too short to gain from Java's slower, better optimiser.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";
/// The tracer makes each frame larger, and sets a limit of its own.
const LARGE_STACK: &str = "-Xss32m";
/// The tracer's classes then suit any Java from this one on, and start sooner.
const JAVAC_OPTIONS: [&str; 6] = ["-source", "11", "-target", "11", "-nowarn", "-XDstringConcat=inline"];

/// The command that runs the program. There is none if it cannot run, and then the log says why.
pub fn prepare(java: &Tool, folder: &Path, request: &Path, cache: Option<&Path>) -> Result<Option<Command>> {
    let tracer = compiled_tracer(java, folder, cache)?;
    let mut prepare = java.command()?;
    prepare
        .args([NO_STATISTICS, QUICK_START, "-cp"])
        .arg(&tracer)
        .arg(format!("{PACKAGE}.Prepare"))
        .arg(request);
    compile(prepare)?;
    if !folder.join("plan").exists() {
        return Ok(None);
    }
    let mut launch = java.command()?;
    launch.args([NO_STATISTICS, LARGE_STACK, "-Dfile.encoding=UTF-8", "-cp"]).arg(&tracer);
    launch.arg(format!("{PACKAGE}.Launch")).arg(request);
    Ok(Some(launch))
}

fn compile(command: Command) -> Result<()> {
    let ran = process::compile(command).with_context(|| words::cannot_run("Java"))?;
    ensure!(ran.end.is_ok(), words::SLOW_TO_COMPILE);
    Ok(())
}

/// Compiling it takes longer than all the rest, so its classes are kept for the next time.
fn compiled_tracer(java: &Tool, folder: &Path, kept: Option<&Path>) -> Result<PathBuf> {
    if let Some(kept) = kept.filter(|kept| is_whole(kept)) {
        return Ok(kept.into());
    }
    JAVA_TRACER.extract(folder).context(NO_TEMPORARY_FILE)?;
    let built = folder.join("tracer");
    let mut javac = java.command()?;
    javac
        .args([NO_STATISTICS, QUICK_START, "-m", "jdk.compiler/com.sun.tools.javac.Main"])
        .args(JAVAC_OPTIONS);
    javac.arg("-d").arg(&built).args(JAVA_TRACER.files().map(|file| file.path())).current_dir(folder);
    compile(javac)?;
    ensure!(is_whole(&built), java.unfit());
    if let Some(kept) = kept {
        // With no cache, it is only slower.
        keep(&built, kept).ok();
    }
    Ok(built)
}

fn is_whole(classes: &Path) -> bool {
    JAVA_TRACER.files().all(|file| classes.join(PACKAGE).join(file.path()).with_extension("class").is_file())
}

/// Another tutor may be doing the same, so the folder appears all at once.
fn keep(built: &Path, kept: &Path) -> io::Result<()> {
    let cache = kept.with_file_name("");
    fs::create_dir_all(&cache)?;
    let copy = tempfile::tempdir_in(cache)?;
    fs::create_dir(copy.path().join(PACKAGE))?;
    for class in fs::read_dir(built.join(PACKAGE))? {
        let class = class?;
        fs::copy(class.path(), copy.path().join(PACKAGE).join(class.file_name()))?;
    }
    if kept.exists() && !is_whole(kept) {
        fs::remove_dir_all(kept)?;
    }
    fs::rename(copy.path(), kept)
}
