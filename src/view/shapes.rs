//! Data that is better drawn than written: grids, and objects that link to others of their class.

use serde::Serialize;

use crate::run::{Data, DataKind, Frame, Value};
use crate::words::data as words;

/// Pairs of names that say which cell of a grid a call is about.
const ROW_AND_COLUMN: [(&str, &str); 3] = [("r", "c"), ("row", "col"), ("row", "column")];

/// A node with one of these is of a tree, even while it has no other.
const BRANCHES: [&str; 2] = ["left", "right"];

#[derive(Serialize)]
pub enum Picture {
    Grid {
        rows: Vec<Vec<String>>,
        current: Option<(usize, usize)>,
    },
    /// Objects that each link to at most one more, through the same field.
    Chain(Vec<NodeView>),
    /// Each node comes just before those that hang from it.
    Tree(Vec<NodeView>),
}

#[derive(Serialize)]
pub struct NodeView {
    /// Its fields that are not links.
    pub label: String,
    pub depth: usize,
    /// The field that leads to it, where there is a choice.
    pub link: Option<String>,
    pub is_current: bool,
    #[serde(skip)]
    pub identity: usize,
}

impl Picture {
    /// `frame` is the one that is running: its arguments say where it is.
    pub fn of(value: &Value, frame: &Frame) -> Option<Self> {
        let Value::Data(data) = value else { return None };
        if let Some(rows) = data.as_grid() {
            let index = |name: &str| usize::try_from(frame.variable(name)?.as_int()?).ok();
            let current = ROW_AND_COLUMN.iter().find_map(|(row, column)| Some((index(row)?, index(column)?)));
            return Some(Self::Grid { rows, current });
        }
        let mut nodes = Vec::new();
        add_nodes(first_node(data)?, None, 0, frame, &mut nodes);
        let first_link = nodes.get(1)?.link.clone();
        let is_a_chain = first_link.as_deref().is_some_and(|link| !BRANCHES.contains(&link))
            && nodes
                .iter()
                .enumerate()
                .all(|(index, node)| node.depth == index && (index == 0 || node.link == first_link));
        Some(if is_a_chain { Self::Chain(nodes) } else { Self::Tree(nodes) })
    }

    pub fn shows(&self, identity: usize) -> bool {
        matches!(self, Self::Chain(nodes) | Self::Tree(nodes) if nodes.iter().any(|node| node.identity == identity))
    }
}

fn as_object(value: &Value) -> Option<&Data> {
    match value {
        Value::Data(data) if data.kind == DataKind::Object => Some(data),
        _ => None,
    }
}

/// The object itself or, for one that only holds the head or the root, that.
fn first_node(data: &Data) -> Option<&Data> {
    if data.kind != DataKind::Object {
        return None;
    }
    let candidates = [data].into_iter().chain(data.items.iter().filter_map(as_object));
    candidates.into_iter().find(|node| !links(node).is_empty())
}

/// The objects of its own class that a node holds, in a field or in a list.
fn links(node: &Data) -> Vec<(Option<String>, &Data)> {
    let mut links = Vec::new();
    for (field, value) in node.keys.iter().zip(&node.items) {
        match value {
            Value::Data(other) if other.kind == DataKind::Object => {
                links.push((Some(field.to_string()), &**other))
            }
            Value::Data(list) => {
                links.extend(list.items.iter().filter_map(as_object).map(|other| (None, other)))
            }
            _ => {}
        }
    }
    links.retain(|(_, other)| other.class() == node.class());
    links
}

fn add_nodes(node: &Data, link: Option<String>, depth: usize, frame: &Frame, nodes: &mut Vec<NodeView>) {
    // A link back, to a parent or round a ring, is not followed.
    if nodes.iter().any(|known| known.identity == node.identity) {
        return;
    }
    let plain = node.items.iter().filter(|value| !matches!(value.meaning(), Value::Data(_) | Value::None));
    let mut label = plain.map(Value::to_string).collect::<Vec<_>>().join(" ");
    if !node.is_whole {
        label.push('…');
    } else if label.is_empty() {
        label = node.open.to_string();
    }
    let is_current = frame
        .arguments
        .iter()
        .filter_map(|given| as_object(&given.value))
        .any(|given| given.identity == node.identity);
    nodes.push(NodeView { label, depth, link, is_current, identity: node.identity });
    let place = nodes.len() - 1;
    for (link, other) in links(node) {
        let earlier = nodes.iter().find(|known| known.identity == other.identity);
        // A second link to the node before, such as `previous` or `parent`, is no news.
        if let Some(earlier) = earlier.filter(|_| link == nodes[place].link) {
            nodes[place].label = words::links_back(&nodes[place].label, &earlier.label);
        }
        add_nodes(other, link, depth + 1, frame, nodes);
    }
}
