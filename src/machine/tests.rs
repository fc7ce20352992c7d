use super::*;
use crate::program::{Program, solvers};
use crate::puzzle::Puzzle;
use crate::run::{Counter, Fault, Mark};

fn machine(source: &str, disks: u8) -> Result<Machine, TooMuchWork> {
    Machine::new(Setup::new(Program::parse(source).unwrap(), Puzzle::standard(disks)))
}

fn classic_with(from: &str, to: &str) -> String {
    let classic = solvers::find("classic").unwrap().source;
    assert!(classic.contains(from));
    classic.replacen(from, to, 1)
}

fn describe(moment: &dyn Moment) -> String {
    let frames: Vec<_> = (0..=moment.actor_depth()).map(|depth| moment.frame(depth)).collect();
    format!("{:?} {:?} {:?} {frames:?}", moment.event(), moment.position(), moment.counts())
}

#[test]
fn seeking_gives_the_same_moment_as_walking() {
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
        let mut seeker = machine(source, 4).unwrap();
        // The walker is the bare interpreter: it knows no summaries and no totals.
        let setup = Rc::new(seeker.setup().clone());
        let (mut walked, mut last, mut deepest) = (State::start(&setup), String::new(), 0);
        let mut before = walked.counts;
        while execute::step(&setup, &mut walked, &mut 0) {
            last = describe(&walked);
            deepest = deepest.max(walked.depth());
            for counter in
                [Counter::Events, Counter::Moves, Counter::Calls, Counter::Returns, Counter::Prints]
            {
                if walked.counts[counter] > before[counter] {
                    seeker.restart();
                    seeker.seek(Mark { counter, number: walked.counts[counter] });
                    assert_eq!(describe(seeker.moment()), last, "{source}");
                }
            }
            before = walked.counts;
        }
        assert_eq!(describe(seeker.end()), last, "{source}");
        assert_eq!(seeker.deepest(), deepest, "{source}");
    }
}

#[test]
fn a_known_call_is_not_skipped_past_the_frame_limit() {
    let source = "def down(n):\n    if n > 0:\n        down(n - 1)\ndown(900)\ndown(1100)";
    let machine = machine(source, 1).unwrap();
    assert_eq!(machine.end().fault(), Some(Fault::Runaway));
    assert_eq!((machine.end().depth(), machine.end().counts().calls()), (MAX_FRAMES, 901 + 1000));
}

#[test]
fn work_past_the_limits_is_refused() {
    let never_repeats =
        "def f(n, k):\n    if n > 0:\n        f(n - 1, 2 * k)\n        f(n - 1, 2 * k + 1)\nf(N, 1)";
    assert!(machine(never_repeats, 15).is_ok());
    assert_eq!(machine(never_repeats, 17).err(), Some(TooMuchWork));
    let uncountable = "def f(n):\n    if n > 0:\n        f(n - 1)\n        f(n - 1)\nf(200)";
    assert_eq!(machine(uncountable, 1).err(), Some(TooMuchWork));
    let heavy = never_repeats.replace("if n > 0:", "if n > 0 and 'x' * 9000:");
    assert_eq!(machine(&heavy, 15).err(), Some(TooMuchWork));
}

#[test]
fn without_a_judge_a_wrong_solver_runs_to_its_end() {
    let source = classic_with("move(n - 1, source, spare, target)", "move(n - 1, source, target, spare)");
    let setup = Setup::new(Program::parse(&source).unwrap(), Puzzle::standard(4));
    assert_eq!(Machine::new(setup.clone()).unwrap().end().counts().moves(), 1);
    assert_eq!(Machine::new(Setup { judge: Judge::Nothing, ..setup }).unwrap().end().counts().moves(), 15);
}
