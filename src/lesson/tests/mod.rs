mod replies;
mod wrong_code;

use std::collections::HashSet;

use super::audit::audit;
use super::*;
use crate::check::Mistake;
use crate::run::Run;

fn scene(lesson: &str, part: &str) -> Scene {
    let course = Library::course().unwrap().lessons;
    let lesson = course.iter().find(|known| known.id() == lesson).unwrap();
    Scene::new(lesson, lesson.part_ids().position(|id| id == part).unwrap(), 0).unwrap()
}

fn grade(lesson: &str, part: &str, typed: &str) -> Grade {
    scene(lesson, part).exercise.unwrap().grade(typed)
}

fn words(blocks: &[Block]) -> String {
    let texts = blocks.iter().filter_map(|block| match block {
        Block::Text(text) => Some(text.clone()),
        Block::Feedback(feedback) => Some(crate::words::grading::feedback(feedback)),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_course_has_no_flaw_with_any_of_its_numbers() {
    let course = Library::course().unwrap().lessons;
    assert!(course.iter().flat_map(Lesson::exercises).count() >= 80);
    for lesson in course.iter() {
        assert_eq!(audit(lesson), [], "{}", lesson.id());
    }
}

#[test]
fn every_exercise_has_hints_an_explanation_and_a_reply_of_its_own_for_each_mistake() {
    for lesson in Library::course().unwrap().lessons.iter() {
        for (part, id) in lesson.exercises() {
            for draw in 0..lesson.draws(part).len() {
                let Scene { exercise: Some(exercise), closing, .. } = Scene::new(lesson, part, draw).unwrap()
                else {
                    panic!("{id}")
                };
                assert!(!exercise.hints.is_empty() && !closing.is_empty(), "{id}");
                let replies: HashSet<_> =
                    exercise.mistakes.iter().map(|mistake| words(&mistake.reply[1..])).collect();
                assert!(replies.len() == exercise.mistakes.len() && !replies.contains(""), "{id}");
            }
        }
    }
}

/// The answers are worked out by hand from each idea, for the exercise's first numbers.
#[test]
fn each_mistaken_idea_is_named_and_refuted_by_a_trace() {
    for (lesson, part, typed, idea) in [
        ("counting", "moves", "1", "code after a recursive call never runs"),
        ("predict", "first-disk", "4", "code after the call runs first"),
        ("counting", "moves", "4", "recursion is a loop"),
        ("predict", "disks", "1 2 3", "one smaller call is enough"),
        ("counting", "moves", "3", "only the first call makes more calls"),
        ("predict", "disks", "3 2 2 1 1 1 1", "both calls run together"),
        ("frames", "own-n", "1", "all frames share one `n`"),
        ("predict", "disks", "1", "`return` ends every call"),
        ("counting", "depth", "63", "frames never leave"),
        ("countdown", "count-calls", "4", "the base case is not a call"),
        ("roles", "second-call", "3 a c b", "each peg keeps its role"),
        ("counting", "moves", "7", "the base case makes no move"),
        ("repair", "skipped-base", "1", "a function with a base case always stops"),
        ("frames", "lost-result", "1", "a result comes back without `return`"),
        ("counting", "growth", "19", "each disk adds the same number of moves"),
        ("counting", "moves", "8", "each disk just doubles the moves"),
        ("roles", "first-move", "a c", "the first move always goes to the goal"),
    ] {
        let Grade::Wrong(Some(_), reply) = grade(lesson, part, typed) else { panic!("{part}: {typed}") };
        assert!(words(&reply).contains(idea), "{}", words(&reply));
        assert!(reply.iter().any(|block| matches!(block, Block::Trace(..))), "{idea}");
    }
}

/// None of these is the lesson's own answer, and each was checked by hand.
#[test]
fn any_right_answer_passes() {
    for (lesson, part, typed) in [
        ("counting", "growth", "2^6-1"),
        ("roles", "first-call", "MOVE(3,'a','b','c')"),
        (
            "build",
            "write",
            "  if n > 0:\n    move(n-1, source, spare, target)\n    move_disk(n, source, target)\n    move(n-1, spare, target, source)",
        ),
        ("build", "clear", "SOURCE SPARE TARGET"),
        ("repair", "catch-it", "line 2: if n < 1:"),
        ("countdown", "fill", "1 - 1, -2 + n"),
        ("on-your-own", "reverse", "def reverse(s):\n\treturn s[-1] + reverse(s[:-1]) if s else s"),
        (
            "on-your-own",
            "stairs",
            "if n < 2:\n  return 1\nprint('looking at', n)\nreturn ways(n - 2) + ways(n - 1)",
        ),
        ("on-your-own", "binary", "if n == 0:\n  return\nbinary(n // 2)\nprint(n - n // 2 * 2)"),
        ("on-your-own", "digits", "n, n - n // 10 * 10, n // 10"),
        ("without-recursion", "far-away", "disk 7"),
    ] {
        assert!(matches!(grade(lesson, part, typed), Grade::Right(_)), "{part}: {typed}");
    }
}

#[test]
fn what_cannot_be_read_is_not_wrong() {
    for (lesson, part, typed) in [
        ("counting", "moves", "lots"),
        ("roles", "first-call", "move(3)"),
        ("build", "order", "1 2 3"),
        ("build", "clear", "source, spare"),
        ("build", "clear", "A, B, C"),
        ("build", "write", "for disk in n:\n  pass"),
        ("repair", "catch-it", "the second line"),
        ("puzzle", "rules", "4"),
    ] {
        assert!(matches!(grade(lesson, part, typed), Grade::Unreadable(_)), "{part}: {typed}");
    }
}

#[test]
fn wrong_code_is_traced_up_to_the_first_call_that_breaks_its_promise() {
    for (lesson, part, typed, blame, returns) in [
        (
            "frames",
            "power",
            "1, 2 * power_of_two(n - 1)",
            "`power_of_two(1)` does not do its job. It should return `2`, but it returns `4`",
            2,
        ),
        (
            "build",
            "rebuild",
            "n, n - 1, spare, source, target",
            "`move(2, A, C, B)` does not do its job. It should leave disk 1 on C, not on A",
            3,
        ),
        // The student's base case lies below the lesson's, and is not to blame.
        (
            "on-your-own",
            "binary",
            "if n == 0:\n  return\nprint(n % 2)\nbinary(n // 2)",
            "`binary(2)` does not do its job",
            3,
        ),
    ] {
        let Grade::Wrong(_, reply) = grade(lesson, part, typed) else { panic!("{typed}") };
        assert!(words(&reply).contains(blame), "{}", words(&reply));
        let Some(Block::Trace(run, excerpt)) = reply.iter().find(|block| matches!(block, Block::Trace(..)))
        else {
            panic!()
        };
        let mut run = run.clone();
        run.seek(excerpt.to);
        assert_eq!(run.moment().counts()[crate::run::Counter::Returns], returns);
    }
}

#[test]
fn every_mistake_in_a_solver_has_a_lesson() {
    let course = Library::course().unwrap().lessons;
    let untaught: Vec<_> = Mistake::ALL
        .into_iter()
        .filter(|&mistake| !course.iter().any(|lesson| lesson.explains(mistake)))
        .collect();
    assert_eq!(untaught, [Mistake::FixedDiskCount, Mistake::Crashes]);
}
