//! What marking needs of the computer, for `--run`.

use std::collections::HashSet;

use crate::check::Report;
use crate::classroom::{HandIn, HandedFile};
use crate::judging::Script;
use crate::recording::{Given, Request};
use crate::run::Stop;

/// The program that runs a [`Script`] in real Python.
pub const PYTHON_TESTER: &str = include_str!("tester/run_tests.py");
/// No more of a student's files are written out for one run.
const MAX_NEIGHBOURS: usize = 50;

pub trait Outside {
    /// Without this, no student's code leaves the tutor's own machine.
    fn may_run(&self) -> bool;

    fn language(&self, ending: &str) -> Option<Language>;

    /// The verdict on a Hanoi program. In these two, the program is the first of the files.
    fn examine(&self, files: &[OutsideFile], given: &Given, request: &Request) -> Result<Report, CannotRun>;

    fn test(&self, files: &[OutsideFile], script: &Script) -> Result<Tested, CannotRun>;
}

pub struct Language {
    pub name: &'static str,
    pub is_traced: bool,
}

/// In the system's own words.
pub struct CannotRun(pub String);

pub struct Tested {
    /// A line for each test that ended.
    pub results: String,
    pub stopped: Option<Stop>,
}

pub struct OutsideFile<'a> {
    /// It is safe to write: it leads to no other folder.
    pub name: String,
    pub text: &'a str,
}

/// A program with other text, and then the files beside it, under the names that the student gave them.
pub fn neighbourhood<'a>(program: &HandedFile, text: &'a str, hand_in: &'a HandIn) -> Vec<OutsideFile<'a>> {
    let ending = if super::python::is_python(program) { "py".into() } else { program.ending() };
    let mut files = vec![OutsideFile { name: safe_name(program.original_stem(), &ending), text }];
    let mut taken = HashSet::from([files[0].name.to_lowercase()]);
    let mut neighbours: Vec<&HandedFile> = hand_in
        .files
        .iter()
        .filter(|file| file.folder() == program.folder() && file.path != program.path)
        .collect();
    neighbours.sort_by_key(|file| std::cmp::Reverse(file.upload));
    for file in neighbours.into_iter().take(MAX_NEIGHBOURS) {
        let name = safe_name(file.original_stem(), &file.ending());
        if taken.insert(name.to_lowercase()) {
            files.push(OutsideFile { name, text: &file.text });
        }
    }
    files
}

fn safe_name(stem: &str, ending: &str) -> String {
    format!("{}.{}", crate::classroom::file_name(stem), crate::classroom::file_name(ending))
}
