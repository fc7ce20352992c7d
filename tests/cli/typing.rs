//! Typing and pasting a function.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const LESSON: &str = "version: 1
id: sums
title: Sums
parts:
  - id: total
    kind: write
    code: 'def total(n):'
    call: total(4)
    tests: [total(0), total(1), total(4)]
    ask: Add up the numbers from 1 to n.
    answer: |
      if n == 0:
          return 0
      return n + total(n - 1)
    hints: [Start with zero.]
";

const BODY: &str = "if n == 0:\n    return 0\n\nreturn n + total(n - 1)\n";
const WHOLE: &str = "def total(n):\n    if n == 0:\n        return 0\n\n\n    return n + total(n - 1)\n";
const WRONG: &str = "if n == 0:\rreturn 1\r\x7freturn n + total(n - 1)\r\r";
const WRONG_AS_SHOWN: &str = "if n == 0:\n    return 1\nreturn n + total(n - 1)";
const UP: &str = "\x1b[A";
const END: &str = "\x1b[F";

fn sandbox() -> Sandbox {
    Sandbox::with("sums.yaml", LESSON)
}

fn at_the_prompt(sandbox: &Sandbox, environment: &[(&str, &str)]) -> Terminal {
    let mut terminal = sandbox.terminal("learn sums.yaml", environment, (80, 100));
    terminal.wait_for("Your code >");
    terminal
}

/// Waits for that prompt, with `code` under it.
fn wait_for_prompt(terminal: &mut Terminal, number: usize, code: &str) {
    terminal.wait_until(code, |terminal| {
        terminal.text().split("Your code >").skip(number).map(str::trim).collect::<Vec<_>>() == [code]
    });
}

#[test]
fn a_pasted_function_arrives_whole() {
    let long = format!("{}{BODY}", "# A comment makes it longer than one read:\n".repeat(40));
    for code in [BODY, WHOLE, &WHOLE.replace("    ", "\t"), &BODY.replace("    ", "  "), &long] {
        for line_end in ["\r", "\n", "\r\n"] {
            let plain = format!("{code}\n").replace('\n', line_end);
            let marked = format!("\x1b[200~{}\x1b[201~\r", code.replace('\n', line_end));
            for paste in [plain, marked] {
                let sandbox = sandbox();
                let text = at_the_prompt(&sandbox, &[]).press(&paste).wait_for("[Enter]");
                assert!(text.contains("Right.") && !text.contains("Try again"), "{paste:?}\n{text}");
            }
        }
    }
}

#[test]
fn lines_can_be_typed_with_or_without_their_indent() {
    for lines in [
        ["if n == 0:\r", "return 0\r", "\x7freturn n + total(n - 1)\r"],
        ["if n == 0:\r", "    return 0\r", "return n + total(n - 1)\r"],
        ["if n == 0:\r", "\treturn 0\r", "return n + total(n - 1)\r"],
    ] {
        let sandbox = sandbox();
        let mut terminal = at_the_prompt(&sandbox, &[]);
        for line in lines {
            terminal.press(line).wait_for(line.trim_matches(['\r', '\t', '\x7f']));
        }
        terminal.wait_for("\nif n == 0:\n    return 0\nreturn n + total(n - 1)\n");
        terminal.press("\r").wait_for("[Enter]");
        assert!(terminal.text().contains("return n + total(n - 1)\n") && terminal.text().contains("Right."));
        assert!(terminal.press("\r").finish().success() && terminal.is_restored());
    }
}

#[test]
fn a_wrong_attempt_comes_back_to_be_changed() {
    let sandbox = sandbox();
    let mut terminal = at_the_prompt(&sandbox, &[]);
    wait_for_prompt(terminal.press(WRONG), 2, WRONG_AS_SHOWN);
    wait_for_prompt(terminal.press("hint\r"), 3, WRONG_AS_SHOWN);
    assert!(terminal.text().contains("Start with zero."));
    terminal.press(&format!("{UP}{UP}{END}\x7f0\r\r")).wait_for("Right.");
    assert!(terminal.text().contains("    return 0\n\n\nreturn n + total(n - 1)\n"), "{}", terminal.text());
}

#[test]
fn a_wrong_attempt_can_be_cleared_or_pasted_over() {
    for keys in [format!("clear\r{BODY}\r"), format!("{WHOLE}\r"), format!("{BODY}\r")] {
        let sandbox = sandbox();
        let mut terminal = at_the_prompt(&sandbox, &[]);
        wait_for_prompt(terminal.press(WRONG), 2, WRONG_AS_SHOWN);
        terminal.press(&keys).wait_for("Right.");
    }
}

#[test]
fn the_prompt_stays_in_place_when_all_is_erased() {
    let sandbox = sandbox();
    let mut terminal = at_the_prompt(&sandbox, &[]);
    let before = terminal.text();
    wait_for_prompt(terminal.press("a\r\tb\x7f\x7f\x7f\x7f\tc\r\x7f\x7f\x7f\x7fz"), 1, "z");
    assert_eq!(terminal.text().trim_end(), format!("{}\nz", before.trim_end()));
}

#[test]
fn every_way_out_of_a_function_restores_the_terminal() {
    for keys in ["if n:\rquit\r", "if n:\r\x03", "\x04", &format!("{BODY}\rquit\r")] {
        let sandbox = sandbox();
        let mut terminal = at_the_prompt(&sandbox, &[]);
        assert!(terminal.press(keys).finish().success() && terminal.is_restored(), "{keys:?}");
        assert_eq!(terminal.text().contains("Right."), keys.starts_with(BODY));
    }
}

#[test]
fn edit_without_an_editor_says_so_and_loses_nothing() {
    let sandbox = sandbox();
    let mut terminal = at_the_prompt(&sandbox, &[]);
    wait_for_prompt(terminal.press("if n == 0:\redit\r"), 2, "if n == 0:");
    assert!(terminal.text().contains("No editor is set"));
    sandbox.feed("learn sums.yaml", format!("edit\n{WHOLE}\n")).says("No editor is set").says("Right.");
}

#[test]
fn ctrl_c_in_the_editor_is_for_the_editor() {
    let sandbox = sandbox();
    sandbox.write("editor.sh", "echo editing; exec sleep 30");
    let mut terminal = at_the_prompt(&sandbox, &[("EDITOR", "sh editor.sh")]);
    terminal.press("edit\r").wait_for("editing");
    wait_for_prompt(terminal.press("\x03"), 2, "");
    terminal.press(&format!("{BODY}\r")).wait_for("Right.");
}

#[test]
fn pasted_moves_all_arrive() {
    for paste in ["a b\ra c\rb c\r", "\x1b[200~a\tb\r\na c\r\nb c\r\n\x1b[201~"] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.terminal("play 2 --plain", &[], (80, 24));
        game.wait_for(">");
        assert!(game.press(paste).finish().success(), "{}", game.text());
    }
}

#[test]
fn a_piped_function_goes_on_past_an_empty_line_only_if_more_is_indented() {
    let ran = sandbox().feed("learn sums.yaml", format!("{WHOLE}\n")).says("Right.");
    assert!(!ran.has("Try again"));
    let indented = "    if n == 0:\n        return 0\n    return n + total(n - 1)\n";
    for wrong in ["    return 1\n", "    if n == 0:\n        return 1\n"] {
        sandbox().feed("learn sums.yaml", format!("{wrong}\n{indented}\n")).says("Try again").says("Right.");
    }
}

#[test]
fn an_open_pipe_gets_its_reply_at_the_empty_line() {
    let sandbox = sandbox();
    let mut lesson =
        sandbox.command("learn sums.yaml").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = lesson.stdin.take().unwrap();
    pipe.write_all(format!("{WHOLE}\n").as_bytes()).unwrap();
    let mut replies = BufReader::new(lesson.stdout.take().unwrap()).lines();
    assert!(replies.any(|line| line.unwrap().contains("Right.")));
    drop(pipe);
    assert!(lesson.wait().unwrap().success());
}

#[test]
fn on_a_short_screen_the_reply_is_read_before_the_code_comes_back() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal("learn sums.yaml", &[], (80, 12));
    terminal.wait_for("Your code >");
    terminal.press(&format!("{}hint\r", "x = 1\r".repeat(9))).wait_for("Hint: Start with zero.");
    terminal.wait_for("[Enter] brings back your code");
    terminal.press("\r").wait_until("the code", |terminal| !terminal.text().contains("Hint: Start"));
}
