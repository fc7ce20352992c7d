//! The indented, explained trace.

use std::collections::HashSet;

use super::{Line, Page, Style};
use crate::run::{Excerpt, Item, Run, Walk};
use crate::view::trace::{self as view, Shape, TraceRow};
use crate::words::{self, trace::MOVE};

const INDENT: usize = 3;
const GAP: usize = 3;
/// The least and the most room that explanations get beside the tree.
const NARROWEST_TEXT: usize = 22;
const WIDEST_TEXT: usize = 50;
const WIDEST_NUMBER: usize = 16;
/// Room to keep for a label when the tree is too deep for the page.
const LABEL_ROOM: usize = 32;
/// A longer label, such as a printed line, does not push every explanation to the right.
const WIDEST_LABEL: usize = 40;
/// The layout is measured on this many different rows.
const MEASURED_ROWS: usize = 5000;

/// The tree before a row's first line, and before the lines that carry it on, less `hidden` outer levels.
pub fn branches(row: &TraceRow, hidden: usize) -> (String, String) {
    let mut stem = "│  ".repeat((row.level - hidden).saturating_sub(1));
    if hidden > 0 {
        stem.insert_str(0, &format!("+{hidden:<3}"));
    }
    let (branch, rail) = match (row.level, row.shape) {
        (0, _) => ("", ""),
        (_, Shape::Closes | Shape::ClosesEmpty) => ("└─ ", "   "),
        _ => ("├─ ", "│  "),
    };
    let below = if row.shape == Shape::Opens { "│ " } else { "" };
    ([&stem, branch].concat(), [&stem, rail, below].concat())
}

/// The columns of one trace.
#[derive(Clone, Copy)]
pub struct Layout {
    page: Page,
    /// Where explanations start. With no room beside the tree, each goes under its label.
    column: Option<usize>,
    number_width: usize,
}

impl Layout {
    /// Where `may_widen`, a tree too deep for the page is given the width that it needs.
    pub fn measure(run: &mut dyn Run, excerpt: Excerpt, page: Page, may_widen: bool) -> Self {
        let moves = run.end().counts().moves();
        let (mut widest, mut deepest) = (0, 0);
        let mut seen = HashSet::new();
        let mut walk = Walk::new(run, excerpt);
        for _ in 0..MEASURED_ROWS {
            let Some(item) = walk.next() else { break };
            if let Some(row) = TraceRow::unexplained(walk.run(), &item) {
                widest = widest.max(tree_width(&row, page));
                deepest = deepest.max(row.level);
            }
            if let Some(ahead) =
                walk.ahead().filter(|ahead| !seen.insert((ahead.summary, walk.run().moment().depth())))
            {
                walk.skip_call(ahead);
            }
        }
        Self::new(widest, moves, page, may_widen && deepest > levels_that_fit(page))
    }

    /// For rows that are all at hand, of a run that makes so many `moves`.
    pub fn of_rows<'a>(rows: impl Iterator<Item = &'a TraceRow>, moves: u128, page: Page) -> Self {
        Self::new(rows.map(|row| tree_width(row, page)).max().unwrap_or(0), moves, page, false)
    }

    fn new(widest: usize, moves: u128, page: Page, widens: bool) -> Self {
        let number_width = moves.checked_ilog10().map_or(0, |digits| (digits as usize + 8).max(12));
        let column = widest + GAP;
        let ample = column + WIDEST_TEXT + number_width;
        let width = if widens { ample } else { page.width.min(ample) };
        let beside = column + NARROWEST_TEXT + number_width <= width;
        Self { page: page.with_width(width), column: beside.then_some(column), number_width }
    }

    /// The lines of one item. A test has none.
    pub fn lines(&self, run: &dyn Run, item: &Item) -> Vec<Line> {
        TraceRow::of(run, item).map(|row| self.row(&row)).unwrap_or_default()
    }

    pub fn row(&self, row: &TraceRow) -> Vec<Line> {
        let (branch, rail) = self.tree(row);
        let room = |taken: usize| self.page.with_width(self.page.width.saturating_sub(taken).max(8));
        let number = row.move_number.map(|number| {
            let word = Line::styled(MOVE, Style::Faint).and(" ", Style::Faint);
            word.and(itoa::Buffer::new().format(number), Style::MoveNumber)
        });
        let number_width = if number.is_some() { self.number_width } else { 0 };
        let text = Line::from(&row.explanation);

        let indent = branch.width();
        let mut label = Line::of(&row.label).wrap(room(indent.max(rail.width()))).into_iter();
        let mut lines = vec![branch.join(label.next().unwrap_or_default())];
        for piece in label {
            lines.push(rail.clone().join(piece));
        }
        match self.column {
            Some(column) => {
                let first = if lines.len() == 1 && lines[0].width() + 2 <= column { 0 } else { lines.len() };
                // A long number would squeeze the text, so it goes under it.
                let (beside, under) =
                    if self.number_width > WIDEST_NUMBER { (None, number) } else { (number, None) };
                let taken = column + if beside.is_some() { number_width } else { 0 };
                for (index, piece) in (first..).zip(text.wrap(room(taken)).into_iter().chain(under)) {
                    if index == lines.len() {
                        lines.push(rail.clone());
                    }
                    lines[index].pad(column);
                    lines[index].append(&piece);
                }
                if let Some(number) = beside {
                    lines[first].pad(self.page.width + 2 - number_width);
                    lines[first].append(&number);
                }
            }
            None => {
                match number {
                    Some(number) if lines[0].width() + number_width <= self.page.width => {
                        lines[0].push("  ", Style::Plain);
                        lines[0].append(&number);
                    }
                    Some(number) => lines.push(rail.clone().join(number)),
                    None => {}
                }
                let rail = rail.padded(indent + 2);
                lines.extend(text.wrap(room(rail.width())).into_iter().map(|piece| rail.clone().join(piece)));
            }
        }
        lines
    }

    /// Where the tree is too deep for the page, a number stands for its outer levels.
    fn tree(&self, row: &TraceRow) -> (Line, Line) {
        let fitting = levels_that_fit(self.page);
        let hidden = match self.column {
            None => row.level.saturating_sub(fitting).next_multiple_of(fitting / 2),
            Some(_) => 0,
        };
        let (branch, rail) = branches(row, hidden);
        let line = |text: String| Line::styled(text, Style::Faint).spelled(self.page);
        (line(branch), line(rail))
    }
}

fn tree_width(row: &TraceRow, page: Page) -> usize {
    row.level * INDENT + Line::of(&row.label).spelled(page).width().min(WIDEST_LABEL)
}

fn levels_that_fit(page: Page) -> usize {
    (page.width.saturating_sub(LABEL_ROOM) / INDENT).max(2)
}

pub fn legend(run: &dyn Run, page: Page) -> Vec<Line> {
    view::legend(run.subject()).iter().flat_map(|line| Line::of(line).wrap(page)).collect()
}

/// `3 moves, 3 calls, 2 frames deep` or, where that is too long, one to a line.
pub fn totals(run: &dyn Run, page: Page) -> Vec<Line> {
    let totals = words::frame::totals(run);
    let together = page.paragraph(totals.join(", "));
    if together.len() == 1 {
        together
    } else {
        totals.into_iter().flat_map(|total| page.paragraph(total)).collect()
    }
}
