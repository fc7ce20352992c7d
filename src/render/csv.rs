//! A class's verdicts or progress, for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::check::{Mistake, Report};
use crate::judging::Assessment;
use crate::layout::visible;
use crate::view::class_progress::ClassProgressView;
use crate::view::progress::Answers;
use crate::words::{judging, report};

const REPORT_COLUMNS: [&str; 8] =
    ["file", "verdict", "disks", "moves", "first_bad_move", "source_line", "mistakes", "message"];
const ASSESSMENT_COLUMNS: [&str; 8] =
    ["file", "verdict", "passed", "failing_call", "wrong_call", "source_line", "mistakes", "message"];
const PROGRESS_COLUMNS: [&str; 8] =
    ["student", "sender", "files", "lessons_finished", "done", "found", "only_shown", "weak_ideas"];

pub fn table(reports: &[(String, Report)]) -> csv::Result<Vec<u8>> {
    let mut rows = Vec::new();
    for (name, report) in reports {
        rows.push(vec![
            name.clone(),
            report.verdict().name().into(),
            or_empty(report.disks),
            report.moves.to_string(),
            or_empty(report.first_bad_move()),
            or_empty(report.source_line()),
            report.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>().join(" "),
            report::headline_without_arrows(report),
        ]);
    }
    headed(&REPORT_COLUMNS, rows)
}

pub fn assessments(all: &[(String, Assessment)]) -> csv::Result<Vec<u8>> {
    let mut rows = Vec::new();
    for (name, assessment) in all {
        rows.push(vec![
            name.clone(),
            assessment.verdict.name().into(),
            assessment.passed().to_string(),
            or_empty(assessment.failing_call()),
            or_empty(assessment.wrong_call()),
            or_empty(assessment.source_line()),
            assessment.mistakes().iter().map(|mistake| mistake.name()).collect::<Vec<_>>().join(" "),
            judging::message(assessment),
        ]);
    }
    headed(&ASSESSMENT_COLUMNS, rows)
}

/// A row for each student, and a column for each lesson.
pub fn class_progress(class: &ClassProgressView) -> csv::Result<Vec<u8>> {
    let mut columns = PROGRESS_COLUMNS.to_vec();
    columns.extend(class.lessons.iter().map(|lesson| lesson.id.as_str()));
    let mut rows = Vec::new();
    for student in &class.students {
        let Answers { done, found, only_shown } = student.answers;
        let mut cells =
            vec![student.name.clone(), student.sender.clone().unwrap_or_default(), student.files.join("; ")];
        cells.extend([student.finished.len(), done, found, only_shown].map(|count| count.to_string()));
        cells.push(student.weak_ideas.join("; "));
        for number in 1..=class.lessons.len() {
            let state = if student.finished.contains(&number) {
                "finished"
            } else if student.begun.contains(&number) {
                "begun"
            } else {
                ""
            };
            cells.push(state.into());
        }
        rows.push(cells);
    }
    headed(&columns, rows)
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn headed(columns: &[&str], mut rows: Vec<Vec<String>>) -> csv::Result<Vec<u8>> {
    rows.insert(0, columns.iter().map(|&column| column.into()).collect());
    for cell in rows.iter_mut().flatten() {
        *cell = as_text(cell);
    }
    written(&rows, b',', Terminator::Any(b'\n'))
}

pub(super) fn written(rows: &[Vec<String>], delimiter: u8, line_end: Terminator) -> csv::Result<Vec<u8>> {
    let mut table = WriterBuilder::new().delimiter(delimiter).terminator(line_end).from_writer(Vec::new());
    for row in rows {
        table.write_record(row)?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet runs a cell that starts as a formula does, unless an apostrophe comes first.
pub(super) fn as_text(cell: &str) -> String {
    format!("{}{}", if is_formula(cell) { "'" } else { "" }, visible(cell))
}

pub(super) fn is_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && cell != "-"
}
