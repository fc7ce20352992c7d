//! How answers are graded, and what each is told.

use super::grade;
use crate::judging::{Remark, Trap};
use crate::lesson::feedback::{Shortfall, StrayDisk};
use crate::lesson::{Block, Feedback, Grade};
use crate::run::Run;

const PRINTING_SOLVER: &str = "if n > 0:\n  move(n-1, source, spare, target)\n  print(f'Disk {n}: {source} to {target}')\n  move(n-1, spare, target, source)";

fn feedback_in(reply: &[Block]) -> Vec<Feedback> {
    reply
        .iter()
        .filter_map(|block| if let Block::Feedback(note) = block { Some(note.clone()) } else { None })
        .collect()
}

#[test]
fn a_right_answer_in_another_spelling_is_right() {
    for (part, typed) in [
        ("roles-first-call", "move(4-1, a, b, c)"),
        ("roles-deeper", "move(3 - 1, b, a, c)"),
        ("calls-order", "cup, boil, pour, then drink"),
        ("calls-stack", "breakfast and then tea"),
        ("predict-stack", "move 4, move 3, move 2, move 1"),
        ("predict-what-next", "disk 2 from A to C"),
        ("predict-what-next", "move disk 2 to C"),
        ("puzzle-moment-of-the-largest", "the spare"),
        ("puzzle-moment-of-the-largest", "they are on B"),
        ("puzzle-rules", "the third one"),
        ("countdown-no-base-case", "b"),
        ("countdown-no-base-case", "stack overflow"),
        ("repair-skipped-base", "RecursionError"),
        ("frames-rest", "it is 6"),
        ("repair-catch-it", "if n <= 0:"),
        ("repair-off-by-one", "add 3 move_disk(1, source, target)"),
        ("repair-off-by-one", "after line 2: move_disk(n, source, target)"),
        ("repair-off-by-one", "move_disk(1, source, target)"),
        ("repair-catch-it", "add 2 if n < 0: return"),
        ("build-clear", "move(n-1, source, spare, target)"),
        ("counting-formula", "return 1, return 2 * count(n - 1) + 1"),
        (
            "build-write",
            "\nif n == 0:\n  return\n\nmove(n-1, source, spare, target)\n \nmove_disk(n, source, target)\n\nmove(n-1, spare, target, source)\n",
        ),
        (
            "on-your-own-reverse",
            "def reverse(text):\n  return onto(text, '')\n\ndef onto(text, done):\n  return onto(text[1:], text[0] + done) if text else done",
        ),
    ] {
        assert!(matches!(grade(part, typed), Grade::Right(_)), "{part}: {typed}");
    }
}

#[test]
fn a_nearly_right_answer_is_told_what_is_right() {
    let added = Feedback::RightIfAdded { line: 3, code: "move_disk(1, source, target)".into() };
    let backwards = PRINTING_SOLVER.replace("{source} to {target}", "{target} to {source}");
    for (part, typed, expected) in [
        ("on-your-own-reverse", "return text[::-1]", Feedback::RightWithoutRecursion),
        (
            "on-your-own-reverse",
            "if False:\n  return reverse(text)\nreturn text[::-1]",
            Feedback::RightWithoutRecursion,
        ),
        (
            "on-your-own-reverse",
            "def reverse(text):\n  return a(text)\ndef a(text):\n  return b(text)\ndef b(text):\n  return text[::-1]",
            Feedback::RightWithoutRecursion,
        ),
        ("counting-formula", "1, 2**n-1", Feedback::RightWithoutRecursion),
        ("frames-repair-total", "4 return n*(n+1)//2", Feedback::RightWithoutRecursion),
        ("roles-first-call", "move(n-1, source, spare, target)", Feedback::RightLineWithoutValues),
        ("roles-deeper", "n-1, source, spare, target", Feedback::RightLineWithoutValues),
        ("roles-first-call", "hanoi(3, A, B, C)", Feedback::RightArgumentsUnknownFunction),
        ("calls-stack", "tea breakfast", Feedback::RightFramesNewestFirst),
        ("predict-stack", "1 2 3 4", Feedback::RightFramesNewestFirst),
        ("counting-growth", "2^n-1", Feedback::RightFormula),
        ("three-steps-finish", "disk 9 from B to C", Feedback::RightPegsUncheckedDisk),
        ("roles-after-return", "the target", Feedback::RoleForPeg),
        ("repair-off-by-one", "3 move_disk(1, source, target)", added),
        ("build-write", PRINTING_SOLVER, Feedback::PrintsItsMoves { are_right: true }),
        ("build-write", &backwards, Feedback::PrintsItsMoves { are_right: false }),
    ] {
        assert!(matches!(grade(part, typed), Grade::Nearly(note) if note == expected), "{part}: {typed}");
    }
}

#[test]
fn a_wrong_piece_makes_the_answer_wrong() {
    for (part, typed) in [
        ("predict-what-next", "disk 1 from A to C"),
        ("predict-what-next", "disk 1 to C"),
        ("predict-what-next", "disk 2 from B to C"),
        ("roles-first-call", "move(n-1, source, target, spare)"),
        ("roles-first-call", "move(4-2, a, b, c)"),
        ("calls-order", "cup, boil, pour, then stir, drink"),
        ("counting-growth", "2^n"),
        ("puzzle-moment-of-the-largest", "the goal"),
        ("repair-catch-it", "if n == 1:"),
    ] {
        assert!(matches!(grade(part, typed), Grade::Wrong(..)), "{part}: {typed}");
    }
}

#[test]
fn a_slip_that_the_trace_hides_is_named() {
    let bare =
        Remark::Trap(Trap::BareValueAfterOr { left: "n".into(), first: "1".into(), second: "2".into() });
    let typed = "if n == 1 or 2:\n  return n\nreturn ways(n-1) + ways(n-2)";
    let Grade::Wrong(_, reply) = grade("on-your-own-stairs", typed) else { panic!("{typed}") };
    assert!(reply.iter().any(|block| matches!(block, Block::Remark(remark) if *remark == bare)));
}

#[test]
fn wrong_code_has_its_mistake_named_though_no_lesson_lists_it() {
    let solver = "if n == 0:\n  return\nmove(n-1, source, spare, target)\nmove_disk(n, source, target)";
    for (part, typed, expected) in [
        ("on-your-own-stairs", "if n <= 2:\n  return n\nprint(ways(n-1) + ways(n-2))", "print-for-return"),
        (
            "on-your-own-stairs",
            "if n <= 2:\n  print(n)\nelse:\n  print(ways(n-1) + ways(n-2))",
            "print-for-return",
        ),
        ("on-your-own-stairs", "if n <= 2:\n  return n\nreturn ways(n-1) * ways(n-2)", "wrong-combination"),
        ("on-your-own-reverse", "return reverse(text[1:]) + text[0]", "missing-base-case"),
        ("on-your-own-binary", "return binary(n // 2) + str(n % 2) if n else ''", "return-for-print"),
        ("build-write", &format!("{solver}\nmove(n-1, source, target, spare)"), "wrong-pegs-in-call"),
        ("build-write", "move(n-1, source, spare, target)", "never-stops"),
    ] {
        assert_eq!(grade(part, typed).diagnosed_mistake(), Some(expected), "{typed}");
    }
}

#[test]
fn a_solver_with_one_slip_is_told_its_line() {
    const RIGHT: &str = "def move(n, source, target, spare):\n  if n == 1:\n    move_disk(1, source, target)\n    \
        return\n  move(n-1, source, spare, target)\n  move_disk(n, source, target)\n  move(n-1, spare, target, source)";
    for (right, wrong, expected) in [
        ("n == 1", "n <= 2", ("base-case-off-by-one", Some(2))),
        ("(1, source, target)", "(1, source, spare)", ("wrong-pegs-in-call", Some(3))),
        ("source, spare, target", "source, target, spare", ("wrong-pegs-in-call", Some(5))),
        ("(n, source, target)", "(n, source, spare)", ("wrong-pegs-in-call", Some(6))),
        ("move_disk(n,", "move_disk(1,", ("wrong-disk-numbers", Some(6))),
        ("spare, target, source", "spare, source, target", ("wrong-pegs-in-call", Some(7))),
        ("move(n-1, source, spare, target)", "pass", ("missing-call", Some(6))),
        // A move that is made by a call is no phase that the diagnosis knows.
        (
            "move_disk(n, source, target)",
            "(lambda: move_disk(n, source, spare))()",
            ("wrong-pegs-in-call", None),
        ),
    ] {
        let typed = RIGHT.replace(right, wrong);
        let Grade::Wrong(_, reply) = grade("build-write", &typed) else { panic!("{typed}") };
        let Some(Feedback::SolverMistake(mistake, line)) = feedback_in(&reply).pop() else {
            panic!("{typed}")
        };
        assert_eq!((mistake.name(), line.map(|line| line.number)), expected, "{typed}");
    }
}

#[test]
fn a_solver_that_stops_after_one_move_is_not_said_to_fix_the_number_of_disks() {
    let grade = grade("build-write", "move_disk(1, source, target)");
    assert!(matches!(grade, Grade::Wrong(..)) && grade.diagnosed_mistake() != Some("fixed-disk-count"));
}

#[test]
fn a_recursive_call_that_does_none_of_the_work_is_no_answer() {
    let typed = "if text:\n  reverse('')\nreturn text[::-1]";
    assert!(matches!(grade("on-your-own-reverse", typed), Grade::Nearly(Feedback::RightWithoutRecursion)));
}

/// None of these is the lesson's own answer, and each was checked by hand.
#[test]
fn any_right_answer_passes() {
    for (part, typed) in [
        ("counting-growth", "2^6-1"),
        ("roles-first-call", "MOVE(3,'a','b','c')"),
        (
            "build-write",
            "  if n > 0:\n    move(n-1, source, spare, target)\n    move_disk(n, source, target)\n    move(n-1, spare, target, source)",
        ),
        ("build-clear", "SOURCE SPARE TARGET"),
        ("repair-catch-it", "line 2: if n < 1:"),
        ("countdown-fill", "1 - 1, -2 + n"),
        ("on-your-own-reverse", "def reverse(s):\n\treturn s[-1] + reverse(s[:-1]) if s else s"),
        (
            "on-your-own-stairs",
            "if n < 2:\n  return 1\nprint('looking at', n)\nreturn ways(n - 2) + ways(n - 1)",
        ),
        ("on-your-own-binary", "if n == 0:\n  return\nbinary(n // 2)\nprint(n - n // 2 * 2)"),
        ("on-your-own-digits", "n, n - n // 10 * 10, n // 10"),
        ("without-recursion-far-away", "disk 7"),
    ] {
        assert!(matches!(grade(part, typed), Grade::Right(_)), "{part}: {typed}");
    }
}

#[test]
fn what_cannot_be_read_is_not_wrong() {
    for (part, typed) in [
        ("counting-moves", "lots"),
        ("roles-first-call", "move(3)"),
        ("build-order", "1 2 3"),
        ("build-clear", "source, spare"),
        ("build-clear", "A, B, C"),
        ("build-write", "with n:\n  pass"),
        ("repair-catch-it", "the second line"),
        ("puzzle-rules", "4"),
    ] {
        assert!(matches!(grade(part, typed), Grade::Unreadable(_)), "{part}: {typed}");
    }
}

#[test]
fn a_wrong_function_is_shown_at_its_deepest_wrong_call() {
    for (part, typed, call) in [
        ("frames-power", "1, 2 * power_of_two(n - 1)", "power_of_two(1)"),
        // The student's base case lies below the lesson's, and is not to blame.
        ("on-your-own-binary", "if n == 0:\n  return\nprint(n % 2)\nbinary(n // 2)", "binary(2)"),
    ] {
        let Grade::Wrong(_, reply) = grade(part, typed) else { panic!("{typed}") };
        let Some(Block::Diagnosis { assessment, .. }) = reply.last() else { panic!("{typed}") };
        assert_eq!(assessment.wrong_call(), Some(call));
    }
}

#[test]
fn a_wrong_solver_is_traced_up_to_the_first_call_that_does_not_do_its_job() {
    let Grade::Wrong(_, reply) = grade("build-rebuild", "n, n - 1, spare, source, target") else { panic!() };
    let shortfall = Shortfall::Leaves(vec![StrayDisk { disk: 1, wanted: "C".into(), found: "A".into() }]);
    assert!(
        feedback_in(&reply)
            .contains(&Feedback::FallsShort { call: Some("move(2, A, C, B)".into()), shortfall })
    );
    let Some(Block::Trace(run, excerpt)) = reply.iter().find(|block| matches!(block, Block::Trace(..)))
    else {
        panic!()
    };
    let mut run = run.clone();
    run.seek(excerpt.to);
    assert_eq!(run.moment().counts()[crate::run::Counter::Returns], 3);
}
