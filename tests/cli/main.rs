//! Tests of the real binary, as its users meet it.

mod any_function;
mod authoring;
mod check;
mod course;
mod cpython;
mod docs;
mod exams;
mod exercises;
mod exports;
#[cfg(unix)]
mod full_screen;
mod functions;
mod grade;
mod homework;
mod languages;
mod layers;
mod lessons;
mod limits;
mod oracles;
mod output;
mod play;
mod practice;
mod progress;
#[cfg(unix)]
mod prompts;
mod python;
mod reports;
mod sandbox;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod streams;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
mod trace;
#[cfg(unix)]
mod typing;
mod wrapping;
