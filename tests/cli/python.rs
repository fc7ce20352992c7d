//! `--python`: real programs, run by the real Python.

mod blame;
mod samples;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, in_own_words, json_lines, solution};

pub const HOMEWORK: &str = "\
def hanoi(n, a, b, c):
    if n == 1:
        print('Move disk 1 from', a, 'to', c)
        return
    hanoi(n - 1, a, c, b)
    print('Move disk', n, 'from', a, 'to', c)
    hanoi(n - 1, b, a, c)

disks = int(input('How many? '))
hanoi(disks, 'A', 'B', 'C')
";

pub fn checked(program: &str, flags: &str) -> Value {
    Sandbox::with("mine.py", program).run(&format!("check --python mine.py --format json {flags}")).json()
}

pub fn traced(program: &str, flags: &str) -> Ran {
    Sandbox::with("mine.py", program).run(&format!("trace --python mine.py {flags}"))
}

#[test]
#[ignore = "needs python3"]
fn each_slip_is_named_with_its_line() {
    for (right, wrong, mistake, line) in [
        ("a, c, b)", "a, b, c)", "wrong-pegs-in-call", 5),
        ("b, a, c)", "b, c, a)", "wrong-pegs-in-call", 7),
        ("b, a, c)", "a, b, c)", "wrong-pegs-in-call", 7),
        ("n, 'from', a, 'to', c", "n, 'from', a, 'to', b", "wrong-pegs-in-call", 6),
        ("1 from', a, 'to', c", "1 from', a, 'to', b", "wrong-pegs-in-call", 3),
        ("    hanoi(n - 1, b, a, c)\n", "", "missing-call", 6),
        ("    hanoi(n - 1, a, c, b)\n", "", "missing-call", 5),
        ("    print('Move disk', n, 'from', a, 'to', c)\n", "", "missing-move", 5),
        ("'Move disk', n,", "'Move disk', n - 1,", "wrong-disk-numbers", 6),
        ("n == 1", "n == 0", "base-case-off-by-one", 2),
        ("n == 1", "n == 2", "base-case-off-by-one", 2),
        ("hanoi(disks,", "hanoi(disks - 1,", "base-case-off-by-one", 10),
        ("        return\n", "", "never-stops", 3),
        ("hanoi(n - 1, a", "hanoi(n, a", "never-stops", 5),
        ("hanoi(n - 1, a", "hanoi(n + 1, a", "never-stops", 5),
        ("hanoi(disks,", "hanoi(3,", "fixed-disk-count", 10),
        ("'A', 'B', 'C'", "'A', 'C', 'B'", "goal-and-spare-swapped", 10),
        ("int(input('How many? '))", "input()", "crashes", 5),
        ("if n == 1:", "if n == 1", "crashes", 2),
    ] {
        assert!(HOMEWORK.contains(right));
        let report = checked(&HOMEWORK.replacen(right, wrong, 1), "--to C");
        assert_eq!(
            (&report["mistakes"][0], &report["source_line"]),
            (&json!(mistake), &json!(line)),
            "{wrong}: {report}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fixed_count_is_told_from_a_base_case_that_is_off_by_one() {
    let fixed = checked(&HOMEWORK.replace("int(input('How many? '))", "3"), "");
    assert!(
        fixed["verdict"] == "optimal" && fixed["remarks"].to_string().contains("sets its own number"),
        "{fixed}"
    );
    let short =
        HOMEWORK.replace("print('Move disk 1 from', a, 'to', c)", "pass").replace("'Move disk', n, ", "");
    assert_eq!(checked(&short, "")["mistakes"], json!(["base-case-off-by-one"]));
}

#[test]
#[ignore = "needs python3"]
fn classes_helpers_and_caught_errors_are_followed() {
    let program = "\
class Towers:
    def __init__(self, n):
        self.pegs = {'L': list(range(n, 0, -1)), 'M': [], 'R': []}
    def __repr__(self):
        raise SystemExit('the tracer must not call this')
    def shift(self, a, b):
        self.pegs[b].append(self.pegs[a].pop())
    def refuse(self):
        raise ValueError
    def solve(self, n, a, b, c):
        try:
            if not n: self.refuse()
        except ValueError:
            return
        self.solve(n - 1, a, c, b)
        self.shift(a, b)
        self.solve(n - 1, c, b, a)

Towers(int(input())).solve(3, 'L', 'R', 'M')
input('Press Enter')
";
    assert_eq!(checked(program, "--disks 3 --to R")["verdict"], "optimal");
    traced(&program.replace("input('Press Enter')", ""), "3")
        .ends(0)
        .says("shift(L, R)")
        .says("disk 3: L → R")
        .says("7 moves, 31 calls, 5 frames deep");
}

#[test]
#[ignore = "needs python3"]
fn a_recording_goes_through_the_same_views() {
    let events = json_lines(&traced(HOMEWORK, "3 --format json").ok());
    let moved = events.iter().filter(|event| event["event"] == "move");
    let moves: String = moved
        .map(|made| {
            format!("Move disk {} from {} to {}\n", made["disk"], made["from"], made["to"]).replace('"', "")
        })
        .collect();
    assert_eq!(moves, in_own_words(&solution(3, 0, 2)));
    assert_eq!(events[0], json!({"event": "print", "depth": 0, "text": "How many? ", "end": ""}));
    assert_eq!(events[2], json!({"event": "test", "depth": 1, "condition": "n == 1", "value": false}));
    traced(HOMEWORK, "5 --depth 1").ends(0).says("Folded: 15 moves take disks 1-4 from A to B.");
    traced(HOMEWORK, "--call 'hanoi(2, \"x\", \"y\", \"z\")'").ends(0).says("Disks 1-2 are on z.");
    traced(HOMEWORK, "--format html").ends(0).says("mine.py, 3 disks");
    #[cfg(unix)]
    {
        let sandbox = Sandbox::with("mine.py", HOMEWORK);
        let screen = sandbox.terminal("step 3 --python mine.py --at 3", &[], (80, 24)).frame_with("q quit");
        assert!(
            ["▶ hanoi(1, C, A, B)", "n=1 a=C b=A c=B", "hanoi(3, …) waits here"]
                .iter()
                .all(|text| screen.contains(text)),
            "{screen}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn other_recursion_is_traced_without_pegs_as_far_as_it_gets() {
    let sums =
        "def total(items):\n    if not items:\n        return 0\n    return items[0] + total(items[1:])\n";
    assert!(
        !traced(sums, "--call 'total([4, 5])'")
            .ends(0)
            .says("total([5])")
            .says("9 is the result.")
            .has("move")
    );
    traced(sums, "").refuses("--call");
    traced(sums, "--call 'total([4, \"x\"])'").ends(1).says("TypeError").says("In total(['x']), at line 4");
    traced("def down(n):\n    if n == 0:\n        return\n    down(n - 2)\ndown(3)", "")
        .ends(1)
        .says("n goes 3, 1, -1, -3");
    let table = "def pairs(n):\n    if n:\n        print(n % 3, (n + 1) % 3)\n        pairs(n - 1)\npairs(6)";
    traced(table, "").ends(0).says("print: 0 1");
}

#[test]
#[ignore = "needs python3"]
fn a_recording_has_a_limit_that_a_verdict_does_not() {
    traced(HOMEWORK, "15 --depth 1").ends(1).says("holds 100,000 events");
    assert_eq!(checked(HOMEWORK, "--disks 15")["verdict"], "optimal");
}

#[test]
#[ignore = "needs python3"]
fn one_bad_submission_does_not_stop_the_rest() {
    let sandbox = Sandbox::with("class/1.py", "import os\nos._exit(0)");
    sandbox
        .write("class/2.py", [0xff, 0, 1])
        .write("class/3.py", "print('\\x1b[2J')\nraise Exception('\\x1b[2J')");
    sandbox
        .write("class/10.py", format!("\u{feff}{}", HOMEWORK.replace('\n', "\r\n")))
        .write("class/notes.txt", "");
    let reports = json_lines(&sandbox.run("check --python class --format json").ends(2).out);
    assert_eq!(
        reports.iter().map(|report| &report["verdict"]).collect::<Vec<_>>(),
        ["unreadable", "crashed", "crashed", "optimal"]
    );
    assert!(!sandbox.run("check --python class/3.py").says("[2J").out.contains('\u{1b}'));
}

#[test]
fn a_missing_python_is_a_clear_message() {
    let sandbox = Sandbox::with("class/mine.py", HOMEWORK);
    for line in ["trace --python class/mine.py", "check --python class"] {
        Ran::of(sandbox.command(line).env("PATH", sandbox.path("class")), "").refuses("install Python");
    }
}

#[test]
#[ignore = "needs python3"]
fn programs_that_keep_lists_are_judged_by_them() {
    let piles = "\
def move(n, source, target, spare):
    if n > 0:
        move(n - 1, source, spare, target)
        target.append(source.pop())
        print(A, B, C, sep='\\n')
        move(n - 1, spare, target, source)

A, B, C = list(range(int(input()), 0, -1)), [], []
move(len(A), A, C, B)
";
    for disks in 1..=4 {
        assert_eq!(checked(piles, &format!("--to C --disks {disks}"))["verdict"], "optimal");
    }
    let gathered = "def plan(n, a, b, c):\n    if n == 0:\n        return []\n    first = plan(n - 1, a, c, b)\n    \
                    second = plan(n - 1, c, b, a)\n    return first + second + [(a, b)]\n";
    for (program, mistake) in [
        (piles.replace("spare, target, source)", "source, target, spare)"), "wrong-pegs-in-call"),
        (gathered.into(), "move-out-of-order"),
    ] {
        let report = checked(&program, "");
        assert_eq!(
            (&report["mistakes"][0], &report["source_line"]),
            (&json!(mistake), &json!(6)),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn moves_on_standard_error_are_pointed_out() {
    let logging = HOMEWORK.replace("'to', c)", "'to', c, file=sys.stderr)");
    let report = checked(&format!("import sys\n{logging}"), "");
    assert_eq!(report["verdict"], "unreadable");
    assert!(report["remarks"].to_string().contains("moves on standard error"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn recursion_that_is_only_too_deep_is_not_said_never_to_stop() {
    let deep =
        "def size(xs):\n    if not xs:\n        return 0\n    return 1 + size(xs[1:])\nsize([0] * 1100)";
    for route in ["mine.py", "--run mine.py", "-- python3 mine.py"] {
        let ran = Sandbox::with("mine.py", deep).run(&format!("check {route}")).ends(1).says("stack is full");
        assert!(!ran.has("never stops"), "{ran:?}");
    }
}
