//! Which file is the answer to a `write` exercise, and what it gets.

use super::platforms::notebook;
use super::*;

#[test]
fn code_around_a_function_does_not_change_its_verdict() {
    let around = |before: &str, after: &str| format!("{before}\n{RIGHT}\n{after}\n");
    let sandbox = class(&[
        ("right_asks.py", &around("xs = input().split()", "print(total(xs))")),
        ("right_menu.py", &around("", "while True:\n    print(total([1]))")),
        ("right_tries.py", &around("import numpy", "try:\n    total(3)\nexcept TypeError:\n    pass")),
        (
            "right_unittest.py",
            &around("import unittest", "class T(unittest.TestCase):\n    pass\nunittest.main()"),
        ),
        ("right_redefined.ipynb", &notebook(&[NO_RETURN, "total([1])", RIGHT])),
        ("right_with_no_ending", RIGHT),
        ("wrong_redefined.ipynb", &notebook(&[RIGHT, NO_RETURN])),
        ("needs-review_cell.ipynb", &notebook(&[STARS, &RIGHT.replace("[]:", "[]")])),
        ("not-recursive_loop.py", LOOP),
        ("needs-review_try.py", WITH_TRY),
        ("needs-review_colon.py", &RIGHT.replace("[]:", "[]")),
        ("needs-review_renamed.py", &RIGHT.replace("total", "add_up")),
        ("needs-review_java.java", "class Total {}"),
    ]);
    let rows = rows(&sandbox, "lab.yaml class");
    assert_verdicts_as_named(&rows, 13);
    assert_told(&rows, "needs-review_cell", "line 7");
    assert_told(&rows, "needs-review_try", "`try`");
    assert_told(&rows, "needs-review_try", "--run");
    assert_told(&rows, "needs-review_colon", "line 2");
    assert_told(&rows, "needs-review_renamed", "`add_up`");
}

#[test]
fn several_files_give_one_verdict_or_go_to_the_teacher() {
    let (helper, uses_helper) = (
        "def rest(xs):\n    return xs[1:]\nprint(rest([1]))\n",
        RIGHT.replace("xs[:-1]) + xs[-1]", "rest(xs)) + xs[0]"),
    );
    let sandbox = class(&[
        ("right_from/main.py", &format!("from tools import rest\n{uses_helper}")),
        ("right_from/tools.py", helper),
        ("right_import/main.py", &format!("import tools as t\n{}", uses_helper.replace("rest", "t.rest"))),
        ("right_import/tools.py", helper),
        ("right_copy/lab.py", NO_RETURN),
        ("right_copy/lab (1).py", RIGHT),
        ("right_and_a_loop/a.py", LOOP),
        ("right_and_a_loop/b.py", RIGHT),
        ("wrong_with_notes/a.py", NO_RETURN),
        ("wrong_with_notes/notes.txt", RIGHT),
        ("needs-review_two/a.py", NO_RETURN),
        ("needs-review_two/b.py", RIGHT),
        ("needs-review_clash/main.py", "import tools\ndef total(xs):\n    return tools.total(xs)\n"),
        ("needs-review_clash/tools.py", "from os import *\ntotal = sum\n"),
    ]);
    for number in 0..9 {
        sandbox.write(&format!("class/needs-review_many/{number}.py"), RIGHT);
    }
    let found = rows(&sandbox, "lab.yaml class");
    assert_verdicts_as_named(&found, 8);
    assert_told(&found, "needs-review_two", "needs-review_two/a.py (wrong)");
    assert_told(&found, "needs-review_many", "More than 8 files");

    let renamed_by_canvas = class(&[
        ("kingada_12_901_main.py", NO_RETURN),
        ("kingada_12_902_main-1.py", &format!("from tools import *\n{uses_helper}")),
        ("kingada_12_903_tools-1.py", helper),
    ]);
    let [row] = &rows(&renamed_by_canvas, "lab.yaml class")[..] else { panic!() };
    assert_eq!((text(row, "verdict"), text(&row["skipped"][0], "reason")), ("right", "an earlier attempt"));
}

#[test]
fn an_answer_typed_into_the_platforms_box_is_read() {
    let paragraphs = "<p>def total(xs):</p>\n<p>&nbsp; if len(xs) &lt; 1:<br>\u{a0}&nbsp; return 0</p>\n\
        <p>&nbsp; <span style=\"color: red\">return</span> xs[0] + total(xs[1:])</p>";
    let listing =
        |code: &str| format!("<!DOCTYPE html><html><body><pre><code>{code}</code></pre></body></html>");
    let moodle = class(&[
        ("right_1_assignsubmission_onlinetext/onlinetext.html", paragraphs),
        ("wrong_2_assignsubmission_onlinetext_onlinetext.html", &listing(NO_RETURN)),
        ("needs-review_3_assignsubmission_onlinetext/onlinetext.html", &listing("See my mail.")),
    ]);
    assert_verdicts_as_named(&rows(&moodle, "lab.yaml class"), 3);
    let page = format!(
        "<!DOCTYPE html>\n<html>\n  <head>\n<title>Lab 3</title></head>\n<body>\n  <h1>Lab 3: Ada</h1>\n  \
         <div style=\"width: 600px\">\n  {paragraphs}\n  </div>\n</body></html>"
    );
    assert_verdicts_as_named(&rows(&class(&[("right_12_text.html", &page)]), "lab.yaml class"), 1);
}

#[test]
fn each_exercise_earns_its_own_points() {
    let sandbox = class(&[
        ("ada/total.py", RIGHT),
        ("ada/stars.py", STARS),
        ("bo.py", &format!("{NO_RETURN}{STARS}")),
        ("cy.py", RIGHT),
        ("di.py", &format!("{RIGHT}{}", STARS.replace("stars", "triangle"))),
    ]);
    let rows = rows(sandbox.write("lab.yaml", format!("{LAB}{SECOND_EXERCISE}")), "lab.yaml class");
    assert_eq!(verdicts(&rows), ["ada right", "bo wrong", "cy wrong", "di needs-review"]);
    assert_eq!(
        rows.iter().map(|row| row["score"].as_f64().unwrap()).collect::<Vec<_>>(),
        [5.5, 1.5, 4.0, 4.0]
    );
    assert_eq!(rows[1]["max_score"], 5.5);
    assert_eq!(rows[1]["mistakes"][0], "result-not-returned");
    assert_told(&rows, "cy", "stars: No answer to this was found.");
}

#[test]
fn an_exercise_may_allow_a_loop_or_move_disks() {
    let sandbox = class(&[("ada.py", LOOP)]);
    sandbox.write("lab.yaml", format!("{LAB}    recursive: false\n"));
    assert_eq!(verdicts(&rows(&sandbox, "lab.yaml class")), ["ada right"]);

    let body = "if n > 0:\n    move(n - 1, a, c, b)\n    move_disk(n, a, b)\n    move(n - 1, c, b, a)\n";
    let indented = |spaces: usize| {
        body.lines().map(|line| format!("{}{line}\n", " ".repeat(spaces))).collect::<String>()
    };
    let lesson = format!(
        "version: 1\nid: pegs\ntitle: Pegs\nparts:\n  - id: move\n    kind: write\n    ask: Move.\n    \
         code: |\n      def move(n, a, b, c):\n    call: move(N, START, GOAL, SPARE)\n    answer: |\n{}",
        indented(6)
    );
    let right = format!("def move(n, a, b, c):\n{}move(3, 'A', 'C', 'B')\n", indented(4));
    let sandbox = class(&[("right_1.py", &right), ("wrong_1.py", &right.replace("a, c, b", "a, b, c"))]);
    assert_verdicts_as_named(&rows(sandbox.write("lab.yaml", lesson), "lab.yaml class"), 2);
}
