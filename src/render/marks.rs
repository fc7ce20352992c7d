//! A class's marks, for a spreadsheet or a platform.

use csv::Terminator;

use super::csv::{as_text, is_formula, written};
use crate::classroom::{Sheet, Standing, Student};
use crate::layout::visible;
use crate::marking::Verdict;
use crate::view::marks::MarkView;

const COLUMNS: [&str; 10] =
    ["student", "id", "files", "score", "max_score", "verdict", "mistakes", "feedback", "flags", "skipped"];

/// A score that needs review is left empty, so that it cannot be taken for a zero.
pub fn table(all: &[MarkView]) -> Vec<Vec<String>> {
    let mut headings = COLUMNS.map(String::from).to_vec();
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
        if is_formula(cell) && cell.trim().replace(',', ".").parse::<f64>().is_err() {
            cell.insert(0, '\'');
        }
    }
    left
}

pub fn as_csv(rows: &[Vec<String>], delimiter: u8) -> csv::Result<Vec<u8>> {
    written(rows, delimiter, Terminator::CRLF)
}
