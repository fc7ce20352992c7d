//! The machine against CPython, running the same files.

use crate::sandbox::{Ran, Sandbox, json_lines, project};
use crate::trace::SOLVERS;

fn assert_same_events(file: &str, disks: u8, [start, goal, spare]: [&str; 3]) {
    let sandbox = Sandbox::new();
    let mut python = sandbox.program("python3");
    python.args([project("tests/python/run_solver.py"), project(file)]).args([
        &disks.to_string(),
        start,
        goal,
        spare,
    ]);
    let expected = json_lines(&Ran::of(&mut python, "").ok());

    let mut hanoi =
        sandbox.command(&format!("trace {disks} --from {start} --to {goal} --format json --solver"));
    let mut events = json_lines(&Ran::of(hanoi.arg(project(file)), "").ok());
    events.retain(|event| event["event"] != "test");
    for event in &mut events {
        event.as_object_mut().unwrap().retain(|key, _| !["depth", "number"].contains(&key.as_str()));
    }
    assert!(!expected.is_empty());
    assert_eq!(events.len(), expected.len(), "{file} {disks}");
    events.iter().zip(&expected).for_each(|(ours, theirs)| assert_eq!(ours, theirs, "{file} {disks}"));
}

#[test]
#[ignore = "needs python3"]
fn every_embedded_solver_makes_the_calls_and_moves_that_cpython_does() {
    for solver in SOLVERS {
        let file = format!("lessons/solvers/{solver}.py");
        (1..=8).for_each(|disks| assert_same_events(&file, disks, ["A", "C", "B"]));
        for pegs in [["A", "B", "C"], ["B", "A", "C"], ["C", "A", "B"]] {
            assert_same_events(&file, 4, pegs);
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn arithmetic_text_and_logic_agree_with_cpython() {
    assert_same_events("tests/fixtures/language.py", 1, ["A", "C", "B"]);
}
