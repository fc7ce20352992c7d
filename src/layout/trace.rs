//! The indented, explained trace.

use std::collections::HashSet;

use super::{Line, Page, Style};
use crate::english::count;
use crate::run::{Departure, Event, Excerpt, Fault, Frame, Item, Run, Value, Walk};
use crate::words::event::{self, move_label};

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

/// One event's place in the tree.
pub struct Row {
    pub level: usize,
    pub shape: Shape,
    pub label: Line,
    pub move_number: Option<u128>,
}

impl Row {
    /// The tree before its first line, and before the lines that carry it on, less `hidden` outer levels.
    pub fn branches(&self, hidden: usize) -> (String, String) {
        let mut stem = "│  ".repeat((self.level - hidden).saturating_sub(1));
        if hidden > 0 {
            stem.insert_str(0, &format!("+{hidden:<3}"));
        }
        let (branch, rail) = match (self.level, self.shape) {
            (0, _) => ("", ""),
            (_, Shape::Closes) => ("└─ ", "   "),
            _ => ("├─ ", "│  "),
        };
        let below = if self.shape == Shape::Opens { "│ " } else { "" };
        (format!("{stem}{branch}"), format!("{stem}{rail}{below}"))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A call, with its events beneath it.
    Opens,
    Leaf,
    /// The last event of a call.
    Closes,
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
        let digits = run.end().counts().moves().checked_ilog10();
        let number_width = digits.map_or(0, |digits| (digits as usize + 8).max(12));
        let (mut widest, mut deepest) = (0, 0);
        let mut seen = HashSet::new();
        let mut walk = Walk::new(run, excerpt);
        for _ in 0..MEASURED_ROWS {
            let Some(item) = walk.next() else { break };
            if let Some(Row { level, label, .. }) = row(walk.run(), &item) {
                widest = widest.max(level * INDENT + label.spelled(page).width().min(WIDEST_LABEL));
                deepest = deepest.max(level);
            }
            if let Some(ahead) =
                walk.ahead().filter(|ahead| !seen.insert((ahead.summary, walk.run().moment().depth())))
            {
                walk.skip_call(ahead);
            }
        }
        let column = widest + GAP;
        let ample = column + WIDEST_TEXT + number_width;
        let width = if may_widen && deepest > levels_that_fit(page) { ample } else { page.width.min(ample) };
        let beside = column + NARROWEST_TEXT + number_width <= width;
        Self { page: page.with_width(width), column: beside.then_some(column), number_width }
    }

    /// The lines of one item. A test has none.
    pub fn lines(&self, run: &dyn Run, item: &Item) -> Vec<Line> {
        let Some(row) = row(run, item) else { return Vec::new() };
        let (branch, rail) = self.tree(&row);
        let room = |taken: usize| self.page.with_width(self.page.width.saturating_sub(taken).max(8));
        let number = row
            .move_number
            .map(|n| Line::styled("move ", Style::Faint).and(n.to_string(), Style::MoveNumber));
        let number_width = if number.is_some() { self.number_width } else { 0 };
        let text = Line::from(explanation(run, item));

        let mut lines = Vec::new();
        for label in row.label.wrap(room(branch.width().max(rail.width()))) {
            lines.push(if lines.is_empty() { branch.clone() } else { rail.clone() }.join(label));
        }
        match self.column {
            Some(column) => {
                let first = if lines.len() == 1 && lines[0].width() + 2 <= column { 0 } else { lines.len() };
                // A long number would squeeze the text, so it goes under it.
                let (beside, under) =
                    if self.number_width > WIDEST_NUMBER { (None, number) } else { (number, None) };
                let taken = column + if beside.is_some() { number_width } else { 0 };
                for (index, piece) in (first..).zip(text.wrap(room(taken)).into_iter().chain(under)) {
                    lines.resize(lines.len().max(index + 1), rail.clone());
                    lines[index] = lines[index].clone().padded(column).join(piece);
                }
                if let Some(number) = beside {
                    lines[first] =
                        lines[first].clone().padded(self.page.width + 2 - number_width).join(number);
                }
            }
            None => {
                match number {
                    Some(number) if lines[0].width() + number_width <= self.page.width => {
                        lines[0] = lines[0].clone().and("  ", Style::Plain).join(number);
                    }
                    Some(number) => lines.push(rail.clone().join(number)),
                    None => {}
                }
                let rail = rail.padded(branch.width() + 2);
                lines.extend(text.wrap(room(rail.width())).into_iter().map(|piece| rail.clone().join(piece)));
            }
        }
        lines
    }

    /// Where the tree is too deep for the page, a number stands for its outer levels.
    fn tree(&self, row: &Row) -> (Line, Line) {
        let fitting = levels_that_fit(self.page);
        let hidden = match self.column {
            None => row.level.saturating_sub(fitting).next_multiple_of(fitting / 2),
            Some(_) => 0,
        };
        let (branch, rail) = row.branches(hidden);
        let line = |text: String| Line::styled(text, Style::Faint).spelled(self.page);
        (line(branch), line(rail))
    }
}

fn levels_that_fit(page: Page) -> usize {
    (page.width.saturating_sub(LABEL_ROOM) / INDENT).max(2)
}

/// `text`, numbered and coloured as the phase that `frame` is in.
fn in_phase(frame: &Frame, text: &str) -> Line {
    match frame.phase {
        Some(phase) => Line::styled(format!("{phase}. {text}"), Style::Phase(phase)),
        None => text.into(),
    }
}

pub fn row(run: &dyn Run, item: &Item) -> Option<Row> {
    let (subject, moment) = (run.subject(), run.moment());
    let call = |frame: &Frame, depth: usize, shape, suffix| {
        let label = in_phase(&moment.frame(depth - 1), &(subject.show_call(frame) + suffix));
        Some(Row { level: depth - 1, shape, label, move_number: None })
    };
    let (depth, names) = (moment.actor_depth(), subject.puzzle.as_ref().map(|puzzle| &puzzle.names));
    let event = match item {
        Item::Open(open) => return call(&moment.frame(*open), *open, Shape::Opens, ""),
        Item::Fold(frame, depth) => return call(frame, *depth, Shape::Leaf, " …"),
        Item::Event => moment.event(),
    };
    let with_value = |word, value| Line::styled(word, Style::Faint).and(subject.show(value), Style::Strong);
    let (shape, label) = match &event {
        Event::Start | Event::Test(_) | Event::Fault(Fault::Unfinished | Fault::Runaway) => return None,
        Event::Call => return call(&moment.top(), depth, Shape::Opens, ""),
        Event::Resume => return call(&moment.top(), depth, Shape::Opens, " resumes"),
        Event::Cached(cached) => {
            let asked = subject.show_call_of(&cached.name, &cached.arguments);
            (Shape::Leaf, Line::from(asked).join(with_value(" = ", &cached.result)))
        }
        Event::Move(moved) => (Shape::Leaf, in_phase(&moment.top(), &move_label((*moved).into(), names?))),
        Event::Print(printed) => {
            (Shape::Leaf, in_phase(&moment.top(), &format!("print: {}", printed.text.trim())))
        }
        Event::Return(Value::None) => (Shape::Closes, Line::styled("return", Style::Faint)),
        Event::Return(value) => (Shape::Closes, with_value("return ", value)),
        Event::Leave(Departure::Yield(value)) => (Shape::Closes, with_value("yield ", value)),
        Event::Leave(Departure::Pause) => (Shape::Closes, Line::styled("pause", Style::Faint)),
        Event::Leave(Departure::Raise(error)) => {
            (Shape::Closes, Line::styled(format!("✗ {error}"), Style::Bad))
        }
        Event::Fault(Fault::Illegal(stated, _)) => {
            (Shape::Closes, Line::styled(format!("✗ {}", move_label(*stated, names?)), Style::Bad))
        }
        Event::Fault(_) => (Shape::Closes, Line::styled("✗ stopped", Style::Bad)),
    };
    let move_number = matches!(event, Event::Move(_)).then(|| moment.counts().moves());
    Some(Row { level: depth, shape, label, move_number })
}

fn explanation(run: &dyn Run, item: &Item) -> String {
    match item {
        Item::Open(depth) => event::call(run.subject(), run.moment(), *depth),
        Item::Fold(call, _) => event::fold(run.subject(), call, run.moment()),
        Item::Event => event::explanation(run),
    }
}

/// All the lines of a short excerpt.
pub fn lines(run: &mut dyn Run, excerpt: Excerpt, page: Page) -> Vec<Line> {
    let layout = Layout::measure(run, excerpt, page, false);
    let mut walk = Walk::new(run, excerpt);
    let partway =
        Line::styled("(This starts partway: of the earlier lines, only open calls are shown.)", Style::Faint);
    let mut lines = if excerpt.from.number > 0 { partway.wrap(page) } else { Vec::new() };
    while let Some(item) = walk.next() {
        lines.extend(layout.lines(walk.run(), &item));
    }
    lines
}

/// The docstring, with each numbered phase in its colour.
pub fn legend(run: &dyn Run, page: Page) -> Vec<Line> {
    let coloured = |text: &str| {
        let mut style = Style::Plain;
        text.trim().split_inclusive(' ').fold(Line::default(), |line, word| {
            if let Some(phase) = word.strip_suffix(". ").and_then(|number| number.parse().ok()) {
                style = Style::Phase(phase);
            }
            line.and(word, style)
        })
    };
    run.subject()
        .legend
        .iter()
        .flat_map(|legend| legend.lines())
        .flat_map(|text| coloured(text).wrap(page))
        .collect()
}

/// `3 moves, 3 calls, 2 frames deep` or, where that is too long, one to a line.
pub fn totals(run: &dyn Run, page: Page) -> Vec<Line> {
    let counts = run.end().counts();
    let moves = run.subject().puzzle.is_some().then(|| count(counts.moves(), "move"));
    let others = [count(counts.calls(), "call"), count(run.deepest(), "frame") + " deep"];
    let totals: Vec<String> = moves.into_iter().chain(others).collect();
    match page.paragraph(totals.join(", ")) {
        one if one.len() == 1 => one,
        _ => totals.into_iter().flat_map(|total| page.paragraph(total)).collect(),
    }
}
