//! Lessons for other tests to take, and what they need to know of the course.

use serde_json::Value;

use crate::sandbox::{hanoi, json_lines, project, read};

/// A lesson made of these parts of `tests/fixtures/exercises.yaml`.
pub fn lesson_of(ids: &[&str]) -> String {
    let all = read(project("tests/fixtures/exercises.yaml"));
    let mut lesson = String::from("version: 1\nid: mine\ntitle: Mine\nparts:");
    for id in ids {
        let part = all.split("\n- id: ").find(|part| part.lines().next() == Some(id)).unwrap();
        lesson += &format!("\n- id: {part}");
    }
    lesson
}

/// A lesson with a question for each of `parts`. The answer to each is 3.
pub fn easy_lesson(id: &str, parts: &[&str]) -> String {
    let mut lesson = format!("version: 1\nid: {id}\ntitle: Easy\nparts:\n");
    for part in parts {
        lesson += &format!("  - id: {part}\n    kind: number\n    ask: Part {part}?\n    answer: N\n");
    }
    lesson
}

/// The built-in lessons, as `hanoi lessons` lists them.
pub fn course() -> Vec<Value> {
    json_lines(&hanoi("lessons --format json").ok())
}
