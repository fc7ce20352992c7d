//! Full screens, as panes of lines.

pub mod game;
mod rows;
pub mod stepper;

pub use rows::rows;

use super::{Line, Page, Style};

/// One on each side of a pane.
const BORDERS: usize = 2;

pub struct Pane {
    /// A pane with a title has a border, which its size includes.
    pub title: Option<&'static str>,
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    pub lines: Vec<Line>,
}

/// Lines without a border, across the page.
fn band(top: usize, lines: Vec<Line>, page: Page) -> Pane {
    Pane { title: None, left: 0, top, width: page.width, height: lines.len(), lines }
}

fn too_small(page: Page, height: usize, needed: (usize, usize)) -> Option<Vec<Pane>> {
    let message = crate::words::stepper::too_small(needed.0, needed.1);
    (page.width < needed.0 || height < needed.1).then(|| vec![band(0, Line::from(message).wrap(page), page)])
}

/// `left` and the first of `rights` that fits, at the two ends of a line.
fn header(left: &str, rights: &[String], page: Page) -> Line {
    let left = Line::styled(format!(" {left}"), Style::Strong);
    let fitting = rights.iter().map(Line::from).find(|right| left.width() + right.width() + 3 <= page.width);
    match (fitting, rights.last()) {
        (Some(right), _) => left.padded(page.width - 1 - right.width()).join(right),
        (None, shortest) => Line::from(format!(" {}", shortest.cloned().unwrap_or_default())).clipped(page),
    }
}

/// As many keys as fit. The last two, which lead to help and out, always stay.
fn key_line(keys: &[(&str, &str)], page: Page) -> Line {
    let line = |kept: usize| {
        let shown = keys[..kept].iter().chain(&keys[keys.len() - 2..]);
        let line = shown.fold(Line::from(" "), |line, (key, what)| {
            line.and(key, Style::Strong).and(format!(" {what}  "), Style::Faint)
        });
        line.trimmed().spelled(page)
    };
    (0..=keys.len() - 2).rev().map(line).find(|line| line.width() <= page.width).unwrap_or_else(|| line(0))
}

/// Pushes lines to the bottom of a pane, and centres them as a block of the given width.
fn standing(lines: Vec<Line>, block_width: usize, page: Page, height: usize) -> Vec<Line> {
    let margin = page.width.saturating_sub(block_width) / 2;
    let gap = std::iter::repeat_n(Line::default(), height.saturating_sub(lines.len()));
    gap.chain(lines.into_iter().map(|line| line.indented(margin))).collect()
}
