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
