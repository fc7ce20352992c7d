//! The limits of `docs/limits.md` that no other file tests.

use crate::authoring::{LESSON, checked};
use crate::sandbox::{Sandbox, hanoi, in_own_words, solution};

#[test]
fn pegs_have_short_names() {
    hanoi(&format!("solve 1 --pegs A,B,{}", "c".repeat(20))).ends(0);
    hanoi(&format!("solve 1 --pegs A,B,{}", "c".repeat(21))).refuses("1 to 20");
}

#[test]
fn a_solver_past_a_limit_is_traced_so_far() {
    let sandbox =
        Sandbox::with("mine.py", "def f(n):\n    print(n)\n    while True:\n        print('more')\nf(N)");
    let ran = sandbox.run("trace --solver mine.py");
    ran.ends(1).says("print: 3").says("still running after 200 million operations").says("10,000 at most");
    sandbox.write("mine.py", "def f(n):\n    return [0] * 10 ** n\nf(N)");
    sandbox.run("trace 10 --solver mine.py --format json").ends(1).says(r#""kind":"overflow""#).says("64 MB");
    sandbox.write("mine.py", "#".repeat(65 * 1024)).run("trace --solver mine.py").refuses("over 64 KB");
}

#[test]
fn a_lesson_as_a_whole_has_a_limit_on_its_work_and_its_text() {
    let part = "{id: pID, numbers: {K: [1, 2, 3, 4]}, solver: \"def f():\\n  for i in range(9): 'a' * 10 ** 7\\nf()\"";
    let parts = |count: usize| {
        let parts = (0..count)
            .map(|id| format!("  - {}, text: '{{calls()}}'}}\n", part.replace("ID", &id.to_string())));
        LESSON.to_owned() + &parts.collect::<String>()
    };
    checked(parts(2)).ends(0);
    checked(parts(100)).ends(1).says("a whole lesson may take 200 million operations");
    let long = format!("  - {{id: long, text: '{}'}}\n", "{series(1, 2000)} ".repeat(40));
    checked(LESSON.to_owned() + &long).ends(1).says("too large");
}

#[test]
fn oversized_nested_and_multiplied_lessons_are_refused() {
    checked(format!("{LESSON}#{}", "x".repeat(255 * 1024))).ends(0);
    checked(format!("{LESSON}#{}", "x".repeat(256 * 1024))).refuses("over 256 KB");
    checked(format!("version: 1\nparts: {}", "[".repeat(200))).ends(1).says("nested over 16 deep");
    checked(format!("version: 1\nparts: {}", "[".repeat(250_000))).ends(1).says("nested");
    checked(format!("version: 1\nparts:\n{}x", "- ".repeat(100_000))).ends(1).says("nested over 16 deep");
    let doubling: String =
        (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    checked(format!("version: 1\na0: &a0 [x]\n{doubling}")).ends(1).says("aliases");
    checked(format!("version: 1\na: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(20_000)))
        .ends(1)
        .says("aliases");
    checked("version: 1\nparts: &a [*a]").ends(1).says("aliases");
}

#[test]
fn a_lesson_stays_lesson_sized() {
    let parts = |count: usize| {
        LESSON.to_owned() + &(1..count).map(|id| format!("  - {{id: p{id}, text: Hi}}\n")).collect::<String>()
    };
    checked(parts(200)).ends(0);
    let nine = "[4, 5, 6, 7, 8, 9, 10, 11, 12]";
    for (lesson, message) in [
        (parts(201), "1 to 200 parts"),
        (LESSON.replace("id: mine", &format!("id: {}", "x".repeat(61))), "up to 60 characters"),
        (LESSON.replace("[4, 5]", &format!("{nine}, K: {nine}")), "1 to 64 combinations"),
        (LESSON.replace("[4, 5]}", "7}\n    show: trace"), "over 300 events"),
        (LESSON.replace("moves()", "disks_moved(11)"), "over 2,000"),
        (LESSON.replace("moves()", "len('a' * 10 ** 7)"), "too large"),
        (format!("{LESSON}  - {{id: b, kind: puzzle, ask: Go, numbers: {{N: 9}}}}"), "over 255 moves"),
    ] {
        checked(lesson).ends(1).says(message);
    }
}

#[test]
fn a_long_list_is_shown_in_part() {
    let traced = |items: usize| {
        Sandbox::with("mine.py", format!("def f(xs): pass\nf(list(range({items})))"))
            .run("trace mine.py --format json")
            .ok()
    };
    assert!(traced(1000).contains("998, 999]"));
    assert!(!traced(1002).contains("999, 1000"));
}

#[test]
fn the_machine_judges_only_so_much_printing() {
    let program = "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b)\n        print(a, '->', b)\n        \
                   h(n - 1, c, b, a)\nh(int(input()), 'A', 'C', 'B')";
    Sandbox::with("mine.py", program).run("check mine.py --disks 22").ends(2).says("the tutor's limit");

    let printing = |letter: char| format!("def f(n):\n    print('{letter}' * n)\n    if n: f(0)");
    let sandbox = Sandbox::with("right.py", printing('a'));
    sandbox.write("mine.py", printing('b'));
    sandbox.run("check mine.py --against right.py --test 'f(5)'").ends(1);
    sandbox.run("check mine.py --against right.py --test 'f(5000000)'").ends(2).says("too large");
}

#[test]
fn an_answer_in_a_lesson_has_less_work_than_a_run() {
    let lesson = "version: 1\nid: mine\ntitle: Mine\nparts:\n  - {id: f, kind: write, ask: Count., \
                  code: 'def f(n):', answer: 'return n and f(n - 1)', tests: ['f(1)']}";
    let answered = |rounds: usize| {
        let answer = format!("i = 0\nwhile i < {rounds}: i += 1\nreturn n and f(n - 1)\n\n");
        Sandbox::with("mine.yaml", lesson).feed("learn mine.yaml", answer).has("Right.")
    };
    assert!(answered(100_000) && !answered(3_000_000));
}

#[test]
fn typed_input_has_limits() {
    Sandbox::new().feed("play", "a".repeat(70_000)).ends(2).says("over 64 KB");
    let long_function =
        format!("skip\nreturn text and reverse(text[1:]) + text[0]\n{}", "pass\n".repeat(199));
    Sandbox::new().feed("learn on-your-own", long_function).says("Right.");
}

#[test]
fn an_oversized_progress_file_is_set_aside() {
    Sandbox::with("progress.yaml", format!("version: 1\n#{}", "x".repeat(1 << 20)))
        .run("lessons")
        .ends(0)
        .says("progress.damaged-1.yaml");
}

#[test]
fn moves_must_start_within_the_sample() {
    let after = |lines: usize| {
        Sandbox::new().feed("check", "Welcome to this.\n".repeat(lines) + &in_own_words(&solution(3, 0, 2)))
    };
    after(1800).ends(0);
    after(2000).ends(2);
}

#[test]
fn a_disk_numbered_past_the_limit_is_judged() {
    let moves = in_own_words(&solution(3, 0, 2)).replace("disk 3", "disk 4294967296");
    Sandbox::new().feed("check", moves).ends(1).says("illegal");
}

#[test]
fn folders_are_searched_eight_deep() {
    let at = |depth: usize| {
        Sandbox::with(&format!("class/{}out", "in/".repeat(depth)), "A -> C\n").run("check class")
    };
    at(8).ends(0);
    at(9).ends(2).says("unreadable");
}

#[test]
fn a_python_file_is_at_most_a_megabyte() {
    Sandbox::with("mine.py", "#".repeat((1 << 20) + 1)).run("check --python mine.py").refuses("up to 1 MB");
}

#[test]
#[cfg(unix)]
fn a_program_is_stopped_at_its_limit_of_time() {
    hanoi("check -- sleep 1000").ends(2).says("unreadable").says("after 10 seconds");
}

#[test]
#[cfg(unix)]
fn a_program_is_stopped_at_its_limit_of_output() {
    hanoi("check -- yes").ends(2).says("unreadable").says("64 MB");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a minute"]
fn a_compiler_is_stopped_at_its_limit_of_time() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with("mine.c", "int main() {}");
    sandbox.write("bin/cc", "#!/bin/sh\ncase \"$*\" in *version*) exit;; esac\nexec /bin/sleep 1000\n");
    std::fs::set_permissions(sandbox.path("bin/cc"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = sandbox.command("check --run mine.c");
    crate::sandbox::Ran::of(command.env("PATH", sandbox.path("bin")), "").ends(2).says("over a minute");
}

/// The verdict of `check --test`.
fn tested(source: &str, tests: &str) -> String {
    let report =
        Sandbox::with("mine.py", source).run(&format!("check mine.py --format json --test {tests}")).json();
    report["verdict"].as_str().unwrap().into()
}

/// About 1.5 million operations.
const BUSY: &str = "len('a' * 24_000_000)";

#[test]
fn the_top_level_has_a_limit_for_each_statement_and_for_all() {
    let after = |statements: usize, times: usize| {
        let needed = format!("K = 0 * ({})\n", vec![BUSY; times].join(" + "));
        let source =
            format!("{BUSY}\n").repeat(statements) + &needed + "def f(n):\n    return f(0) if n else K";
        tested(&source, "'f(1) == 0'")
    };
    assert_eq!([after(0, 1), after(0, 2)], ["right", "unreadable"]);
    assert_eq!([after(12, 1), after(14, 1)], ["right", "unreadable"]);
}

#[test]
fn after_a_test_that_uses_up_its_work_the_rest_get_little() {
    let source = format!("def f(n):\n    for i in range(n):\n        {BUSY}\n    return 0");
    let passed = |tests: &str| {
        Sandbox::with("mine.py", &source).run(&format!("check mine.py --format json --test {tests}")).json()["passed"].clone()
    };
    assert_eq!(passed("'f(2) == 0' 'f(1) == 0' 'f(999) == 0'"), 2);
    assert_eq!(passed("'f(999) == 0' 'f(1) == 0' 'f(2) == 0'"), 1);
}

#[test]
fn an_answer_in_a_lesson_gets_ten_times_the_references_work() {
    let body = |times: usize| format!("for i in range({times} * n): {BUSY}\nreturn n and f(n - 1)");
    let lesson = format!(
        "version: 1\nid: mine\ntitle: Mine\nparts:\n  - {{id: f, kind: write, ask: Count., \
         code: 'def f(n):', answer: {:?}, tests: ['f(1)']}}",
        body(2)
    );
    let answered = |times: usize| {
        Sandbox::with("mine.yaml", &lesson).feed("learn mine.yaml", body(times) + "\n\n").has("Right.")
    };
    assert!(answered(19) && !answered(21));
}

#[test]
fn a_test_compares_only_so_large_a_value() {
    let nested = "def f(n):\n    return [f(n - 1)] if n else 0";
    let deep = |levels: usize| tested(nested, &format!("'f({levels}) == f({levels})'"));
    assert_eq!([deep(400), deep(401)], ["right", "unreadable"]);
    let long = |items: usize| {
        tested("def f(n):\n    return f(0) * n if n else [0]", &format!("'f({items}) == [0] * {items}'"))
    };
    assert_eq!([long(999_000), long(1_000_001)], ["right", "unreadable"]);
}

#[test]
fn a_list_has_room_for_about_four_million_items() {
    let traced = |items: usize| {
        Sandbox::with("mine.py", format!("def f(n): len([0] * n)\nf({items})")).run("trace mine.py")
    };
    traced(4_000_000).ends(0);
    traced(4_200_000).ends(1).says("64 MB");
}

#[test]
fn a_large_or_deep_value_is_shown_in_part() {
    let shows_all = |data: &str| {
        let source = format!("def f(xs): pass\nxs = ['last']\n{data}\nf(xs)");
        Sandbox::with("mine.py", source).run("trace mine.py --format json").has("last")
    };
    let deep = |levels: usize| shows_all(&format!("for i in range({levels} - 1): xs = [xs]"));
    assert!(deep(64) && !deep(65));
    let wide = |rows: usize| shows_all(&format!("xs = [[0] * 99 for i in range({rows})] + [xs]"));
    assert!(wide(99) && !wide(101));
}

#[test]
fn repeats_are_marked_only_in_a_light_run() {
    let are_marked = |first: &str| {
        let source = format!("def f(n): n and f(0)\ndef g(xs): pass\n{first}\nf(1)\nf(1)");
        Sandbox::with("mine.py", source).run("trace mine.py --depth 1").ends(0).has("repeated")
    };
    assert!(are_marked(BUSY) && !are_marked(&format!("{BUSY} + {BUSY}")));
    let values = |calls: usize| {
        are_marked(&format!("xs = [0] * 999\nfor i in range({calls}):\n    xs[0] = i\n    g(xs)"))
    };
    assert!(values(100) && !values(600));
}

#[test]
fn a_program_that_works_too_hard_gets_no_pegs() {
    let has_pegs = |first: &str| {
        let source = format!("{first}\n{}", crate::python::HOMEWORK);
        Sandbox::with("mine.py", source).run("trace mine.py").ends(0).has("disk 1: A → ")
    };
    assert!(has_pegs(BUSY) && !has_pegs(&format!("{BUSY} + {BUSY}")));
}

#[test]
fn only_so_many_opening_calls_are_judged_alone() {
    let opened = |times: usize| {
        let source =
            crate::python::HOMEWORK.replace("\nhanoi(disks", &format!("\nfor i in range({times}): hanoi(2"));
        Sandbox::with("mine.py", source).run("check mine.py").has("each run was judged alone")
    };
    assert!(opened(64) && !opened(65));
}

#[test]
fn a_lost_result_is_looked_for_only_near_the_start() {
    let is_found = |lines: usize| {
        let source = format!(
            "def f(n):\n    if n == 0:\n        return 1\n    f(n - 1)\nfor i in range({lines}): print()\nprint(f(1))"
        );
        Sandbox::with("mine.py", source).run("check mine.py").has("threw that away")
    };
    assert!(is_found(19_900) && !is_found(20_000));
}

#[test]
#[cfg(unix)]
fn only_the_first_megabyte_of_errors_is_read() {
    let after = |lines: usize| {
        Sandbox::with("errors", "\n".repeat(lines) + "stack overflow")
            .run("check -- sh -c 'cat errors >&2; exit 1'")
    };
    after(1_000_000).says("never-stops");
    after(1 << 20).says("crashed");
}
