//! A class's progress files, sorted into students. Each file is counted, or has a note, or both.

use std::collections::HashMap;

use super::file::{ProgressError, ProgressFile};
use super::records::{Origin, Records};
use crate::classroom::{Download, HandIn, Skip, Skipped};

/// So that a thousand files with one name take no longer than a thousand others.
const NAMESAKES_COMPARED: usize = 20;

pub struct Class {
    origin: Origin,
    pub students: Vec<Student>,
    pub notes: Vec<FileNote>,
    /// How many files a system or an editor left.
    pub litter: usize,
    /// The ids of a teacher's lessons in the files, where those are not what is reported on.
    pub other_lessons: Vec<String>,
    /// The indices of the students of each name, in lower case.
    by_name: HashMap<String, Vec<usize>>,
    downloads: usize,
}

pub struct Student {
    pub name: String,
    /// The platform's name for whoever handed it in, where that is another.
    pub sender: Option<String>,
    pub files: Vec<String>,
    pub records: Records,
    /// The download in which a platform vouches that this is one person.
    vouched_in: Option<usize>,
}

pub struct FileNote {
    pub path: String,
    pub note: Note,
}

pub enum Note {
    Unread(Skip),
    NotProgress(ProgressError),
    /// A student's folder holds no file.
    Empty,
    /// The name of the file, its folder or its sender stands in.
    NoName,
    /// One of the two files holds all that the other does, or one account handed in both.
    JoinedWith(String),
    /// They may be two students, or one student's two computers.
    SameNameAs(String),
}

impl Class {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            students: Vec::new(),
            notes: Vec::new(),
            litter: 0,
            other_lessons: Vec::new(),
            by_name: HashMap::new(),
            downloads: 0,
        }
    }

    /// `prefix` goes before each path, to tell one download from another.
    pub fn add(&mut self, download: Download, prefix: &str) {
        self.downloads += 1;
        for hand_in in download.hand_ins {
            self.add_hand_in(hand_in, prefix);
        }
        self.add_skipped(download.skipped, prefix);
    }

    fn add_hand_in(&mut self, hand_in: HandIn, prefix: &str) {
        if hand_in.files.is_empty() && hand_in.skipped.iter().all(|skipped| skipped.why == Skip::Litter) {
            self.note(format!("{prefix}{}", hand_in.name), Note::Empty);
        }
        let mut of_the_account: Option<Student> = None;
        for file in &hand_in.files {
            let Some(student) = self.read(format!("{prefix}{}", file.path), &file.text, &hand_in) else {
                continue;
            };
            match &mut of_the_account {
                Some(first) => self.notes.extend(first.join(student)),
                None if hand_in.account.is_some() => of_the_account = Some(student),
                None => self.enrol(student),
            }
        }
        if let Some(student) = of_the_account {
            self.enrol(student);
        }
        self.add_skipped(hand_in.skipped, prefix);
    }

    fn read(&mut self, path: String, text: &str, hand_in: &HandIn) -> Option<Student> {
        let ProgressFile { name, course, other, .. } = match ProgressFile::parse(text) {
            Ok(file) => file,
            Err(why) => {
                self.note(path, Note::NotProgress(why));
                return None;
            }
        };
        if name.is_none() {
            self.note(path.clone(), Note::NoName);
        }
        if self.origin == Origin::BuiltIn {
            self.other_lessons.extend(other.lesson_ids().map(String::from));
        }
        let name = name.unwrap_or_else(|| hand_in.name.clone());
        let is_from_another = hand_in.account.is_some() && letters(&name) != letters(&hand_in.name);
        Some(Student {
            name,
            sender: if is_from_another { Some(hand_in.name.clone()) } else { None },
            files: vec![path],
            records: if self.origin == Origin::BuiltIn { course } else { other },
            vouched_in: hand_in.account.as_ref().map(|_| self.downloads),
        })
    }

    fn enrol(&mut self, student: Student) {
        let namesakes = self.by_name.entry(student.name.to_lowercase()).or_default();
        let mut nearest = namesakes.iter().rev().take(NAMESAKES_COMPARED);
        if let Some(&same) = nearest.find(|&&index| self.students[index].is_same_as(&student)) {
            self.notes.extend(self.students[same].join(student));
            return;
        }
        if let Some(&first) = namesakes.first() {
            let note = Note::SameNameAs(self.students[first].files[0].clone());
            self.notes.push(FileNote { path: student.files[0].clone(), note });
        }
        namesakes.push(self.students.len());
        self.students.push(student);
    }

    fn add_skipped(&mut self, skipped: Vec<Skipped>, prefix: &str) {
        for Skipped { path, why, .. } in skipped {
            if why == Skip::Litter {
                self.litter += 1;
            } else if why != Skip::Receipt {
                self.note(format!("{prefix}{path}"), Note::Unread(why));
            }
        }
    }

    fn note(&mut self, path: String, note: Note) {
        self.notes.push(FileNote { path, note });
    }
}

impl Student {
    /// Of two with one name: whether one file is a copy of the other, or an earlier state of it.
    fn is_same_as(&self, other: &Self) -> bool {
        let are_two_accounts = self.vouched_in.is_some() && self.vouched_in == other.vouched_in;
        !are_two_accounts && (self.records.includes(&other.records) || other.records.includes(&self.records))
    }

    fn join(&mut self, other: Self) -> Option<FileNote> {
        self.records.merge(&other.records);
        self.vouched_in = other.vouched_in.or(self.vouched_in);
        let path = other.files.first()?.clone();
        self.files.extend(other.files);
        Some(FileNote { path, note: Note::JoinedWith(self.files[0].clone()) })
    }
}

/// Platforms put the family name first, or run the names together.
fn letters(name: &str) -> Vec<char> {
    let mut letters: Vec<char> =
        name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.sort_unstable();
    letters
}
