//! Parts that a teacher may write, of shapes that the course does not have.

use crate::lesson::feedback::ArgumentKind;
use crate::lesson::{CannotOpen, Exercise, Grade, Instruction, Lesson, Scene};

/// `keys` are those of its one part, after the id and the question.
fn exercise(keys: &[&str]) -> Exercise {
    let text =
        format!("version: 1\nid: own\ntitle: Own\nparts:\n- id: only\n  ask: Well?\n  {}", keys.join("\n  "));
    let lesson = Lesson::parse(&text, |name| Err(CannotOpen(name.into()))).unwrap();
    Scene::new(&lesson, 0, 0).unwrap().exercise.unwrap()
}

fn is_right(exercise: &Exercise, typed: &str) -> bool {
    matches!(exercise.grade(typed), Grade::Right(_))
}

#[test]
fn another_size_is_run_whether_or_not_the_call_has_a_hole() {
    let solver = r#"solver: "def fact(n):\n  return n * fact(n - 1) if n else 1""#;
    for call in ["call: fact({N})", "call: fact(N)"] {
        let smaller = exercise(&[solver, call, "numbers: {N: 5}", "kind: number", "answer: result(N - 1)"]);
        assert!(is_right(&smaller, "24"));
        assert!(matches!(smaller.grade("120"), Grade::Wrong(..)));
    }
}

#[test]
fn a_text_of_the_pegs_letters_is_no_pegs() {
    let (solver, call) =
        (r#"solver: "def rest(text):\n  return text and rest(text[1:])""#, "call: rest('abc')");
    assert!(is_right(&exercise(&[solver, call, "kind: stack", "answer: stack('call 3')"]), "abc bc c"));
    for answer in ["answer: nth_call(2)", "answer: nth_call(3)"] {
        assert_eq!(
            exercise(&[solver, call, "kind: call", answer]).instruction(),
            Instruction::Call { function: "rest".into(), arguments: vec![ArgumentKind::Other] }
        );
    }
}

#[test]
fn to_print_none_is_not_to_print_nothing() {
    let solver = r#"solver: "def show(wanted):\n  if wanted:\n    print(None)""#;
    let none = exercise(&[solver, "call: show(True)", "kind: output", "answer: printed()"]);
    assert!(is_right(&none, "None") && is_right(&none, "none"));
    assert!(matches!(none.grade("nothing"), Grade::Wrong(..)));

    let nothing = exercise(&[solver, "call: show(False)", "kind: output", "answer: printed()"]);
    assert_eq!(nothing.answer, "nothing");
    assert!(is_right(&nothing, "nothing") && is_right(&nothing, "none"));
}

#[test]
fn a_dictionary_fills_one_blank() {
    let code = r#"code: "def fib(n):\n  return ___[n] if n < 2 else ___""#;
    let fill =
        exercise(&[code, "kind: fill", "tests: [fib(5)]", "answer: '[0, 1], fib(n - 1) + fib(n - 2)'"]);
    assert!(is_right(&fill, "{0: 0, 1: 1}, fib(n - 1) + fib(n - 2)"));
}
