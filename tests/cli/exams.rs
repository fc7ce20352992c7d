//! Exams, their keys, and quizzes.

use regex::Regex;

use crate::lessons::easy_lesson;
use crate::sandbox::{Sandbox, hanoi};

const EXAM: &str = "\
version: 1
id: exam
title: Midterm
parts:
  - id: rules
    text: No books.
  - id: moves
    numbers: {N: [4, 5]}
    kind: number
    points: 2.5
    show: pegs
    ask: How many moves for {N} disks?
    answer: moves()
    mistakes:
      - {answer: N, idea: recursion-is-a-loop, reply: Is 1 < 2 & 3?}
    explain: Twice {moves(N - 1)}, and one.
  - id: watch
    numbers: {N: 5}
    show: trace depth 1
  - id: stars
    kind: value
    ask: What is `'*' * 2`?
    answer: \"'*' * 2\"
";

fn found(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn questions(sheet: &str) -> usize {
    sheet.matches("\n## Question ").count()
}

#[test]
fn a_teachers_exam_has_every_question_and_nothing_else() {
    let ids: Vec<String> = (1..=12).map(|number| format!("q{number}")).collect();
    let sandbox =
        Sandbox::with("x.yaml", easy_lesson("x", &ids.iter().map(String::as_str).collect::<Vec<_>>()));
    let sheet = sandbox.run("worksheet x.yaml").says("12 questions, 12 points in all").ok();
    assert_eq!(found(r"Part (\w+)\?", &sheet), ids);
    assert_eq!(questions(&sheet), 12);
    assert_eq!(questions(&sandbox.run("worksheet x.yaml --questions 5").ok()), 5);
    sandbox.run("worksheet x.yaml --questions 13").refuses("only 12");
    sandbox.run("worksheet x.yaml --questions 0").refuses("from 1 up");
    sandbox.run("worksheet x.yaml --format moodle --key").refuses("has its answers inside");
    sandbox.write("y.yaml", "version: 1\nid: y\ntitle: Y\nparts: [{id: a, text: Hello}]");
    sandbox.run("worksheet y.yaml").refuses("no exercise");
}

#[test]
fn what_comes_before_a_question_is_printed_unless_it_shows_an_answer() {
    let sheet = Sandbox::with("x.yaml", EXAM).run("worksheet x.yaml").says("No books.").ok();
    assert!(!sheet.contains("Folded") && !sheet.contains("Twice"), "{sheet}");
}

#[test]
fn the_key_has_what_the_student_writes_and_no_trace_of_hidden_code() {
    let parts =
        "  - {id: a, kind: write, ask: Use recursion., code: 'def f(n):', answer: return n and f(n - 1), \
        tests: ['f(2)']}
  - id: b
    kind: fill
    ask: Double it.
    code: |
      def g(n):
          return ___
    answer: n * 2
    tests: ['g(3)']
  - id: c
    kind: number
    ask: What is 2 cubed?
    solver: |
      def hidden(n):
          return 1 if n == 0 else 2 * hidden(n - 1)
    call: hidden(3)
    answer: result()
";
    let sandbox = Sandbox::with("x.yaml", format!("version: 1\nid: x\ntitle: X\nparts:\n{parts}"));
    let sheet =
        sandbox.run("worksheet x.yaml --answers").says("`` n * 2 `` That makes:").says("`` 8 ``").ok();
    assert!(sheet.matches("Use recursion").count() == 1 && !sheet.contains("hidden"), "{sheet}");
}

#[test]
fn versions_ask_the_same_with_other_numbers_and_each_has_its_key() {
    let sandbox = Sandbox::with("x.yaml", EXAM);
    let mut answers = Vec::new();
    for version in ["A", "b"] {
        let flags = format!("worksheet x.yaml --title Final --version {version}");
        let sheet = sandbox.run(&flags).says(&format!("# Final, version {}", version.to_uppercase())).ok();
        let disks: u32 = found(r"for (\d) disks", &sheet)[0].parse().unwrap();
        let key = sandbox
            .run(&format!("{flags} --key"))
            .says(&format!("Answer 1 (2.5 points) The answer is: `` {} ``", (1 << disks) - 1))
            .says(&format!("Twice {}, and one.", (1 << (disks - 1)) - 1))
            .says(&format!("`` {disks} ``. The student may think that recursion is a loop."))
            .ok();
        assert!(!key.contains("Name:") && questions(&key) == 0);
        answers.push(disks);
    }
    assert_ne!(answers[0], answers[1]);
    sandbox.run("worksheet x.yaml --version B").says("Question 2 has no numbers to change");

    let [a, c] = ["A", "C"].map(|version| {
        hanoi(&format!("worksheet countdown counting --questions 4 --version {version} --format moodle")).ok()
    });
    let names = r"<name><text>(.*?)<";
    assert!(a != c && found(names, &a).len() == 4 && found(names, &a) == found(names, &c));
}

#[test]
fn no_sheet_asks_for_a_solver_and_also_shows_one() {
    let (mut asking, mut showing) = (0, 0);
    for seed in 1..=12 {
        let sheet =
            hanoi(&format!("worksheet build repair roles counting --questions 2 --seed {seed} --answers"))
                .ok();
        let (paper, key) = sheet.split_once("\n---\n").unwrap();
        let solvers = paper.matches("def move(").count();
        if key.contains("def move(") {
            assert_eq!(solvers, 1, "{paper}");
            asking += 1;
        } else {
            showing += solvers;
        }
        assert!(!paper.contains("Type ") && !paper.contains("`add "), "{paper}");
    }
    assert!(asking > 0 && showing > 0);
}

#[test]
fn what_is_left_out_or_given_away_is_said() {
    hanoi("worksheet roles --questions all").ends(0).says("each needs the parts before it: roles.deeper");
    let built = hanoi("worksheet build --questions all").ends(0).says("or be answered by one: build.");
    assert_eq!(questions(&built.out), 1);

    let told =
        EXAM.replace("  - id: stars\n", "  - id: stars\n    numbers: {N: 5}\n    show: trace depth 1\n");
    let ran = Sandbox::with("x.yaml", told).run("worksheet x.yaml").ends(0);
    assert_eq!(questions(&ran.says("Question 2 may give away the answer to question 1.").out), 2);
}

#[test]
fn pegs_are_pictures_on_a_page() {
    let page = Sandbox::with("x.yaml", EXAM).run("worksheet x.yaml --format html").ok();
    assert!(page.contains("<svg class=\"pegs\"") && !page.contains("==3=="));
}

/// The text of each answer in a quiz, with its share of the points.
fn marks(quiz: &str) -> Vec<String> {
    let answers = found(r#"(?s)<answer fraction="(\d+"[^>]*><text>.*?)</text>"#, quiz);
    answers.iter().map(|answer| Regex::new(r#""[^>]*><text>"#).unwrap().replace(answer, " ").into()).collect()
}

#[test]
fn a_quiz_marks_itself_with_the_lessons_replies() {
    let sandbox = Sandbox::with("x.yaml", EXAM.replace("[4, 5]", "4"));
    let quiz = sandbox.run("worksheet x.yaml --format moodle --title a/b").ok();
    assert_eq!(found(r#"<question type="(\w+)""#, &quiz), ["category", "numerical", "shortanswer"]);
    assert_eq!(
        marks(&quiz),
        ["100 15", "0 4", "0 *", r"100 &quot;\*\*&quot;", r"100 '\*\*'", r"100 \*\*", "0 *"]
    );
    for text in
        ["$course$/top/a//b", "<defaultgrade>2.5<", "Is 1 &amp;lt; 2 &amp;amp; 3?", "recursion is a loop"]
    {
        assert!(quiz.contains(text), "{text}");
    }
}

#[test]
fn each_choice_in_a_quiz_has_one_right_answer_and_code_is_chosen_from_four() {
    let quiz = hanoi("worksheet puzzle on-your-own --questions all --format moodle")
        .says("could not mark the answer: puzzle.two-by-hand");
    let choices: Vec<&str> =
        quiz.out.split("<question ").filter(|one| one.starts_with("type=\"multichoice")).collect();
    assert!(choices.len() >= 5);
    for choice in choices {
        let marks = marks(choice);
        assert_eq!(marks.iter().filter(|mark| mark.starts_with("100 ")).count(), 1, "{choice}");
        assert!(!choice.contains("Choose the code") || marks.len() == 4, "{choice}");
    }
}
