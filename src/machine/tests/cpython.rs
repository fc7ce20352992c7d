//! The machine does what CPython does.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::agreement::{Expected, Verdict, judge};
use super::{PROGRAMS, whole};
use crate::run::{Event, Fault, Run};

const GENERATED: usize = 2000;

#[test]
fn small_programs_print_what_cpython_prints() {
    for file in PROGRAMS.files() {
        let source = file.contents_utf8().unwrap();
        let expected: Vec<_> = source.lines().filter_map(|line| line.strip_prefix("#> ")).collect();
        let (mut run, mut output) = (whole(source), String::new());
        while run.step() {
            let error = match run.moment().event() {
                Event::Print(printed) => {
                    output += &(printed.text + if printed.ends_line { "\n" } else { "" });
                    continue;
                }
                Event::Fault(Fault::Error(error)) => error,
                Event::Fault(Fault::Runaway) => "RecursionError: maximum recursion depth exceeded".into(),
                Event::Fault(other) => format!("{other:?}"),
                _ => continue,
            };
            output += &format!("line {}: {error}\n", run.moment().top().line);
        }
        assert_eq!(output.lines().collect::<Vec<_>>(), expected, "{}", file.path().display());
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn python_files(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(python_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "py") {
            files.push(path.display().to_string());
        }
    }
    files
}

/// Runs a batch of programs in one process of CPython, and then each on the machine.
fn assert_all_agree(arguments: &[String], count: usize) {
    let python = Command::new("python3")
        .arg("-B")
        .arg(project("tests/python/cpython_events.py"))
        .args(arguments)
        .output();
    let output = String::from_utf8(python.unwrap().stdout).unwrap();
    let programs: Vec<Expected> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(programs.len(), count);
    for program in programs {
        assert_eq!(judge(&program), Verdict::Same, "{}\n{}", program.name, program.source);
    }
}

#[test]
#[ignore = "needs python3, version 3.11"]
fn generated_programs_give_cpythons_calls_prints_and_errors() {
    assert_all_agree(&["--generated".into(), "0".into(), GENERATED.to_string()], GENERATED);
}

#[test]
#[ignore = "needs python3, version 3.11, and ../shared"]
fn written_programs_give_cpythons_calls_prints_and_errors() {
    let folders = ["tests/fixtures/programs", "../shared/samples/firstyear"];
    let files = folders.map(|folder| python_files(&project(folder))).concat();
    assert!(files.len() > 100);
    assert_all_agree(&files, files.len());
}
