//! The course's tests tell right code from wrong.

use regex::Regex;

use super::grade_in_course;
use crate::lesson::query::{printed, result};
use crate::lesson::{Grade, Library, Scene, Task};
use crate::machine::{Machine, Setup};
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::run::Run;

/// Each word or symbol may be changed into any other of its row.
const ALIKE: [&[&str]; 10] = [
    &["==", "!=", "<", "<=", ">", ">="],
    &["+", "-", "*", "//", "%"],
    &["0", "1", "2", "3", "9", "10", "11", "100", "n", "k"],
    &["source", "target", "spare", "middle", "\"A\"", "\"B\"", "\"C\""],
    &["start", "via", "end"],
    &["START", "GOAL", "SPARE"],
    &["True", "False"],
    &["\"\"", "text"],
    &["if", "if not"],
    &["return", ""],
];

/// One word changed, one line dropped or doubled, or two lines exchanged.
fn small_changes(source: &str) -> Vec<String> {
    let mut changed = Vec::new();
    for word in Regex::new(r#""\w*"|\w+|[=!<>]=|//|\S"#).unwrap().find_iter(source) {
        for other in ALIKE.iter().filter(|row| row.contains(&word.as_str())).copied().flatten() {
            let rest = &source[word.end()..];
            let rest = if other.is_empty() { rest.trim_start_matches(' ') } else { rest };
            changed.push(format!("{}{other}{rest}", &source[..word.start()]));
        }
    }
    let lines: Vec<&str> = source.lines().collect();
    for at in 1..lines.len() {
        changed.push([&lines[..at], &lines[at + 1..]].concat().join("\n"));
        changed.push([&lines[..=at], &lines[at..]].concat().join("\n"));
        let mut exchanged = lines.clone();
        exchanged.swap(at - 1, at);
        changed.push(exchanged.join("\n"));
    }
    changed.sort();
    changed.dedup();
    changed
}

/// Far more calls than a lesson tries, for the function that the code starts with.
fn many_calls(function: &str) -> Vec<String> {
    let numbers = |range: std::ops::RangeInclusive<u32>| range.map(|n| format!("{function}({n})")).collect();
    match function {
        "sandwich" => vec!["sandwich()".into()],
        "by_twos" | "up" | "total" | "count" | "ways" => numbers(1..=25),
        "power_of_two" => numbers(0..=25),
        "disk" | "binary" => numbers(1..=260),
        "digit_sum" => numbers(0..=1200),
        "reverse" | "is_palindrome" => {
            let mut texts = vec![String::new()];
            for shorter in 0..364 {
                texts.extend(['x', 'y', 'z'].map(|letter| format!("{}{letter}", texts[shorter])));
            }
            texts.iter().map(|text| format!("{function}(\"{text}\")")).collect()
        }
        other => panic!("list the calls that `{other}` must answer"),
    }
}

/// What a call returns, and what it prints.
type Behaviour = (String, Vec<String>);

/// `None` if the call fails.
fn behaviour(program: &Program, call: &str) -> Option<Behaviour> {
    let puzzle = Puzzle::standard(3);
    let run = Machine::new(Setup::new(program.with_opening_call(call, &puzzle.names).ok()?, puzzle)).ok()?;
    Some((result(&run)?.quoted(), printed(&run).ok()?))
}

fn solves_towers(program: &Program, model: &Program) -> bool {
    let call = match &*model.functions().next().unwrap().name {
        "hanoi" => "hanoi(START, SPARE, GOAL, N)",
        _ => "move(N, START, GOAL, SPARE)",
    };
    (1..=9).all(|disks| {
        let puzzle = Puzzle::standard(disks);
        let called = if model.has_opening_call() {
            Ok(program.clone())
        } else {
            program.with_opening_call(call, &puzzle.names)
        };
        let run = Machine::new(Setup::new(called.unwrap(), puzzle.clone()));
        run.is_ok_and(|run| run.end().fault().is_none() && puzzle.is_solved(run.end().position()))
    })
}

/// Each of many calls with the model's behaviour. A solver has none: the puzzle judges it.
fn behaviours_of(model: &Program) -> Vec<(String, Behaviour)> {
    let calls =
        if model.is_puzzle { Vec::new() } else { many_calls(&model.functions().next().unwrap().name) };
    calls.into_iter().map(|call| (call.clone(), behaviour(model, &call).unwrap())).collect()
}

fn is_as_good(program: &Program, model: &Program, expected: &[(String, Behaviour)]) -> bool {
    if model.is_puzzle {
        return solves_towers(program, model);
    }
    expected.iter().all(|(call, wanted)| behaviour(program, call).as_ref() == Some(wanted))
}

#[test]
fn no_small_change_that_breaks_an_answer_passes_its_tests() {
    let (mut tried, mut let_through) = (0, Vec::new());
    for lesson in Library::course().unwrap().lessons.iter() {
        for (part, id) in lesson.exercises() {
            let Task::Code(task) = Scene::new(lesson, part, 0).unwrap().exercise.unwrap().task else {
                continue;
            };
            let model = Program::parse(&task.model).unwrap();
            let expected = behaviours_of(&model);
            assert!(!model.is_puzzle || solves_towers(&model, &model), "{id}");
            for source in
                small_changes(&task.model).into_iter().filter(|source| source.trim() != task.model.trim())
            {
                let Ok(program) = Program::parse(&source) else { continue };
                tried += 1;
                if task.specification.is_met_by_source(&source) && !is_as_good(&program, &model, &expected) {
                    let_through.push(source);
                }
            }
        }
    }
    assert!(tried > 2000, "{tried}");
    assert!(let_through.is_empty(), "{}", let_through.join("\n\n"));
}

/// Each is right for small or lucky cases only.
#[test]
fn code_that_only_looks_right_is_wrong() {
    for (lesson, part, typed) in [
        (
            "on-your-own",
            "reverse",
            "if len(text) <= 1:\n  return text\nreturn reverse(text[-1]) + text[1:-1] + text[0]",
        ),
        (
            "on-your-own",
            "reverse",
            "if len(text) <= 1:\n  return text\nreturn text[-1] + text[1:-1] + text[0]",
        ),
        ("on-your-own", "reverse", "if len(text) < 2:\n  return text\nreturn reverse(text[2:]) + text[:2]"),
        ("on-your-own", "reverse", "if len(text) == 1:\n  return text\nreturn reverse(text[1:]) + text[0]"),
        ("on-your-own", "palindrome", "6 return len(text) <= 2 or text[1] == text[-2]"),
        (
            "on-your-own",
            "palindrome",
            "6 return len(text) < 4 or is_palindrome(text[1]) and text[1] == text[-2]",
        ),
        ("on-your-own", "palindrome", "2 if len(text) < 3:"),
        ("on-your-own", "palindrome", "2 if len(text) == 1 or text == 'oo':"),
        ("on-your-own", "palindrome", "2 if len(text) % 2 == 1 or text == '':"),
        ("on-your-own", "digits", "n, n // 10 % 10 + n % 10, n // 100 % 10"),
        ("on-your-own", "stairs", "if n <= 3:\n  return n\nreturn ways(n - 1) + n - 2"),
        (
            "on-your-own",
            "binary",
            "if n > 3:\n  print(1)\n  binary(n // 2 - 2 if n < 8 else n - 8)\nprint(n % 2)",
        ),
        ("without-recursion", "move-k", "k % 3, 1"),
        ("frames", "power", "1, max(1, power_of_two(n - 1) // 2 + (n > 1) * (n - 1) - (n > 2))"),
        ("frames", "repair-total", "4 return 2 * n - 1"),
        ("counting", "formula", "1, count(n - 1) + 2 * (n - 1)"),
        ("repair", "catch-it", "2 if n == 0 or n == 1:"),
        ("repair", "bad-opening", "7 move(2, START, GOAL, SPARE)"),
    ] {
        assert!(matches!(grade_in_course(lesson, part, typed), Grade::Wrong(..)), "{part}: {typed}");
    }
}
