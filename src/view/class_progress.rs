//! Who in a class has finished what, and which mistaken ideas are commonest.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::contents;
use super::progress::{Answers, PartView};
use crate::lesson::Library;
use crate::lesson::progress::{Class, FileNote, Place, Student, standings};
use crate::words::progress as words;

#[derive(Serialize)]
pub struct ClassProgressView {
    pub students: Vec<StudentRow>,
    pub lessons: Vec<LessonCount>,
    /// The one that most students met comes first.
    pub ideas: Vec<CommonIdea>,
    pub files: Vec<FileRow>,
    pub remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct StudentRow {
    pub name: String,
    /// The platform's name for whoever handed it in, where that is another.
    pub sender: Option<String>,
    pub files: Vec<String>,
    /// The numbers of the lessons that were gone through, with every exercise done.
    pub finished: Vec<usize>,
    /// Those of the other lessons that were opened.
    pub begun: Vec<usize>,
    pub answers: Answers,
    pub weak_ideas: Vec<String>,
}

/// The counts are of students.
#[derive(Serialize)]
pub struct LessonCount {
    pub id: String,
    pub title: String,
    pub finished: usize,
    pub begun: usize,
}

#[derive(Serialize)]
pub struct CommonIdea {
    pub id: String,
    pub belief: String,
    /// How many students met it, and how many of them have not overcome it.
    pub met: usize,
    pub open: usize,
    pub show: PartView,
}

#[derive(Serialize)]
pub struct FileRow {
    pub path: String,
    pub note: String,
}

#[derive(Default)]
struct IdeaCount {
    met: usize,
    open: usize,
    /// How many students met it at each exercise.
    places: BTreeMap<Place, usize>,
}

impl ClassProgressView {
    /// `library` should have its bank.
    pub fn of(class: &Class, library: &Library) -> Self {
        let mut counts = BTreeMap::new();
        let mut students = Vec::new();
        for student in &class.students {
            students.push(StudentRow::of(student, library, &mut counts));
        }
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        let mut ideas: Vec<CommonIdea> =
            counts.into_iter().filter_map(|(id, count)| CommonIdea::of(id, &count, library)).collect();
        ideas.sort_by_key(|idea| Reverse((idea.met, idea.open)));
        Self {
            lessons: lesson_counts(&students, library),
            students,
            ideas,
            files: class.notes.iter().map(FileRow::of).collect(),
            remarks: remarks(class, library),
        }
    }
}

impl StudentRow {
    /// Also adds the student's ideas to `counts`.
    fn of(student: &Student, library: &Library, counts: &mut BTreeMap<String, IdeaCount>) -> Self {
        let Student { name, sender, files, records, .. } = student;
        let (mut finished, mut begun, mut weak_ideas) = (Vec::new(), Vec::new(), Vec::new());
        for (index, row) in contents::rows(library.taught(), records).iter().enumerate() {
            if row.is_complete {
                finished.push(index + 1);
            } else if records.is_begun(&library.lessons[index]) {
                begun.push(index + 1);
            }
        }
        for standing in standings(&library.lessons, records).into_iter().filter(|standing| standing.met > 0) {
            let count = counts.entry(standing.id.clone()).or_default();
            count.met += 1;
            for &place in &standing.places {
                *count.places.entry(place).or_default() += 1;
            }
            if standing.is_weak() {
                count.open += 1;
                weak_ideas.push(standing.id);
            }
        }
        let answers = Answers::of(&library.lessons, records);
        Self {
            name: name.clone(),
            sender: sender.clone(),
            files: files.clone(),
            finished,
            begun,
            answers,
            weak_ideas,
        }
    }
}

impl CommonIdea {
    fn of(id: String, count: &IdeaCount, library: &Library) -> Option<Self> {
        let (&commonest, _) = count.places.iter().min_by_key(|&(_, &students)| Reverse(students))?;
        let show = PartView::teaching(&id, commonest, library);
        Some(Self { belief: words::belief(&id).into(), id, met: count.met, open: count.open, show })
    }
}

impl FileRow {
    fn of(FileNote { path, note }: &FileNote) -> Self {
        Self { path: path.clone(), note: words::file_note(note) }
    }
}

fn lesson_counts(students: &[StudentRow], library: &Library) -> Vec<LessonCount> {
    let mut counts = Vec::new();
    for (number, lesson) in (1..).zip(library.taught()) {
        counts.push(LessonCount {
            id: lesson.id().into(),
            title: lesson.title().into(),
            finished: students.iter().filter(|student| student.finished.contains(&number)).count(),
            begun: students.iter().filter(|student| student.begun.contains(&number)).count(),
        });
    }
    counts
}

fn remarks(class: &Class, library: &Library) -> Vec<String> {
    let mut remarks = Vec::new();
    if class.litter > 0 {
        remarks.push(words::litter(class.litter));
    }
    let mut unknown: Vec<&str> = class.other_lessons.iter().map(String::as_str).collect();
    for student in &class.students {
        unknown.extend(
            student.records.lesson_ids().filter(|&id| library.lessons.iter().all(|lesson| lesson.id() != id)),
        );
    }
    unknown.sort_unstable();
    unknown.dedup();
    if !unknown.is_empty() {
        remarks.push(words::other_lessons(&unknown));
    }
    remarks
}
