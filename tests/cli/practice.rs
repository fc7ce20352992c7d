//! Practice that does not run out, and exams.

use crate::lessons::{easy_lesson, lesson_of};
use crate::sandbox::{Ran, Sandbox, read};

/// A question named `id` whose answer is its N. The answer 0 points to `idea`.
fn question(id: &str, idea: &str, numbers: &str) -> String {
    format!(
        "  - id: {id}\n    numbers: {{N: [{numbers}]}}\n    kind: number\n    ask: Ask {id}{{N}}?\n    answer: N\n    \
         hints: [A nudge.]\n    mistakes: [{{answer: '0', idea: {idea}, reply: Think again.}}]\n"
    )
}

/// A lesson on loops and one on frames, and more questions on the first.
fn course() -> Sandbox {
    let sandbox = Sandbox::new();
    let (on_loops, on_frames) = ("recursion-is-a-loop", "shared-variables");
    for (file, heading, questions) in [
        (1, "id: loops\ntitle: Loops", [question("a", on_loops, "3"), question("b", on_loops, "3")]),
        (
            2,
            "id: frames\ntitle: Waiting frames",
            [question("c", on_frames, "3, 4"), question("d", on_frames, "3")],
        ),
        (
            3,
            "id: more\ntitle: More\ntopic: loops",
            [question("e", on_loops, "3"), question("f", on_frames, "3")],
        ),
    ] {
        sandbox.write(
            &format!("own/{file}.yaml"),
            format!("version: 1\n{heading}\nparts:\n{}", questions.concat()),
        );
    }
    sandbox
}

/// Such as `c4`, for each question in the output.
fn asked(ran: &Ran) -> Vec<&str> {
    ran.out.lines().filter_map(|line| line.strip_prefix("Ask ")?.strip_suffix('?')).collect()
}

fn own_report(sandbox: &Sandbox, lessons: &str) -> serde_json::Value {
    sandbox.run(&format!("progress report --lessons {lessons} --format json")).ends(0).json()
}

fn three_questions() -> Sandbox {
    let questions = ["a", "b", "c"].map(|id| question(id, "recursion-is-a-loop", "3")).concat();
    Sandbox::with("mine.yaml", format!("version: 1\nid: mine\ntitle: A telling title\nparts:\n{questions}"))
}

#[test]
fn a_weak_idea_comes_first_in_a_question_that_has_not_been_seen() {
    let sandbox = course();
    sandbox.feed("learn own/2.yaml", "3\n\n3\n\n");
    sandbox.feed("learn own/1.yaml", "3\n\n0\n3\n\n");
    let round = sandbox.feed("practice own", "skip\n".repeat(6)).ends(0);
    let asked = asked(&round);
    assert_eq!(asked[..4], ["e3", "b3", "c4", "f3"]);
    assert!(asked[4..].contains(&"a3") && asked[4..].contains(&"d3"));
}

#[test]
fn with_nothing_missed_there_is_always_another_round() {
    let sandbox = Sandbox::with(
        "mine.yaml",
        format!("version: 1\nid: x\ntitle: X\nparts:\n{}", question("a", "it is so", "3, 4, 5")),
    );
    sandbox.feed("learn mine.yaml", "3\n\n");
    for number in [4, 5] {
        sandbox.feed("practice mine.yaml", format!("{number}\n\n")).says("Right.").says("Nothing is waiting");
    }
    for _ in 0..3 {
        assert_eq!(asked(&sandbox.feed("practice mine.yaml", "skip\n").ends(0)).len(), 1);
    }
}

#[test]
fn missed_exercises_that_cannot_change_leave_room_for_fresh_ones() {
    let sandbox = Sandbox::with("own/1.yaml", easy_lesson("old", &["a", "b", "c", "d", "e", "f", "g", "h"]));
    sandbox.feed("learn own", "skip\n".repeat(8));
    sandbox.write("own/2.yaml", easy_lesson("new", &["x1", "x2", "x3", "x4", "x5", "x6"]) + "topic: old\n");
    let round = sandbox.feed("practice own", "skip\n".repeat(8)).says("Practice 8 of 8");
    assert_eq!(round.out.matches("Part x").count(), 5);
}

#[test]
fn a_topic_is_a_lesson_an_idea_or_a_word() {
    for (topic, expected) in [
        ("loops", ["a3", "b3", "e3", "f3"].as_slice()),
        ("2", &["c3", "d3"]),
        ("Waiting", &["c3", "d3"]),
        ("'ask d'", &["d3"]),
        ("shared-variables", &["c3", "d3", "f3"]),
    ] {
        let round = course().feed(&format!("practice own --topic {topic}"), "skip\n".repeat(8)).ends(0);
        let mut asked = asked(&round);
        asked.sort();
        assert_eq!(asked, expected, "{topic}");
    }
    course().run("practice own --topic farmes").refuses("did you mean `frames`?");
    course().run("practice own --topic ''").refuses("there is no topic");
    course().run("practice own --topic print-returns").refuses("no such question");
}

#[test]
fn going_back_to_a_shown_answer_masters_nothing() {
    let sandbox = Sandbox::with("mine.yaml", easy_lesson("mine", &["a"]));
    sandbox.feed("practice mine.yaml", "hint\n3\nback\n3\n\n").says("Still to practise: 1.");
    assert_eq!(own_report(&sandbox, "mine.yaml")["answers"]["only_shown"], 1);
}

#[test]
fn an_answer_is_shown_by_the_last_hint_by_a_run_or_move_by_move() {
    for (part, typed, found) in [
        ("counting-moves", "hint\n4\n15\n", 1),
        ("counting-moves", "hint\nhint\n15\n", 0),
        ("counting-moves", "trace\n\n\n\n15\n", 0),
        ("puzzle-two-by-hand", "hint\na c\na b\nc b\n", 1),
        ("puzzle-two-by-hand", "hint\nhint\nhint\na c\nhint\na b\nhint\nc b\n", 0),
    ] {
        let sandbox = Sandbox::with("mine.yaml", lesson_of(&[part]));
        sandbox.feed("learn mine.yaml", typed).ends(0);
        let answers = &own_report(&sandbox, "mine.yaml")["answers"];
        assert!(answers["found"] == found && answers["only_shown"] == 1 - found, "{typed:?}: {answers}");
    }
}

#[test]
fn trace_runs_a_function_that_is_not_handed_in_yet() {
    Sandbox::with("mine.yaml", lesson_of(&["on-your-own-reverse"]))
        .feed("learn mine.yaml", "return text + '!'\ntrace\n")
        .says("your code does for");
}

#[test]
fn an_exam_tells_nothing_until_it_is_marked() {
    let sandbox = three_questions();
    let taken = sandbox.feed("practice mine.yaml --exam", "hint\ntrace\nstep\nwhat\n3\n0\nskip\n").ends(0);
    let (during, after) = taken.out.split_once("Your mark: 1 of 3").unwrap();
    assert_eq!(during.matches("An exam has no hints").count(), 3);
    assert!(during.contains("I cannot read that"));
    assert!(
        ["nudge", "Right", "Not quite", "answer is", "telling"].iter().all(|word| !during.contains(word))
    );
    assert!(after.contains("Think again.") && after.matches("The answer is: `3`").count() == 2);
    taken
        .says("Right: question 1")
        .says("Wrong: question 2")
        .says("Skipped: question 3")
        .says("Still to practise: 2.");
    assert_eq!(own_report(&sandbox, "mine.yaml")["weak"][0]["id"], "recursion-is-a-loop");
}

#[test]
fn an_exam_answer_can_be_changed_or_kept_and_handed_in_early() {
    let sandbox = three_questions();
    let taken = sandbox.feed("practice mine.yaml --exam", "0\nback\n3\nback\nskip\nquit\n").ends(0);
    assert!(!taken.has("answer is:") && !read(sandbox.path("progress.yaml")).contains("met:"));
    taken.says("You answered: 0").says("Your mark: 1 of 3").says("Not reached: 2 questions");
    assert!(!three_questions().run("practice mine.yaml --exam").ends(0).has("Your mark"));
}

#[test]
fn a_function_in_an_exam_starts_empty_after_one_that_began_alike() {
    let part = "\n- id: ID\n  kind: write\n  code: 'def f(n):'\n  ask: Give n.\n  tests: [f(1), f(2)]\n  answer: return n";
    let lesson =
        format!("version: 1\nid: x\ntitle: X\nparts:{}{}", part.replace("ID", "a"), part.replace("ID", "b"));
    Sandbox::with("mine.yaml", lesson)
        .feed("practice mine.yaml --exam", "return n\n\nreturn n\n\n")
        .says("Your mark: 2 of 2");
}

#[test]
fn an_exam_leaves_out_puzzles() {
    let sandbox = Sandbox::with("mine.yaml", lesson_of(&["puzzle-two-by-hand"]));
    sandbox.run("practice mine.yaml --exam").ends(0).says("no exercises here that an exam can ask");
}

#[test]
fn a_newcomer_gets_a_round_and_a_paper_that_mixes_topics_and_ends_with_functions() {
    Sandbox::new().run("practice").ends(0).says("Practice 1 of 8");
    let taken = Sandbox::new().feed("practice --exam", "skip\n".repeat(40)).ends(0);
    let (paper, review) = taken.out.split_once("Your mark: 0 of 10").unwrap();
    let (short, long) = paper.split_once("Question 8 of 10").unwrap();
    assert_eq!([short, long].map(|text| text.matches("Type the lines of the function").count()), [0, 3]);
    let headings = review.lines().filter_map(|line| line.strip_prefix("── Question ")?.split_once(": "));
    let titles: std::collections::HashSet<_> =
        headings.map(|(_, title)| title.trim_end_matches('─')).collect();
    assert!(titles.len() >= 8, "{titles:?}");
}

#[test]
fn a_lesson_can_start_at_a_part() {
    let sandbox = course();
    for part in ["2", "D"] {
        assert_eq!(asked(&sandbox.run(&format!("learn own/2.yaml --part {part} --present"))), ["d3"]);
    }
    sandbox.run("learn own/2.yaml --part 3").refuses("from 1 to 2");
    sandbox.run("learn own --part 1").refuses("needs one lesson");
}
