//! `--python` on programs from outside the project, and on seeded mutants.

use std::process::Command;

use serde_json::{Value, json};

use super::{checked, traced};
use crate::sandbox::{HANOI, Ran, Sandbox, json_lines, project, read};

/// Each program of a folder, with what is expected of it.
fn samples(folder: &str) -> Vec<(String, Value)> {
    let folder = project("../shared/samples").join(folder);
    let rows = json_lines(&read(folder.join("expected.jsonl")));
    rows.into_iter().map(|row| (read(folder.join(row["file"].as_str().unwrap())), row)).collect()
}

#[test]
#[ignore = "needs python3 and ../shared"]
fn hanoi_programs_get_their_verdict_mistake_and_line() {
    let (mut unreadable, mut named, mut at_their_line) = (0, 0, 0);
    for (program, expected) in samples("programs") {
        let mut report = checked(&program, &format!("--disks {}", expected["disks"]));
        if expected["mistake"] == "goal-and-spare-swapped" {
            // The goal is the peg that is neither where the tower starts nor where it ends.
            let names =
                report["remarks"][0].as_str().unwrap().split_once("between pegs ").unwrap().1.to_owned();
            let goals = names.split([' ', ',', '.']).filter(|word| !["", "and"].contains(word));
            let mut reports = goals.map(|goal| checked(&program, &format!("--to {goal}")));
            report = reports.find(|report| report["verdict"] != "optimal").unwrap();
        }
        if report["verdict"] == "unreadable" {
            unreadable += 1;
        } else if expected["solves"] == true {
            assert_eq!(report["verdict"], "optimal", "{expected}");
            let doubts_the_total = report["remarks"].to_string().contains("total");
            assert_eq!(doubts_the_total, expected["mistake"] == "wrong-count", "{expected}");
        } else {
            assert_eq!(report["mistakes"][0], expected["mistake"], "{expected}");
            let first_bad_move = report["first_bad_move"].as_str().map(|number| number.parse().unwrap());
            assert_eq!(first_bad_move, expected["first_bad_move"].as_u64(), "{expected}");
            named += 1;
            at_their_line += usize::from(report["source_line"] == expected["line"]);
        }
    }
    println!("{named} mistakes named, {at_their_line} at the labelled line; {unreadable} unreadable");
    assert!(unreadable <= 1 && at_their_line * 10 >= named * 9);
}

#[test]
#[ignore = "needs python3 and ../shared"]
fn programs_that_once_went_wrong_are_judged_truly() {
    for (program, expected) in samples("python").into_iter().filter(|(_, row)| row["verdict"].is_string()) {
        let flags: Vec<&str> =
            expected["args"].as_array().unwrap()[3..].iter().filter_map(Value::as_str).collect();
        assert_eq!(checked(&program, &flags.join(" "))["verdict"], expected["verdict"], "{expected}");
    }
}

const NAMES_OF_CALLS: &str = "
import runpy, sys
names = []
def note(frame, event, _):
    code = frame.f_code
    if event == 'call' and code.co_filename == 'mine.py' and code.co_flags & 1:
        if not code.co_name.startswith('<') or code.co_name == '<lambda>':
            names.append(code.co_name)
sys.setprofile(note)
try:
    runpy.run_path('mine.py', run_name='__main__')
except Exception:
    pass
sys.setprofile(None)
print(*names, file=sys.stderr)
";

#[test]
#[ignore = "needs python3 and ../shared"]
fn first_year_programs_make_cpythons_calls_and_prints_and_only_hanoi_gets_pegs() {
    for (program, expected) in samples("firstyear/programs") {
        let sandbox = Sandbox::with("mine.py", &program);
        let cpython = Ran::of(sandbox.program("python3").args(["-c", NAMES_OF_CALLS]), "3\n");
        let events = json_lines(&traced(&program, "--format json").out);
        let of_kind = |kind: &'static str| events.iter().filter(move |event| event["event"] == kind);
        let printed: String = of_kind("print")
            .map(|print| print["text"].as_str().unwrap().to_owned() + print["end"].as_str().unwrap_or("\n"))
            .collect();
        assert_eq!(printed, cpython.out, "{expected}");

        let called: Vec<&str> = of_kind("call").map(|call| call["function"].as_str().unwrap()).collect();
        let wanted: Vec<&str> = cpython.err.split_whitespace().collect();
        // How many frames fit in the stack depends on what started the program.
        if expected["error"] != "RecursionError" {
            assert_eq!(called.len(), wanted.len(), "{expected}");
        }
        assert!(
            called.iter().zip(wanted).all(|(ours, theirs)| *ours == theirs || theirs == "<lambda>"),
            "{expected}"
        );

        let is_hanoi = expected["topic"] == "hanoi";
        assert_eq!(of_kind("move").count() > 0, is_hanoi, "{expected}");
        let verdict = &checked(&program, "")["verdict"];
        let true_verdicts = match expected["error"].as_str() {
            None if is_hanoi => json!(["optimal"]),
            None => json!(["unreadable"]),
            Some(_) => json!(["crashed", "never-stops"]),
        };
        assert!(true_verdicts.as_array().unwrap().contains(verdict), "{verdict}: {expected}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_thousand_mutants_get_the_referees_verdict_and_one_diagnosis() {
    let script = project("tests/python/mutants.py");
    println!("{}", Ran::of(Command::new("python3").arg(script).args([HANOI, "1000"]), "").ok());
}
