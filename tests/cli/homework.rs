//! Whole programs on the tutor's own machine, and the views of their data.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, hanoi, json_lines, project, read};

const HANOI: &str = "def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(a, '->', c)
        hanoi(n - 1, b, a, c)

hanoi(int(input()), 'A', 'B', 'C')
";

/// Runs the tutor where it can find no Python.
fn without_python(program: &str, line: &str) -> Ran {
    let sandbox = Sandbox::with("mine.py", program);
    Ran::of(sandbox.command(line).env("PATH", ""), "")
}

fn events(program: &str, flags: &str, kind: &str) -> Vec<Value> {
    let mut all = json_lines(&without_python(program, &format!("trace mine.py --format json {flags}")).ok());
    all.retain(|event| event["event"] == kind);
    all
}

/// The text on one line, wherever it was wrapped.
fn unwrapped(text: &str) -> String {
    text.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_hanoi_program_gets_pegs_with_its_number_before_or_after_it() {
    let trace = without_python(HANOI, "trace 2 mine.py").ok();
    assert!(
        trace.contains("disk 2: A → C") && trace.ends_with("3 moves, 7 calls, 3 frames deep\n"),
        "{trace}"
    );
    assert_eq!(without_python(HANOI, "trace mine.py 2").ok(), trace);
    let shown = without_python(HANOI, "show mine.py --at 4 --format json").json();
    assert_eq!(shown["pegs"], json!({"A": [], "B": [2, 1], "C": [3]}));
    assert_eq!(events(HANOI, "--no-pegs --input 1", "print")[0]["text"], "A -> C");
}

#[test]
fn calls_that_print_the_same_can_move_different_disks() {
    let program = "def hanoi(n, a, b, c):
    if n == 1:
        print(a, '->', c)
    else:
        hanoi(n - 1, a, c, b)
        hanoi(1, a, b, c)
        hanoi(n - 1, b, a, c)

hanoi(7, 'A', 'B', 'C')
";
    let made: Vec<Value> = events(program, "", "move").iter().map(|made| made["disk"].clone()).collect();
    // Move k takes the disk that its lowest set bit names.
    let wanted: Vec<Value> = (1..128_u32).map(|number| json!(number.trailing_zeros() + 1)).collect();
    assert_eq!(made, wanted);
}

#[test]
fn a_hanoi_program_gets_its_verdict_mistake_and_line() {
    let check = |program: &str| without_python(program, "check mine.py --format json").json();
    assert_eq!(check(HANOI)["verdict"], "optimal");
    assert_eq!(check(HANOI.split("\n\n").next().unwrap())["verdict"], "optimal");
    let swapped = check(&HANOI.replace("b, a, c)", "b, c, a)"));
    assert_eq!((&swapped["mistakes"][0], &swapped["source_line"]), (&json!("wrong-pegs-in-call"), &json!(5)));
    assert_eq!(check(&HANOI.replace("n - 1, a", "n, a"))["verdict"], "never-stops");
    let broken = check(&HANOI.replace("n > 0:", "n > 0"));
    assert_eq!((&broken["verdict"], &broken["source_line"]), (&json!("crashed"), &json!(2)));
}

#[test]
fn a_mistake_that_the_moves_name_is_found_in_its_rarer_forms() {
    let program = HANOI.replace("a, c, b)", "a, c, c)").replace("        hanoi(n - 1, b, a, c)\n", "");
    let report = without_python(&program, "check mine.py --format json").json();
    assert_eq!(report["mistakes"], json!(["missing-call", "wrong-pegs-in-call"]));
}

#[test]
fn a_returned_list_of_moves_is_judged_whole_or_not_at_all() {
    let program =
        "def h(n, a, b, c):\n    return h(n - 1, a, c, b) + [(a, c)] + h(n - 1, b, a, c) if n else []\n";
    without_python(program, "check mine.py --disks 9").ends(0).says("511 moves");
    without_python(program, "check mine.py --disks 10").ends(2).says("a list of 1,023 items");
}

#[test]
fn a_runaway_with_no_limit_of_its_own_shows_only_its_first_frames() {
    let program = "import sys\nsys.setrecursionlimit(10**8)\ndef f(n):\n    return f(n + 1)\nf(0)";
    assert!(without_python(program, "trace mine.py").ends(1).says("100,000 frames").out.len() < 2000);
}

#[test]
fn what_the_machine_does_not_run_is_refused_and_not_blamed() {
    let program = format!("import os\n{HANOI}");
    without_python(&program, "trace mine.py").refuses("the module `os`").says("--run").says("mine.py:1");
    without_python(&program, "check mine.py").ends(2).says("unreadable").says("line 1").says("--run");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    without_python(HANOI, "trace mine.py --solver classic").refuses("more than one program");
    without_python(HANOI, "trace mine.py --python mine.py").refuses("more than one program");
    without_python(HANOI, "trace 2 3").refuses("more than one number");
    without_python(HANOI, "trace mine.py --from B").refuses("its own pegs");
    without_python(HANOI, "trace --input 2").refuses("for a whole program");
    without_python(HANOI, "trace mine.py --hide hanio").refuses("no function `hanio`");
    without_python(HANOI, "check --call f(1)").refuses("--call is for");
}

#[test]
fn a_file_of_lesson_code_is_run_as_that_and_says_so() {
    let ran =
        without_python(&read(project("lessons/solvers/factorial.py")), "trace 4 mine.py").says("lesson code");
    assert_eq!(ran.ok(), hanoi("trace 4 --solver factorial").ok());
}

#[test]
fn a_return_shows_its_working_and_a_lost_result_is_said_to_be() {
    let total = "def total(xs):\n    if not xs:\n        return 0\n    return xs[0] + total(xs[1:])\n\nprint(total([4, 1]))\n";
    assert!(unwrapped(&without_python(total, "trace mine.py").ok()).contains("4 + 1 = 5"));
    let lost = without_python(&total.replace("return xs[0] + total", "total"), "trace mine.py").ok();
    assert!(unwrapped(&lost).contains("total([1]), which throws it away"), "{lost}");
}

/// fib(5) makes 15 calls, of which 6 are different.
#[test]
fn repeats_are_counted_and_a_memos_hit_is_no_base_case() {
    let plain = hanoi("trace 5 --solver fibonacci").ok();
    assert!(plain.contains("15 calls (9 repeated)") && plain.contains("fib(1) again (5)"), "{plain}");
    assert!(!plain.contains("remembered"));
    let memo = hanoi("trace 5 --solver fibonacci-memo").ok();
    let hits: Vec<&str> = memo.lines().filter(|line| line.contains(") remembered")).collect();
    assert!(hits.len() == 2 && hits[0].contains("fib(2)") && hits[1].contains("fib(3)"), "{memo}");
}

#[test]
fn a_long_run_is_still_judged_but_gets_no_pegs_or_marks() {
    let trace = without_python(HANOI, "trace 15 mine.py --depth 1").says("too long to look for pegs").ok();
    assert!(trace.contains("print: A -> C"), "{trace}");
    let report = without_python(HANOI, "check mine.py --disks 15 --format json").json();
    assert_eq!((&report["verdict"], &report["moves"]), (&json!("optimal"), &json!("32767")));
    assert!(hanoi("trace 20 --solver fibonacci --depth 1").ok().ends_with("21,891 calls, 20 frames deep\n"));
}

#[test]
fn constructors_and_hidden_helpers_are_folded() {
    assert_eq!(hanoi("trace --solver tree").ok().matches("makes a new object").count(), 4);
    assert!(!hanoi("trace --solver tree --depth all").ok().contains("Folded"));
    let all = json_lines(&hanoi("trace 4 --solver merge-sort --hide merge --format json").ok());
    let merges: Vec<_> = all.iter().filter(|event| event["function"] == "merge").collect();
    assert!(merges.len() == 3 && merges.iter().all(|event| event["event"] == "fold"), "{merges:?}");
}

#[test]
fn an_undo_is_shown_and_other_changes_only_when_asked_for() {
    assert_eq!(hanoi("trace 2 --solver subsets").ok().matches("Undo: chosen is back to").count(), 3);
    let program = read(project("lessons/solvers/subsets.py")).replace("N + 1", "2");
    assert!(events(&program, "", "change").is_empty());
    let changes = events(&program, "--changes", "change");
    let seen: Vec<_> =
        changes.iter().map(|change| json!([change["variables"]["chosen"], change["undo"]])).collect();
    assert_eq!(seen, [json!(["[1]", false]), json!(["[]", true])]);
}

#[test]
fn the_same_swap_is_an_undo_only_when_it_takes_one_back() {
    let swap = "        a[k], a[i] = a[i], a[k]\n";
    let program = format!(
        "def mix(a, k):\n    for i in range(k + 1, len(a)):\n{swap}        mix(a, 3)\n{swap}mix([1, 2, 3], 0)"
    );
    let mut swaps = events(&program, "--changes", "change");
    swaps.retain(|change| change["variables"]["a"].is_string());
    let seen: Vec<_> = swaps.iter().map(|change| json!([change["variables"]["a"], change["undo"]])).collect();
    let expected = [("[2, 1, 3]", false), ("[1, 2, 3]", true), ("[3, 2, 1]", false), ("[1, 2, 3]", true)];
    assert_eq!(json!(seen), json!(expected));
}

#[test]
fn a_trace_says_only_what_happened() {
    for (program, is_said) in [
        ("def f(n):\n    print('  in')\nf(1)", "print: \" in\""),
        ("def f(*xs):\n    pass\nf(1, 2)", "f(*(1, 2))"),
        ("def f(*xs):\n    return xs and f(*xs[1:])\nf(1, 2)", "f(*(2,)) calls this"),
        ("def f(n, *xs):\n    return n and f(n - 1, n)\nf(2)", "f(1, *(2,)) calls this"),
        ("def f(n):\n    if n != 0:\n        f(n - 2)\nf(5)", "steps over the base case"),
        ("def f(n):\n    if n == 0:\n        return 1\n    n * f(n - 1)\nf(2)", "ends with no `return`"),
        ("def f(r, c):\n    if r < 2:\n        f(r + 1, c - 1)\nf(0, 5)", "f(1, 4) calls this"),
        ("def f(xs):\n    xs.append(1)\nf([])", "xs is now [1]"),
    ] {
        let trace = unwrapped(&without_python(program, "trace mine.py").out);
        assert!(trace.contains(is_said), "{trace}");
    }
    let by_a_global = "left = [1, 2]\ndef f():\n    if left:\n        left.pop()\n        f()\nf()";
    assert!(!without_python(by_a_global, "trace mine.py").has("again"));
    let on_one_line = "def f(n):\n    if n:\n        print('*', end='')\n        f(n - 1)\nf(3)";
    without_python(on_one_line, "trace mine.py --depth 1").says("Folded: 3 calls and 2 prints.");
}

#[test]
fn frames_are_named_by_the_arguments_that_change() {
    let trace = unwrapped(&hanoi("trace 17 --solver binary-search").ok());
    assert!(trace.contains("search([2, 3, 5, 7, 11, 13, 17, 19, 23, 29], 17, 0, 9)"), "{trace}");
    assert!(trace.contains("6 goes back to search(…, low=5, high=6)"), "{trace}");
}

#[test]
#[ignore = "needs python3"]
fn each_example_is_traced_as_its_recording_in_cpython_is() {
    for name in ["fibonacci", "fibonacci-memo", "binary-search", "merge-sort", "tree", "subsets", "queens"] {
        let source = read(project(&format!("lessons/solvers/{name}.py")));
        let sandbox = Sandbox::with("mine.py", format!("N = 5\n{source}"));
        let traced = |file: &str| {
            let mut all = json_lines(&sandbox.run(&format!("trace {file} --format json")).ok());
            all.retain(|event| event["event"] != "test");
            all
        };
        let recorded = traced("--python mine.py");
        assert!(recorded.len() > 3);
        assert_eq!(traced("mine.py"), recorded, "{name}");
        assert_eq!(traced(&format!("5 --solver {name}")), recorded, "{name}");
    }
}

#[test]
#[ignore = "needs python3 and ../shared"]
fn the_machine_gives_the_verdict_that_a_recording_does() {
    for folder in ["programs", "python", "firstyear/programs"] {
        let (sandbox, folder) = (Sandbox::new(), project("../shared/samples").join(folder));
        let reports = |line: &str| {
            let mut all = json_lines(&Ran::of(sandbox.command(line).arg(&folder), "").out);
            all.retain(|report| report["file"].as_str().unwrap().ends_with(".py"));
            all
        };
        let (own, recorded) = (reports("check --format json"), reports("check --format json --python"));
        assert_eq!(own.len(), recorded.len());
        let mut refused = 0;
        for (own, recorded) in own.iter().zip(&recorded) {
            if own["verdict"] == "unreadable" && own["message"].as_str().unwrap().contains("own machine") {
                refused += 1;
                continue;
            }
            for field in ["verdict", "mistakes", "source_line", "first_bad_move", "moves"] {
                assert_eq!(own[field], recorded[field], "{field} of {}", own["file"]);
            }
        }
        assert!(refused * 10 < own.len(), "{refused} of {} are refused", own.len());
    }
}

#[test]
fn a_test_is_explained_by_what_it_looked_up() {
    let source = "def wall(maze, r, c):\n    if r < 0 or maze[r][c] == '#':\n        return True\n\
                  wall(['.#'], 0, 1)\nwall(['.#'], -1, 0)\n";
    let sandbox = Sandbox::with("maze.py", source);
    sandbox.run("show maze.py --event 2").says("maze[r][c] is \"#\"");
    // Python never came to that clause.
    assert!(!sandbox.run("show maze.py --event 5").says("r is -1").has("maze[r][c] is"));
}

#[test]
fn a_move_with_its_pegs_written_out_is_named() {
    let in_every_move = HANOI.replace("print(a, '->', c)", "print('Move disk', n, 'from A to C')");
    without_python(&in_every_move, "check mine.py")
        .ends(1)
        .says("calls names the same two pegs")
        .says("Line 4:");
    let in_the_base_case = HANOI.replace("if n > 0:", "if n == 1:\n        print('A -> C')\n    else:");
    without_python(&in_the_base_case, "check mine.py")
        .ends(1)
        .says("base case names the same two pegs")
        .says("Line 3:");
}
