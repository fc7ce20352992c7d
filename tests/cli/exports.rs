//! The page, the call tree and worksheets.

use std::collections::HashSet;

use crate::sandbox::{Ran, Sandbox, hanoi, project, read};

const HOSTILE: &str = "--pegs '<b>,</script>,C'";

#[test]
#[ignore = "needs python3 with playwright, and chromium"]
fn the_page_works_in_a_browser() {
    let sandbox = Sandbox::with("page.html", hanoi(&format!("trace 3 --format html {HOSTILE}")).ok());
    let mut driver = sandbox.program("python3");
    Ran::of(driver.args([project("tests/python/drive_page.py"), sandbox.path("page.html")]), "")
        .ends(0)
        .says("The page works.");
}

#[test]
fn the_page_holds_one_moment_for_each_event() {
    let moments =
        |flags: &str| hanoi(&format!("trace {flags} --format html")).ok().matches("<template>").count();
    // A call, a test, a move and a return for each of 7 calls, and the start.
    assert_eq!(moments("3"), 4 * 7 + 1);
    assert_eq!(moments("64 --depth 1"), 7);
}

#[test]
fn the_tree_has_a_box_for_each_call_and_keeps_names_as_text() {
    let tree = hanoi(&format!("trace 3 --format svg {HOSTILE}")).ok();
    assert_eq!((tree.matches("rx=").count(), tree.matches(" &#8594; ").count()), (7, 7));
    assert!(tree.contains("move(3, &lt;b&gt;, C, &lt;/script&gt;)") && !tree.contains("<b>"));
    hanoi("trace 3 --solver factorial --format svg").ends(0).says("= 6");
    hanoi("trace 20 --depth 1 --format svg").ends(0).says("524,287 moves");
}

#[test]
fn a_run_too_large_to_draw_refuses() {
    for (format, largest) in [("html", 9), ("svg", 5)] {
        hanoi(&format!("trace {largest} --format {format}")).ends(0);
        for disks in [largest + 1, 64] {
            hanoi(&format!("trace {disks} --format {format}")).refuses("--depth").says("--moves");
        }
    }
    hanoi("trace 9 --solver countdown --format svg").refuses("--depth");
}

/// The file was read, and its answers worked out by hand. If the lesson changes, do that again.
#[test]
fn a_seed_gives_the_same_sheet_on_every_machine() {
    let sandbox = Sandbox::with("lesson.yaml", read(project("lessons/template/starter.yaml")));
    assert_eq!(
        sandbox.run("worksheet lesson.yaml --seed 7 --answers").ok(),
        read(project("tests/fixtures/worksheet.md"))
    );
}

#[test]
fn seeds_differ_and_answers_are_only_added() {
    let without_title =
        |flags: &str| hanoi(&format!("worksheet {flags}")).ok().split_once('\n').unwrap().1.to_owned();
    for lessons in ["", "three-steps"] {
        let sheets: HashSet<_> =
            (1..=6).map(|seed| without_title(&format!("{lessons} --seed {seed}"))).collect();
        assert_eq!(sheets.len(), 6);
    }
    for lesson in 1..=crate::lessons::course().len() {
        let (sheet, with_answers) =
            (without_title(&lesson.to_string()), without_title(&format!("{lesson} --answers")));
        assert!(
            sheet.contains("(a) ____")
                && !sheet.contains("Answer 1")
                && with_answers.starts_with(&sheet)
                && with_answers.contains("Answer 1")
        );
    }
}

#[test]
fn a_lessons_markup_stays_text_on_a_worksheet() {
    let lesson = "version: 1\nid: x\ntitle: <i>T</i>\npegs: [<b>, B, C]\nparts:\n  - id: a\n    kind: number\n    answer: N\n    \
                  ask: <script>go()</script> From {START}? ![map](http://localhost/map.png) [here](javascript:go())\n";
    let sandbox = Sandbox::with("x.yaml", lesson);
    let page = sandbox.run("worksheet x.yaml --format html").says("&lt;script&gt;").ok();
    assert!(
        ["<script", "<i>", "<img", "<a ", "From <b>"].iter().all(|markup| !page.contains(markup)),
        "{page}"
    );
    let markdown = sandbox.run("worksheet x.yaml").says("From &lt;b>?").ok();
    assert!(["<script", "<i>", "![", "javascript:"].iter().all(|markup| !markdown.contains(markup)));
    assert!(markdown.contains("? map here"), "{markdown}");
}

fn asking(text: &str) -> Sandbox {
    let head =
        "version: 1\nid: x\ntitle: T\nparts:\n  - id: a\n    kind: number\n    answer: N\n    ask: |\n";
    Sandbox::with("x.yaml", format!("{head}      {}\n", text.replace('\n', "\n      ")))
}

#[test]
fn a_worksheet_holds_no_control_character_and_no_hidden_link() {
    let sandbox = asking(
        "&#27;[2J `{'\\x1b'}` [a][b] [the book](https://example.org/book)\n\n[b]: javascript:go()\n\n<div>\n![c](d.png)",
    );
    assert!(!sandbox.run("worksheet x.yaml --format html").ok().contains('\u{1b}'));
    let markdown = sandbox.run("worksheet x.yaml").says("a the book (https://example.org/book)").ok();
    assert!(["\u{1b}", "](", "]:"].iter().all(|markup| !markdown.contains(markup)), "{markdown}");
}

#[test]
fn arithmetic_keeps_its_stars_everywhere() {
    let sandbox = asking("Is 4*3*2 **less** than 2**n - 2**k?\n\n| a |\n|---|\n| 5*6*7 |");
    sandbox.run("learn x.yaml").says("Is 4*3*2 less than 2**n - 2**k?").says("| 5*6*7 |");
    sandbox
        .run("worksheet x.yaml --format html")
        .says("Is 4*3*2 <strong>less</strong> than 2**n - 2**k?")
        .says("<td>5*6*7</td>");
    sandbox.run("worksheet x.yaml").says(r"Is 4\*3\*2 **less** than 2\*\*n - 2\*\*k?");
}
