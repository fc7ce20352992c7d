//! Finds lessons: the built-in course, or a teacher's file or folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::cli::system::files;
use crate::cli::terminal::console::Console;
use crate::english;
use crate::layout::problem;
use crate::lesson::progress::Origin;
use crate::lesson::{self, Flaw, Lesson, MAX_LESSON_BYTES, course};
use crate::program::MAX_SOURCE_BYTES;

pub struct Library {
    pub lessons: Vec<Lesson>,
    pub origin: Origin,
    /// The one lesson that was asked for, if not all were.
    pub chosen: Option<usize>,
}

impl Library {
    pub fn course() -> Result<Self> {
        Ok(Self { lessons: course::lessons()?, origin: Origin::BuiltIn, chosen: None })
    }

    /// A built-in lesson's id or number, or else a path. Lessons from files are checked first.
    pub fn find(name: Option<&str>, console: &Console) -> Result<Self> {
        let course = Self::course()?;
        let Some(name) = name else { return Ok(course) };
        let is_named = |(index, lesson): (usize, &Lesson)| {
            lesson.id().eq_ignore_ascii_case(name) || name.parse() == Ok(index + 1)
        };
        if let Some(index) = course.lessons.iter().enumerate().position(is_named) {
            return Ok(Self { chosen: Some(index), ..course });
        }
        if !Path::new(name).exists() && !name.contains(['.', '/', '\\']) {
            let near = english::nearest(name, course.lessons.iter().map(Lesson::id));
            let remedy =
                near.map_or("`hanoi lessons` lists them".into(), |id| format!("did you mean `{id}`?"));
            bail!("there is no lesson `{name}`: {remedy}");
        }
        let checked = check(Path::new(name), console)?;
        match checked.faults.into_iter().next() {
            Some(fault) => Err(anyhow!(fault)),
            None => Ok(Self { lessons: checked.lessons, origin: Origin::File, chosen: None }),
        }
    }

    /// The lessons that were asked for, each with its number.
    pub fn asked_for(&self) -> impl Iterator<Item = (usize, &Lesson)> {
        (1..).zip(&self.lessons).filter(|(number, _)| self.chosen.is_none_or(|index| index + 1 == *number))
    }
}

pub struct Checked {
    pub lessons: Vec<Lesson>,
    /// Each as a compiler would report it.
    pub faults: Vec<String>,
}

pub fn check(path: &Path, console: &Console) -> Result<Checked> {
    let mut checked = Checked { lessons: Vec::new(), faults: Vec::new() };
    for file in lesson_files(path)? {
        let text = files::read_text(&file, MAX_LESSON_BYTES)?;
        let beside = |name: &str| file.with_file_name(name);
        let read_solver = |name: &str| {
            files::read_text(&beside(name), MAX_SOURCE_BYTES).map_err(|error| format!("{error:#}"))
        };
        let flaws = match Lesson::parse(&text, read_solver) {
            Ok(lesson) if checked.lessons.iter().any(|other| other.id() == lesson.id()) => {
                let remedy = "give each lesson its own id: progress is kept under it";
                vec![lesson.flaw(
                    "id",
                    format!("the id `{}` is repeated: another lesson here has it", lesson.id()),
                    remedy,
                )]
            }
            Ok(lesson) => {
                let flaws = lesson::audit(&lesson);
                checked.lessons.push(lesson);
                flaws
            }
            Err(flaw) => vec![flaw],
        };
        checked.faults.extend(flaws.iter().map(|Flaw { problem, solver_file }| {
            let (path, text) =
                solver_file.as_ref().map_or((file.clone(), &text), |(name, text)| (beside(name), text));
            problem::describe(problem, &path.display().to_string(), text, console.page())
        }));
    }
    Ok(checked)
}

fn lesson_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_yaml = |file: &PathBuf| {
        file.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
    };
    let found: Vec<_> = files::in_folder(path)?.into_iter().filter(is_yaml).collect();
    ensure!(
        !found.is_empty(),
        "{} holds no .yaml lessons: start one with `hanoi author new`",
        path.display()
    );
    Ok(found)
}
