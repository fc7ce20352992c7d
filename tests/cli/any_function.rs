//! Lessons about functions other than Hanoi's, and the check of their tests.

use crate::authoring::checked;
use crate::sandbox::{Ran, Sandbox, hanoi, json_lines};

fn lesson(part: &str) -> String {
    format!(
        "version: 1\nid: x\ntitle: X\nparts:\n  - id: a\n    ask: Well?\n    {}\n",
        part.replace('\n', "\n    ")
    )
}

fn taken(part: &str, typed: &str) -> Ran {
    Sandbox::with("x.yaml", lesson(part)).feed("learn x.yaml", typed).ends(0)
}

fn palindrome(tests: &str) -> String {
    format!(
        "kind: write\ncode: 'def same(text):'\ntests: [{tests}]\nanswer: |\n  if len(text) < 2:\n      return True\n  \
         if text[0] != text[-1]:\n      return False\n  return same(text[1:-1])"
    )
}

#[test]
fn a_wrong_change_that_passes_is_reported_until_the_tests_catch_it() {
    let mut tests = String::from(r#"'same("aba")'"#);
    checked(lesson(&palindrome(&tests))).ends(0).says("warning: no test runs the line `return False`");
    tests += r#", 'same("abc")'"#;
    let mut warnings = 0;
    loop {
        let ran = checked(lesson(&palindrome(&tests))).ends(0);
        let Some((_, advice)) = ran.err.split_once("add the test `") else { break };
        tests += &format!(", '{}'", advice.split('`').next().unwrap());
        warnings += 1;
        assert!(ran.has("a wrong answer passes") && warnings < 10, "{}", ran.err);
    }
    assert!(warnings > 0);
    let short_is_enough =
        "if len(text) < 3:\n    return True\nreturn text[0] == text[-1] and same(text[1:-1])\n\n";
    taken(&palindrome(&tests), short_is_enough).says("Not quite");
}

#[test]
fn a_change_that_means_the_same_is_not_reported_and_the_author_can_excuse_others() {
    // `n <= 0` and `n == 0` are alike here, and so are `n > 0` and `n != 0`.
    let total = "kind: write\ncode: 'def total(n):'\ntests: [total(0), total(1), total(4)]\n\
                 answer: |\n  if n == 0:\n      return 0\n  return n + total(n - 1)";
    assert_eq!(checked(lesson(total)).ends(0).err, "");
    let weak = palindrome(r#"'same("aba")'"#);
    let excused =
        checked(lesson(&format!("harmless: [return False, 'if text[0] != text[-1]:']\n{weak}"))).ends(0);
    assert!(!excused.has("return False`") && !excused.has("text[-1]:`"), "{}", excused.err);
}

#[test]
fn given_code_stays_whatever_the_student_types() {
    let part = "given: |\n  class Link:\n      def __init__(self, rest):\n          self.rest = rest\nshow: given\n\
                kind: write\ncode: 'def size(link):'\ntests: [size(None), size(Link(Link(None)))]\n\
                answer: return 0 if link is None else 1 + size(link.rest)";
    let helper = "def size(link):\n    return more(link, 0)\ndef more(link, n):\n    return more(link.rest, n + 1) if link else n\n\n";
    taken(part, helper).says("class Link:").says("✓");
    let looping = "n = 0\nwhile link:\n    n, link = n + 1, link.rest\nreturn n\n\n";
    assert!(!taken(part, looping).has("✓"));
    taken(&format!("recursive: false\n{part}"), looping).says("✓");
    checked(lesson(&part.replace("self, rest):", "self, rest)"))).ends(1).says("def __init__");
}

#[test]
fn every_kind_of_exercise_with_code_has_the_diagnosis() {
    let code =
        |last: &str| format!("code: |\n  def f(n):\n      if n == 0:\n          return 0\n      {last}\n");
    let (step, wrong) = ("return n + f(n - 1)", "return n * f(n - 1)");
    for (part, typed) in [
        (format!("kind: fill\n{}call: f(N)\nanswer: {step}", code("___")), format!("{wrong}\n")),
        (format!("kind: fill\n{}  f(N)\nanswer: {step}", code("___")), format!("{wrong}\n")),
        (format!("kind: repair\n{}call: f(N)\nanswer: 4 {step}", code("return 1")), format!("4 {wrong}\n")),
        (
            format!("kind: write\ncode: 'def f(n):'\ncall: f(N)\nanswer: {step} if n else 0"),
            format!("if n == 0:\n  return 0\n{wrong}\n\n"),
        ),
    ] {
        taken(&part, &typed).says("f(0) gives 0 (right)").says("wrong-combination").says("line 4");
    }
    let part = format!("kind: order\n{}call: f(N)", code(step));
    let orders = ["123", "132", "213", "231", "312", "321"].map(|order| taken(&part, &format!("{order}\n")));
    assert_eq!(orders.iter().filter(|ran| ran.has("missing-base-case")).count(), 1);
}

#[test]
fn a_function_that_is_tested_through_a_given_one_is_diagnosed() {
    let part = "given: |\n  def after(xs, i):\n      mark(xs, i)\n      return xs\n\
                kind: write\ncode: 'def mark(xs, i):'\ntests: ['after([1, 0, 0, 1], 1)', 'after([1, 0, 0, 1], 2)']\n\
                answer: |\n  if xs[i] == 0:\n      xs[i] = 2\n      mark(xs, i + 1)\n      mark(xs, i - 1)";
    let revisits = "if xs[i] != 1:\n  xs[i] = 2\n  mark(xs, i + 1)\n  mark(xs, i - 1)\n\n";
    taken(part, revisits).says("base-case-not-reached").says("Line 2: if xs[i] != 1:");
    let one_way = "if xs[i] == 0:\n  xs[i] = 2\n  mark(xs, i - 1)\n\n";
    taken(part, one_way).says("before it has looked at all of its smaller problems");
}

#[test]
fn a_given_memo_is_not_blamed_for_being_shared() {
    let body = "if a == 0 or b == 0:\n    return 1\nif KEY not in memo:\n    memo[KEY] = f(a - 1, b) + f(a, b - 1)\nreturn memo[KEY]";
    let part = format!(
        "given: memo = {{}}\nkind: write\ncode: 'def f(a, b):'\ntests: ['f(1, 1)', 'f(1, 2)', 'f(2, 2)']\nanswer: |\n  {}",
        body.replace("KEY", "(a, b)").replace('\n', "\n  ")
    );
    let ran = taken(&part, &format!("{}\n\n", body.replace("KEY", "a"))).says("`f(2, 2)` should return `6`");
    assert!(!ran.has("shared-list"), "{}", ran.out);
}

#[test]
fn a_right_function_is_told_that_it_empties_its_list() {
    let part = "kind: write\ncode: 'def f(xs):'\ntests: ['f([1, 2])']\nanswer: return xs[0] + f(xs[1:]) if xs else 0";
    taken(part, "return xs.pop() + f(xs) if xs else 0\n\n").says("Right.").says("changes its argument");
}

#[test]
fn an_efficient_exercise_refuses_right_values_that_take_too_many_calls() {
    let part = "kind: write\ncode: 'def power(n):'\ntests: [power(0), power(10)]\nanswer: return 2 * power(n - 1) if n else 1";
    let twice = "return power(n - 1) + power(n - 1) if n else 1\n\n";
    taken(part, twice).says("✓");
    assert!(!taken(&format!("efficient: true\n{part}"), twice).has("✓"));
}

#[test]
fn lists_are_predicted_as_values_calls_and_frames() {
    let run = "solver: |\n  def wrap(items):\n      return [items] + wrap(items[1:]) if items else []\ncall: wrap([5, 6])\n";
    let value = format!("{run}kind: value\nanswer: result()");
    taken(&value, "5 6 6\n[5, 6, 6]\n[[5,6],[6]]\n")
        .says("I cannot read")
        .says("but the brackets are not")
        .says("✓");
    let call = format!("{run}kind: call\nanswer: nth_call(3)");
    taken(&call, "wrap([5, 6])\nwrap([])\n").says("Not quite").says("✓");
    let stack = format!("{run}kind: stack\nanswer: stack('call 3')");
    taken(&stack, "5 6\n[5, 6] [6]\n[5,6], [6], []\n").says("I cannot read").says("there is more").says("✓");
}

#[test]
fn a_bad_setting_is_refused_with_its_remedy() {
    for (key, remedy) in [
        ("level: hard", "easy"),
        ("points: lots", "from 0 to 1000"),
        ("points: .nan", "from 0 to 1000"),
        ("points: 1001", "from 0 to 1000"),
        ("standalone: perhaps", "`true` or `false`"),
        ("ideas: [shared-variable]", "shared-variables"),
        ("efficient: true", "has no `efficient`"),
        ("show: given", "no `given` code"),
    ] {
        checked(lesson(&format!("kind: number\nanswer: N\n{key}"))).ends(1).says(remedy);
    }
    checked(format!("minutes: 601\n{}", lesson("kind: number\nanswer: N"))).ends(1).says("from 1 to 600");
}

#[test]
fn the_list_shows_both_parts_and_a_student_can_start_at_the_second() {
    let rows = json_lines(&hanoi("lessons --format json").ok());
    assert!(rows.iter().all(|row| row["minutes"].is_u64()));
    let optional: Vec<_> = rows.iter().filter(|row| row["optional"] == true).map(|row| &row["id"]).collect();
    assert_eq!(optional, ["claims", "without-recursion", "new-rules"]);

    let sandbox = Sandbox::new();
    let list =
        sandbox.run("lessons").says("Part one").says("Part two").says("New rules (optional)").says("6 min");
    list.says("Start at part two, with `hanoi learn 18`");
    sandbox.feed("learn 18", "skip\n".repeat(40)).ends(0);
    sandbox.run("").says("Lesson 19");
    assert!(!sandbox.run("lessons").has("Start at part two"));
}
