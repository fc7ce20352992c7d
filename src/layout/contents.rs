//! The list of lessons, with what is done in each.

use super::{Line, Page, Style};
use crate::view::contents::LessonRow;

/// With less room than this, a title does not hang beside its id.
const NARROWEST_TITLE: usize = 20;

pub fn lines(rows: &[LessonRow], page: Page) -> Vec<Line> {
    let widest_id = rows.iter().map(|row| Line::from(row.id.as_str()).width()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let mark = if row.is_next {
            Line::styled("▶", Style::Strong)
        } else if row.is_complete {
            Line::styled("✓", Style::Good)
        } else {
            " ".into()
        };
        let id = Line::styled(&row.id, Style::Code).padded(widest_id.min(page.width / 3));
        let done = format!("{}/{}", row.done, row.exercises);
        let lead =
            mark.and(format!(" {number:>2}  {done:>5}  "), Style::Plain).join(id.and("  ", Style::Plain));
        if lead.width() + NARROWEST_TITLE <= page.width {
            lines.extend(Line::from(row.title.as_str()).hanging(lead, page));
        } else {
            lines.extend(lead.and(&row.title, Style::Plain).wrap(page));
        }
    }
    lines
}
