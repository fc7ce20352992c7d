//! A class's verdicts, for a spreadsheet.

use crate::check::{Mistake, Report};
use crate::judging::Assessment;
use crate::layout::visible;
use crate::view::class_progress::ClassProgressView;
use crate::view::progress::Answers;
use crate::words::report;

pub fn table(reports: &[(String, Report)]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "file",
        "verdict",
        "disks",
        "moves",
        "first_bad_move",
        "source_line",
        "mistakes",
        "message",
    ])?;
    for (name, report) in reports {
        let cells = [
            Some(name.clone()),
            Some(report.verdict().name().into()),
            report.disks.map(|disks| disks.to_string()),
            Some(report.moves.to_string()),
            report.first_bad_move().map(|number| number.to_string()),
            report.source_line().map(|line| line.to_string()),
            Some(report.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>().join(" ")),
            Some(report::headline_without_arrows(report)),
        ];
        table.write_record(cells.map(|cell| as_text(&cell.unwrap_or_default())))?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// A row for each student, and a column for each lesson.
pub fn class_progress(class: &ClassProgressView) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let columns =
        ["student", "sender", "files", "lessons_finished", "done", "found", "only_shown", "weak_ideas"];
    let lessons = class.lessons.iter().map(|lesson| lesson.id.as_str());
    table.write_record(columns.into_iter().chain(lessons).map(as_text))?;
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
        table.write_record(cells.iter().map(|cell| as_text(cell)))?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

pub fn assessments(all: &[(String, Assessment)]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record([
        "file",
        "verdict",
        "passed",
        "failing_call",
        "wrong_call",
        "source_line",
        "mistakes",
        "message",
    ])?;
    for (name, assessment) in all {
        let cells = [
            name.clone(),
            assessment.verdict.name().into(),
            assessment.passed().to_string(),
            assessment.failing_call().unwrap_or_default().into(),
            assessment.wrong_call().unwrap_or_default().into(),
            assessment.source_line().map(|line| line.to_string()).unwrap_or_default(),
            assessment.mistakes().iter().map(|mistake| mistake.name()).collect::<Vec<_>>().join(" "),
            crate::words::judging::message(assessment),
        ];
        table.write_record(cells.map(|cell| as_text(&cell)))?;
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
