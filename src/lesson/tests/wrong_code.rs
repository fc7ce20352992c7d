//! The course's tests tell right code from wrong.

use super::grade_in_course;
use crate::lesson::grade::changes::changes_of;
use crate::lesson::{Grade, Library, Scene, Task};
use crate::machine::{Machine, Setup};
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::run::Run;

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

#[test]
fn a_small_change_to_a_solver_passes_only_if_it_still_solves_the_puzzle() {
    let mut tried = 0;
    for lesson in Library::course().unwrap().lessons.iter() {
        for (part, id) in lesson.exercises() {
            let exercise = Scene::new(lesson, part, 0).unwrap().exercise.unwrap();
            let Task::Code(task) = &exercise.task else { continue };
            let Some(model) = Program::parse(&task.model).ok().filter(|model| model.is_puzzle) else {
                continue;
            };
            for change in changes_of(&exercise.answer, &task.coding) {
                let source = task.coding.assemble(&change.answer).unwrap();
                let passes = task.specification.is_met_by_source(&source);
                assert!(
                    !passes || solves_towers(&Program::parse(&source).unwrap(), &model),
                    "{id}: {source}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 50, "{tried}");
}

#[test]
fn an_opening_call_with_a_number_of_its_own_is_named() {
    let grade = grade_in_course("repair", "bad-opening", "7 move(2, START, GOAL, SPARE)");
    assert_eq!(grade.diagnosed_mistake(), Some("fixed-disk-count"));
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
