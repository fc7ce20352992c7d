//! `--run`, and what is not run without it.

use super::classic::SOLVER;
use super::*;

const IN_C: &str = "#include <stdio.h>
void move(int n, char a, char c, char b) {
    if (n == 0) return;
    move(n - 1, a, b, c);
    printf(\"Move disk %d from %c to %c\\n\", n, a, c);
    move(n - 1, b, c, a);
}
int main(void) { move(3, 'A', 'C', 'B'); }
";

const IN_JAVA: &str = "public class Towers {
    static void move(int n, String a, String c, String b) {
        if (n == 0) return;
        move(n - 1, a, b, c);
        System.out.println(a + \" -> \" + c);
        move(n - 1, b, c, a);
    }
    public static void main(String[] words) { move(3, \"A\", \"C\", \"B\"); }
}
";
const IN_JAVASCRIPT: &str = "function move(n, a, c, b) {
    if (n === 0) return;
    move(n - 1, a, b, c);
    console.log(`${a} -> ${c}`);
    move(n - 1, b, c, a);
}
move(3, 'A', 'C', 'B');
";

#[test]
fn without_run_no_code_touches_the_computer() {
    let sandbox = class(&[]);
    let touch = format!("open({:?}, 'w')", sandbox.path("touched"));
    for (assignment, code) in [("lab.yaml", RIGHT), ("hanoi", SOLVER)] {
        sandbox.write("class/top.py", format!("{touch}\n{code}"));
        sandbox.write("class/within.py", code.replace("    if ", &format!("    {touch}\n    if ")));
        assert_eq!(
            verdicts(&rows(&sandbox, &format!("{assignment} class"))),
            ["top right", "within needs-review"]
        );
    }
    assert!(!sandbox.path("touched").exists());
}

#[test]
#[ignore = "needs python3"]
fn python_that_the_machine_refuses_is_judged_on_the_same_tests() {
    let yields = "def each(xs):\n    if xs:\n        yield xs[0]\n        yield from each(xs[1:])\n\
        def total(xs):\n    return sum(each(xs))\n";
    let folds =
        "import operator, functools\ndef total(xs):\n    return functools.reduce(operator.add, xs, 0)\n";
    let sandbox = class(&[
        ("right_try.py", &format!("{WITH_TRY}while True:\n    print(total(input()))\n")),
        ("right_yield.py", yields),
        ("right_float.py", &WITH_TRY.replace("return 0", "return 0.0")),
        ("right_saves.py", &WITH_TRY.replace("    try:", "    open('log', 'w')\n    try:")),
        (
            "right_helper/a.py",
            &format!("from tools import first as head\n{}", WITH_TRY.replace("xs[0]", "head(xs)")),
        ),
        ("right_helper/tools.py", "def first(xs):\n    return xs[0]\n"),
        ("wrong_value.py", &WITH_TRY.replace("return 0", "return 1")),
        ("wrong_crash.py", &WITH_TRY.replace("IndexError", "KeyError")),
        ("wrong_runaway.py", &WITH_TRY.replace("xs[1:]", "xs")),
        ("not-recursive_fold.py", folds),
        (
            "needs-review_library.py",
            "import no_such_library as it\ndef total(xs):\n    return it.total(xs)\n",
        ),
        ("needs-review_quits.py", "import os\ndef total(xs):\n    os._exit(0)\n"),
    ]);
    let found = rows(&sandbox, "lab.yaml class --run");
    assert_verdicts_as_named(&found, 11);
    assert_told(&found, "wrong_value", "`total([])` should return `0`, but it returns `1`");
    assert_told(&found, "wrong_crash", "IndexError");
    assert_told(&found, "needs-review_library", "no_such_library");
    assert!(!sandbox.path("log").exists());

    let tried =
        STARS.replace("    print(n * '*')", "    try:\n        print(n * '*')\n    finally:\n        pass");
    let sandbox = class(&[
        ("right_1.py", &format!("{RIGHT}{tried}")),
        ("wrong_1.py", &format!("{RIGHT}{}", tried.replace("n *", ""))),
    ]);
    sandbox.write("lab.yaml", format!("{LAB}{SECOND_EXERCISE}"));
    assert_verdicts_as_named(&rows(&sandbox, "lab.yaml class --run"), 2);
}

#[test]
#[ignore = "needs python3, Java, Node and cc"]
fn the_classic_homework_is_run_in_other_languages() {
    let yields = "def moves(n, a, c, b):\n    if n:\n        yield from moves(n - 1, a, b, c)\n        yield a, c\n        \
        yield from moves(n - 1, b, c, a)\nfor a, c in moves(3, 'A', 'C', 'B'):\n    print(a, '->', c)\n";
    let counts = "#include <stdio.h>\nint main(void) {\n    int n;\n    scanf(\"%d\", &n);\n    \
        for (int m = 1; m < 1 << n; m++) printf(\"%c -> %c\\n\", 65 + (m & m - 1) % 3, 65 + ((m | m - 1) + 1) % 3);\n}\n";
    let sandbox = class(&[
        ("right_yield.py", yields),
        ("right_java.java", IN_JAVA),
        ("right_javascript.js", IN_JAVASCRIPT),
        ("wrong_javascript.js", &IN_JAVASCRIPT.replace("b, c, a)", "b, a, c)")),
        ("right_c.c", IN_C),
        ("wrong_c.c", &IN_C.replace("b, c, a)", "b, a, c)")),
        ("needs-review_loop.c", counts),
        ("needs-review_semicolon.c", &IN_C.replace("a, c);", "a, c)")),
        ("needs-review_language.rb", "puts 1"),
    ]);
    let found = rows(&sandbox, "hanoi class --run");
    assert_verdicts_as_named(&found, 9);
    assert_told(&found, "right_java", "1, 2, 3, 4 and 5 disks");
    assert_told(&found, "wrong_javascript", "The second call");
    assert_told(&found, "right_c", "1, 2, 3, 4 and 5 disks");
    assert_told(&found, "right_yield", "1, 2, 3, 4 and 5 disks");
}

#[test]
#[ignore = "needs python3"]
fn real_python_hands_back_only_so_much_of_a_result() {
    let nested = "return [f(n - 1)] if n else 0";
    let long = "return f(0) * n if n else [0]";
    let printing = "if n: print('a' * 9999); f(n - 1)";
    for (body, within, past) in [(nested, 40, 41), (long, 199_000, 200_001), (printing, 100, 101)] {
        let in_try = format!("def f(n):\n    try:\n        {body}\n    finally:\n        pass\n");
        let sandbox = class(&[("ada.py", &in_try)]);
        let graded = |size: usize| {
            let part = format!(
                "{{id: f, kind: write, ask: Go., code: 'def f(n):', answer: \"{body}\", tests: ['f({size})']}}"
            );
            sandbox.write("lab.yaml", format!("version: 1\nid: lab\ntitle: Lab\nparts: [{part}]"));
            rows(&sandbox, "lab.yaml class --run")
        };
        assert_eq!(verdicts(&graded(within)), ["ada right"], "{body}");
        assert_told(&graded(past), "ada", "cannot be compared");
    }
}

#[test]
#[ignore = "needs python3"]
fn only_fifty_files_are_written_beside_a_program() {
    let sandbox = class(&[]);
    for (student, files) in [("right_fifty", 50), ("needs-review_more", 51)] {
        let reading = format!("return sum(int(open(f'{{n}}.dat').read()) for n in range({files}))");
        sandbox.write(&format!("class/{student}/main.py"), WITH_TRY.replace("return 0", &reading));
        for number in 0..files {
            sandbox.write(&format!("class/{student}/{number}.dat"), "0");
        }
    }
    assert_verdicts_as_named(&rows(&sandbox, "lab.yaml class --run"), 2);
}
