//! The course, through standard input.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::lessons::course;
use crate::sandbox::{Ran, Sandbox, hanoi, json_lines};

/// The tutor indents the code that it shows by this. A student would not type it.
const MARGIN: &str = "    ";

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
                .map(|line| line[MARGIN.len()..].to_owned())
                .chain([String::new()])
                .collect();
        } else if let Some((_, answer)) = flat.split_once("The answer is: `") {
            lines_to_type.push(answer.split('`').next().unwrap().into());
        } else if let Some((_, hint)) =
            flat.split_once("Hint: ").and_then(|(_, hint)| hint.rsplit_once(". Move disk"))
        {
            lines_to_type.push(format!("disk{}", hint.trim_end_matches(" >")));
        }
        let line = if !lines_to_type.is_empty() {
            lines_to_type.remove(0)
        } else if shown.ends_with("> ") {
            "hint".into()
        } else {
            String::new()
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
    assert_eq!(lessons.len(), course().len());
    assert!(lessons.iter().all(|lesson| lesson["done"] == lesson["exercises"]));
    sandbox.run("").ends(0).says("You have been through every lesson");
    sandbox.run("practice").ends(0).says("Nothing is waiting");
}

#[test]
fn the_first_lesson_walks_two_disks_from_a_to_b() {
    Sandbox::new()
        .feed("learn puzzle --present", "\n".repeat(100))
        .ends(0)
        .says("move(2, A, B, C) Take disks 1-2 from A to B")
        .says("Disks 1-2 are on B.");
}

#[test]
fn the_plain_and_ascii_course_has_no_pictures_and_no_symbols() {
    let plain = Sandbox::new()
        .feed("learn --present --plain --ascii", "\n".repeat(100 * course().len()))
        .ends(0)
        .says(&format!("Lesson {}", course().len()))
        .says("A: 3 2 1 B: empty");
    assert!(plain.out.is_ascii() && !plain.has("===3==="));
    assert!(hanoi("lessons --ascii").ok().is_ascii());
}

/// Three disks from A to C, as any book lists them.
const THREE_DISKS: [&str; 7] = ["A to C", "A to B", "C to B", "A to C", "B to A", "B to C", "A to C"];

/// The function in the aside on braces that starts with these words, as a student sees it.
fn in_the_aside(start: &str) -> String {
    let shown = Sandbox::new().feed("learn spellings --part 6 --present", "\n".repeat(10)).ok();
    let listing = shown.split("\n\n").find(|block| block.trim_start().starts_with(start)).unwrap();
    listing.lines().map(|line| format!("{}\n", &line[MARGIN.len()..])).collect()
}

#[test]
fn the_python_in_the_aside_prints_the_moves() {
    let program = in_the_aside("def ") + "\nmove(3, 'A', 'C', 'B')\n";
    let events =
        json_lines(&Sandbox::with("aside.py", program).run("trace aside.py --no-pegs --format json").ok());
    let printed = events.iter().filter(|event| event["event"] == "print");
    assert!(printed.map(|event| &event["text"]).eq(&THREE_DISKS), "{events:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_in_the_aside_compiles_and_prints_the_same_moves() {
    let main = "public static void main(String[] args) { move(3, 'A', 'C', 'B'); }";
    let sandbox =
        Sandbox::with("Hanoi.java", format!("class Hanoi {{\n{}{main}\n}}\n", in_the_aside("static ")));
    let printed = Ran::of(sandbox.program("java").arg("Hanoi.java"), "").ok();
    assert_eq!(printed.lines().collect::<Vec<_>>(), THREE_DISKS);
    sandbox.run("check --run Hanoi.java").ends(0).says("7 moves");
}
