//! The page, the call tree, slides and worksheets. `web/tests/exported.test.js` opens the page in a browser.

use std::collections::HashSet;

use crate::sandbox::{Sandbox, hanoi, project, read};

const HOSTILE: &str = "--pegs '<b>,</script>,C'";

/// The last notch of the page's slider, which is in the pool under `last_position`.
fn last_position(page: &str) -> u64 {
    let json = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let pool: Vec<serde_json::Value> = serde_json::from_str(json).unwrap();
    let entry = |place: &serde_json::Value| &pool[place.as_u64().unwrap() as usize];
    let outline = entry(&pool.last().unwrap()[1]).as_array().unwrap();
    entry(outline.last().unwrap()).as_u64().unwrap()
}

#[test]
fn the_page_holds_one_moment_for_each_event() {
    // A call, a test, a move and a return for each of 7 calls.
    assert_eq!(last_position(&hanoi("trace 3 --format html").ok()), 4 * 7);
    // One call's four, and its two folded calls.
    assert_eq!(last_position(&hanoi("trace 64 --depth 1 --format html").ok()), 6);
}

#[test]
fn the_page_of_nine_disks_is_under_a_megabyte() {
    let page = hanoi("trace 9 --format html").ok();
    assert_eq!(last_position(&page), 4 * 511);
    assert!(page.len() < 1_000_000, "{}", page.len());
}

#[test]
fn the_tree_says_what_went_wrong() {
    let classic = read(project("lessons/solvers/classic.py"));
    let astray = Sandbox::with("x.py", classic.replace("START, GOAL, SPARE", "START, SPARE, GOAL"));
    astray.run("trace --solver x.py --format svg").ends(1).says("the tower is on B, not on C");
    let illegal = Sandbox::with("x.py", classic.replace("source, spare, target", "source, target, spare"));
    illegal.run("trace --solver x.py --format svg").ends(1).says("Move 2 is illegal");
}

#[test]
fn a_slide_shows_one_moment_and_keeps_names_as_text() {
    let slide = hanoi(&format!("show 3 --at 4 --format svg {HOSTILE}")).ends(0).says("After move 4 of 7");
    let slide =
        slide.says("Disk 3 is free and goes to C.").says("move(3, &lt;b&gt;, C, &lt;/script&gt;)").ok();
    assert!(slide.starts_with("<svg ") && slide.is_ascii() && !slide.contains("<b>"));
    hanoi("show 64 --at 9223372036854775808 --format svg").ends(0).says("Disk 64 is free");
    hanoi("show --solver queens --event 30 --format svg").ends(0).says("board").says("is_safe");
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
    hanoi("trace 5 --format svg").ends(0);
    for (format, largest) in [("html", 9), ("svg", 5)] {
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
    for lessons in ["", "counting"] {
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
