//! The list of lessons, with what is done in each.

use super::{Line, Page, Style};
use crate::view::contents::LessonRow;
use crate::words::contents as words;

/// With less room than this, a title does not hang beside its id.
const NARROWEST_TITLE: usize = 20;

pub fn lines(rows: &[LessonRow], page: Page) -> Vec<Line> {
    let widest_id = rows.iter().map(|row| Line::from(row.id.as_str()).width()).max().unwrap_or(0);
    let widest_done = rows.iter().map(|row| done(row).len()).max().unwrap_or(0);
    let widest_time = rows.iter().map(|row| time(row).len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (number, row) in (1..).zip(rows) {
        if let Some(section) = &row.section {
            if !lines.is_empty() {
                lines.push(Line::default());
            }
            lines.extend(Line::styled(section, Style::Strong).wrap(page));
        }
        let mut lead = mark(row).and(format!(" {number:>2}  {:>widest_done$}  ", done(row)), Style::Plain);
        if widest_time > 0 {
            lead = lead.and(format!("{:>widest_time$}  ", time(row)), Style::Faint);
        }
        let id = Line::styled(&row.id, Style::Code).padded(widest_id.min(page.width / 3));
        let lead = lead.join(id.and("  ", Style::Plain));
        if lead.width() + NARROWEST_TITLE <= page.width {
            lines.extend(title(row).hanging(lead, page));
        } else {
            lines.extend(lead.join(title(row)).wrap(page));
        }
    }
    lines
}

fn mark(row: &LessonRow) -> Line {
    if row.is_next {
        Line::styled("▶", Style::Strong)
    } else if row.is_complete {
        Line::styled("✓", Style::Good)
    } else {
        " ".into()
    }
}

fn done(row: &LessonRow) -> String {
    format!("{}/{}", row.done, row.exercises)
}

fn time(row: &LessonRow) -> String {
    row.minutes.map(words::minutes).unwrap_or_default()
}

fn title(row: &LessonRow) -> Line {
    let title = Line::from(row.title.as_str());
    if row.is_optional { title.and(format!(" {}", words::OPTIONAL), Style::Faint) } else { title }
}
