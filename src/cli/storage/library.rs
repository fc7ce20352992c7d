//! Finds lessons: the built-in course, or a teacher's file or folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::check::has_ending;
use crate::cli::system::files;
use crate::cli::terminal::console::Console;
use crate::layout::problem;
use crate::lesson::{CannotOpen, Flaw, Lesson, Library, MAX_LESSON_BYTES, add_checked, weak_tests};
use crate::misspelling;
use crate::program::MAX_SOURCE_BYTES;
use crate::words;
use crate::words::storage;

/// A built-in lesson's id or number, or else a path. Lessons from files are checked first.
pub fn find(name: Option<&str>, console: &Console) -> Result<Library> {
    let course = Library::course()?;
    let Some(name) = name else { return Ok(course) };
    if let Some(index) = course.find(name) {
        return Ok(Library { chosen: Some(index), ..course });
    }
    if !Path::new(name).exists() && !name.contains(['.', '/', '\\']) {
        let near = misspelling::nearest(name, course.lessons.iter().map(Lesson::id));
        bail!(storage::no_such_lesson(name, near));
    }
    let checked = check(Path::new(name), Search::Flaws, console)?;
    match checked.flaws.into_iter().next() {
        Some(flaw) => Err(anyhow!(flaw)),
        None => Ok(Library::of_files(checked.lessons)),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Flaws,
    /// It takes longer, and is of use only to an author.
    WeakTestsToo,
}

#[derive(Default)]
pub struct Checked {
    pub lessons: Vec<Lesson>,
    /// Each as a compiler would report it.
    pub flaws: Vec<String>,
    pub warnings: Vec<String>,
}

pub fn check(path: &Path, search: Search, console: &Console) -> Result<Checked> {
    let mut checked = Checked::default();
    for file in lesson_files(path)? {
        let text = files::read_text(&file, MAX_LESSON_BYTES)?;
        let flaws = match Lesson::parse(&text, |name| read_solver(&file.with_file_name(name))) {
            Ok(lesson) => add_checked(&mut checked.lessons, lesson),
            Err(flaw) => vec![flaw],
        };
        checked.flaws.extend(flaws.iter().map(|flaw| describe(flaw, &file, &text, console)));
        if let Some(lesson) =
            checked.lessons.last().filter(|_| flaws.is_empty() && search == Search::WeakTestsToo)
        {
            checked
                .warnings
                .extend(weak_tests(lesson).iter().map(|flaw| describe(flaw, &file, &text, console)));
        }
    }
    Ok(checked)
}

/// A lesson file that has been checked already.
pub fn read(file: &Path) -> Result<Lesson> {
    let text = files::read_text(file, MAX_LESSON_BYTES)?;
    Ok(Lesson::parse(&text, |name| read_solver(&file.with_file_name(name)))?)
}

/// `text` is that of the lesson's `file`.
fn describe(flaw: &Flaw, file: &Path, text: &str, console: &Console) -> String {
    let (path, text) = match &flaw.solver_file {
        Some(solver) => (file.with_file_name(&solver.name), solver.text.as_str()),
        None => (file.to_owned(), text),
    };
    problem::describe(&words::flaw::problem(flaw), &path.display().to_string(), text, console.page())
}

fn read_solver(path: &Path) -> Result<String, CannotOpen> {
    files::read_text(path, MAX_SOURCE_BYTES).map_err(|error| CannotOpen(format!("{error:#}")))
}

fn lesson_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let found: Vec<_> =
        files::in_folder(path)?.into_iter().filter(|file| has_ending(file, &["yaml", "yml"])).collect();
    ensure!(!found.is_empty(), storage::no_lessons(path));
    Ok(found)
}
