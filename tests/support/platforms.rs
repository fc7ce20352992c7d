//! A class's work, laid out as each platform's download is.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Folders,
    Moodle,
    MoodleFlat,
    Canvas,
    Blackboard,
}

pub const LAYOUTS: [Layout; 5] =
    [Layout::Folders, Layout::Moodle, Layout::MoodleFlat, Layout::Canvas, Layout::Blackboard];

const GIVEN: [&str; 12] =
    ["Ada", "Bo", "Chloé", "Dev", "Élodie", "Farid", "Grace", "Håkon", "Ines", "Jun", "Mary Jo", "Łukasz"];
const FAMILY: [&str; 10] =
    ["King", "Ng", "O'Brien", "de la Cruz", "Müller", "Smith-Jones", "Okafor", "Петров", "Sato", "Ruiz"];

pub struct Pupil {
    pub given: String,
    pub family: String,
    pub id: usize,
}

impl Pupil {
    /// No two numbers give the same name.
    pub fn number(number: usize) -> Self {
        let (given, family) = (GIVEN[number % GIVEN.len()], FAMILY[number / GIVEN.len() % FAMILY.len()]);
        let middle = match number / (GIVEN.len() * FAMILY.len()) {
            0 => String::new(),
            round => format!(" {}", char::from(b'A' + round as u8)),
        };
        Self { given: format!("{given}{middle}"), family: family.into(), id: 5000 + number }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.given, self.family)
    }

    pub fn user(&self) -> String {
        format!("u_{}", self.id)
    }
}

impl Layout {
    pub fn place(self, pupil: &Pupil, files: Files) -> Files {
        let (name, id) = (pupil.name(), pupil.id);
        let sortable = format!("{}{}", pupil.family, pupil.given).to_lowercase();
        let sortable = sortable.replace(|letter: char| !letter.is_alphanumeric(), "");
        let late = if id.is_multiple_of(9) { "LATE_" } else { "" };
        let attempt = format!("Lab_3_{}_attempt_2025-03-01-14-05-09", pupil.user());
        let mut placed = Vec::new();
        if self == Self::Blackboard {
            placed.push((format!("{attempt}.txt"), format!("Name: {name} ({})\r\n", pupil.user()).into()));
        }
        for (index, (file, contents)) in files.into_iter().enumerate() {
            let path = match self {
                Self::Folders => format!("{name}/{file}"),
                Self::Moodle => format!("{name}_{id}_assignsubmission_file/{file}"),
                Self::MoodleFlat => format!("{name}_{id}_assignsubmission_file_{file}"),
                Self::Canvas => format!("{sortable}_{late}{id}_{}_{file}", id * 100 + index),
                Self::Blackboard => format!("{attempt}_{file}"),
            };
            placed.push((path, contents));
        }
        placed
    }

    /// The platform's grade sheet, for an assignment called `Lab 3` that is marked out of 20.
    pub fn roster(self, pupils: &[Pupil]) -> String {
        let mut text = String::from(match self {
            Self::Folders => "Name,Email\n",
            Self::Moodle | Self::MoodleFlat => {
                "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\
                 \"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n"
            }
            Self::Canvas => {
                "Student,ID,SIS Login ID,Section,Lab 2 (71),Lab 3 (72),Current Score\n    \
                 Points Possible,,,,5.00,20.00,(read only)\n"
            }
            Self::Blackboard => "Last Name,First Name,Username,Last Access,Lab 3 [Total Pts: 20 Score] |72\n",
        });
        for pupil in pupils {
            let (Pupil { given, family, id }, name, user) = (pupil, pupil.name(), pupil.user());
            text += &match self {
                Self::Folders => format!("{name},{user}@example.org\n"),
                Self::Moodle | Self::MoodleFlat => {
                    format!("Participant {id},{name},{user}@example.org,Submitted,,20.00,-,-,\n")
                }
                Self::Canvas => format!("\"{family}, {given}\",{id},{user},A,-1,,50\n"),
                Self::Blackboard => format!("{family},{given},{user},2025-03-01,\n"),
            };
        }
        text
    }
}

pub fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn notebook(cells: &[&str]) -> String {
    let mut all = vec![serde_json::json!({"cell_type": "markdown", "source": ["# My answer\n"]})];
    for cell in cells {
        let source: Vec<&str> = cell.split_inclusive('\n').collect();
        all.push(serde_json::json!({"cell_type": "code", "source": source, "outputs": []}));
    }
    serde_json::json!({"nbformat": 4, "cells": all}).to_string()
}

/// One answer, in one of the ways in which students hand it in. `call` is a call of its function.
pub fn handed_in(way: usize, code: &str, call: &str) -> Files {
    let one = |name: &str, contents: String| vec![(name.to_owned(), contents.into_bytes())];
    match way % 9 {
        0 => one("Lab3.PY", format!("\u{feff}{}", code.replace('\n', "\r\n"))),
        1 => {
            one("Untitled.ipynb", notebook(&["!pip install numpy", code, "oops(", &format!("%time {call}")]))
        }
        2 => one("answer.py.txt", code.into()),
        3 => {
            let inside =
                [("lab/answer.py", code), ("__MACOSX/lab/._answer.py", "\0"), ("lab/.DS_Store", "\0")];
            vec![("my work.zip".into(), zipped(&inside))]
        }
        4 => one(
            "lab.py",
            format!("import time\n{code}\nname = input('Who? ')\nprint({call})\nprint(1 / 0)\n"),
        ),
        5 => {
            let runner = format!("from answer import *\n\nprint({call})\n");
            [one("main.py", runner), one("answer.py", code.into()), one("report.pdf", "%PDF".into())].concat()
        }
        6 => vec![(
            "lab.py".into(),
            format!("\u{feff}{code}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        )],
        7 => [one("lab_3_1.py", code.into()), one("Thumbs.db", "\0".into())].concat(),
        _ => one("lab.py", code.into()),
    }
}
