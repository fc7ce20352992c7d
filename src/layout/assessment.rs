//! The lines that judge a function.

use super::markdown::with_code_spans;
use super::verdict::{headline, quoted, spaced};
use super::{Line, Page, Style};
use crate::check::Judgement;
use crate::view::assessment::{AssessmentView, ProofRow};
use crate::words::report as words;

pub fn lines(view: &AssessmentView, page: Page) -> Vec<Line> {
    let page = page.readable();
    let mut opening = headline(view.judgement, view.verdict, &view.headline, page);
    opening.extend(view.score.iter().flat_map(|score| Line::from(score).hanging("  ".into(), page)));
    let mut remarks = Vec::new();
    for remark in &view.remarks {
        remarks.extend(with_code_spans(remark, page).wrap(page));
    }
    spaced(vec![opening, evidence(view, page), explanation(view, page), remarks])
}

/// Inside a lesson, which gives the verdict in its own way.
pub fn in_a_lesson(view: &AssessmentView, page: Page) -> Vec<Line> {
    let page = page.readable();
    let opening = with_code_spans(&view.headline, page).wrap(page);
    spaced(vec![[opening, evidence(view, page)].concat(), explanation(view, page)])
}

fn evidence(view: &AssessmentView, page: Page) -> Vec<Line> {
    let mut lines =
        view.wrong_call.as_ref().map(|said| with_code_spans(said, page).wrap(page)).unwrap_or_default();
    for row in &view.proof {
        lines.extend(proof_row(row, page));
    }
    lines
}

fn proof_row(row: &ProofRow, page: Page) -> Vec<Line> {
    let number = row.line.map(words::line).unwrap_or_default();
    let bars = if page.spoken { String::new() } else { "│ ".repeat(row.depth) };
    let lead = Line::styled(format!("  {number:<9}{bars}"), Style::Faint);
    // Nearly all of a row is code, so backticks would only be in the way.
    let mut text = with_code_spans(&row.text, Page { colour: true, ..page });
    if let Some(mark) = &row.mark {
        let style = if mark.judgement == Judgement::Right { Style::Good } else { Style::Bad };
        text = text.and(format!("  ({})", mark.word), style);
    }
    text.hanging(lead, page)
}

fn explanation(view: &AssessmentView, page: Page) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(mistake) = &view.mistake {
        let name = Line::styled(mistake.name, Style::Strong).and(": ", Style::Plain);
        lines.extend(name.join(with_code_spans(&mistake.explanation, page)).hanging("• ".into(), page));
    }
    lines.extend(quoted(view.line.as_ref(), page));
    if let Some(lesson) = &view.lesson {
        lines.extend(with_code_spans(&lesson.advice, page).hanging("  ".into(), page));
    }
    lines
}
