//! A set of lessons: the course that comes with the tutor, or a teacher's own.

use std::rc::Rc;

use include_dir::{Dir, File, include_dir};

use super::audit::audit;
use super::flaw::{Flaw, FlawKind};
use super::format::load::Lesson;
use super::progress::Origin;

static COURSE: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

#[derive(Clone)]
pub struct Library {
    pub lessons: Rc<[Lesson]>,
    pub origin: Origin,
    /// The one lesson that was asked for, if not all were.
    pub chosen: Option<usize>,
}

impl Library {
    pub fn course() -> Result<Self, Flaw> {
        Self::built_in(COURSE.files().collect())
    }

    /// Exercises for practice, which the course does not list.
    pub fn bank() -> Result<Self, Flaw> {
        Self::built_in(COURSE.get_dir("bank").into_iter().flat_map(Dir::files).collect())
    }

    /// In the order of their files' names. They have their solvers inside them.
    fn built_in(mut files: Vec<&'static File>) -> Result<Self, Flaw> {
        files.retain(|file| file.path().extension().is_some_and(|end| end == "yaml"));
        files.sort_by_key(|file| file.path());
        let mut lessons = Vec::new();
        for file in files {
            lessons.push(Lesson::built_in(file.contents_utf8().unwrap_or_default())?);
        }
        Ok(Self { lessons: lessons.into(), origin: Origin::BuiltIn, chosen: None })
    }

    pub fn of_files(lessons: Vec<Lesson>) -> Self {
        Self { lessons: lessons.into(), origin: Origin::File, chosen: None }
    }

    /// The index of the lesson with this id or number.
    pub fn find(&self, name: &str) -> Option<usize> {
        (0..self.lessons.len()).find(|&index| {
            self.lessons[index].id().eq_ignore_ascii_case(name) || name.parse() == Ok(index + 1)
        })
    }

    /// The lessons that were asked for, each with its index.
    pub fn asked_for(&self) -> impl Iterator<Item = (usize, &Lesson)> {
        self.lessons.iter().enumerate().filter(|(index, _)| self.chosen.is_none_or(|chosen| chosen == *index))
    }
}

/// Gives the lesson's flaws. It is left out if one of the `others` has its id: progress is kept by ids.
pub fn add_checked(others: &mut Vec<Lesson>, lesson: Lesson) -> Vec<Flaw> {
    if others.iter().any(|other| other.id() == lesson.id()) {
        return vec![lesson.flaw("id", FlawKind::RepeatedLessonId(lesson.id().into()))];
    }
    let flaws = audit(&lesson);
    others.push(lesson);
    flaws
}
