//! A teacher's lesson files, opened in the page.

use serde::Deserialize;

use super::blocks::Problem;
use super::unmet::{FileFlaw, Unmet};
use crate::lesson::{CannotOpen, Flaw, Lesson, Library, MAX_LESSON_BYTES, add_checked};
use crate::words;

#[derive(Clone, PartialEq, Deserialize)]
pub struct File {
    name: String,
    text: String,
}

/// Checking a lesson runs all its code, so the last files that passed are remembered.
#[derive(Default)]
pub struct Shelf {
    checked: Option<(Vec<File>, Library)>,
}

impl Shelf {
    pub fn open(&mut self, files: Vec<File>) -> Result<Library, Unmet> {
        if let Some((_, library)) = self.checked.as_ref().filter(|(checked, _)| *checked == files) {
            return Ok(library.clone());
        }
        let library = check(&files)?;
        self.checked = Some((files, library.clone()));
        Ok(library)
    }
}

fn check(files: &[File]) -> Result<Library, Unmet> {
    if let Some(file) = files.iter().find(|file| file.text.len() > MAX_LESSON_BYTES) {
        return Err(Unmet::Message(words::system::too_large(file.name.as_ref(), MAX_LESSON_BYTES)));
    }
    let (mut lessons, mut found) = (Vec::new(), Vec::new());
    for file in files.iter().filter(|file| !file.name.to_lowercase().ends_with(".py")) {
        let flaws = match Lesson::parse(&file.text, |path| solver(files, path)) {
            Ok(lesson) => add_checked(&mut lessons, lesson),
            Err(flaw) => vec![flaw],
        };
        found.extend(flaws.iter().map(|flaw| placed(flaw, file)));
    }
    if !found.is_empty() {
        return Err(Unmet::Flaws(found));
    }
    if lessons.is_empty() {
        return Err(Unmet::Message(words::page::NO_LESSON_FILE.into()));
    }
    Ok(Library::of_files(lessons))
}

/// A browser gives a file's name, and not its folder.
fn solver(files: &[File], path: &str) -> Result<String, CannotOpen> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    match files.iter().find(|file| file.name.eq_ignore_ascii_case(name)) {
        Some(file) => Ok(file.text.clone()),
        None => Err(CannotOpen(words::page::solver_not_chosen(name))),
    }
}

fn placed(flaw: &Flaw, lesson: &File) -> FileFlaw {
    let (name, text) = match &flaw.solver_file {
        Some(solver) => (&solver.name, &solver.text),
        None => (&lesson.name, &lesson.text),
    };
    let remark = words::flaw::problem(flaw);
    FileFlaw { file: name.clone(), problem: Problem::new(remark.message, remark.remedy, remark.span, text) }
}
