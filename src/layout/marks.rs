//! The lines of `hanoi grade`: the class's table, and each student's feedback.

use super::markdown::with_code_spans;
use super::verdict::{group_heading, headline, spaced};
use super::{Line, Page, Style, assessment, blocks, report};
use crate::marking::Verdict;
use crate::view::gradebook::GradebookView;
use crate::view::marks::{AnswerView, Diagnosis, MarkView};
use crate::words::marking as words;

pub fn table(class: &GradebookView, page: Page) -> Vec<Line> {
    let rows = || class.groups.iter().flat_map(|group| &group.rows);
    let widest_name =
        rows().map(|row| Line::from(&row.student).width()).max().unwrap_or(0).min(page.width * 2 / 5);
    let widest_score = rows().map(|row| row.score.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for group in &class.groups {
        lines.extend(group_heading(group, page));
        for row in &group.rows {
            let mut name = Line::from(&row.student);
            if name.width() > widest_name {
                lines.extend(std::mem::take(&mut name).hanging("  ".into(), page));
            }
            let score = format!("  {:>widest_score$}  ", row.score);
            let lead = Line::from("  ").join(name.padded(widest_name)).and(score, Style::Plain);
            lines.extend(
                with_code_spans(&row.detail, page).hanging(lead, page).into_iter().map(Line::trimmed),
            );
        }
        lines.push(Line::default());
    }
    lines.extend(class.summary.iter().flat_map(|sentence| page.paragraph(sentence)));
    // The list of skipped files is long and seldom matters, so it comes first and scrolls away.
    spaced(vec![skipped(class, page), lines])
}

pub fn skipped(class: &GradebookView, page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    for skipped in &class.skipped {
        let line = Line::from(&skipped.file).and(format!(": {}", skipped.reason), Style::Faint);
        lines.extend(line.hanging("  ".into(), page));
    }
    for sentence in &class.routine {
        lines.extend(Line::styled(sentence, Style::Faint).hanging("  ".into(), page));
    }
    if !lines.is_empty() {
        lines.insert(0, Line::from("• ").and(words::SKIPPED, Style::Strong));
    }
    lines
}

pub fn left_off_the_sheet(left: &[&MarkView], page: Page) -> Vec<Line> {
    let mut lines =
        if left.is_empty() { Vec::new() } else { page.paragraph(words::left_off_the_sheet(left.len())) };
    for mark in left {
        let reasons = [&[mark.verdict.name()], &mark.flags[..]].concat().join(", ");
        lines.extend(Line::from(format!("{}: {reasons}", mark.student)).hanging("  ".into(), page));
    }
    lines
}

/// The top of a student's feedback.
pub fn opening(title: &str, student: &MarkView, page: Page) -> Vec<Line> {
    let mut lines = page.paragraph(title);
    lines.extend(page.paragraph(format!(
        "{}: {}",
        student.student,
        words::score(student.score, student.max_score, student.verdict)
    )));
    if student.verdict == Verdict::NeedsReview {
        lines.extend(page.paragraph(words::NOT_YET_MARKED));
    } else if student.verdict == Verdict::Missing {
        lines.extend(page.paragraph(words::NOTHING_HANDED_IN));
    }
    for skipped in student.skipped.iter().filter(|skipped| !skipped.why.is_routine()) {
        lines.extend(page.paragraph(words::skipped(&skipped.own_name, &skipped.reason)));
    }
    lines
}

pub fn heading(answer: &AnswerView, page: Page) -> Vec<Line> {
    let title =
        format!("{}: {}", answer.exercise, words::score(answer.score, answer.max_score, answer.verdict));
    let mut lines = vec![Line::from("─".repeat(page.width)).spelled(page)];
    lines.extend(page.paragraph(title));
    lines.extend(answer.file.iter().flat_map(|file| page.paragraph(file)));
    lines
}

pub fn answer(answer: &AnswerView, diagnosis: &Diagnosis, page: Page) -> Vec<Line> {
    let mut lines = match diagnosis {
        Diagnosis::Function(view) => assessment::lines(view, page),
        Diagnosis::Hanoi(view) => report::lines(view, page),
        Diagnosis::Blocks(reply) => {
            let verdict = answer.verdict;
            let mut lines = headline(verdict.judgement(), verdict.name(), &answer.message, page);
            for block in reply {
                lines.push(Line::default());
                lines.extend(blocks::lines(block, page));
            }
            lines
        }
    };
    if !answer.notes.is_empty() {
        lines.push(Line::default());
    }
    lines.extend(answer.notes.iter().flat_map(|note| with_code_spans(note, page).wrap(page)));
    lines
}
