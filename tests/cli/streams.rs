//! Closed pipes, full disks and colour, for every command.

use std::fs::File;
use std::process::Stdio;

use crate::sandbox::{Ran, Sandbox, in_own_words, solution};

const COMMANDS: [&str; 20] = [
    "",
    "--help",
    "learn 3",
    "lessons",
    "lessons --format json",
    "practice",
    "progress path",
    "trace",
    "trace 20 --format json",
    "trace --format html",
    "trace --format svg",
    "solve 20",
    "solve --summary",
    "show",
    "play",
    "solvers",
    "check moves.txt",
    "worksheet",
    "author check mine.yaml",
    "completions bash",
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with("moves.txt", in_own_words(&solution(3, 0, 2)));
    sandbox.run("author new mine.yaml").ends(0);
    sandbox
}

fn into(sandbox: &Sandbox, line: &str, out: impl Into<Stdio>) -> (Option<i32>, String) {
    let ended = sandbox.command(line).stdin(Stdio::null()).stdout(out).output().unwrap();
    (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = sandbox();
    for line in COMMANDS.into_iter().chain(["solve 64", "trace 64"]) {
        // A socket, since a pipe's reading end can live on for a moment in another test's child.
        let (ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
        theirs.shutdown(std::net::Shutdown::Write).unwrap();
        assert_eq!(
            into(&sandbox, line, std::os::fd::OwnedFd::from(theirs)),
            (Some(0), String::new()),
            "{line}"
        );
        drop(ours);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_for_every_command() {
    let sandbox = sandbox();
    for line in COMMANDS {
        let (status, message) = into(&sandbox, line, File::create("/dev/full").unwrap());
        assert!(status == Some(2) && message.contains("No space left"), "{line}: {message}");
    }
}

#[test]
fn piped_output_has_no_escapes_unless_they_are_forced() {
    let sandbox = sandbox();
    for line in COMMANDS.into_iter().filter(|line| !line.contains("20")) {
        let ran = sandbox.run(line);
        assert!(!ran.out.is_empty() && !(ran.out + &ran.err).contains('\u{1b}'), "{line}");
    }
    let with = |environment: &[(&str, &str)]| {
        Ran::of(sandbox.command("trace").envs(environment.iter().copied()), "").ok().contains('\u{1b}')
    };
    assert!(
        with(&[("CLICOLOR_FORCE", "1")])
            && !with(&[("CLICOLOR_FORCE", "0")])
            && !with(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );
}

#[test]
fn over_a_gibibyte_is_not_written_to_a_file_by_accident() {
    let sandbox = Sandbox::new();
    for (line, size) in [("solve 26", "about 1.5"), ("trace 64", "bytes"), ("trace 24 --format json", "GiB")]
    {
        let (status, message) = into(&sandbox, line, File::create(sandbox.path("out")).unwrap());
        assert!(status == Some(2) && message.contains(size) && message.contains("--force"), "{message}");
        assert_eq!(sandbox.path("out").metadata().unwrap().len(), 0);
    }
    for line in ["solve 64 --moves 5..1000000", "trace 64 --depth 8"] {
        assert_eq!(
            into(&sandbox, line, File::create(sandbox.path("out")).unwrap()),
            (Some(0), String::new())
        );
    }
}
