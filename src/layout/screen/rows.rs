//! Panes put side by side, as the rows of a screen.

use super::{BORDERS, Pane};
use crate::layout::{Line, Page, Style};

/// Exactly `height` rows, each as wide as the page. Panes never overlap.
pub fn rows(mut panes: Vec<Pane>, page: Page, height: usize) -> Vec<Line> {
    let mut rows = Vec::new();
    rows.resize_with(height, || Line::with_room(page.width));
    panes.sort_unstable_by_key(|pane| pane.left);
    for pane in panes {
        let left = pane.left.min(page.width);
        let page = page.with_width(pane.width.min(page.width - left));
        let covered = &mut rows[pane.top.min(height)..(pane.top + pane.height).min(height)];
        for row in covered.iter_mut() {
            row.pad(left);
        }
        match pane.title {
            Some(title) => bordered(covered, title, pane.lines, page),
            None => fitted(covered, pane.lines, "", page),
        }
    }
    for row in &mut rows {
        row.pad(page.width);
    }
    rows
}

fn bordered(rows: &mut [Line], title: &str, lines: Vec<Line>, page: Page) {
    let [top, middle @ .., bottom] = rows else { return };
    let inside = page.with_width(page.width.saturating_sub(BORDERS));
    let [side, level, top_left, top_right, bottom_left, bottom_right] =
        if page.ascii { ["|", "-", "+", "+", "+", "+"] } else { ["│", "─", "┌", "┐", "└", "┘"] };

    let title = Line::from(format!(" {title} ")).clipped(inside);
    let after_title = level.repeat(inside.width.saturating_sub(title.width()));
    top.push(&[top_left, &title.text(), &after_title, top_right].concat(), Style::Faint);
    fitted(middle, lines, side, inside);
    bottom.push(&[bottom_left, &level.repeat(inside.width), bottom_right].concat(), Style::Faint);
}

/// Each line is cut or padded to the page's width, and has `side` before and after it.
fn fitted(rows: &mut [Line], lines: Vec<Line>, side: &str, page: Page) {
    let mut lines = lines.into_iter();
    for row in rows {
        row.push(side, Style::Faint);
        let end = row.width() + page.width;
        if let Some(line) = lines.next() {
            row.append(&line.clipped(page));
        }
        row.pad(end);
        row.push(side, Style::Faint);
    }
}
