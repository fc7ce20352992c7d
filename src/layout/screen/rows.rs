//! Panes put side by side, as the rows of a screen.

use super::{BORDERS, Pane};
use crate::layout::{Line, Page, Style};

/// Exactly `height` rows, each as wide as the page. Panes never overlap.
pub fn rows(mut panes: Vec<Pane>, page: Page, height: usize) -> Vec<Line> {
    panes.sort_by_key(|pane| pane.left);
    let mut rows = vec![Line::default(); height];
    let mut filled = vec![0; height];
    for pane in panes {
        let (left, top) = (pane.left, pane.top);
        let width = pane.width.min(page.width.saturating_sub(left));
        for (row, line) in (top..height).zip(lines_of(pane, page.with_width(width))) {
            let gap = left.saturating_sub(filled[row]);
            rows[row] = std::mem::take(&mut rows[row]).and_spaces(gap).join(line);
            filled[row] = left + width;
        }
    }
    for (row, filled) in rows.iter_mut().zip(filled) {
        *row = std::mem::take(row).and_spaces(page.width.saturating_sub(filled));
    }
    rows
}

/// Each line is as wide as the page.
fn lines_of(mut pane: Pane, page: Page) -> Vec<Line> {
    let Some(title) = pane.title else {
        pane.lines.resize(pane.height, Line::default());
        return pane.lines.into_iter().map(|line| line.fitted(page)).collect();
    };
    let inside = page.with_width(page.width.saturating_sub(BORDERS));
    let (side, level) = if page.ascii { ("|", "-") } else { ("│", "─") };
    let corners = if page.ascii { ["+"; 4] } else { ["┌", "┐", "└", "┘"] };
    let [top_left, top_right, bottom_left, bottom_right] = corners;

    let title = Line::styled(format!(" {title} "), Style::Faint).clipped(inside);
    let after_title = level.repeat(inside.width.saturating_sub(title.width())) + top_right;
    let mut lines = vec![Line::styled(top_left, Style::Faint).join(title).and(after_title, Style::Faint)];
    pane.lines.resize(pane.height.saturating_sub(BORDERS), Line::default());
    for line in pane.lines {
        lines.push(Line::styled(side, Style::Faint).join(line.fitted(inside)).and(side, Style::Faint));
    }
    let bottom = format!("{bottom_left}{}{bottom_right}", level.repeat(inside.width));
    lines.push(Line::styled(bottom, Style::Faint));
    lines
}
