//! The call tree, laid out from left to right. What the calls do stands in order down the last column.

use super::trace::{self, Shape};
use super::{Line, Style};
use crate::english::{commas, count};
use crate::run::{Event, Excerpt, Item, Run, Value, Walk};

/// More than this cannot be read on a slide.
const MAX_ROWS: usize = 40;
const MAX_COLUMNS: usize = 8;

pub struct Node {
    pub label: Line,
    pub parent: Option<usize>,
    /// The depth of a call, from 0. `None` for a move, a print, a fold's summary or a fault.
    pub column: Option<usize>,
    pub row: f32,
}

/// `None` if it is too large to read.
pub fn nodes(run: &mut dyn Run, excerpt: Excerpt) -> Option<Vec<Node>> {
    let mut walk = Walk::new(run, excerpt);
    let (mut nodes, mut open): (Vec<Node>, Vec<usize>) = Default::default();
    while let Some(item) = walk.next() {
        let (run, Some(row)) = (walk.run(), trace::row(walk.run(), &item)) else { continue };
        let (subject, moment) = (run.subject(), run.moment());
        open.truncate(row.level);
        let mut add = |label, parent, column| nodes.push(Node { label, parent, column, row: 0.0 });
        match (&item, &moment.event()) {
            (Item::Fold(call, _), event) => {
                let hidden = moment.counts() - call.began;
                let summary = match event {
                    Event::Return(value) if *value != Value::None && hidden.moves() == 0 => {
                        format!("returns {}", subject.show(value))
                    }
                    _ if hidden.moves() > 0 => count(hidden.moves(), "move"),
                    _ => count(hidden.calls() + 1, "call"),
                };
                add(row.label, open.last().copied(), Some(row.level));
                nodes.push(Node {
                    label: Line::styled(summary, Style::Faint),
                    parent: Some(nodes.len() - 1),
                    column: None,
                    row: 0.0,
                });
            }
            _ if row.shape == Shape::Opens => {
                add(row.label, open.last().copied(), Some(row.level));
                open.push(nodes.len() - 1);
            }
            (_, Event::Return(Value::None)) => {}
            (_, Event::Return(value)) => {
                let call = &mut nodes[*open.last()?].label;
                *call = std::mem::take(call).and(format!(" = {}", subject.show(value)), Style::Strong);
            }
            _ => {
                let number =
                    row.move_number.map(|number| format!("  move {}", commas(number))).unwrap_or_default();
                add(row.label.and(number, Style::Faint), open.last().copied(), None);
            }
        }
        if open.len() > MAX_COLUMNS || nodes.len() > MAX_ROWS * MAX_COLUMNS {
            return None;
        }
    }
    (place(&mut nodes) <= MAX_ROWS).then_some(nodes)
}

/// Gives each leaf a row, and puts each call level with the middle of what hangs from it. Counts the rows.
fn place(nodes: &mut [Node]) -> usize {
    let children = |nodes: &[Node], parent| -> Vec<usize> {
        (0..nodes.len()).filter(|&index| nodes[index].parent == Some(parent)).collect()
    };
    let leaves: Vec<usize> = (0..nodes.len()).filter(|&index| children(nodes, index).is_empty()).collect();
    leaves.iter().enumerate().for_each(|(row, &leaf)| nodes[leaf].row = row as f32);
    for index in (0..nodes.len()).rev() {
        let below = children(nodes, index);
        if let Some((&first, &last)) = below.first().zip(below.last()) {
            nodes[index].row = (nodes[first].row + nodes[last].row) / 2.0;
        }
    }
    leaves.len()
}
