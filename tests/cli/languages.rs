//! `--run`: real programs in each language, run by its real tools.

mod alike;
mod compiled;
mod java;
mod javascript;
mod samples;
mod stack_traces;

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, json_lines, project, read};

/// The Java tracer is compiled once for all the tests, since they share a cache.
fn run(sandbox: &Sandbox, line: &str) -> Ran {
    Ran::of(sandbox.command(line).env("HANOI_HOME", env!("CARGO_TARGET_TMPDIR")), "")
}

/// Runs a command on a program, whose folder has a space in its name.
fn on(name: &str, program: impl AsRef<[u8]>, command: &str) -> Ran {
    let file = format!("my work/{name}");
    run(&Sandbox::with(&file, program), &format!("{command} --run '{file}'"))
}

fn checked(name: &str, program: impl AsRef<[u8]>, flags: &str) -> Value {
    on(name, program, &format!("check --format json {flags}")).json()
}

fn events(name: &str, program: impl AsRef<[u8]>, flags: &str) -> Vec<Value> {
    let ran = on(name, program, &format!("trace --format json {flags}"));
    assert_ne!(ran.status, Some(2), "{ran:?}");
    json_lines(&ran.out)
}

fn fixture(path: &str) -> String {
    read(project("tests/fixtures/languages").join(path))
}

/// The trace holds just what the program prints when its language runs it with no tracer.
fn assert_prints_as_it_does_alone(name: &str, tool: &str) {
    let program = fixture(&format!("unchanged/{name}"));
    let mut printed = String::new();
    for event in events(name, &program, "3 --no-pegs").iter().filter(|event| event["event"] == "print") {
        printed += event["text"].as_str().unwrap();
        printed += event["end"].as_str().unwrap_or("\n");
    }
    let sandbox = Sandbox::with(name, program);
    let mut alone = sandbox.program(tool);
    alone.args([name, "3"]).env("JDK_JAVA_OPTIONS", "-Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1");
    assert_eq!(printed, Ran::of(&mut alone, "3\n").ok());
}

#[test]
fn a_missing_tool_is_named_with_what_to_install() {
    for (file, advice) in [
        ("mine.py", "install Python"),
        ("Mine.java", "install a JDK"),
        ("mine.mjs", "install Node.js"),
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
