//! Line mode, on a terminal.

use crate::lessons::easy_lesson;
use crate::sandbox::Sandbox;
use crate::terminal::{LEFT, RIGHT, Terminal};

const USUAL: (u16, u16) = (80, 24);

fn at_prompt(terminal: &mut Terminal, text: &str, prompt: &str) {
    terminal.wait_until(text, |terminal| {
        terminal.text().contains(text) && terminal.text().trim_end().ends_with(prompt)
    });
}

#[test]
fn solve_asks_for_the_number_of_disks() {
    let mut terminal = Sandbox::new().terminal("solve", &[], USUAL);
    terminal.wait_for("Enter number of disks:");
    terminal.press("two\r").wait_for("from 1 to 64");
    assert!(terminal.press("2\r").finish().success());
    assert!(terminal.text().contains("Move disk 2 from A to C"));
}

#[test]
fn answers_can_be_edited_and_every_way_out_saves() {
    for ending in ["\x03", "\x04", "quit\r", "TERM"] {
        let sandbox = Sandbox::with("x.yaml", easy_lesson("x", &["a", "b"]));
        let mut lesson = sandbox.terminal("learn x.yaml", &[], USUAL);
        at_prompt(&mut lesson, "Type a number.", ">");
        at_prompt(lesson.press(&format!("+1{LEFT}{LEFT}2\r")), "Right.", "[Enter]");
        match ending {
            "TERM" => lesson.signal(ending),
            keys => drop(lesson.press(keys)),
        }
        assert_eq!(lesson.finish().success(), ending != "TERM");
        assert!(lesson.is_restored(), "{ending:?}");
        sandbox.run("learn x.yaml").says("(2/2)");
    }
}

#[test]
fn a_lesson_opens_the_stepper_and_carries_on() {
    let lesson = "version: 1\nid: x\ntitle: X\nparts:\n  - id: a\n    show: stepper at move 3\n    explain: Welcome back.\n";
    let sandbox = Sandbox::with("x.yaml", lesson);
    let mut terminal = sandbox.terminal("learn x.yaml", &[], USUAL);
    at_prompt(&mut terminal, "opens the stepper", "here");
    terminal.press("\r").frame_with("move 3 of 7");
    terminal.press(RIGHT).frame_with("has returned");
    at_prompt(terminal.press("q"), "Welcome back.", "[Enter]");
    assert!(terminal.press("\r").finish().success() && terminal.is_restored());

    let mut plain = sandbox.terminal("learn x.yaml --plain", &[], USUAL);
    at_prompt(&mut plain, "Call stack", "[Enter]");
    assert!(!String::from_utf8_lossy(&plain.raw).contains("\x1b[?1049h"));
}

#[test]
fn the_list_of_lessons_has_a_bar() {
    let sandbox = Sandbox::with("x.yaml", easy_lesson("x", &["a", "b"]));
    sandbox.feed("learn x.yaml", "3\n");
    let mut terminal = sandbox.terminal("lessons x.yaml", &[], USUAL);
    terminal.finish();
    assert!(
        terminal.text().contains("###---") && terminal.text().contains("] 1 of 2"),
        "{}",
        terminal.text()
    );
}

#[test]
fn a_terminal_is_not_flooded_by_accident() {
    let shown = |line: &str| {
        let mut terminal = Sandbox::new().terminal(line, &[], USUAL);
        (terminal.finish().exit_code(), String::from_utf8_lossy(&terminal.raw).into_owned())
    };
    assert!(matches!(shown("solve 10"), (0, text) if text.lines().count() == 1023));
    assert!(
        matches!(shown("solve 11"), (2, text) if text.contains("2,047 moves") && text.contains("--force"))
    );
    assert!(matches!(shown("solve 11 --force"), (0, text) if text.lines().count() == 2047));
    assert!(matches!(shown("trace 6"), (0, text) if !text.contains("Folded")));
    assert!(
        matches!(shown("trace 64"), (0, text) if text.lines().count() < 400 && text.contains("--depth all"))
    );
    assert!(matches!(shown("trace 7 --depth all"), (0, text) if !text.contains("Folded")));
    assert!(matches!(shown("check"), (2, text) if text.contains("nothing to check")));
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |line: &str, environment: &[(&str, &str)]| {
        let mut terminal = Sandbox::new().terminal(line, environment, USUAL);
        terminal.finish();
        terminal.raw.contains(&0x1b)
    };
    assert!(is_coloured("trace", &[]) && is_coloured("trace --color always", &[("NO_COLOR", "1")]));
    assert!(!is_coloured("trace", &[("NO_COLOR", "1")]) && !is_coloured("trace --color never", &[]));
    assert!(!is_coloured("trace", &[("CLICOLOR", "0")]));
    assert!(["trace", "lessons", "step"].iter().all(|line| !is_coloured(line, &[("TERM", "dumb")])));
}

#[test]
fn long_output_to_a_file_shows_a_bar() {
    let sandbox = Sandbox::new();
    let script = ["-c", "\"$0\" solve 21 > moves.txt", crate::sandbox::HANOI];
    let mut terminal = Terminal::run("sh", &script, &[], &sandbox.path(""), USUAL);
    assert!(terminal.finish().success());
    let drawn = String::from_utf8_lossy(&terminal.raw);
    assert!(drawn.contains("MiB") && drawn.contains("left") && terminal.text().trim().is_empty(), "{drawn}");
    assert!(sandbox.path("moves.txt").metadata().unwrap().len() > 24 * ((1 << 21) - 1));
}

#[test]
fn a_screen_reader_gets_no_bar() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.terminal("solve 21 --plain --output moves.txt", &[], USUAL);
    assert!(terminal.finish().success() && terminal.raw.is_empty(), "{}", terminal.text());
}

#[test]
fn a_very_long_printed_line_does_not_flood_a_terminal() {
    let sandbox = Sandbox::with("long.py", "def long(n):\n    print('ab' * 4000)\n\nlong(1)\n");
    let written = |flags: &str| {
        let mut terminal = sandbox.terminal(&format!("trace --solver long.py {flags}"), &[], USUAL);
        assert!(terminal.finish().success(), "{}", terminal.text());
        (terminal.raw.len(), terminal.text().contains("more rows"))
    };
    assert!(matches!(written(""), (..2000, true)) && matches!(written("--force"), (8000.., false)));
}

#[test]
fn step_at_a_question_opens_the_stepper_and_comes_back() {
    let sandbox = Sandbox::with("mine.yaml", crate::lessons::lesson_of(&["counting-moves"]));
    let mut terminal = sandbox.terminal("learn mine.yaml", &[], (80, 24));
    at_prompt(&mut terminal, "Type a number", ">");
    terminal.press("step\r").frame_with("move 0 of 15");
    terminal.press("q");
    at_prompt(&mut terminal, "counts as shown.\n\nHow many moves", ">");
    terminal.press("15\r").wait_for("Right.");
}

#[test]
fn an_exams_mark_stays_on_the_screen_until_enter() {
    let sandbox = Sandbox::with("mine.yaml", crate::lessons::lesson_of(&["counting-moves"]));
    let mut terminal = sandbox.terminal("practice mine.yaml --exam", &[], (80, 24));
    at_prompt(&mut terminal, "Type a number", ">");
    terminal.press("4\r");
    at_prompt(&mut terminal, "Your mark: 0 of 1", "for more");
    assert!(!terminal.text().contains("You answered"));
    terminal.press("\r").wait_for("You answered");
}
