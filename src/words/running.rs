//! What is said about running a program in its own language.

use std::path::Path;

use crate::check::Unrecorded;
use crate::english::list;

pub const INSTALL_PYTHON: &str = "Python 3.8 or later";
pub const INSTALL_JAVA: &str = "a JDK, version 11 or later (a JRE has no compiler)";
pub const INSTALL_NODE: &str = "Node.js 20 or later";
pub const INSTALL_C: &str = "a C compiler (gcc or clang)";
pub const INSTALL_C_PLUS_PLUS: &str = "a C++ compiler (g++ or clang++)";

pub fn missing_tool(command: &str, is_unfit: bool, to_install: &str) -> String {
    let found = if is_unfit { "the one here will not do" } else { "there is none" };
    format!("this program needs `{command}`, and {found}: install {to_install}, or put it on the PATH")
}

fn dotted(endings: &[&str]) -> String {
    list(endings.iter().map(|ending| format!(".{ending}")), "or")
}

pub fn unknown_ending(file: &Path, endings: &[&str]) -> String {
    format!(
        "--run takes a file that ends in {}, and {} does not. To judge another program, use `hanoi check -- COMMAND`",
        dotted(endings),
        file.display()
    )
}

pub fn no_programs(folder: &Path, endings: &[&str]) -> String {
    format!("{} holds no {} files", folder.display(), dotted(endings))
}

pub fn not_a_program(file: &Path) -> String {
    format!("{} is not a file of up to 1 MB: give the file that holds the program", file.display())
}

pub fn not_traced(language: &str, file: &Path) -> String {
    format!("{language} is not traced. To judge its output, use `hanoi check --run {}`", quoted(file))
}

pub fn why_not_recorded(why: Unrecorded) -> &'static str {
    match why {
        Unrecorded::Threads => "it runs more than one thread",
        Unrecorded::Output => "it prints in a way that the tracer cannot see",
        Unrecorded::Code => "it has code that the tracer cannot follow",
        Unrecorded::OtherFiles => "its calls are all in other files, and only this one is traced",
    }
}

pub fn not_recorded(why: Unrecorded, file: &Path) -> String {
    format!(
        "{} cannot be recorded: {}. To judge its output, use `hanoi check --run {}`",
        file.display(),
        why_not_recorded(why),
        quoted(file)
    )
}

pub fn does_not_compile(file: &Path, said: &str) -> String {
    format!("{} does not compile.\n\n{said}", file.display())
}

pub const ONLY_THIS_FILE: &str = "Only this file is traced. Calls in the program's other files are not seen.";

pub fn needs_run(language: &str, file: &Path) -> String {
    format!(
        "{} is {language}, and the tutor's own machine runs only Python: put --run before the file",
        file.display()
    )
}

fn quoted(file: &Path) -> String {
    let name = file.display().to_string();
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}

pub fn cannot_run(language: &str) -> String {
    format!("cannot run {language}")
}

pub const SLOW_TO_COMPILE: &str =
    "it took over a minute to compile: try again when the computer is less busy";

pub const CANNOT_RUN_COMPILED: &str =
    "cannot run the compiled program (the temporary folder must allow that)";
