//! A class's marks, for a spreadsheet, a platform or an autograder; and each student's feedback.

use serde_json::{Value as Json, json};

use super::csv::as_text;
use crate::classroom::{Sheet, Standing, Student};
use crate::layout::{Line, Page, marks, visible};
use crate::marking::Verdict;
use crate::view::marks::{Diagnosis, MarkView};

/// A student's feedback, as plain text.
pub struct Feedback {
    opening: String,
    /// These two have an item for each answer, but there are no headings where nothing was handed in.
    headings: Vec<String>,
    answers: Vec<String>,
}

impl Feedback {
    pub fn of(title: &str, mark: &MarkView, diagnoses: &[Diagnosis], page: Page) -> Self {
        let answers = mark.exercises.iter().zip(diagnoses);
        Self {
            opening: text(marks::opening(title, mark, page), page),
            headings: mark
                .exercises
                .iter()
                .filter(|answer| answer.verdict != Verdict::Missing)
                .map(|answer| text(marks::heading(answer, page), page))
                .collect(),
            answers: answers
                .map(|(answer, diagnosis)| text(marks::answer(answer, diagnosis, page), page))
                .collect(),
        }
    }

    pub fn whole(&self) -> String {
        let mut whole = self.opening.clone();
        for (heading, answer) in self.headings.iter().zip(&self.answers) {
            whole += &format!("\n{heading}\n{answer}");
        }
        whole
    }
}

fn text(lines: Vec<Line>, page: Page) -> String {
    lines.into_iter().map(|line| line.spelled(page).trimmed().text() + "\n").collect()
}

/// Gradescope's `results.json`.
pub fn gradescope(mark: &MarkView, feedback: &Feedback) -> Json {
    let mut tests = Vec::new();
    for (answer, output) in mark.exercises.iter().zip(&feedback.answers) {
        tests.push(json!({
            "name": answer.exercise,
            "score": answer.score,
            "max_score": answer.max_score,
            "status": if answer.verdict == Verdict::Right { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
        }));
    }
    json!({
        "score": mark.score,
        "output": feedback.opening,
        "output_format": "text",
        "extra_data": {"verdict": mark.verdict, "mistakes": mark.mistakes},
        "tests": tests,
    })
}

/// A score that needs review is left empty, so that it cannot be taken for a zero.
pub fn table(all: &[MarkView]) -> Vec<Vec<String>> {
    let mut headings: Vec<String> = [
        "student",
        "id",
        "files",
        "score",
        "max_score",
        "verdict",
        "mistakes",
        "feedback",
        "flags",
        "skipped",
    ]
    .map(String::from)
    .into();
    let several = all.first().map(|mark| &mark.exercises).filter(|exercises| exercises.len() > 1);
    headings.extend(several.into_iter().flatten().map(|answer| format!("{} score", answer.exercise)));
    let mut rows = vec![headings];
    for mark in all {
        let skipped: Vec<String> =
            mark.skipped.iter().map(|it| format!("{} ({})", it.file, it.reason)).collect();
        let mut row = vec![
            mark.student.clone(),
            mark.id.clone().unwrap_or_default(),
            mark.files.join("; "),
            settled(mark.score, mark.verdict),
            mark.max_score.to_string(),
            mark.verdict.name().into(),
            mark.mistakes.join(" "),
            mark.feedback.clone(),
            mark.flags.join("; "),
            skipped.join("; "),
        ];
        if several.is_some() {
            row.extend(mark.exercises.iter().map(|answer| settled(answer.score, answer.verdict)));
        }
        rows.push(row.iter().map(|cell| as_text(cell)).collect());
    }
    rows
}

fn settled(score: f64, verdict: Verdict) -> String {
    if verdict == Verdict::NeedsReview { String::new() } else { score.to_string() }
}

/// Gives the students whose grade it leaves to the teacher.
pub fn fill_in<'a>(sheet: &mut Sheet, students: &[Student], all: &'a [MarkView]) -> Vec<&'a MarkView> {
    // Work that matches nobody may be that of someone who seems to be missing.
    let has_strays = students.iter().any(|student| student.standing == Standing::Unlisted);
    let mut left = Vec::new();
    for (student, mark) in students.iter().zip(all) {
        match (student.standing, mark.verdict) {
            (Standing::Listed(member), Verdict::Missing) if sheet.is_graded(member) => {}
            (_, Verdict::Missing) if has_strays => left.push(mark),
            (Standing::Listed(member), verdict) if verdict != Verdict::NeedsReview => {
                sheet.set_grade(member, if mark.max_score > 0.0 { mark.score / mark.max_score } else { 0.0 });
                // Moodle shows a comment as HTML.
                sheet
                    .set_feedback(member, visible(&mark.feedback).replace('&', "&amp;").replace('<', "&lt;"));
            }
            _ => left.push(mark),
        }
    }
    for cell in sheet.rows.iter_mut().flatten() {
        if super::csv::is_formula(cell) && cell.trim().replace(',', ".").parse::<f64>().is_err() {
            cell.insert(0, '\'');
        }
    }
    left
}

pub fn as_csv(rows: &[Vec<String>], delimiter: u8) -> csv::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        table.write_record(row)?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}
