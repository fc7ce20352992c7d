//! `hanoi grade`: every student once, with a true verdict.

mod classic;
mod downloads;
mod functions;
#[path = "../support/platforms.rs"]
mod platforms;
mod results;
mod running;
mod samples;

use serde_json::Value;

use crate::sandbox::{Sandbox, json_lines};

const LAB: &str = "version: 1
id: lab
title: Lab 3
parts:
  - id: total
    kind: write
    points: 4
    ask: Add up a list.
    code: |
      def total(items):
    answer: |
      if not items:
          return 0
      return items[0] + total(items[1:])
    tests: ['total([])', 'total([4])', 'total([1, 2, 3])']
";
const SECOND_EXERCISE: &str = "  - id: stars
    kind: write
    points: 1.5
    ask: Print a triangle.
    code: |
      def stars(n):
    answer: |
      if n > 0:
          stars(n - 1)
          print('*' * n)
    tests: ['stars(1)', 'stars(3)']
";
const RIGHT: &str =
    "def total(xs):\n    if xs == []:\n        return 0\n    return total(xs[:-1]) + xs[-1]\n";
const NO_RETURN: &str = "def total(xs):\n    if xs == []:\n        return 0\n    xs[0] + total(xs[1:])\n";
const LOOP: &str =
    "def total(xs):\n    so_far = 0\n    for x in xs:\n        so_far += x\n    return so_far\n";
const WITH_TRY: &str = "def total(xs):\n    try:\n        return xs[0] + total(xs[1:])\n    except IndexError:\n        return 0\n";
const STARS: &str = "def stars(n):\n    if n == 0:\n        return\n    stars(n - 1)\n    print(n * '*')\n";

/// With `lab.yaml`, and these files in `class/`.
fn class(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with("lab.yaml", LAB);
    for (name, text) in files {
        sandbox.write(&format!("class/{name}"), text);
    }
    sandbox
}

#[track_caller]
fn rows(sandbox: &Sandbox, arguments: &str) -> Vec<Value> {
    json_lines(&sandbox.run(&format!("grade {arguments} --format json")).ok())
}

fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap()
}

/// Each as `student verdict`.
fn verdicts(rows: &[Value]) -> Vec<String> {
    rows.iter().map(|row| format!("{} {}", text(row, "student"), text(row, "verdict"))).collect()
}

/// Each student's name starts with the verdict that they should get, and a `_`.
#[track_caller]
fn assert_verdicts_as_named(rows: &[Value], students: usize) {
    assert_eq!(rows.len(), students);
    for row in rows {
        assert_eq!(Some(text(row, "verdict")), text(row, "student").split('_').next(), "{row:#}");
    }
}

#[track_caller]
fn assert_told(rows: &[Value], student: &str, phrase: &str) {
    let feedback = text(rows.iter().find(|row| row["student"] == student).unwrap(), "feedback");
    assert!(feedback.contains(phrase), "{student}: {feedback}");
}
