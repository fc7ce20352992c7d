//! Panes put side by side, as the rows of a screen.

use super::{BORDERS, Pane};
use crate::layout::{Line, Page, Style};

const USUAL_SPANS: usize = 24;

/// One row of a screen. Its text is in one piece, since hundreds of small ones take too long to make.
#[derive(Clone, Default, PartialEq)]
pub struct Row {
    text: String,
    /// Each style, and where in the text it ends.
    styles: Vec<(Style, usize)>,
}

impl Row {
    fn push(&mut self, text: &str, style: Style) {
        self.text.push_str(text);
        match self.styles.last_mut() {
            _ if text.is_empty() => {}
            Some((last, end)) if *last == style => *end = self.text.len(),
            _ => self.styles.push((style, self.text.len())),
        }
    }

    pub fn spans(&self) -> Vec<(&str, Style)> {
        let (mut spans, mut start) = (Vec::with_capacity(self.styles.len()), 0);
        for &(style, end) in &self.styles {
            spans.push((&self.text[start..end], style));
            start = end;
        }
        spans
    }
}

/// Exactly `height` rows, each as wide as the page. Panes never overlap.
pub fn rows(mut panes: Vec<Pane>, page: Page, height: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for _ in 0..height {
        rows.push(Row {
            text: String::with_capacity(3 * page.width),
            styles: Vec::with_capacity(USUAL_SPANS),
        });
    }
    let spaces = " ".repeat(page.width);
    let mut filled = vec![0; height];
    panes.sort_unstable_by_key(|pane| pane.left);
    for pane in panes {
        let left = pane.left.min(page.width);
        let width = pane.width.min(page.width - left);
        let covered = pane.top.min(height)..(pane.top + pane.height).min(height);
        for row in covered.clone() {
            rows[row].push(&spaces[..left.saturating_sub(filled[row])], Style::Plain);
            filled[row] = left + width;
        }
        match pane.title {
            Some(title) => bordered(&mut rows[covered], title, pane.lines, page.with_width(width), &spaces),
            None => fitted(&mut rows[covered], pane.lines, "", page.with_width(width), &spaces),
        }
    }
    for (row, filled) in rows.iter_mut().zip(filled) {
        row.push(&spaces[filled..], Style::Plain);
    }
    rows
}

fn bordered(rows: &mut [Row], title: &str, lines: Vec<Line>, page: Page, spaces: &str) {
    let [top, middle @ .., bottom] = rows else { return };
    let inside = page.with_width(page.width.saturating_sub(BORDERS));
    let [side, level, top_left, top_right, bottom_left, bottom_right] =
        if page.ascii { ["|", "-", "+", "+", "+", "+"] } else { ["│", "─", "┌", "┐", "└", "┘"] };

    let title = Line::from(format!(" {title} ")).clipped(inside);
    let after_title = level.repeat(inside.width.saturating_sub(title.width()));
    top.push(&[top_left, &title.text(), &after_title, top_right].concat(), Style::Faint);
    fitted(middle, lines, side, inside, spaces);
    bottom.push(&[bottom_left, &level.repeat(inside.width), bottom_right].concat(), Style::Faint);
}

/// Each line is cut or padded to the page's width, and has `side` before and after it.
fn fitted(rows: &mut [Row], lines: Vec<Line>, side: &str, page: Page, spaces: &str) {
    let mut lines = lines.into_iter();
    for row in rows {
        let mut line = lines.next().unwrap_or_default().spelled(page);
        let mut width = line.width();
        if width > page.width {
            line = line.clipped(page);
            width = line.width();
        }
        row.push(side, Style::Faint);
        for span in line.spans() {
            row.push(&span.text, span.style);
        }
        row.push(&spaces[..page.width.saturating_sub(width)], Style::Plain);
        row.push(side, Style::Faint);
    }
}
