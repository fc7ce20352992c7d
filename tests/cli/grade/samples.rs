//! A class of 120, from homework whose verdicts were worked out with CPython.

use super::platforms::{LAYOUTS, Pupil, handed_in, zipped};
use super::*;
use crate::sandbox::{project, read};

const STUDENTS: usize = 120;

struct Homework {
    id: String,
    call: String,
    exercise: String,
    /// Each answer's code and verdict.
    answers: Vec<(String, String)>,
}

fn all_homework() -> Vec<Homework> {
    let folder = project("../shared/samples/firstyear/tasks");
    let expected = json_lines(&read(folder.join("expected.jsonl")));
    let mut all = Vec::new();
    for rows in expected.chunk_by(|one, other| one["task"] == other["task"]) {
        let id = text(&rows[0], "task");
        let task: Value = serde_json::from_str(&read(folder.join(id).join("task.json"))).unwrap();
        let reference = read(folder.join(id).join("reference.py"));
        let header =
            reference.lines().find(|line| line.starts_with(&format!("def {}(", text(&task, "function"))));
        let exercise = serde_json::json!({
            "id": id, "kind": "write", "ask": "Write it.", "code": header, "answer": reference, "tests": task["calls"],
        });
        let answer =
            |row: &Value| (read(folder.join(id).join(text(row, "file"))), text(row, "verdict").to_owned());
        let (call, answers) = (task["calls"][1].as_str().unwrap().into(), rows.iter().map(answer).collect());
        all.push(Homework { id: id.into(), call, exercise: format!("  - {exercise}\n"), answers });
    }
    all
}

fn assignment(homework: &[Homework]) -> String {
    let exercises: String = homework.iter().map(|one| one.exercise.as_str()).collect();
    format!("version: 1\nid: lab\ntitle: Lab 3\nparts:\n{exercises}")
}

#[test]
#[ignore = "needs ../shared"]
fn a_class_gets_the_expected_verdicts_in_each_platforms_layout() {
    let homework = all_homework();
    let pupils: Vec<Pupil> = (0..STUDENTS).map(Pupil::number).collect();
    let is_absent = |number: usize| number % 40 == 39;
    // Each layout has two of the tasks, to keep the test quick.
    for (layout, homework) in LAYOUTS.into_iter().zip(homework.chunks(2).cycle()) {
        let answer = |number: usize, task: usize| {
            let answers = &homework[task].answers;
            &answers[(number + task) % answers.len()]
        };
        let mut files = Vec::new();
        for (number, pupil) in pupils.iter().enumerate().filter(|(number, _)| !is_absent(*number)) {
            let mut own = Vec::new();
            for (task, Homework { id, call, .. }) in homework.iter().enumerate() {
                let handed = handed_in(number + task, &answer(number, task).0, call);
                own.extend(handed.into_iter().map(|(name, contents)| (format!("{id} {name}"), contents)));
            }
            files.extend(layout.place(pupil, own));
        }
        let sandbox = Sandbox::with("lab.yaml", assignment(homework));
        sandbox.write("all.zip", zipped(&files)).write("sheet.csv", layout.roster(&pupils));
        let rows = rows(&sandbox, "lab.yaml all.zip --roster sheet.csv");
        assert_eq!(rows.len(), STUDENTS);
        for (number, (row, pupil)) in rows.iter().zip(&pupils).enumerate() {
            assert!(
                text(row, "student").contains(&pupil.given) && text(row, "student").contains(&pupil.family)
            );
            for (task, marked) in row["exercises"].as_array().unwrap().iter().enumerate() {
                let expected = if is_absent(number) { "missing" } else { &answer(number, task).1 };
                assert_eq!(marked["verdict"], expected, "{layout:?} {number}: {marked}");
            }
        }
    }
}

#[test]
#[ignore = "needs python3 and ../shared"]
fn real_python_gives_the_same_verdicts() {
    for homework in all_homework() {
        let sandbox = Sandbox::with("lab.yaml", assignment(std::slice::from_ref(&homework)));
        for (number, (code, verdict)) in homework.answers.iter().enumerate() {
            // The machine refuses a function with a decorator from a module that it lacks.
            let refused = format!(
                "from typing import final\n{}",
                format!("\n{code}").replace("\ndef ", "\n@final\ndef ")
            );
            sandbox.write(&format!("class/{verdict}_{number}.py"), refused);
        }
        let rows = rows(&sandbox, "lab.yaml class --run");
        assert_verdicts_as_named(&rows, homework.answers.len());
        assert!(rows.iter().all(|row| text(row, "feedback").contains("real Python")), "{rows:?}");
    }
}
