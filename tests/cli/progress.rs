//! Progress is never lost.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::lessons::{course, easy_lesson};
use crate::sandbox::{Ran, Sandbox, json_lines, project, read};

/// The sample of version 1, as version 2 has it.
const MIGRATED: &str = "\
version: 2
course:
  current: counting
  lessons:
    counting:
      finished: false
      part: formula
      exercises:
        growth:
          done: true
          found: true
          attempts: 1
          seen:
          - 0
        moves:
          done: true
          practise: true
          attempts: 3
          seen:
          - 0
          - 1
    puzzle:
      finished: true
other:
  current: week-1
  lessons:
    week-1:
      finished: false
      part: second
      exercises:
        first:
          practise: true
          attempts: 1
          seen:
          - 0
";

/// With the lessons `own/1.yaml` to `own/8.yaml`, whose ids are `own-1` to `own-8`.
fn with_lessons() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("own")).unwrap();
    for number in 1..=8 {
        sandbox.write(&format!("own/{number}.yaml"), easy_lesson(&format!("own-{number}"), &["a", "b", "c"]));
    }
    sandbox
}

fn with_frozen_progress() -> Sandbox {
    let sandbox = with_lessons();
    sandbox.write("progress.yaml", frozen());
    sandbox
}

fn done(sandbox: &Sandbox, lesson: &str) -> u64 {
    let folder = if lesson.starts_with("own") { "own" } else { "" };
    let listed = sandbox.run(&format!("lessons {folder} --format json")).ends(0);
    assert_eq!(listed.err, "");
    json_lines(&listed.out).iter().find(|row| row["id"] == lesson).unwrap()["done"].as_u64().unwrap()
}

fn frozen() -> String {
    read(project("tests/fixtures/formats/progress-1.yaml"))
}

fn start(sandbox: &Sandbox, line: &str) -> Child {
    sandbox.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn read_until(child: &mut Child, text: &str) {
    assert!(BufReader::new(child.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().contains(text)));
}

#[test]
fn format_version_1_opens_whole() {
    let sandbox = with_frozen_progress();
    sandbox.run("").says("def count(n)");
    assert_eq!(done(&sandbox, "counting"), 2);
    sandbox.run("practice").says("Practice 1 of 8").says("6 disks");
    let copy = Sandbox::with("theirs.yaml", frozen());
    copy.run("progress import theirs.yaml").ends(0);
    assert_eq!(read(copy.path("progress.yaml")), MIGRATED);
}

#[test]
fn format_version_2_opens_whole() {
    let frozen = read(project("tests/fixtures/formats/progress-2.yaml"));
    let sandbox = Sandbox::with("theirs.yaml", &frozen);
    sandbox.run("progress import theirs.yaml").ends(0);
    assert_eq!(read(sandbox.path("progress.yaml")), frozen.replace("name: Zoë O'Neill\n", ""));
    sandbox.run("").says("def count(n)");
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let sandbox = with_lessons();
    sandbox.write("synced/hanoi.yaml", frozen());
    std::os::unix::fs::symlink("synced/hanoi.yaml", sandbox.path("progress.yaml")).unwrap();
    sandbox.feed("learn own/1.yaml", "3\n").ends(0);
    let saved = read(sandbox.path("synced/hanoi.yaml"));
    assert!(saved.contains("own-1") && saved.contains("growth"));

    sandbox.feed("progress reset", "yes\n").ends(0).says("synced/progress.reset-1.yaml");
    sandbox.feed("learn own/2.yaml", "3\n").ends(0);
    let saved = read(sandbox.path("synced/hanoi.yaml"));
    assert!(saved.contains("own-2") && !saved.contains("growth"));
    assert!(sandbox.path("progress.yaml").is_symlink());
}

#[test]
fn a_lock_that_is_held_is_reported_and_the_lesson_goes_on() {
    let sandbox = with_lessons();
    let lock = std::fs::File::create(sandbox.path("progress.lock")).unwrap();
    lock.lock().unwrap();
    let mut child = sandbox
        .command("learn own/1.yaml")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"3\n").unwrap();
    read_until(&mut child, "Right.");
    drop(lock);
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert_eq!(said.matches("another program holds").count(), 1, "{said}");
    assert_eq!(done(&sandbox, "own-1"), 1);
}

#[test]
fn a_count_that_is_no_number_is_refused_in_plain_words() {
    let edited = "version: 1\ncourse: {lessons: {calls: {exercises: {first: {attempts: many}}}}}";
    Sandbox::with("edited.yaml", edited)
        .run("progress import edited.yaml")
        .refuses("expected a whole number");
}

#[test]
fn an_import_that_could_not_be_read_again_is_refused() {
    let sandbox = with_frozen_progress();
    let lessons: Vec<String> = (0..40_000).map(|number| format!("l{number}: {{}}")).collect();
    sandbox.write("big.yaml", format!("version: 1\nother: {{lessons: {{{}}}}}", lessons.join(", ")));
    sandbox.run("progress import big.yaml").refuses("would pass its limit of 1024 KB");
    assert_eq!(read(sandbox.path("progress.yaml")), frozen());
}

#[test]
fn the_course_resumes_where_it_stopped() {
    let sandbox = with_lessons();
    sandbox.feed("", "skip\n").ends(0).says("Your place is saved");
    assert!(!sandbox.run("").says("Lesson 1:").says("(2/").has("(1/"));
    let last_but_one = course().len() - 1;
    sandbox.feed(&format!("learn {last_but_one}"), "skip\n".repeat(200)).says("end of this lesson");
    sandbox.run("").says(&format!("Lesson {}:", last_but_one + 1)).says("(1/");
}

#[test]
fn progress_survives_an_edited_lesson_and_stays_apart_from_the_course() {
    let sandbox = Sandbox::with("mine.yaml", easy_lesson("counting", &["moves", "b", "c"]));
    sandbox.feed("learn mine.yaml", "3\n\n").says("Part b?");
    assert_eq!(done(&sandbox, "counting"), 0);
    sandbox
        .write("mine.yaml", easy_lesson("counting", &["new", "c", "b"]))
        .run("learn mine.yaml")
        .says("Part b?");
    sandbox
        .write("mine.yaml", easy_lesson("counting", &["moves", "c"]))
        .run("learn mine.yaml")
        .says("Part c?");
    assert_eq!(sandbox.run("lessons mine.yaml --format json").json()["done"], 1);
}

#[test]
fn two_terminals_add_to_each_other() {
    let sandbox = with_lessons();
    let mut first = start(&sandbox, "learn own/1.yaml");
    read_until(&mut first, "Type a number");
    sandbox.feed("learn own/2.yaml", "3\n").says("Right.");
    first.stdin.take().unwrap().write_all(b"3\n").unwrap();
    assert!(first.wait_with_output().unwrap().status.success());
    assert_eq!((done(&sandbox, "own-1"), done(&sandbox, "own-2")), (1, 1));

    std::thread::scope(|scope| {
        for lesson in 1..=8 {
            let sandbox = &sandbox;
            scope.spawn(move || {
                assert_eq!(
                    sandbox.feed(&format!("learn own/{lesson}.yaml"), "skip\n".repeat(8)).ends(0).err,
                    ""
                )
            });
        }
    });
    assert_eq!(read(sandbox.path("progress.yaml")).matches("finished: true").count(), 8);
}

#[test]
fn a_kill_during_saves_loses_nothing_and_leaves_nothing() {
    let sandbox = with_frozen_progress();
    for round in 0..12 {
        let mut child = start(&sandbox, "learn own/3.yaml");
        child.stdin.as_mut().unwrap().write_all("skip\nback\n".repeat(200).as_bytes()).unwrap();
        read_until(&mut child, "Lesson 1");
        std::thread::sleep(Duration::from_micros(700 * round));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(done(&sandbox, "counting"), 2);
    }
    sandbox.write("progress.saving", "version: 2\ncour").feed("learn own/4.yaml", "3\n").ends(0);
    let mut left: Vec<_> =
        std::fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["own", "progress.lock", "progress.yaml"]);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_file_as_it_was() {
    let sandbox = with_frozen_progress();
    let no_room = ["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" learn own/2.yaml", crate::sandbox::HANOI];
    let taken = Ran::of(sandbox.program("sh").args(no_room), "3\n\n3\n").ends(0).says("Right.");
    assert!(taken.err.matches("cannot be saved").count() == 1 && !taken.has("Your place is saved"));
    assert_eq!(read(sandbox.path("progress.yaml")), frozen());
}

#[test]
fn with_nowhere_to_save_the_lesson_still_runs() {
    let sandbox = with_lessons();
    sandbox.write("a-file", "");
    let taken = Ran::of(
        sandbox.command("learn own/1.yaml").env("HANOI_HOME", sandbox.path("a-file/home")),
        "3\n\n3\n",
    )
    .ends(0);
    assert_eq!((taken.out.matches("Right.").count(), taken.err.matches("cannot be saved").count()), (2, 1));
}

#[test]
fn a_damaged_file_is_set_aside() {
    let sandbox = with_lessons();
    let damages: [&[u8]; 4] = [b"version: 1\ncourse: [", b"", b"\xff\xfe\x00", b"version: 1\ncurse: {}\n"];
    for (number, damaged) in (1..).zip(damages) {
        let kept = format!("progress.damaged-{number}.yaml");
        sandbox.write("progress.yaml", damaged).feed("learn own/1.yaml", "3\n").ends(0).says(&kept);
        assert_eq!(
            (std::fs::read(sandbox.path(&kept)).unwrap().as_slice(), done(&sandbox, "own-1")),
            (damaged, 1)
        );
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = "version: 3\nall: [new]\n";
    let sandbox = with_lessons();
    sandbox.write("progress.yaml", newer);
    sandbox.feed("learn own/1.yaml", "3\n").ends(0).says("Right.").says("from a newer hanoi");
    sandbox.feed("progress reset", "yes\n").refuses("from a newer hanoi");
    sandbox.write("old.yaml", frozen()).run("progress import old.yaml").refuses("from a newer hanoi");
    assert_eq!(read(sandbox.path("progress.yaml")), newer);
}

#[test]
fn unknown_ids_are_kept() {
    let sandbox = Sandbox::with(
        "progress.yaml",
        frozen().replace("growth", "Retired-Part").replace("puzzle", "retired-lesson"),
    );
    sandbox.feed("learn counting", "skip\n").ends(0);
    let saved = read(sandbox.path("progress.yaml"));
    assert!(
        ["Retired-Part", "retired-lesson", "week-1", "formula"].iter().all(|id| saved.contains(id)),
        "{saved}"
    );
}

#[test]
fn import_merges_and_reset_asks_first() {
    let sandbox = with_lessons();
    sandbox.write("laptop.yaml", frozen());
    assert_eq!(sandbox.run("progress path").ok().trim(), sandbox.path("progress.yaml").to_str().unwrap());
    sandbox.feed("learn own/2.yaml", "3\n");
    sandbox.run("progress import laptop.yaml").says("2 of");
    sandbox.write("notes.txt", "hello").run("progress import notes.txt").refuses("not a progress file");
    for answer in ["", "no\n"] {
        sandbox.feed("progress reset", answer).says("Nothing was changed");
    }
    sandbox.feed("progress reset", "Yes\n").ends(0);
    assert_eq!(done(&sandbox, "own-2"), 0);
    sandbox.run("progress import progress.reset-1.yaml").says("2 of");
    assert_eq!(done(&sandbox, "own-2"), 1);
}
