//! The call tree, laid out from left to right. What the calls do stands in order down the last column.

use super::{Line, Style};
use crate::run::{Event, Excerpt, Item, Run, Value, Walk};
use crate::view::trace::{Shape, TraceRow};
use crate::words::trace as words;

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
    let mut nodes: Vec<Node> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    while let Some(item) = walk.next() {
        let Some(row) = TraceRow::unexplained(walk.run(), &item) else { continue };
        let (subject, moment) = (walk.run().subject(), walk.run().moment());
        let result = if let Event::Return(value) = moment.event() { Some(value) } else { None };
        open.truncate(row.level);
        let node = Node {
            label: Line::of(&row.label),
            parent: open.last().copied(),
            column: Some(row.level),
            row: 0.0,
        };
        match (item, result) {
            (Item::Fold(call, _), result) => {
                let summary = words::fold_summary(subject, moment.counts() - call.began, result.as_ref());
                let label = Line::styled(summary, Style::Faint);
                nodes.extend([node, Node { label, parent: Some(nodes.len()), column: None, row: 0.0 }]);
            }
            _ if row.shape == Shape::Opens => {
                open.push(nodes.len());
                nodes.push(node);
            }
            (_, Some(Value::None)) => {}
            (_, Some(value)) => {
                let call = &mut nodes[*open.last()?].label;
                *call = std::mem::take(call).and(format!(" = {}", subject.show(&value)), Style::Strong);
            }
            (_, None) => {
                let number = row.move_number.map(|number| format!("  {}", words::move_number(number)));
                nodes.push(Node {
                    label: node.label.and(number.unwrap_or_default(), Style::Faint),
                    column: None,
                    ..node
                });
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
    let leaves: Vec<usize> = (0..nodes.len()).filter(|&index| children(nodes, index).is_empty()).collect();
    for (row, &leaf) in leaves.iter().enumerate() {
        nodes[leaf].row = row as f32;
    }
    for index in (0..nodes.len()).rev() {
        let below = children(nodes, index);
        if let Some((&first, &last)) = below.first().zip(below.last()) {
            nodes[index].row = (nodes[first].row + nodes[last].row) / 2.0;
        }
    }
    leaves.len()
}

fn children(nodes: &[Node], parent: usize) -> Vec<usize> {
    (0..nodes.len()).filter(|&index| nodes[index].parent == Some(parent)).collect()
}
