//! Teachers' own lessons.

use crate::sandbox::{Ran, Sandbox, project, read, utf16};

pub const LESSON: &str = "\
version: 1
id: mine
title: Die Türme, 汉诺塔
parts:
  - id: count
    numbers: {N: [4, 5]}
    kind: number
    ask: How many for {N}?
    answer: moves()
    mistakes:
      - answer: N
        reply: More.
";

const SOLVER: &str = "  def move(n, source, target, spare):
      #: {tower(n)} must get to {target}.
      if n > 0:
          move(n - 1, source, spare, target)
          move_disk(n, source, target)
          move(n - 1, spare, target, source)
  move(N, START, GOAL, SPARE)
";

pub fn checked(lesson: impl AsRef<[u8]>) -> Ran {
    Sandbox::with("mine.yaml", lesson).run("author check mine.yaml")
}

fn presented(lesson: impl AsRef<[u8]>) -> String {
    Sandbox::with("mine.yaml", lesson).feed("learn mine.yaml --present", "\n".repeat(60)).ok()
}

#[test]
fn a_new_lesson_runs_as_it_is_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("author new 'week 3/First Steps.yaml'").ends(0).says("hanoi learn 'week 3/First Steps.yaml'");
    sandbox.run("author check 'week 3'").ends(0).says("No faults in 1 lesson with 2 exercises");
    sandbox.feed("learn 'week 3'", "\n\n15\n\nn-1\n\n").ends(0).says("2 of 2 exercises done");
    assert_eq!(sandbox.run("lessons 'week 3' --format json").json()["id"], "first-steps");
    sandbox.write("kept.yaml", "mine").run("author new kept.yaml").refuses("exists already");
    assert_eq!(read(sandbox.path("kept.yaml")), "mine");
}

#[test]
fn the_course_and_the_bank_have_no_fault_and_no_weak_test() {
    for (folder, lessons) in [("lessons", crate::lessons::course().len()), ("lessons/bank", 10)] {
        let ran = Ran::of(Sandbox::new().command("author check").arg(project(folder)), "").ends(0);
        assert_eq!(ran.says(&format!("No faults in {lessons} lessons")).err, "");
    }
}

/// It uses every key, kind and helper of its version. Never edit it: add a sample for a new version.
#[test]
fn format_version_1_opens_whole() {
    let sandbox = Sandbox::with("lesson.yaml", read(project("tests/fixtures/formats/lesson-1.yaml")));
    sandbox.write("solver-1.py", read(project("tests/fixtures/formats/solver-1.py")));
    sandbox.run("author check lesson.yaml").ends(0).says("12 exercises");
    let shown = sandbox.feed("learn lesson.yaml --present", "\n".repeat(80)).ends(0);
    shown
        .says("7 3 7 3 None 1 2 1 3 1 2 1 4")
        .says("Sun to Star 2 move(2, Sun, Moon, Star) 3 2 Star")
        .says("3 4 5 about 2 minutes disks 1-2 1,000 2 pegs 5")
        .says("Disk 1 steps to Moon.");
}

#[test]
fn faults_are_reported_as_a_compiler_would() {
    let code = |kind: &str, code: &str, answer: &str| {
        format!(
            "{LESSON}  - id: b\n    kind: {kind}\n    ask: Go.\n    call: f(N)\n    code: |\n      def f(n):\n          {code}\n    answer: {answer}\n"
        )
    };
    let with = |right: &str, wrong: &str| LESSON.replacen(right, wrong, 1);
    let choice = |text: &str, right: &str| {
        format!(
            "{LESSON}  - id: b\n    kind: choose\n    ask: Which?\n    options:\n      - text: One\n      - text: {text}\n        right: {right}\n      - text: Two\n"
        )
    };
    let solver = |right: &str, wrong: &str| format!("solver: |\n{}parts:", SOLVER.replacen(right, wrong, 1));
    for (lesson, place, message) in [
        (with("answer: moves", "anwser: moves"), "9:5", "did you mean `answer`?"),
        (with("kind: number", "kind: numbr"), "7:11", "did you mean `number`?"),
        (with("    kind", "    ask: Again?\n    kind"), "9:5", "the key `ask` is repeated"),
        (format!("{LESSON}  - id: Count\n    text: Hi\n"), "13:9", "the id `count` is repeated"),
        (with("for {N}", "für {M}"), "8:24", "there is no variable `M`"),
        (with("How many for {N}?", "|\n      Two\n      lines {move()}"), "10:14", "did you mean `moves`?"),
        (with("How many for {N}?", ">\n      The word mvoes\n      and {mvoes} too"), "10:12", "`mvoes`"),
        (with("How many for {N}?", r#""\"n\"\nn {n}""#), "8:21", "no variable `n`"),
        (with("More.", "> 3 is big"), "12:16", "| > % @"),
        (
            with("moves()", "nth_disk(20)"),
            "9:13",
            "cannot be computed: this run has only 15 moves, not 20 (with N = 4)",
        ),
        (
            with("answer: N", "answer: 6 * N + 1"),
            "11:17",
            "cannot be told from the right answer (with N = 5)",
        ),
        (
            format!("{LESSON}      - answer: 4\n        reply: No.\n"),
            "13:17",
            "cannot be told from mistake 1",
        ),
        (with("moves()", "nth_move(1)"), "9:13", "is not an answer to this kind"),
        (with("    answer: moves()\n", ""), "7:11", "needs `answer`"),
        (with("[4, 5]", "[4, 65]"), "6:18", "N cannot be 65"),
        (with("    kind", "    show: trase\n    kind"), "7:11", "did you mean `trace`?"),
        (with("parts:", "solver: gone.py\nparts:"), "4:9", "cannot open"),
        (
            with("parts:", "solver: |\n  def f(n):\n      import os\nparts:"),
            "6:14",
            "does not run the module `os`",
        ),
        (with("version: 1", "version: 2\nnew: key"), "1:10", "install a newer hanoi"),
        (with("version: 1\n", ""), "1:1", "start it with `version: 1`"),
        (code("repair", "return n", "2 return n + 0"), "17:11", "solved already"),
        (code("fill", "return ___", "f(n)"), "20:13", "cannot be solved"),
        (
            format!("{LESSON}  - id: b\n    kind: puzzle\n    ask: Go.\n    position: CC\n"),
            "16:15",
            "solved already",
        ),
        (with("moves()", "15"), "9:13", "stays the same when the numbers change"),
        (with("moves()", "moves"), "9:13", "write `moves()`"),
        (with("    kind", "    pistas: Hm\n    kind"), "7:5", "help: use id, numbers"),
        (choice("3", "true"), "18:15", "chooses option 3, not this one"),
        (choice("Yes", "sí"), "19:16", "neither true nor false"),
        (code("fill", "return ___", "n") + "    tests: [f(1), g(2)]\n", "21:19", "no function `g`"),
        (
            with("parts:", &solver("n - 1, spare, target", "n - 1, target, spare")),
            "4:9",
            "N = 4: move 3 is illegal",
        ),
        (with("parts:", &solver("{target}", "{goal}")), "6:34", "use n, source, target or spare"),
        // What YAML itself would cut, drop or misread.
        (code("fill", "return ___", "n") + "    tests: [f(1, 2)]\n", "21:16", "ends the item at this comma"),
        (with("    numbers", "\tnumbers"), "6:1", "spaces, not tabs"),
        (with("More.", "See move #2."), "12:25", "YAML cuts the text at ` #`"),
        (with("More.", "!important more"), "12:16", "starts with `!`"),
        (with("More.", "&so more"), "12:16", "starts with `&`"),
        (with("More.", "Note: more"), "12:20", "must be in quotes"),
        (with("More.", "{N} is too few"), "12:20", "must be in quotes"),
        (with("More.", "{N}"), "12:16", "in quotes"),
        (with("More.", "\"\\e[2J\""), "12:16", "control character"),
        (with("More.", "\u{1b}[2J"), "12:16", "control character"),
        (with("    kind", "    <<: {text: Hi}\n    kind"), "7:5", "does not merge"),
        (with("kind: ", "kind:\u{a0}"), "7:10", "no-break space"),
        (with("moves()", "value(“n”, “end”)"), "9:19", "straight quotes"),
        (with("Die Türme, 汉诺塔", "''"), "3:8", "the title is empty"),
        (format!("```yaml\n{LESSON}```\n"), "1:1", "remove the ``` lines"),
        (with("    kind", "\tkind"), "7:2", "spaces, not tabs"),
        (format!("{LESSON}---\nid: other\n"), "13:1", "second document"),
        (format!("My lesson\n{LESSON}"), "2:8", "start a title with `#`"),
    ] {
        let report = checked(&lesson)
            .ends(1)
            .says(message)
            .says(&format!("--> mine.yaml:{place} "))
            .says("^")
            .says("help: ");
        assert!(!report.err.contains('\u{1b}'));
        Sandbox::with("mine.yaml", lesson).run("learn mine.yaml").refuses(message);
    }
}

#[test]
fn a_part_may_show_a_wrong_solver_and_name_a_peg() {
    let wrong: String =
        SOLVER.replace("n > 0", "n > 1").lines().map(|line| format!("    {line}\n")).collect();
    let part = format!("  - id: b\n    solver: |\n{wrong}    kind: peg\n    ask: Where?\n    answer: A\n");
    assert!(presented(format!("{LESSON}{part}")).contains("The answer is: `A`"));
}

#[test]
fn a_table_keeps_its_rows_and_a_long_comment_its_own_line() {
    let table =
        "    text: |\n      | n | moves |\n      |---|---|\n      | 1 | 1 |\n    show: code\n    kind";
    let pegs = "pegs: [First of the pegs, The second peg, The last of the pegs]\nparts:";
    let lesson = LESSON.replacen("    kind", table, 1).replace("parts:", pegs);
    let shown = presented(&lesson);
    assert!(shown.contains("    | n | moves |\n    |---|---|\n    | 1 | 1 |\n"), "{shown}");
    let call = "    # move(4, First of the pegs, The last of the pegs, The second peg)\n    move(N, START, GOAL, SPARE)\n";
    assert!(shown.contains(call), "{shown}");
    Sandbox::with("mine.yaml", lesson).run("worksheet mine.yaml --format html").says("<td>1</td>");
}

#[test]
fn a_folder_is_checked_whole() {
    let sandbox = Sandbox::with("all/2.yaml", LESSON);
    sandbox
        .write("all/10.YML", LESSON)
        .write("all/3.yaml", LESSON.replace("id: mine", "id: third\nsolver: own.py"))
        .write("all/own.py", "x = y");
    sandbox
        .run("author check all")
        .ends(1)
        .says("10.YML:2:5")
        .says("another lesson here has it")
        .says("own.py:1:5")
        .says("2 faults");
}

#[test]
fn a_lesson_is_the_same_however_it_was_saved() {
    let expected = presented(LESSON);
    assert!(expected.contains("Die Türme, 汉诺塔") && expected.contains("The answer is: `15`"));
    let windows = LESSON.replace('\n', "\r\n");
    assert_eq!(presented(utf16(&windows)), expected);
    for saved in [
        format!("\u{feff}{windows}"),
        format!("# My lesson\n\n---\n{LESSON}\n---\n"),
        format!("{LESSON}...\n"),
        LESSON.replace("version: 1", "version: \"1\"  # the format").replace("[4, 5]", "[\"4\", 005]"),
        LESSON.replace("[4, 5]", "0x4"),
        LESSON.replace("title:", "Title:").replace("kind: number", "KIND: Number").replace('\n', "  \n\n"),
    ] {
        assert_eq!(presented(&saved), expected, "{saved}");
    }
}

#[test]
fn a_computed_escape_never_reaches_the_terminal() {
    let lesson = LESSON.replace("How many for {N}?", "|\n      Hm {'\\x1b[2J'} &#27;[2J");
    assert!(
        matches!(presented(lesson), shown if shown.matches("[2J").count() == 2 && !shown.contains('\u{1b}'))
    );
}

fn with_parts(parts: &str) -> String {
    format!("version: 1\nid: mine\ntitle: Mine\nparts:\n{parts}")
}

#[test]
fn an_alias_shows_the_latest_anchor_of_its_name() {
    let parts = [("intro", "FIRST"), ("intro", "SECOND"), ("other", "THIRD")]
        .map(|(name, text)| format!("  - id: {text}\n    text: &{name} {text}\n    explain: *{name}\n"));
    let shown = presented(with_parts(&parts.concat()));
    let words: Vec<_> = shown.lines().filter(|line| ["FIRST", "SECOND", "THIRD"].contains(line)).collect();
    assert_eq!(words, ["FIRST", "FIRST", "SECOND", "SECOND", "THIRD", "THIRD"]);
}

#[test]
fn prose_is_text_whatever_yaml_would_make_of_it() {
    for word in ["null", "Null", "~", "True", "1.50", "0x10"] {
        let part = format!(
            "  - id: a\n    text: {word}\n    kind: number\n    ask: {word}\n    answer: N\n    hints: {word}\n    explain: {word}\n"
        );
        let taken = Sandbox::with("mine.yaml", with_parts(&part)).feed("learn mine.yaml", "hint\n3\n").ok();
        assert_eq!(taken.lines().filter(|line| line.ends_with(word)).count(), 4, "{taken}");
    }
    let shown = presented(with_parts("  - id: a\n    text: |\n      \tone\u{2028}two\n"));
    assert!(shown.contains("one") && shown.contains("two"), "{shown}");
}

#[test]
fn a_key_with_nothing_in_it_is_left_out() {
    let empty = "    kind: null\n    ask: ~\n    hints: null\n    solver: ~\n    mistakes:\n    numbers:\n    explain:\n";
    let part = "  - id: a\n    text: Hi\n";
    assert_eq!(presented(with_parts(&format!("{part}{empty}"))), presented(with_parts(part)));
}

#[test]
fn a_teachers_lesson_is_graded_as_the_course_is() {
    let parts = "  - id: power
    kind: fill
    code: |
      def power(n):
          return 1 if n == 0 else ___
    tests: [power(0), power(1)]
    ask: Two to the power.
    answer: 2 * power(n - 1)
    mistakes:
      - {answer: power(n - 1), reply: Double it., show: code}
  - id: call
    kind: call
    ask: Which call is the third?
    answer: nth_call(3)
    mistakes:
      - {answer: nth_call(2), reply: One more., show: [trace, stack at call 3]}
  - id: word
    kind: choose
    ask: Which word?
    options: [{text: Leap}, {text: Step, right: true}]
";
    let typed = "2**n\npower(n-1)\n\n2*power(n-1)\n\n2 a b c\n1 a c b\n\nstep\n\n";
    let taken = Sandbox::with("mine.yaml", with_parts(parts)).feed("learn mine.yaml", typed).ends(0);
    assert!(!taken.has("2 * power(n - 1)") && !taken.has("move(1, A, C, B)"), "{}", taken.out);
    taken.says("Your values are right").says("Double it.").says("stops here").says("3 of 3 exercises");
}

#[test]
fn blanks_may_be_operators_with_only_spaces_between() {
    let part = "  - id: a\n    kind: fill\n    ask: Go.\n    call: f(N)\n    answer: == -\n    code: |\n      \
                def f(n):\n          return 0 if n ___ 0 else 2 + f(n ___ 1)\n";
    checked(with_parts(part)).ends(0);
}
