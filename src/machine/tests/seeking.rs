//! To jump to a moment is to walk there.

use std::rc::Rc;

use super::{PROGRAMS, classic_with, lesson, whole};
use crate::machine::describe::Described;
use crate::machine::state::{Happened, State};
use crate::machine::{MAX_FRAMES, Machine};
use crate::program::solvers;
use crate::run::{Counter, Event, Fault, Mark, Moment, Run};

/// Of a longer run, only about so many moments are compared.
const MOMENTS: u128 = 120;

fn describe(moment: &dyn Moment) -> String {
    let frames: Vec<_> = (0..=moment.actor_depth()).map(|depth| moment.frame(depth)).collect();
    format!("{:?} {:?} {:?} {frames:?}", moment.event(), moment.position(), moment.counts())
}

/// The walker goes one operation at a time, so it takes no shortcut, summary or checkpoint.
fn assert_jumps_are_walks(mut seeker: Machine, name: &str) {
    let (shared, total) = (seeker.now.shared.clone(), seeker.end().counts().events());
    let mut walker = Described { state: Rc::new(State::start(seeker.setup())), shared };
    let (mut seen, mut deepest) = (Vec::new(), 0);
    while walker.state.counts.events() < total {
        let before = walker.state.counts;
        Rc::make_mut(&mut walker.state).advance(seeker.setup(), 1);
        deepest = deepest.max(walker.depth());
        let counts = walker.state.counts;
        if walker.state.happened != Happened::Nothing
            && (total - counts.events()).is_multiple_of(total / MOMENTS + 1)
        {
            let counters =
                [Counter::Events, Counter::Moves, Counter::Calls, Counter::Returns, Counter::Prints];
            let risen = counters.into_iter().filter(|&counter| counts[counter] > before[counter]);
            let marks: Vec<_> = risen.map(|counter| Mark { counter, number: counts[counter] }).collect();
            seen.push((marks, describe(&walker)));
        }
    }
    assert_eq!(describe(seeker.end()), describe(&walker), "{name}");
    assert_eq!(seeker.deepest(), deepest, "{name}");
    for (marks, walked) in seen.iter().rev().chain(&seen) {
        for &mark in marks {
            seeker.seek(mark);
            assert_eq!(describe(seeker.moment()), *walked, "{name}");
        }
    }
}

#[test]
fn in_solvers_right_and_wrong() {
    let wrong = [
        classic_with("move(n - 1, source, spare, target)", "move(n - 1, source, target, spare)"),
        classic_with("move(n - 1, spare, target, source)", "move(n - 1, spare, source, target)"),
        classic_with("move(n - 1, spare, target, source)", "pass"),
        classic_with("move_disk(n, source, target)", "pass"),
        classic_with("move(N, START, GOAL, SPARE)", "move(N, START, SPARE, GOAL)"),
        classic_with("move(N, START, GOAL, SPARE)", "move(N, START, GOAL, SPARE)\nmove(N, START, GOAL, SPARE)"),
        "def f(n):\n    if n < 2:\n        return n\n    a = f(n - 1)\n    return a + f(n - 2)\nprint(f(N + 2) // 0)".into(),
        "print(N)".into(),
    ];
    for source in solvers::ALL.iter().map(|solver| solver.source).chain(wrong.iter().map(String::as_str)) {
        assert_jumps_are_walks(lesson(source, 4), source);
    }
}

#[test]
fn in_programs_of_every_kind() {
    assert!(PROGRAMS.files().count() > 10);
    for file in PROGRAMS.files() {
        let run = whole(file.contents_utf8().unwrap());
        if run.deepest() < 100 {
            assert_jumps_are_walks(run, &file.path().display().to_string());
        }
    }
}

const LONG: &str = "
class Node:
    def __init__(self, value):
        self.value = value
def pure(n):
    if n < 2:
        return str([n, (n,)]) * 0 + 'x'
    return pure(n - 1)[:9] + pure(n - 2)[:9]
def fill(items, n):
    if n == 0:
        return sum(len(pure(v % 5)) for v in items)
    for i in range(3):
        items.append(n * i)
        total = fill(items, n - 1)
        nodes[i] = Node(items.pop())
    return total
nodes = {}
for round in range(4):
    print(fill([], 5), pure(9), [i for i in range(4000) if i < 2])
";

#[test]
fn in_a_run_with_many_checkpoints_and_collections() {
    let run = whole(LONG);
    assert!(run.now.shared.survey.checkpoints.all.len() > 2);
    assert_jumps_are_walks(run, "long");
}

#[test]
fn to_finish_a_call_is_to_step_to_its_return() {
    let mut run = whole(LONG);
    for call in [1, 2, 3, 900, 5000] {
        run.seek(Mark { counter: Counter::Calls, number: call });
        let (mut stepper, depth) = (run.clone(), run.moment().depth());
        while stepper.moment().depth() >= depth && stepper.step() {}
        run.finish_call();
        assert!(matches!(run.moment().event(), Event::Return(_)));
        assert_eq!(describe(run.moment()), describe(stepper.moment()));
    }
}

#[test]
fn a_pure_call_is_run_once_and_any_other_each_time() {
    let fibonacci = "def f(n):\n    CHANGE\n    return n if n < 2 else f(n - 1) + f(n - 2)\n";
    let pure = whole(&(fibonacci.replace("CHANGE", "pass") + "print(f(90))"));
    // Twice the 91st Fibonacci number, less one.
    assert_eq!(pure.end().counts().calls(), 2 * 4_660_046_610_375_530_309 - 1);
    for (start, change, shown) in [
        ("calls = 0", "global calls; calls += 1", "calls"),
        ("seen = []", "seen.append(n)", "len(seen)"),
        ("count = [0]", "count[0] += 1", "count[0]"),
        ("f.calls = 0", "f.calls += 1", "f.calls"),
        ("def g(seen=[]): seen.append(1); return len(seen)", "g()", "g() - 1"),
    ] {
        let source = format!("{}{start}\nf(10)\nprint({shown})", fibonacci.replace("CHANGE", change));
        assert!(
            matches!(whole(&source).end().event(), Event::Print(printed) if printed.text == "177"),
            "{source}"
        );
    }
    let draws = whole("import random\ndef f():\n    return random.random()\nprint(f() == f())");
    assert!(matches!(draws.end().event(), Event::Print(printed) if printed.text == "False"));
    let changing = whole("def f(n):\n    return n + k\nk = 1\nf(1)\nk = 2\nf(1)");
    assert_eq!(changing.end().event(), Event::Return(crate::run::Value::Int(3)));
}

#[test]
fn a_known_call_is_not_skipped_past_the_frame_limit() {
    let run = lesson("def down(n):\n    if n > 0:\n        down(n - 1)\ndown(900)\ndown(1100)", 1);
    assert_eq!(run.end().fault(), Some(Fault::Runaway));
    assert_eq!((run.end().depth(), run.end().counts().calls()), (MAX_FRAMES, 901 + 1000));
}
