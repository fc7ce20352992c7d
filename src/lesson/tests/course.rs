//! The course that comes with the tutor is sound, and teaches what it should.

use std::collections::HashSet;

use super::grade_in_course;
use crate::check::Mistake;
use crate::lesson::{Block, Feedback, Grade, Idea, Lesson, Level, Library, Scene, Task};

/// The author's own words in a reply.
fn words(blocks: &[Block]) -> String {
    let texts = blocks.iter().filter_map(|block| match block {
        Block::Text(text) => Some(text.clone()),
        Block::Feedback(Feedback::Wrong { idea }) => idea.clone(),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn there_are_fifty_functions_to_write_and_the_bank_has_every_topic_and_level() {
    let all = Library::course().unwrap().with_bank().unwrap();
    let written = |lesson: &Lesson| (0..lesson.part_count()).filter(|&part| lesson.is_written(part)).count();
    assert!(all.lessons.iter().map(written).sum::<usize>() >= 50);

    let (course, bank) = all.lessons.split_at(all.taught().len());
    let part_two = course.iter().rposition(|lesson| lesson.section().is_some()).unwrap();
    assert!(course[part_two..].iter().map(Lesson::id).eq(bank.iter().map(Lesson::topic)));
    assert!(bank.iter().all(|lesson| written(lesson) >= 3));
    let levels: Vec<Level> =
        bank.iter().flat_map(|lesson| lesson.exercises().map(|(part, _)| lesson.level(part))).collect();
    assert!(Level::ALL.iter().all(|wanted| levels.iter().filter(|level| *level == wanted).count() >= 10));
}

#[test]
fn no_line_of_an_answer_in_code_wraps_in_80_columns() {
    const ROOM_BESIDE_THE_LINE_NUMBERS: usize = 73;
    for lesson in Library::course().unwrap().with_bank().unwrap().lessons.iter() {
        for (part, id) in lesson.exercises() {
            let exercise = Scene::new(lesson, part, 0).unwrap().exercise.unwrap();
            let Task::Code(task) = &exercise.task else { continue };
            assert!(task.model.lines().all(|line| line.len() <= ROOM_BESIDE_THE_LINE_NUMBERS), "{id}");
        }
    }
}

#[test]
fn every_idea_is_taught_in_a_part_and_asked_about_and_no_other_is_used() {
    let all = Library::course().unwrap().with_bank().unwrap();
    for idea in Idea::all() {
        let lesson = &all.lessons[all.find(&idea.lesson).unwrap()];
        assert!(lesson.part_ids().any(|id| Some(id) == idea.part.as_deref()), "{}", idea.id);
        assert!(all.asks_about(idea), "{}", idea.id);
    }
    for part in all.lessons.iter().flat_map(|lesson| (0..lesson.part_count()).map(|part| lesson.part(part))) {
        let of_options = part.options.iter().flatten().filter_map(|option| option.idea.as_deref());
        let of_mistakes = part.mistakes.iter().flatten().filter_map(|mistake| mistake.idea.as_deref());
        for idea in of_options.chain(of_mistakes) {
            assert!(Idea::find(idea).is_some(), "{idea}");
        }
    }
}

#[test]
fn every_exercise_has_hints_an_explanation_and_a_reply_of_its_own_for_each_mistake() {
    for lesson in Library::course().unwrap().with_bank().unwrap().lessons.iter() {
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
        ("counting", "moves", "1", "code after a call never runs"),
        ("predict", "first-disk", "4", "code after the call runs first"),
        ("counting", "moves", "4", "recursion is a loop"),
        ("predict", "disks", "1 2 3", "one smaller call is enough"),
        ("counting", "moves", "3", "only the first call makes more calls"),
        ("predict", "disks", "3 2 2 1 1 1 1", "both calls run together"),
        ("frames", "own-n", "1", "all frames share their variables"),
        ("predict", "disks", "1", "`return` ends every call"),
        ("counting", "depth", "63", "frames never leave"),
        ("countdown", "count-calls", "4", "the base case is not a call"),
        ("roles", "second-call", "3 a c b", "each peg keeps its role"),
        ("counting", "moves", "7", "the base case has no work"),
        ("repair", "skipped-base", "1", "a function with a base case always stops"),
        ("frames", "lost-result", "1", "a result comes back without `return`"),
        ("counting", "growth", "19", "each disk adds the same number of moves"),
        ("counting", "moves", "8", "each disk just doubles the moves"),
        ("roles", "first-move", "a c", "the first move always goes to the goal"),
        ("return-or-print", "shown", "1", "`print` gives a result"),
        ("return-or-print", "dropped", "10", "kept without being stored"),
        ("first-and-rest", "slice", "[3, 5]", "a slice changes the list"),
        ("memo", "same-answer", "4", "a memo changes the answer"),
        ("choices", "shared", "[7]", "its own copy of a list"),
        ("choices", "default", "[2, 1]", "a default list is new"),
        ("backtracking", "first-door", "1", "try every choice after `return`"),
        ("backtracking", "path", "hall shed out", "undone when its call returns"),
        ("cost", "twice", "10", "two calls cost twice as much"),
    ] {
        let Grade::Wrong(Some(_), reply) = grade_in_course(lesson, part, typed) else {
            panic!("{part}: {typed}")
        };
        assert!(words(&reply).contains(idea), "{}", words(&reply));
        assert!(reply.iter().any(|block| matches!(block, Block::Trace(..))), "{idea}");
    }
}

#[test]
fn a_ruler_with_its_own_number_last_is_told_where_the_number_goes() {
    let Grade::Wrong(Some(_), reply) = grade_in_course("before-and-after", "twice", "1 2 1 1 2 1 3") else {
        panic!("the answer is not foreseen")
    };
    assert!(words(&reply).contains("3 is printed between them"));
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
