//! Whose fault a failure is, and which runs are Hanoi.

use serde_json::json;

use super::{HOMEWORK, checked, traced};
use crate::sandbox::{Sandbox, json_lines};

const SOLVER: &str = "\
def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(a, '->', c)
        hanoi(n - 1, b, c, a)
";

fn verdict(after_the_solver: &str, flags: &str) -> String {
    checked(&format!("{SOLVER}{after_the_solver}"), flags)["verdict"].as_str().unwrap().into()
}

#[test]
#[ignore = "needs python3"]
fn the_tutors_own_input_and_call_are_never_the_students_fault() {
    let asks_for_pegs = "n = int(input())\nhanoi(n, input(), input(), input())";
    let splits_a_line = "n, a, b, c = input().split()\nhanoi(int(n), a, b, c)";
    let has_an_option = "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('-n', default=3)\n\
                         hanoi(parser.parse_args().n, 'A', 'C', 'B')";
    let looks_up_a_name = "hanoi(3, {'left': 'A'}[input()], 'C', 'B')";
    for program in [asks_for_pegs, splits_a_line, has_an_option, looks_up_a_name] {
        let sandbox = Sandbox::with("mine.py", format!("{SOLVER}{program}"));
        sandbox.run("check --python mine.py").ends(2).says("--input").says("--call");
        sandbox.run("check --python mine.py --call 'hanoi(3, A, C, B)'").ends(0);
    }
    for program in [asks_for_pegs, splits_a_line] {
        Sandbox::with("mine.py", format!("{SOLVER}{program}"))
            .run("check -- python3 mine.py")
            .ends(2)
            .says("--input");
    }
    assert_eq!(verdict(asks_for_pegs, "--input 3 --input x --input z --input y --to z"), "optimal");
    assert_eq!(verdict(splits_a_line, "--input 3"), "crashed");

    for other_pegs in ["c.append(a.pop())", "print(dict(l='left', m='middle', r='right')[a], '->', c)"] {
        let program = SOLVER.replace("print(a, '->', c)", other_pegs);
        Sandbox::with("mine.py", program).run("check --python mine.py").ends(2).says("--call");
    }
    assert_eq!(verdict("", "--call 'hanio(3, A, C, B)'"), "unreadable");
    assert_eq!(verdict("", "--to C"), "optimal");
    assert_eq!(verdict("def valid(text):\n    return text.isdigit()", ""), "optimal");
}

#[test]
#[ignore = "needs python3"]
fn what_follows_a_solution_does_not_spoil_it() {
    for last in [
        "input('Press Enter')",
        "import sys; sys.exit('Done')",
        "import os, sys; sys.stdout.flush(); os._exit(0)",
    ] {
        let sandbox = Sandbox::with("mine.py", format!("{SOLVER}hanoi(int(input()), 'A', 'C', 'B')\n{last}"));
        sandbox.run("check --python mine.py").ends(0);
        sandbox.run("check -- python3 mine.py").ends(0);
    }
}

#[test]
#[ignore = "needs python3"]
fn slow_is_slow_and_only_a_loop_that_gets_no_further_never_stops() {
    let sleepy = SOLVER.replace("        print", "        import time; time.sleep(5)\n        print");
    assert_eq!(checked(&sleepy, "")["verdict"], "optimal");
    let stuck = checked("n = 3\nwhile n > 0:\n    m = n - 1", "");
    assert_eq!((&stuck["verdict"], &stuck["source_line"]), (&json!("never-stops"), &json!(2)));
    assert_eq!(checked("for n in range(10 ** 12):\n    pass", "")["verdict"], "unreadable");
}

#[test]
#[ignore = "needs python3"]
fn the_number_of_disks_is_the_one_asked_for_or_shown() {
    let fixed = "hanoi(3, 'A', 'C', 'B')";
    assert_eq!(verdict(&format!("name = input()\n{fixed}"), ""), "optimal");
    assert_eq!(checked(&format!("{SOLVER}{fixed}"), "--disks 5")["mistakes"], json!(["fixed-disk-count"]));
    assert_eq!(checked("print('A -> C')", "--disks 5")["verdict"], "unfinished");
    assert_eq!(checked("print('A -> C')", "")["verdict"], "unreadable");
    let from_zero = SOLVER.replace("n > 0", "n >= 0");
    for opening in ["DISKS = 3\nhanoi(DISKS - 1, 1, 3, 2)", "hanoi(int(input()) - 1, 1, 3, 2)"] {
        assert_eq!(checked(&format!("{from_zero}{opening}"), "")["verdict"], "optimal");
    }
    assert_eq!(checked(&format!("{from_zero}{fixed}"), "")["mistakes"], json!(["base-case-off-by-one"]));
}

#[test]
#[ignore = "needs python3"]
fn each_opening_call_is_judged_alone() {
    let demonstration = "for n in range(5):\n    print('With', n, 'disks:')\n    hanoi(n, 'A', 'C', 'B')";
    assert_eq!(verdict(demonstration, ""), "optimal");
    assert_eq!(verdict(demonstration, "--disks 3"), "optimal");
    assert_eq!(verdict(demonstration, "--disks 6"), "unfinished");
    traced(&format!("{SOLVER}{demonstration}"), "").ends(0).says("26 moves");
    let wrong = SOLVER.replace("b, c, a)", "b, a, c)");
    assert_eq!(checked(&format!("{wrong}{demonstration}"), "")["source_line"], 5);
    let first_level = "hanoi(3, 'A', 'B', 'C')\nprint('A -> C')\nhanoi(3, 'B', 'C', 'A')";
    assert_eq!(verdict(first_level, "--disks 4"), "optimal");
}

#[test]
#[ignore = "needs python3"]
fn lists_are_pegs_by_what_they_hold() {
    let with_move = |made: &str, tower: &str| {
        let program = SOLVER.replace("print(a, '->', c)", made)
            + &format!(
                "def main():\n    left, middle, right = {tower}, [], []\n    hanoi(3, left, right, middle)\nmain()"
            );
        let report = checked(&program, "--to right");
        (report["verdict"].as_str().unwrap().to_owned(), report["source_line"].as_u64())
    };
    for (made, tower) in [
        ("c.append(a.pop())", "[3, 2, 1]"),
        ("c.insert(0, a.pop(0))", "[1, 2, 3]"),
        ("c.append(a[-1])\n        del a[-1]", "['large', 'medium', 'small']"),
    ] {
        assert_eq!(with_move(made, tower), ("optimal".into(), None), "{made}");
    }
    for made in ["c.append(a.pop(0))", "c.insert(0, a.pop())", "a.pop(); c.append(1)"] {
        assert_eq!(with_move(made, "[3, 2, 1]"), ("illegal".into(), Some(4)), "{made}");
    }
}

#[test]
#[ignore = "needs python3"]
fn two_slips_are_both_named_with_their_lines() {
    let twice_wrong =
        HOMEWORK.replace("a, c, b)", "a, b, c)").replace("'Move disk', n,", "'Move disk', n - 1,");
    let sandbox = Sandbox::with("mine.py", twice_wrong);
    sandbox.run("check --python mine.py").says("Line 5:").says("and wrong-disk-numbers").says("Line 6:");
}

#[test]
#[ignore = "needs python3"]
fn only_hanoi_is_drawn_with_pegs() {
    let graph_walk = "EDGES = {'A': 'BC', 'B': 'C', 'C': ''}\ndef visit(left, town, last):\n    if last:\n        \
                      print(last, '->', town)\n    for to in EDGES[town]:\n        visit(left - 1, to, town)\nvisit(3, 'A', '')";
    let round_robin = "def play(teams):\n    for other in teams[1:]:\n        print(teams[0], 'meets', other)\n    \
                       if teams:\n        play(teams[1:])\nplay('ABC')";
    let reversal = "def turn(items, kept, out):\n    if items:\n        out.append(items.pop())\n        \
                    turn(items, kept, out)\nturn([3, 2, 1], [], [])";
    for (program, flags) in [(graph_walk, ""), (round_robin, ""), (reversal, ""), (HOMEWORK, "--no-pegs")] {
        let events = json_lines(&traced(program, &format!("--format json {flags}")).ok());
        assert!(events.len() > 5 && events.iter().all(|event| event["event"] != "move"), "{program}");
    }
    traced(reversal, "").says("turn([3, 2, 1], [], [])");
    traced(HOMEWORK, "1").ends(0).says("disk 1: A → C");
}

#[test]
#[ignore = "needs python3"]
fn input_that_was_made_up_is_owned_up_to() {
    let echo = "def back(text):\n    return text and back(text[1:]) + text[0]\nprint(back(input()))";
    traced(echo, "").ends(0).says("given 3 as its input");
    assert!(!traced(echo, "--input abc").ends(0).says("print: cba").has("given"));
}

#[test]
fn source_files_are_never_read_as_output() {
    let moves = "// Move disk 1 from A to C\n";
    let sandbox = Sandbox::with("class/a.JAVA", moves);
    sandbox.write("class/b.cpp", moves).run("check class").ends(2).says("unreadable (2)");
    sandbox.run("check class/a.JAVA").ends(2).says("a program, not its output");
}
