//! What is said about running a program in its own language.

use std::path::Path;

use crate::english::list;

pub const INSTALL_PYTHON: &str = "Python 3.8 or later";
pub const INSTALL_C: &str = "a C compiler (gcc or clang)";
pub const INSTALL_C_PLUS_PLUS: &str = "a C++ compiler (g++ or clang++)";

pub fn missing_tool(command: &str, is_unfit: bool, to_install: &str) -> String {
    let found = if is_unfit { "the one here is too old or does not start" } else { "there is none" };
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

pub fn did_not_start(language: &str) -> String {
    format!("{language} did not start the program")
}

pub const CANNOT_RUN_COMPILED: &str =
    "cannot run the compiled program (the temporary folder must allow that)";
