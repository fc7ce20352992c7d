//! `hanoi check --test`: any function, its verdict and its mistake.

mod tasks;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox, json_lines};

const TOTAL: &str = "def total(xs):\n    if not xs:\n        return 0\n    return xs[0] + total(xs[1:])\n";
const TESTS: [&str; 2] = ["total([]) == 0", "total([4, 1, 2]) == 7"];

fn run(source: &str, reference: Option<&str>, tests: &[&str], format: &str) -> Ran {
    let sandbox = Sandbox::with("mine.py", source);
    let mut command = sandbox.command(&format!("check mine.py --format {format}"));
    if let Some(reference) = reference {
        sandbox.write("right.py", reference);
        command.args(["--against", "right.py"]);
    }
    Ran::of(command.arg("--test").args(tests), "")
}

fn said(source: &str, reference: Option<&str>, tests: &[&str]) -> Ran {
    run(source, reference, tests, "text")
}

fn judged(source: &str, reference: Option<&str>, tests: &[&str]) -> Value {
    let ran = run(source, reference, tests, "json");
    json_lines(&ran.out).pop().unwrap_or_else(|| panic!("{ran:?}"))
}

#[test]
fn a_failure_is_shown_at_its_deepest_wrong_call() {
    let source = TOTAL.replace("return xs[0]", "xs[0]");
    let mut report = judged(&source, Some(TOTAL), &["total([])", "total([1, 2, 4])"]);
    report.as_object_mut().unwrap().remove("message");
    let expected = json!({
        "file": "mine.py", "verdict": "wrong", "passed": 1, "failing_call": "total([1, 2, 4])",
        "wrong_call": "total([4])", "mistakes": ["result-not-returned"], "source_line": 4, "remarks": [],
    });
    assert_eq!(report, expected);
    said(&source, Some(TOTAL), &["total([1, 2, 4])"]).ends(1).says("total([]) gives 0 (right)");
}

#[test]
fn an_assertion_goes_by_pythons_truth() {
    for (result, verdict) in [("0.0", "wrong"), ("0.5", "right"), ("Bare()", "right")] {
        let source = format!("class Bare:\n    pass\ndef f(n):\n    return f(n - 1) if n else {result}\n");
        assert_eq!(judged(&source, None, &["assert f(2)"])["verdict"], verdict, "{result}");
    }
}

#[test]
fn a_counter_equals_a_dictionary_and_a_deque_is_no_list() {
    for (made, test, verdict) in
        [("Counter('aa')", "f(1) == {'a': 2}", "right"), ("deque([1])", "f(1) == [1]", "wrong")]
    {
        let source = format!(
            "from collections import Counter, deque\ndef f(n):\n    return f(n - 1) if n else {made}\n"
        );
        assert_eq!(judged(&source, None, &[test])["verdict"], verdict, "{made}");
    }
}

#[test]
fn each_verdict_has_its_status() {
    said(TOTAL, None, &TESTS).ends(0).says("right: It passes both tests, by recursion");
    said("def total(xs):\n    return sum(xs)", None, &TESTS).ends(1).says("not-recursive");
    said(&TOTAL.replace('+', "*"), None, &TESTS).ends(1).says("should return `7`, but it returns `0`");
    said("def totl(xs):\n    return 0", None, &TESTS).ends(2).says("It has `totl`");
}

#[test]
fn code_that_shows_a_function_off_does_not_spoil_it() {
    for demonstration in [
        "print(total([1, 2]))",
        "n = int(input('How many? '))\nprint(total(list(range(n))))",
        "print(total(5))",
        "print(1 / 0)",
        "while True:\n    pass",
        "i = 0\nwhile True:\n    i += 1\n    print(i)",
        "import turtle, random\nturtle.forward(random.random())",
        "try:\n    total(None)\nexcept TypeError:\n    print('no')",
        "import unittest\nclass Checks(unittest.TestCase):\n    pass\nunittest.main()",
        "with open('numbers.txt') as f:\n    print(total(f))",
        "import sys\nsys.exit(1)",
        "total = total([1, 2])",
        "total = 0\nfor x in [1, 2]:\n    total += x",
        "def main():\n    main()\nif __name__ == '__main__':\n    main()",
        "def unused():\n    yield 1",
    ] {
        assert_eq!(
            judged(&format!("{TOTAL}\n{demonstration}\n"), None, &TESTS)["verdict"],
            "right",
            "{demonstration}"
        );
    }
}

#[test]
fn what_a_function_needs_of_the_top_level_is_run() {
    let uses_zero = TOTAL.replace("return 0", "return ZERO[0]");
    for setup in [
        "ZERO = []\nfor i in range(3):\n    ZERO.append(i)",
        "ZERO = {}\ndef fill():\n    ZERO[0] = 0\nfill()",
        "if __name__ == '__main__':\n    ZERO = [0]\n    print(total([int(input())]))",
        "import os, math\nZERO = [math.floor(0.5)]",
    ] {
        assert_eq!(judged(&format!("{uses_zero}\n{setup}\n"), None, &TESTS)["verdict"], "right", "{setup}");
    }
}

#[test]
fn what_the_machine_cannot_run_is_never_wrong() {
    for (source, cause) in [
        (
            format!("import numpy\n{}", TOTAL.replace("return 0", "return numpy.int64(0)")),
            "the module `numpy` (line 1)",
        ),
        (
            format!("from numpy import *\n{}", TOTAL.replace("return 0", "return int64(0)")),
            "the module `numpy`",
        ),
        (format!("{TOTAL}def total(xs):\n    yield 0\n"), "`yield` (line 6)"),
        (format!("ZERO = int(input())\n{}", TOTAL.replace("return 0", "return ZERO")), "needs `ZERO`"),
        (
            format!("ZERO = 'a'.encode()\n{}", TOTAL.replace("return 0", "return ZERO")),
            "(line 1), so it cannot tell",
        ),
        (TOTAL.replace("return 0", "return int(input())"), "asks for input (line 3)"),
        (TOTAL.replace("not xs:", "xs == [] && True:"), "Python writes `and`"),
        (String::new(), "no such function"),
    ] {
        said(&source, None, &TESTS).ends(2).says("unreadable").says(cause);
    }
    // A built-in of the same name must not stand in for it.
    said("def sum(xs):\n    yield 0", None, &["sum([1]) == 1"]).ends(2);
    said("", None, &["sum([1]) == 1"]).ends(2);
}

#[test]
fn values_are_compared_as_python_does_but_for_floats_and_objects() {
    let node = "class N:\n    def __init__(self, x):\n        self.x = x\n";
    let ring = "def ring():\n    n = N(0)\n    n.x = n\n    return n\n";
    let nest = "def nest(n):\n    return [nest(n - 1)] if n else []\n";
    for (returned, expected, verdict) in [
        ("1", "True", "right"),
        ("2.0", "2", "right"),
        ("0.1 + 0.2", "0.3", "right"),
        ("0.3001", "0.3", "wrong"),
        ("float(10 ** 17)", "10 ** 17 + 1", "wrong"),
        ("10 ** 50", "10 ** 50", "right"),
        ("10 ** 50 + 1", "10 ** 50", "wrong"),
        ("(1, 2)", "[1, 2]", "wrong"),
        ("'1'", "1", "wrong"),
        ("None", "False", "wrong"),
        ("{8, 0, 'a'}", "{'a', 0, 8}", "right"),
        ("{1: [2], 3: 4}", "{3: 4, 1: [2]}", "right"),
        ("{1: 2}", "{2: 1}", "wrong"),
        ("list(range(5000))", "list(range(4999)) + [0]", "wrong"),
        ("N(N(1))", "N(N(1))", "right"),
        ("N(N(1))", "N(N(2))", "wrong"),
        ("ring()", "ring()", "right"),
        ("[0] * 1000001", "[0] * 1000000 + [1]", "unreadable"),
        ("nest(390)", "nest(390)", "right"),
        ("nest(500)", "nest(501)", "unreadable"),
        ("map(abs, [1])", "map(abs, [2])", "unreadable"),
    ] {
        let source = format!("{node}{ring}{nest}def f(n):\n    return f(n - 1) if n else {returned}\n");
        let report = judged(&source, None, &[&format!("f(1) == {expected}")]);
        assert_eq!(report["verdict"], verdict, "{returned} against {expected}");
    }
    said("def f(n):\n    return f(0) if n else 1", None, &["f(1) == True"])
        .says("returns `1` in place of `True`");
}

#[test]
fn a_test_may_be_any_claim() {
    for test in [
        "3 == total([1, 2])",
        "assert total([1]) == 1",
        "total([1]) < 2",
        "not total([])",
        "xs = [1]; total(xs); xs == [1]",
    ] {
        said(TOTAL, None, &[TESTS[1], test]).ends(0);
    }
    said(TOTAL, None, &["total([1]) > 2"]).ends(1).says("`total([1]) > 2` is false");
}

#[test]
fn a_bad_test_or_reference_is_blamed_and_not_the_file() {
    said(TOTAL, None, &["total([1])"]).refuses("add `== VALUE`");
    said(TOTAL, None, &["total([1]"]).refuses("in the test `total([1]`");
    said(TOTAL, None, &["3"]).refuses("is no call");
    said(TOTAL, Some(TOTAL), &["total([1]) == 2"]).refuses("the reference fails a test");
    said(TOTAL, Some(TOTAL), &["total(1)"]).refuses("the reference fails a test");
    said(TOTAL, Some("def"), &["total([1])"]).refuses("the reference cannot be used");
    said(TOTAL, None, &["total(numbers) == 1"]).ends(2).says("itself ends in NameError");
    said(TOTAL, None, &["total([], 1) == 1"]).ends(2).says("itself ends in TypeError");
    said(TOTAL, None, &vec![TESTS[0]; 1001]).refuses("over 1,000 tests");
    let sandbox = Sandbox::with("mine.py", TOTAL);
    sandbox.run("check --test 'f(1) == 1'").refuses("needs a Python file");
    sandbox.run("check --run mine.py --test 'f(1) == 1'").refuses("own machine");
    sandbox.run("check --test 'total([1]) == 1' mine.py").ends(0);
}

#[test]
fn the_function_under_test_never_comes_from_the_reference() {
    let helpers =
        "def build(n):\n    return [n] + build(n - 1) if n else []\ndef show(x):\n    return str(x)\n";
    let (reference, tests) = (format!("{helpers}{TOTAL}"), ["show(total(build(3)))"]);
    said(TOTAL, Some(&reference), &tests).ends(0).says("the reference's `build` and `show`");
    said(helpers, Some(&reference), &tests).ends(2).says("tests call `total`");
    said("def total(xs):\n    return sum(xs)", Some(&reference), &tests).ends(1).says("not-recursive");
    said(&format!("{helpers}def total(xs):\n    return sum(xs)"), Some(&reference), &["total(build(3))"])
        .ends(1);
}

#[test]
fn what_a_call_leaves_behind_is_seen() {
    let pops = "def total(xs):\n    return xs.pop() + total(xs) if xs else 0\n";
    said(pops, None, &TESTS).ends(0).says("afterwards `xs` is `[]`");
    let keeps = "def up(n, out=[]):\n    if n:\n        up(n - 1)\n        out.append(n)\n    return out\n";
    said(keeps, None, &["up(2) == [1, 2]"]).ends(1).says("shared-list").says("still held `[1, 2]`");
    let memo =
        "def f(n, memo={0: 1}):\n    if n not in memo:\n        memo[n] = 2 * f(n - 1)\n    return memo[n]\n";
    assert_eq!(judged(memo, None, &["f(3) == 8"])["remarks"], json!([]));
}

#[test]
fn slow_is_not_wrong() {
    let fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n";
    said(fib, None, &["fib(60) == 1548008755920"]).ends(0);
    let grows = "def f(n):\n    xs = [n]\n    while True:\n        xs = xs + xs\n";
    said(grows, None, &["f(1) == 1"]).ends(2).says("the tutor's limit");
}

#[test]
fn recursion_that_does_no_work_is_remarked_on() {
    let token = "def total(xs):\n    if xs:\n        total([])\n    return sum(xs)\n";
    said(token, None, &TESTS).ends(0).says("line 3 does none of the work");
}

#[test]
fn a_habit_from_another_language_is_named_when_it_crashes() {
    said(&TOTAL.replace("not xs", "xs.length == 0"), Some(TOTAL), &TESTS).says("like `len(text)`");
    said("def f(n):\n    return f(0) if n else true", None, &["f(1) == True"]).says("Python writes `True`");
}

#[test]
fn classic_slips_are_told_in_their_own_words() {
    let total = ["total([])", "total([4])", "total([4, 1])"].as_slice();
    let fact = "def fact(n):\n    return 1 if n <= 1 else n * fact(n - 1)\n";
    let steps = "def fact(n):\n    if n == 0:\n        return 1\n    return n * fact(n - 1)\n";
    let facts = ["fact(0)", "fact(1)", "fact(3)"].as_slice();
    let has = "def has(xs):\n    for x in xs:\n        if x == 1 or x != 0 and has(x):\n            return True\n    return False\n";
    let searches = ["has([0])", "has([[0], 1])", "has([0, [1]])"].as_slice();
    let gives_up = "def has(xs):\n    for x in xs:\n        if x == 1:\n            return True\n        if x != 0:\n            return has(x)\n    return False\n";
    let down = "def down(n):\n    if n:\n        print(n)\n        down(n - 1)\n";
    let up = "def down(n):\n    if n:\n        down(n - 1)\n        print(n)\n";
    for (source, reference, tests, mistake, line, words) in [
        (steps.replace("fact(n - 1)", "(n - 1)"), fact, facts, "no-recursive-call", 4, "never calls itself"),
        (
            TOTAL.replace("total(xs[1:])", "xs[1:]"),
            TOTAL,
            total,
            "no-recursive-call",
            4,
            "never calls itself",
        ),
        (steps.replace("(n - 1)", "(n) - 1"), fact, facts, "base-case-not-reached", 4, "the very same call"),
        (steps.replace("n == 0", "n == 0 or 1"), fact, facts, "wrong-base-value", 2, "never compares `n`"),
        (
            "\ndef fact(n):\n    return n * fact(n - 1)".into(),
            fact,
            facts,
            "missing-base-case",
            2,
            "before any",
        ),
        (TOTAL.replace("[1:]", "[1]"), TOTAL, total, "wrong-smaller-problem", 4, "the wrong problem"),
        (TOTAL.replace("return xs[0] +", "s +="), TOTAL, total, "crashes", 4, "each call's own"),
        (gives_up.into(), has, searches, "wrong-combination", 6, "ends the loop too soon"),
        (up.into(), down, &["down(2)"], "wrong-combination", 4, "this call's own step"),
    ] {
        let report = judged(&source, Some(reference), tests);
        assert_eq!(
            (&report["mistakes"][0], &report["source_line"]),
            (&json!(mistake), &json!(line)),
            "{report}"
        );
        assert!(report.to_string().contains(words), "{report}");
    }
    said(&TOTAL.replace("return xs", "    return xs"), None, &TESTS).says("can never run");
}

#[test]
fn a_class_gets_a_row_each() {
    let sandbox = Sandbox::with("class/a.py", TOTAL);
    sandbox
        .write("class/b.py", TOTAL.replace("return 0", "return 1"))
        .write("class/c.py", [0xff, 0x00, 0x80]);
    sandbox.write("class/right.py", TOTAL).write("class/notes.txt", "");
    let line = "check class --against class/right.py --test 'total([])' 'total([1])'";
    sandbox.run(line).ends(2).says("wrong-base-value (1)").says("0 of 2 tests, line 3");
    assert_eq!(sandbox.run(&format!("{line} --format csv")).out.lines().count(), 4);
}

#[test]
fn with_no_tests_a_run_still_shows_a_lost_result() {
    let dropped =
        "def last(xs):\n    if len(xs) == 1:\n        return xs[0]\n    last(xs[1:])\nprint(last([1, 2]))\n";
    let ran = Sandbox::with("mine.py", dropped).run("check mine.py");
    let ran = ran.ends(2).says("`last([2])` gave `2`, and line 4 threw that away").says("--test");
    assert!(
        ran.out.lines().next().is_some_and(|headline| headline.contains("loses a result")),
        "{}",
        ran.out
    );
    let printed = format!(
        "{}total([1, 2])",
        TOTAL.replace("return xs[0] + total(xs[1:])", "print(xs[0] + total(xs[1:]))")
    );
    Sandbox::with("mine.py", printed)
        .run("check mine.py")
        .ends(1)
        .says("`total([2])` printed, but returned nothing");
    Sandbox::with("mine.py", "def f(n):\n    return f(n)\nf(1)")
        .run("check mine.py")
        .ends(1)
        .says("RecursionError");
}
