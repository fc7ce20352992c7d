//! Reports on progress: a student's own, and a class's.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, project, read, utf16};

/// The first question of the lesson `counting` takes 15. The answer 4 takes recursion for a loop.
const LOOP_THEN_RIGHT: &str = "4\n15\n";

/// What `name` hands in after typing `lines` in the lesson `counting`.
fn exported(name: &str, lines: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.feed("learn counting", lines).ends(0);
    sandbox.run(&format!("progress export --name \"{name}\"")).ok()
}

fn class(sandbox: &Sandbox, paths: &str) -> Value {
    sandbox.run(&format!("progress report {paths} --format json")).ends(0).json()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn an_idea_is_weak_until_it_is_overcome_in_the_practice_that_the_report_suggests() {
    let sandbox = Sandbox::new();
    sandbox.run("progress report").ends(0).says("Start lesson 1");
    assert_eq!(sandbox.run("progress").ok().trim(), sandbox.path("progress.yaml").to_str().unwrap());
    sandbox.feed("learn counting", LOOP_THEN_RIGHT);
    sandbox
        .run("progress report")
        .says("You found 1 answer yourself")
        .says("1 answer suggests you think that recursion is a loop")
        .says("hanoi learn 3 --part")
        .says("hanoi practice --topic recursion-is-a-loop")
        .says("Go on with lesson 10");
    sandbox.feed("practice --topic recursion-is-a-loop", "31\n").says("for 5 disks").says("Right.");
    let report = sandbox.run("progress report --format json").json();
    assert_eq!(report["weak"], json!([]));
    let overcome = report["strong"].as_array().unwrap().iter().filter(|idea| idea["is_overcome"] == true);
    assert_eq!(overcome.map(|idea| &idea["id"]).collect::<Vec<_>>(), ["recursion-is-a-loop"]);
}

#[test]
fn what_version_1_did_not_keep_is_not_guessed() {
    Sandbox::with("progress.yaml", read(project("tests/fixtures/formats/progress-1.yaml")))
        .run("progress report")
        .says("2 exercises done. You found 1 answer yourself. For 1 answer, an older hanoi did not keep");
}

#[test]
fn a_class_report_counts_students_and_names_the_part_to_show() {
    let sandbox = Sandbox::with("class/a.yaml", exported("Ada", "4\n4\n15\n"));
    sandbox.write("class/b.yaml", exported("Bo", "8\n4\n15\n"));
    sandbox.write("class/c.yaml", exported("Cy", "hint\nhint\n15\n"));
    sandbox.write("class/d.yaml", read(project("tests/fixtures/formats/progress-2.yaml")));
    let report = class(&sandbox, "class");
    assert_eq!(column(&report["students"], "name"), json!(["Ada", "Bo", "Cy", "Zoë O'Neill"]));
    assert_eq!(column(&column(&report["students"], "answers"), "only_shown"), json!([0, 0, 1, 1]));
    let commonest = &report["ideas"][0];
    assert!(commonest["id"] == "recursion-is-a-loop" && commonest["met"] == 3 && commonest["open"] == 2);
    let part = &commonest["show"]["part_number"];
    let command = format!("learn 3 --part {part} --present");
    sandbox.run("progress report class").says(&command).says("There is also work on week-1");
    sandbox.run(&command).says("Lesson 3").says(&format!("({part}/"));
}

#[test]
fn no_file_is_dropped_in_silence() {
    let (early, late) = (exported("Ada", "4\n"), exported("ada", LOOP_THEN_RIGHT));
    let sandbox = Sandbox::with("class/ada-early.yaml", &early);
    sandbox.write("class/ada-late.txt", utf16(&late.replace('\n', "\r\n")));
    sandbox.write("class/another-ada.yaml", exported("Ada", "8\n"));
    sandbox.write("class/cut.yaml", &early[..early.find("attempts").unwrap() + 3]);
    sandbox.write("class/essay.pdf", "%PDF").write("class/homework.py", "def f(n):\n    return n\n");
    sandbox.write("class/future.yaml", "version: 9\n").write("class/.DS_Store", "");
    sandbox.write("class/old/progress.yaml", read(project("tests/fixtures/formats/progress-1.yaml")));
    std::fs::create_dir(sandbox.path("class/nothing")).unwrap();
    assert_eq!(column(&class(&sandbox, "class")["students"], "name"), json!(["Ada", "Ada", "old"]));
    sandbox
        .run("progress report class")
        .says("ada-late.txt: counted as one student with ada-early.yaml")
        .says("another-ada.yaml: has the same name in it as ada-early.yaml")
        .says("cut.yaml: not counted: damaged")
        .says("essay.pdf: not counted")
        .says("homework.py: not counted")
        .says("future.yaml: not counted: from a newer hanoi")
        .says("old/progress.yaml: has no name in it")
        .says("nothing: holds no file")
        .says("1 file that a system or an editor left");
    sandbox
        .run("progress report class/homework.py")
        .refuses("no progress file was found")
        .says("homework.py");
    assert_eq!(column(&class(&sandbox, "class/old class/ada-early.yaml")["students"], "name")[0], "Ada");
}

#[test]
fn a_platform_tells_students_apart_and_shows_who_sent_a_file() {
    let file = exported("Ada Byron", LOOP_THEN_RIGHT);
    let sandbox = Sandbox::with("class/Byron, Ada_41_assignsubmission_file/p.yaml", &file);
    sandbox.write("class/Byron, Ada_41_assignsubmission_file/q.yaml", exported("Ada", "8\n"));
    sandbox.write("class/Bo Li_42_assignsubmission_file/p.yaml", &file);
    let students = &class(&sandbox, "class")["students"];
    assert_eq!(column(students, "sender"), json!(["Bo Li", null]));
    assert_eq!(students[1]["weak_ideas"].as_array().unwrap().len(), 2);
    sandbox.run("progress report class").says("Ada Byron (from Bo Li)");
}

#[test]
fn names_stay_text() {
    let sandbox = Sandbox::with("class/a.yaml", exported("=1+1", ""));
    sandbox
        .write("class/b.yaml", exported("007 *x* `y`", ""))
        .write("class/c.yaml", "version: 2\nname: \"\\u202eZ\"");
    let text = sandbox.run("progress report class").says("007 *x* `y`").ok();
    assert!(!text.contains('\u{202e}'));
    sandbox.run("progress report class --format csv --output class.csv").ends(0);
    let table = read(sandbox.path("class.csv"));
    assert!(table.starts_with("\u{feff}student,") && table.contains("\n'=1+1,"), "{table}");
    sandbox.run("progress export --name ' '").refuses("the name is empty");
    sandbox.run(&format!("progress export --name {}", "x".repeat(101))).refuses("over 100 characters");
}

#[test]
fn a_teachers_own_lessons_and_own_words_are_reported() {
    let lesson = "version: 1\nid: week\ntitle: Week\nparts:\n- {id: intro, text: Hello}\n- id: q\n  kind: number\n  \
        ask: How many?\n  answer: N\n  mistakes: [{answer: '2', idea: 'Counting starts at: 0.', reply: No.}]";
    let sandbox = Sandbox::with("week.yaml", lesson);
    sandbox.feed("learn week.yaml", "\n2\n3\n\n");
    sandbox.run("progress export --name Ada --output ada.yaml").ends(0);
    let report = class(&sandbox, "ada.yaml --lessons week.yaml");
    assert_eq!(report["students"][0]["finished"], json!([1]));
    assert!(
        report["ideas"][0]["belief"] == "Counting starts at: 0" && report["ideas"][0]["show"]["part"] == "q"
    );
    sandbox.feed("practice week.yaml", "3\n");
    sandbox
        .run("progress report --lessons week.yaml")
        .says("It is not so that Counting starts at: 0 (overcome)");
}

#[test]
fn a_mistake_that_only_the_diagnosis_finds_makes_its_idea_weak() {
    let lesson = "version: 1\nid: x\ntitle: X\nparts:\n- id: a\n  kind: write\n  code: 'def total(n):'\n  ask: Add.\n  \
        tests: [total(0), total(3)]\n  answer: return n + total(n - 1) if n else 0";
    let sandbox = Sandbox::with("x.yaml", lesson);
    sandbox.feed("learn x.yaml", "return n + total(n - 1)\n\n");
    let report = sandbox.run("progress report --lessons x.yaml --format json").json();
    assert_eq!(column(&report["weak"], "id"), json!(["stops-by-itself"]));
}
