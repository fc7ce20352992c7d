use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::AttemptResult::{Mastered, Missed, Shown, Solved};
use super::*;
use crate::lesson::Library;

fn attempt(exercise: &str, draw: usize, result: AttemptResult, ideas: &[&str]) -> Change {
    let ideas = ideas.iter().map(|&idea| idea.into()).collect();
    Change::Attempted { lesson: "lesson".into(), exercise: exercise.into(), draw, result, ideas }
}

fn after(changes: &[Change]) -> Progress {
    let mut progress = Progress::default();
    for change in changes {
        progress.apply(Origin::BuiltIn, change);
    }
    progress
}

fn records(progress: &Progress) -> Vec<Record> {
    progress.course.all().cloned().collect()
}

fn merged(ours: &Progress, theirs: &Progress) -> Progress {
    let mut both = ours.clone();
    both.merge(theirs);
    both
}

/// For each exercise that met the idea `loop`, whether it is still open there.
fn open_meetings(progress: &Progress) -> Vec<bool> {
    progress.course.all().filter_map(|record| record.ideas.get("loop")).map(|met| met.open() > 0).collect()
}

#[test]
fn an_answer_that_was_shown_is_not_found_until_other_numbers_are_answered() {
    let mut changes = vec![attempt("a", 0, Shown, &[]), attempt("a", 0, Solved, &[])];
    assert!(records(&after(&changes))[0].is_only_shown());
    changes.extend([attempt("a", 1, Missed, &[]), attempt("a", 1, Solved, &[])]);
    let record = &records(&after(&changes))[0];
    assert!(record.found && !record.is_only_shown() && record.practise);
}

#[test]
fn an_idea_is_overcome_only_at_a_first_try_and_can_be_met_again() {
    let mut changes = vec![attempt("a", 0, Missed, &["loop"]), attempt("a", 0, Solved, &["loop"])];
    changes.push(attempt("b", 0, Solved, &["another"]));
    assert_eq!(open_meetings(&after(&changes)), [true]);
    changes.push(attempt("c", 0, Solved, &["loop"]));
    assert_eq!(open_meetings(&after(&changes)), [false]);
    changes.push(attempt("a", 1, Missed, &["loop"]));
    assert_eq!(open_meetings(&after(&changes)), [true]);
    changes.push(attempt("a", 2, Mastered, &["loop"]));
    assert_eq!(open_meetings(&after(&changes)), [false]);
}

#[test]
fn what_one_computer_overcame_does_not_hide_what_the_other_met() {
    let desktop = after(&[attempt("a", 0, Missed, &["loop"]), attempt("a", 1, Mastered, &["loop"])]);
    let laptop = after(&[attempt("b", 0, Missed, &["loop"])]);
    assert_eq!(open_meetings(&merged(&desktop, &laptop)), [false, true]);
}

#[test]
fn a_place_in_a_lesson_outlives_a_merge_with_practice_alone() {
    let studied = after(&[Change::Reached { lesson: "lesson".into(), part: Some("third".into()) }]);
    let practised = after(&[attempt("a", 0, Mastered, &[]), attempt("b", 0, Mastered, &[])]);
    assert_eq!(merged(&studied, &practised), merged(&practised, &studied));
    let text = merged(&studied, &practised).to_yaml().unwrap();
    assert!(text.contains("current: lesson") && text.contains("part: third"));
}

#[test]
fn a_student_who_starts_at_part_two_is_not_sent_back_to_part_one() {
    let course = Library::course().unwrap().lessons;
    let part_two = course.iter().rposition(|lesson| lesson.section().is_some()).unwrap();
    let finish = |index: usize| Change::Reached { lesson: course[index].id().into(), part: None };
    let next = |changes: &[Change]| after(changes).course.lesson_to_resume(&course);

    let mut changes = vec![Change::Reached { lesson: course[0].id().into(), part: Some("welcome".into()) }];
    changes.extend((part_two + 1..course.len()).map(finish));
    assert_eq!(next(&changes), Some(part_two));
    changes.push(finish(part_two));
    assert_eq!(next(&changes), None);
    changes.extend([finish(0), finish(course.len() - 1)]);
    assert_eq!(next(&changes), Some(1));
}

#[test]
fn a_name_stays_text() {
    for name in ["007", "1e3", "null", "no", "=1+1", "Ann #2: *x", "- [a", "李明", "O'Neil \"Jo\"", "~"] {
        let text = Progress::default().to_hand_in(name).unwrap();
        assert_eq!(ProgressFile::parse(&text).unwrap().name.as_deref(), Some(name));
    }
    assert_eq!(ProgressFile::parse("version: 2\nname: 007").unwrap().name.as_deref(), Some("007"));
    assert_eq!(Progress::default().to_hand_in(" \t"), Err(CannotWrite::NoName));
    assert_eq!(Progress::default().to_hand_in("a\u{1b}[2J"), Err(CannotWrite::ControlCharacterInName));
    assert!(Progress::default().to_hand_in(&"é".repeat(MAX_NAME_LENGTH)).is_ok());
    assert_eq!(Progress::default().to_hand_in(&"é".repeat(MAX_NAME_LENGTH + 1)), Err(CannotWrite::LongName));
}

fn any_progress() -> impl Strategy<Value = Progress> {
    let exercise = prop::sample::select(vec!["a", "b", "ideas"]);
    let result = prop::sample::select(vec![Missed, Shown, Solved, Mastered]);
    let ideas = prop::sample::subsequence(vec!["loop", "Loop", "it is: #1"], 0..=2);
    let change = (exercise, 0..3usize, result, ideas)
        .prop_map(|(exercise, draw, result, ideas)| attempt(exercise, draw, result, &ideas));
    prop::collection::vec(change, 0..10).prop_map(|changes| after(&changes))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn merging_in_any_order_or_twice_gives_the_same(a in any_progress(), b in any_progress(), c in any_progress()) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(&both, &merged(&both, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
    }

    #[test]
    fn what_is_written_is_read_back(progress in any_progress()) {
        prop_assert_eq!(Progress::parse(&progress.to_yaml().unwrap()), Ok(progress));
    }
}
