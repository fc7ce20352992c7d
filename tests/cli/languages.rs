//! `--run`: real programs in each language, run by its real tools.

mod compiled;

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox};

/// The report on a program, whose folder has a space in its name.
fn checked(name: &str, program: impl AsRef<[u8]>, flags: &str) -> Value {
    let file = format!("my work/{name}");
    Sandbox::with(&file, program).run(&format!("check --run '{file}' --format json {flags}")).json()
}

#[test]
fn a_missing_tool_is_named_with_what_to_install() {
    for (file, advice) in [
        ("mine.py", "install Python"),
        ("mine.c", "install a C compiler"),
        ("mine.CPP", "install a C++ compiler"),
    ] {
        let sandbox = Sandbox::with(file, "");
        let mut command = sandbox.command(&format!("check --run {file}"));
        Ran::of(command.env("PATH", sandbox.path("")), "").refuses(advice);
    }
}

#[test]
fn a_file_that_cannot_be_run_that_way_gets_the_way_that_works() {
    let sandbox = Sandbox::with("mine.rb", "");
    sandbox.write("mine.c", "").write("class/notes.txt", "");
    sandbox.run("check --run mine.rb").refuses("hanoi check -- COMMAND").says(".cpp");
    sandbox.run("trace --run mine.c").refuses("C is not traced").says("hanoi check --run mine.c");
    sandbox.run("trace mine.c").refuses("put --run before the file");
    sandbox.run("check mine.c").ends(2).says("--run");
    sandbox.run("check --run class").refuses("holds no .py");
    sandbox.run("check --run lost.c").refuses("cannot open lost.c");
    sandbox.run("check --run mine.c --call 'f(1)'").refuses("--call is for");
}
