//! `trace`, `solve`, `show` and `solvers`.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::sandbox::{Ran, Sandbox, classic_with, hanoi, in_own_words, json_lines, solution, utf16};

pub const SOLVERS: [&str; 8] =
    ["classic", "base-zero", "middle-first", "three-calls", "adjacent", "cyclic", "countdown", "factorial"];

#[test]
fn solve_makes_the_textbook_moves_in_any_window() {
    let moves = solution(15, 0, 2);
    for solver in &SOLVERS[..4] {
        assert!(hanoi(&format!("solve 15 --solver {solver}")).ok() == in_own_words(&moves), "{solver}");
    }
    assert!(hanoi("solve 15 --moves 100..30,000").ok() == in_own_words(&moves[99..30_000]));
    assert_eq!(hanoi("solve 15 --moves ..2").ok(), in_own_words(&moves[..2]));
    assert_eq!(hanoi("solve 15 --moves 32767..").ok(), in_own_words(&moves[32_766..]));
    assert_eq!(hanoi("solve 3 --from c --to B").ok(), in_own_words(&solution(3, 2, 1)));
    assert_eq!(hanoi("solve 1 --pegs left,mid,right").ok(), "Move disk 1 from left to right\n");
}

/// Repeated calls are copied, not written again, so each copy must get its own numbers.
#[test]
fn a_long_trace_numbers_every_move() {
    let moves = solution(11, 0, 2);
    let events = json_lines(&hanoi("trace 11 --format json").ok());
    let made: Vec<_> = events.iter().filter(|event| event["event"] == "move").collect();
    assert_eq!(made.len(), moves.len());
    for ((number, &(disk, from, to)), event) in (1..).zip(&moves).zip(made) {
        let [from, to] = [from, to].map(|peg| ["A", "B", "C"][peg]);
        let expected = json!({"event": "move", "depth": 12 - disk, "disk": disk, "from": from, "to": to, "number": format!("{number}")});
        assert_eq!(*event, expected);
    }
    let text = hanoi("trace 11 --color always").ok();
    let plain = String::from_utf8(strip_ansi_escapes::strip(&text)).unwrap();
    assert!(plain != text && plain == hanoi("trace 11").ok());
    let numbers: Vec<usize> =
        plain.lines().filter_map(|line| line.rsplit_once("  move ")?.1.parse().ok()).collect();
    assert_eq!(numbers, (1..=moves.len()).collect::<Vec<_>>());
}

#[test]
fn a_trace_fits_its_width_and_keeps_its_tree() {
    let is_whole = |trace: &str, width: usize| {
        let tree: Vec<_> = trace.split("\n\n").nth(1).unwrap().lines().collect();
        let closes = tree.iter().rposition(|line| line.starts_with('└')).unwrap();
        trace.lines().all(|line| line.width() <= width)
            && tree[1..closes].iter().all(|line| line.starts_with(['│', '├', '+']))
    };
    for (solver, disks) in SOLVERS.into_iter().flat_map(|solver| (1..=5).map(move |disks| (solver, disks))) {
        let trace = hanoi(&format!("trace {disks} --solver {solver}")).ok();
        assert!(is_whole(&trace, 80), "{trace}");
    }
    for (line, width) in [
        ("trace 4", 40),
        ("trace 12", 80),
        ("trace 64 --moves 18446744073709551615", 80),
        ("trace 3 --pegs 左,中央,右", 50),
    ] {
        let trace = Ran::of(Sandbox::new().command(line).env("COLUMNS", width.to_string()), "").ok();
        assert!(is_whole(&trace, width), "{line}");
    }
    assert!(hanoi("trace 5 --depth 3 --ascii").ok().is_ascii());
}

#[test]
fn a_window_starts_with_the_frames_that_are_open() {
    let events = json_lines(&hanoi("trace 3 --moves 3..4 --format json").ok());
    let told: Vec<_> = events
        .iter()
        .map(|event| format!("{} {}", event["event"].as_str().unwrap(), event["depth"]))
        .collect();
    assert_eq!(told, ["call 1", "call 2", "call 3", "move 3", "return 3", "return 2", "move 1"]);
    assert_eq!(events[2]["args"], json!({"n": 1, "source": "C", "target": "B", "spare": "A"}));
}

#[test]
fn a_folded_call_says_what_it_did() {
    hanoi("trace 4 --depth 1")
        .ends(0)
        .says("├─ 3. move(3, B, C, A) … Folded: 7 moves take disks 1-3 from B to C.");
    hanoi("trace 5 --solver factorial --depth 1")
        .ends(0)
        .says("Folded: 4 calls; returns 24.")
        .says("5 * 24 = 120");
    let fold = &json_lines(&hanoi("trace 64 --depth 1 --format json").ok())[2];
    assert_eq!((&fold["event"], &fold["moves"]), (&json!("fold"), &json!((u64::MAX / 2).to_string())));
}

#[test]
fn any_moment_of_64_disks_can_be_shown() {
    let halfway = hanoi("show 64 --at 9223372036854775808 --format json").json();
    assert_eq!(halfway["pegs"], json!({"A": [], "B": (1..64).rev().collect::<Vec<_>>(), "C": [64]}));
    assert_eq!(
        halfway["stack"],
        json!([{"function": "move", "args": {"n": 64, "source": "A", "target": "C", "spare": "B"}}])
    );
    let most = u64::MAX.to_string();
    assert_eq!(
        hanoi("solve 64 --summary --format json").json(),
        json!({"moves": most, "calls": most, "max_depth": 64})
    );
    hanoi("solve 64 --summary").says("about 585 billion years");
    hanoi("show 3 --event 2").says("n == 1? No, n is 3.");
}

#[test]
fn stricter_solvers_reach_any_goal_under_any_names() {
    for (solver, from, to, moves) in [
        ("adjacent", "x", "y", "13"),
        ("adjacent", "z", "x", "26"),
        ("cyclic", "z", "x", "15"),
        ("cyclic", "y", "x", "21"),
    ] {
        let line =
            format!("solve 3 --solver {solver} --pegs x,y,z --from {from} --to {to} --summary --format json");
        assert_eq!(hanoi(&line).ends(0).json()["moves"], moves);
    }
}

#[test]
fn faults_teach() {
    let traced = |solver: String| Sandbox::with("mine.py", solver).run("trace --solver mine.py").ends(1);
    traced(classic_with("source, spare, target)", "source, target, spare)"))
        .says("Move 2 is illegal (disk 2: A → C). Disk 2 would land on disk 1, on C. A larger disk may never go on a smaller one.")
        .says("==2== │ │ ===3=== │ =1= A B C")
        .says("In move(2, A, C, B), at line 13: move_disk(n, source, target)");
    traced(classic_with("START, GOAL, SPARE", "START, SPARE, GOAL"))
        .says("The tower is not finished.")
        .says("the tower is on B, not on C");
    traced(classic_with("\n\n\n", "\nRULE = 'adjacent'\n")).says("A and C are not neighbours");
    let runaway = hanoi("trace --solver countdown --call 'countdown(-1)'")
        .ends(1)
        .says("n goes -1, -2, -3")
        .says("`n == 0` is never true");
    assert!(runaway.out.lines().count() < 25);
    hanoi("trace 40 --solver factorial --depth 1")
        .ends(0)
        .says("815915283247897734345611269596115894272000000000");

    let sandbox =
        Sandbox::with("mine.py", classic_with("move_disk(n, source, target)", "move_disk(n, source, spare)"));
    assert_eq!(
        sandbox.run("solve 2 --solver mine.py").ends(1).says("Move 2 is illegal").out,
        "Move disk 1 from A to B\n"
    );
    assert_eq!(
        json_lines(&sandbox.run("trace --solver mine.py --format json").ends(1).out).last().unwrap()["kind"],
        "illegal-move"
    );
}

#[test]
fn bad_input_gets_one_clear_message() {
    let sandbox = Sandbox::with("loop.py", "def f(n):\n    with n:\n        pass\n");
    sandbox.write("idle.py", "def f(n):\n    return n\n").write("latin.py", b"# caf\xe9\n");
    for (line, message) in [
        ("trace 0", "from 1 to 64"),
        ("solve 65", "from 1 to 64"),
        ("show three", "in digits"),
        ("trace -1", "from 1 to 64"),
        ("show 3 --at 8", "there is no move 8, as this run has 7 moves"),
        ("trace 3 --moves 2..9", "there is no move 9"),
        ("solve 3 --moves 5..2", "try 2..5"),
        ("solve 3 --pegs A,a,C", "two pegs are named a"),
        ("solve 3 --to D", "use A, B or C"),
        ("solve 3 --from B --to B", "two different pegs"),
        ("trace --solver clasic", "did you mean `classic`?"),
        ("solvers factoral", "did you mean `factorial`?"),
        ("trace --solver loop.py", "does not run `with` --> loop.py:2:5 | 2 | with n: | ^"),
        ("trace --solver idle.py", "--call"),
        ("trace --solver latin.py", "not UTF-8"),
        ("trace --solver gone.py", "cannot open gone.py"),
        ("trace --call 'mvoe(2, A, C, B)'", "did you mean `move`?"),
        ("solve 3 --solver countdown", "moves no disks"),
        ("step", "use `hanoi trace` for every step, or `hanoi show`"),
        ("learn countdwn", "did you mean `countdown`?"),
    ] {
        sandbox.run(line).refuses(message);
    }
}

#[test]
fn a_solver_is_the_same_however_it_was_saved() {
    let (source, expected) = (hanoi("solvers classic").ok(), hanoi("trace 3").ok());
    let windows = source.replace('\n', "\r\n");
    for saved in [
        utf16(&windows),
        format!("\u{feff}{windows}").into(),
        source.replace('\n', "\r").into(),
        source.replace("    ", "\t").into(),
        source.replace("#: 2. ", "#: 2.\u{a0}").into(),
    ] {
        assert_eq!(Sandbox::with("mine.py", saved).run("trace 3 --solver mine.py").ok(), expected);
    }
}

#[test]
fn what_a_solver_prints_stays_text() {
    let sandbox = Sandbox::with("mine.py", "def f(n):\n    print('\\x1b[2J\\x9b')\nf(1)");
    for line in
        ["trace --solver mine.py", "trace --solver mine.py --format json", "show --solver mine.py --event 2"]
    {
        assert!(!sandbox.run(line).says("[2J").ok().contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn each_kind_of_runaway_is_told_apart() {
    for (body, expected) in [
        ("f(n - 1)", "it has no base case"),
        (
            "if n == 0:\n        return\n    f(n - 2)",
            "n goes 3, 1, -1, -3, -5, -7 and so on. That steps over the base case, so `n == 0` is never true",
        ),
        ("if n == 0:\n        return\n    f(n)", "In every call n is 3"),
        ("if n == 0:\n        print(n)\n    f(n - 1)", "`n == 0` is true in f(0), but that call goes on"),
        ("if n == -5000:\n        return\n    f(n - 1)", "the stack is full first"),
        ("return 1 if n == 0 else 2 * f(n)", "never gets smaller. None of these calls reaches a base case"),
        ("return n == 0 or f(n + 1)", "and so on. None of these calls reaches a base case"),
        ("if n != 0:\n        f(n + 1)", "`n != 0` is always true"),
    ] {
        Sandbox::with("f.py", format!("def f(n):\n    {body}\nf(N)"))
            .run("trace --solver f.py")
            .ends(1)
            .says(expected);
    }
}

#[test]
fn a_base_case_is_a_call_that_makes_no_recursive_call() {
    let mixed = "def f(n):\n    if n > 0:\n        print(f(n - 1))\n        return n\n    return 0\nf(3)";
    assert!(!Sandbox::with("f.py", mixed).run("show --solver f.py --event 6").ends(0).has("base case"));
    let with_else = "def show(n):\n    print(n)\n\
                     def f(n):\n    if n == 1:\n        show(n)\n    else:\n        f(n - 1)\nf(2)";
    let shown = Sandbox::with("f.py", with_else).run("show --solver f.py --event 6").says("f(1) base case");
    assert_eq!(shown.out.matches("base case").count(), 1, "{}", shown.out);
}
