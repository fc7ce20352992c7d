//! The course, through standard input.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::sandbox::{Ran, Sandbox, hanoi, json_lines};

/// Takes the course by asking for hints until each answer is shown, and gives the lines that matter.
fn answers_from_hints() -> String {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (mut script, mut bytes, mut buffer) = (String::new(), Vec::new(), [0; 4096]);
    let mut lines_to_type: Vec<String> = Vec::new();
    while let Ok(length @ 1..) = screen.read(&mut buffer) {
        bytes.extend(&buffer[..length]);
        let shown = String::from_utf8_lossy(&bytes).into_owned();
        if !["\n[Enter] ", "\n[Enter] for more ", "\n> ", "\n. "].iter().any(|prompt| shown.ends_with(prompt))
        {
            continue;
        }
        bytes.clear();
        let flat = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some((_, code)) = shown.split_once("One answer is:\n\n") {
            lines_to_type = code
                .lines()
                .take_while(|line| !line.is_empty())
                .map(String::from)
                .chain([String::new()])
                .collect();
        } else if let Some((_, answer)) = flat.split_once("The answer is: `") {
            lines_to_type.push(answer.split('`').next().unwrap().into());
        } else if let Some((_, hint)) =
            flat.split_once("Hint: ").and_then(|(_, hint)| hint.rsplit_once(". Move disk"))
        {
            lines_to_type.push(format!("disk{}", hint.trim_end_matches(" >")));
        }
        let line = match lines_to_type.is_empty() {
            true if shown.ends_with("> ") => "hint".into(),
            true => String::new(),
            false => lines_to_type.remove(0),
        };
        writeln!(keyboard, "{line}").unwrap();
        script += &if line == "hint" { String::new() } else { line + "\n" };
    }
    assert!(child.wait().unwrap().success());
    script
}

#[test]
fn the_whole_course_can_be_taken_through_a_pipe() {
    let sandbox = Sandbox::new();
    let taken = sandbox.feed("", answers_from_hints()).ends(0);
    assert!(!taken.has("✗ Not quite") && !taken.has("I cannot read") && taken.err.is_empty());
    assert_eq!(taken.out.lines().find(|line| line.chars().count() > 80), None);
    let lessons = json_lines(&sandbox.run("lessons --format json").ok());
    assert_eq!(lessons.len(), 17);
    assert!(lessons.iter().all(|lesson| lesson["done"] == lesson["exercises"]));
    sandbox.run("").ends(0).says("You have been through every lesson");
    sandbox.run("practice").ends(0).says("Nothing is waiting");
}

#[test]
fn the_first_lesson_walks_two_disks_from_a_to_b() {
    Sandbox::new()
        .feed("", "\nskip\nskip\n\n\n\n")
        .ends(0)
        .says("move(2, A, B, C) Take disks 1-2 from A to B")
        .says("Disks 1-2 are on B.");
}

#[test]
fn commands_work_at_every_prompt() {
    let taken = Sandbox::new().feed("learn counting", "HELP\nhint\nhint\nskip\nback\n quit \n15\n").ends(0);
    assert!(
        taken.has("`back` to see the part before")
            && taken.has("Hint: One disk takes 1 move")
            && taken.has("The answer is: `15`")
    );
    assert_eq!((taken.out.matches("(1/5)").count(), taken.out.matches("(2/5)").count()), (2, 1));
    assert!(!taken.has("Right."));
    Sandbox::new()
        .feed("learn puzzle", "help\nhint\nback\nquit\n")
        .says("`skip` to go on")
        .says("nothing to answer here");
}

#[test]
fn practice_brings_back_only_what_was_missed_or_skipped_with_new_numbers() {
    let sandbox = Sandbox::new();
    sandbox
        .feed("learn counting", "4\n15\n\nno idea\n63\n\nskip\nquit\n")
        .says("recursion is a loop")
        .says("I cannot read that");
    sandbox
        .feed("practice", "31\n\nskip\n")
        .says("Practice 1 of 2")
        .says("for 5 disks")
        .says("Right.")
        .says("Still to practise: 1.");
    sandbox.feed("practice", "1, 1 + 2*count(n-1)\n\n").says("Practice 1 of 1").says("Nothing is waiting");
}

#[test]
fn presenting_reveals_each_answer_and_saves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.feed("learn 10 --present", "\n".repeat(30)).ends(0).says("The answer is: `15`").says("(5/5)");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn the_plain_and_ascii_course_has_no_pictures_and_no_symbols() {
    let plain = Sandbox::new()
        .feed("learn --present --plain --ascii", "\n".repeat(600))
        .ends(0)
        .says("Lesson 17")
        .says("A: 3 2 1 B: empty");
    assert!(plain.out.is_ascii() && !plain.has("===3==="));
    assert!(hanoi("lessons --ascii").ok().is_ascii());
}

#[test]
#[cfg(unix)]
fn a_function_can_be_written_in_the_editor() {
    let sandbox = Sandbox::with(
        "editor.sh",
        "printf 'return text[-1:] + reverse(text[:-1]) if text else text' >> \"$1\"",
    );
    let edit_with = |editor: &str| {
        Ran::of(sandbox.command("learn on-your-own").env("EDITOR", editor), "back\nskip\nedit\n").ends(0)
    };
    edit_with("no-such-editor").says("Cannot start `no-such-editor`");
    edit_with("sh editor.sh").says("type `edit`").says("Right.");
}

/// Skips to a part of a lesson, types `lines` and quits. Also gives whether that part was missed.
fn at_part(lesson: &str, part: usize, lines: &str) -> (Ran, bool) {
    let sandbox = Sandbox::new();
    let skips = "skip\n".repeat(part - 1);
    sandbox.feed(&format!("learn {lesson}"), format!("{skips}quit\n")).ends(0);
    let waiting = || sandbox.feed("practice", "quit\n").ok();
    let before = waiting();
    let taken = sandbox.feed(&format!("learn {lesson}"), lines).ends(0);
    (taken, waiting() != before)
}

#[test]
fn a_nearly_right_answer_is_asked_again_and_is_no_miss() {
    let (taken, missed) = at_part("counting", 3, "1, 2**n - 1\n1, 2 * count(n-1) + 1\n");
    assert!(!missed && taken.out.matches("Right.").count() == 1 && !taken.has("another way"));
    taken.says("Nearly. Your values are right.");
}

#[test]
fn an_explanation_of_other_code_than_the_students_says_so() {
    let (taken, _) = at_part("repair", 3, "2 if n < 1:\n");
    let (_, after) = taken.out.split_once("What follows is about this code:").unwrap();
    assert!(after.contains("if n <= 0:") && after.contains("cannot be jumped over"));
}

#[test]
fn a_reply_does_not_give_the_answer_away() {
    for (lesson, part, wrong, answer) in [
        ("roles", 1, "3 a c b", "move(3, A, B, C)"),
        ("roles", 2, "3 a c b", "move(3, B, C, A)"),
        ("roles", 3, "2 a b c", "move(2, B, A, C)"),
        ("roles", 6, "a c", "move(1, A, B"),
        ("predict", 1, "4", "disk 1"),
        ("frames", 1, "7", "too high"),
    ] {
        let (taken, missed) = at_part(lesson, part, &format!("{wrong}\n"));
        let (_, reply) = taken.out.split_once("Not quite").unwrap();
        assert!(missed && !reply.contains(answer), "{reply}");
    }
}

#[test]
fn a_run_counts_as_a_miss_only_if_it_shows_the_answer() {
    for command in ["trace\n", "step\n\n\n\n\n"] {
        let (taken, missed) = at_part("calls", 1, command);
        assert!(missed && taken.has("print: drink") && taken.has("The answer can be seen"));
    }
    let (taken, missed) = at_part("predict", 4, "trace\n\n\n\n\n");
    assert!(!missed && taken.has("move 15"));
    let (taken, missed) = at_part("frames", 5, "trace\n");
    assert!(!missed && taken.has("├─ total(0)"));
    let (taken, missed) = at_part("counting", 3, "trace\n1, 2**n - 1\ntrace\n");
    assert!(!missed && taken.has("Type an answer first") && taken.has("your code does for `count(5)`"));
    at_part("puzzle", 3, "trace\n").0.says("no code to run");
}

#[test]
fn asking_why_is_asking_for_a_hint() {
    for plea in ["why?", "I don't know", "i don’t know."] {
        let (taken, missed) = at_part("counting", 1, &format!("{plea}\n"));
        assert!(!missed && taken.has("Hint: One disk takes 1 move"));
    }
    at_part("counting", 1, "help\n").0.says("`trace` or `step`").says("`edit`");
}

#[test]
fn replies_speak_of_what_was_typed() {
    assert!(!at_part("build", 4, "n, n - 1, spare\n").0.says("Give 5 answers").has(",,"));
    let (taken, _) = at_part("repair", 6, "7 move(N, A, C, B)\n7 move(2, START, GOAL, SPARE)\n");
    assert!(!taken.says("Use START, GOAL and SPARE").says("when `N` is 1").has("parameters"));
}
