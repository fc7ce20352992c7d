//! A set of lessons: the course that comes with the tutor, or a teacher's own.

use std::rc::Rc;

use include_dir::{Dir, File, include_dir};

use super::audit::audit;
use super::flaw::{Flaw, FlawKind};
use super::format::idea::Idea;
use super::format::load::Lesson;
use super::progress::{Origin, Place};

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
        Self::built_in(course_files())
    }

    /// The course with its bank after it, for practice and for reports. A teacher's lessons have no bank.
    pub fn with_bank(self) -> Result<Self, Flaw> {
        if self.origin == Origin::File {
            return Ok(self);
        }
        Ok(Self { chosen: self.chosen, ..Self::built_in([course_files(), bank_files()].concat())? })
    }

    /// The lessons without the bank.
    pub fn taught(&self) -> &[Lesson] {
        let bank = self.lessons.iter().position(|lesson| lesson.topic() != lesson.id());
        &self.lessons[..bank.filter(|_| self.origin == Origin::BuiltIn).unwrap_or(self.lessons.len())]
    }

    /// Whether a lesson's exercises go with what was asked for.
    pub fn practises(&self, lesson: &Lesson) -> bool {
        self.chosen.is_none_or(|chosen| self.lessons[chosen].topic() == lesson.topic())
    }

    fn built_in(texts: Vec<&'static str>) -> Result<Self, Flaw> {
        let lessons = texts.into_iter().map(Lesson::built_in).collect::<Result<_, _>>()?;
        Ok(Self { lessons, origin: Origin::BuiltIn, chosen: None })
    }

    /// Where these lessons teach the idea with this id. Only the built-in course says.
    pub fn place_of(&self, idea: &str) -> Option<Place> {
        let idea = Idea::find(idea).filter(|_| self.origin == Origin::BuiltIn)?;
        let lesson = self.find(&idea.lesson)?;
        let part = self.lessons[lesson].part_ids().position(|id| Some(id) == idea.part.as_deref());
        Some(Place { lesson, part: part.unwrap_or(0) })
    }

    /// Whether any exercise is on an idea.
    pub fn asks_about(&self, idea: &Idea) -> bool {
        self.lessons
            .iter()
            .any(|lesson| lesson.exercises().any(|(part, _)| lesson.ideas(part).contains(&idea)))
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

fn course_files() -> Vec<&'static str> {
    texts_of(COURSE.files().collect())
}

fn bank_files() -> Vec<&'static str> {
    texts_of(COURSE.get_dir("bank").into_iter().flat_map(Dir::files).collect())
}

/// In the order of their files' names. They have their solvers inside them.
fn texts_of(mut files: Vec<&'static File>) -> Vec<&'static str> {
    files.retain(|file| file.path().extension().is_some_and(|end| end == "yaml"));
    files.sort_by_key(|file| file.path());
    files.into_iter().map(|file| file.contents_utf8().unwrap_or_default()).collect()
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
