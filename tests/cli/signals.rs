//! A student's program never outlives the tutor, and Ctrl-Z works. The processes are seen in `/proc`.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::sandbox::{HANOI, Ran, Sandbox, eventually};
use crate::terminal::{RIGHT, Terminal};

/// A program with a child, and with another that has left its session. Each notes its id.
const FAMILY: &str = "sleep 60 & echo $! > child
setsid sh -c 'echo $$ > stray; exec sleep 60' &
echo $$ > program
while [ ! -e finish ]; do sleep 0.05; done
";
const MEMBERS: [&str; 3] = ["program", "child", "stray"];

fn id_of(sandbox: &Sandbox, member: &str) -> String {
    let noted = || fs::read_to_string(sandbox.path(member)).unwrap_or_default();
    eventually("it starts", || noted().ends_with('\n'));
    noted().trim().into()
}

/// The state's letter. A process that is gone counts as a zombie.
fn state(id: &str) -> char {
    let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    status.rsplit_once(") ").and_then(|(_, rest)| rest.chars().next()).unwrap_or('Z')
}

fn send(signal: &str, id: impl ToString) {
    assert!(
        Command::new("sh").args(["-c", "kill -s $0 $1", signal, &id.to_string()]).status().unwrap().success()
    );
}

fn start(sandbox: &Sandbox, script: &str) -> Child {
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let mut shell = sandbox.program("sh");
    shell.args(["-c", &format!("ulimit -c 0; {script}"), HANOI]).env("TMPDIR", sandbox.path("tmp"));
    shell.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap()
}

#[test]
fn the_whole_family_ends_with_the_tutor() {
    for ending in ["\x03", "\x1c", "TERM", "HUP", "finish"] {
        let sandbox = Sandbox::with("family.sh", FAMILY);
        let mut tutor = sandbox.terminal("check -- sh family.sh", &[], (80, 24));
        let family = MEMBERS.map(|member| id_of(&sandbox, member));
        match ending {
            "finish" => drop(sandbox.write("finish", "")),
            "TERM" | "HUP" => tutor.signal(ending),
            key => drop(tutor.press(key)),
        }
        tutor.finish();
        assert_eq!(family.map(|id| state(&id)), ['Z'; 3], "{ending:?}");
    }
}

#[test]
fn a_tutor_that_is_killed_outright_leaves_no_program_running() {
    let sandbox = Sandbox::with("family.sh", "sleep 60 & echo $! > child; echo $$ > program; wait");
    let mut tutor = start(&sandbox, "exec \"$0\" check -- sh family.sh");
    let family = ["program", "child"].map(|member| id_of(&sandbox, member));
    tutor.kill().unwrap();
    tutor.wait().unwrap();
    eventually("they end", || family.iter().all(|id| state(id) == 'Z'));
}

#[test]
#[ignore = "needs python3, a JDK, Node and gcc"]
fn no_program_and_no_temporary_folder_is_left_behind() {
    let python = "import os\nprint(os.getpid(), file=open('program', 'w'), flush=True)\nwhile True: pass\n";
    let java = r#"class Endless { public static void main(String[] args) throws Exception {
        java.nio.file.Files.writeString(java.nio.file.Path.of("program"), ProcessHandle.current().pid() + "\n");
        Thread.sleep(60000); } }"#;
    let javascript =
        "require('fs').writeFileSync('program', process.pid + '\\n'); setTimeout(() => {}, 60000);";
    let c = "#include <stdlib.h>\nint main(void) { system(\"echo $$ > program; exec sleep 60\"); }";
    for (file, program, signal) in [
        ("endless.py", python, "TERM"),
        ("endless.py", python, "HUP"),
        ("endless.py", python, "KILL"),
        ("Endless.java", java, "KILL"),
        ("endless.js", javascript, "TERM"),
        ("endless.c", c, "KILL"),
    ] {
        let sandbox = Sandbox::with(file, program);
        let cache = env!("CARGO_TARGET_TMPDIR");
        let mut tutor = start(&sandbox, &format!("HANOI_HOME='{cache}' exec \"$0\" check --run {file}"));
        let running = id_of(&sandbox, "program");
        let left = || fs::read_dir(sandbox.path("tmp")).unwrap().count();
        assert_eq!(left(), 1);
        send(signal, tutor.id());
        tutor.wait().unwrap();
        eventually(signal, || left() == 0 && state(&running) == 'Z');
    }
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let sandbox = Sandbox::with("family.sh", format!("{FAMILY} \"$1\" solve 4"));
    let mut tutor = start(&sandbox, "trap '' HUP; exec \"$0\" check -- sh family.sh \"$0\"");
    id_of(&sandbox, "program");
    send("HUP", tutor.id());
    sandbox.write("finish", "");
    assert!(tutor.wait().unwrap().success());
}

#[test]
#[ignore = "needs root, for unshare"]
fn it_runs_in_a_container_that_hides_its_session() {
    let sandbox = Sandbox::new();
    let mut contained = sandbox.program("unshare");
    contained.args(["--pid", "--fork", HANOI, "learn", "counting"]);
    Ran::of(&mut contained, "15\n").ends(0).says("Right.");
}

/// A shell with job control, which has been told to run the tutor.
fn in_a_shell(sandbox: &Sandbox, line: &str) -> Terminal {
    let environment = [("HANOI", HANOI), ("PS1", "ready$ ")];
    let mut shell = Terminal::run("sh", &["-i"], &environment, &sandbox.path(""), (80, 24));
    shell.wait_for("ready$");
    shell.press(&format!("\"$HANOI\" {line}\r"));
    shell
}

#[test]
fn ctrl_z_stops_the_family_and_its_clock() {
    let sandbox = Sandbox::with("family.sh", format!("{FAMILY} \"$HANOI\" solve 4"));
    let mut shell = in_a_shell(&sandbox, "check -- sh family.sh");
    let [_, child, stray] = MEMBERS.map(|member| id_of(&sandbox, member));
    shell.press("\x1a").wait_for("Stopped");
    eventually("they stop", || state(&child) == 'T' && state(&stray) == 'T');
    // Longer than a program may run.
    std::thread::sleep(Duration::from_secs(11));
    sandbox.write("finish", "");
    shell.press("fg\r").wait_for("optimal");
}

#[test]
fn ctrl_z_gives_the_screen_back_until_fg() {
    let sandbox = Sandbox::new();
    let mut shell = in_a_shell(&sandbox, "step 3");
    let first = shell.frame_with("of 7");
    shell.press("\x1a").wait_for("Stopped");
    assert!(shell.is_restored());
    assert_eq!(shell.press("fg\r").frame_with("of 7"), first);
    shell.press("m").frame_with("move 1 of 7");
}

#[test]
fn ctrl_z_works_at_a_prompt() {
    let sandbox = Sandbox::new();
    let mut shell = in_a_shell(&sandbox, "learn counting");
    shell.wait_until("the prompt", |shell| shell.text().trim_end().ends_with('>'));
    shell.press("\x1a").wait_for("Stopped");
    assert!(shell.is_restored());
    shell.press("fg\r").wait_until("the prompt", |shell| shell.text().trim_end().ends_with('>'));
    shell.press("15\r").wait_for("Right.");
}

#[test]
fn ctrl_backslash_from_outside_restores_the_screen() {
    let sandbox = Sandbox::new();
    let mut stepper = sandbox.terminal("step 3", &[], (80, 24));
    stepper.frame_with("of 7");
    stepper.signal("QUIT");
    assert!(!stepper.finish().success() && stepper.is_restored());
}

#[test]
fn a_long_paste_does_not_stall_the_full_screen() {
    let sandbox = Sandbox::new();
    let mut stepper = sandbox.terminal("step 3", &[], (80, 24));
    stepper.frame_with("of 7");
    stepper.press(&format!("{}{RIGHT}m", "x".repeat(5000))).frame_with("move 1 of 7");
    assert!(stepper.press("\x03").finish().success());
}
