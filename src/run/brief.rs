//! Short forms of values that are too long to show whole.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Data, DataKind, Value};
use crate::english::count;

/// In characters. A longer value is shortened to its two ends.
const LONGEST_SHOWN: usize = 120;
const CHARACTERS_AT_EACH_END: usize = 24;
const FEWEST_CELLS_OF_BOARD: usize = 9;
/// In characters.
const LONGEST_SLIM: usize = 24;
const ITEMS_AT_EACH_END: usize = 3;

impl Value {
    /// As [`Self::quoted`] or, if that is long, its two ends, its length, and a tag that tells it from others like it.
    pub fn shortened(&self) -> String {
        // Of a long list, only the start is shown, so the rest is not written out.
        if let Self::Data(data) = self
            && !data.is_whole
            && data.keys.is_empty()
            && data.items.len() > LONGEST_SHOWN
            && let Some(ends) =
                ends_of(&Data { items: data.items[..=2 * ITEMS_AT_EACH_END].to_vec(), ..Data::clone(data) })
        {
            return format!("{ends} (length {}, #{:04x})", data.length, FxBuildHasher.hash_one(data) as u16);
        }
        let whole = self.as_board().unwrap_or_else(|| self.quoted());
        if whole.chars().count() <= LONGEST_SHOWN {
            return whole;
        }
        let characters: Vec<char> = whole.chars().collect();
        let tag = self.tag(&whole);
        if let Self::Data(data) = self
            && let Some(ends) = ends_of(data)
        {
            return format!("{ends} (length {}, #{tag:04x})", data.length);
        }
        let start: String = characters[..CHARACTERS_AT_EACH_END].iter().collect();
        let end: String = characters[characters.len() - CHARACTERS_AT_EACH_END..].iter().collect();
        let length = match self {
            Self::Str(text) => text.chars().count(),
            Self::Data(data) => data.length,
            _ => characters.len(),
        };
        format!("{start}…{end} (length {length}, #{tag:04x})")
    }

    /// `[Q..|..Q|...]`, for a grid that has one character in each cell and would be bulky as lists.
    fn as_board(&self) -> Option<String> {
        let Self::Data(data) = self else { return None };
        let rows = data.as_grid().filter(|rows| rows.len() * rows[0].len() >= FEWEST_CELLS_OF_BOARD)?;
        let is_one_mark = |cell: &String| cell.chars().count() == 1 && cell != "|";
        let is_of_texts = |row: &Self| matches!(row, Self::Data(cells) if cells.items.iter().all(|cell| cell.as_str().is_some()));
        let rows_joined: Vec<String> = rows.iter().map(|row| row.concat()).collect();
        (data.items.iter().all(is_of_texts) && rows.iter().flatten().all(is_one_mark))
            .then(|| data.enclose(&rows_joined.join("|")))
    }

    /// As [`Self::shortened`], but a node of a list or a tree goes without its links: `Node#2(value=3, …)`.
    pub fn without_links(&self) -> String {
        let Self::Data(node) = self else { return self.shortened() };
        let is_link = |field: &Self| match field {
            Self::Data(data) => {
                data.kind == DataKind::Object
                    || data
                        .items
                        .iter()
                        .any(|item| matches!(item, Self::Data(inner) if inner.kind == DataKind::Object))
            }
            other => *other.meaning() == Self::None,
        };
        if node.kind != DataKind::Object || !self.is_bulky() || !node.items.iter().any(is_link) {
            return self.shortened();
        }
        let mut kept = Vec::new();
        for (field, shown) in node.items.iter().zip(node.shown_items()) {
            if !is_link(field) && shown.len() <= LONGEST_SLIM {
                kept.push(shown);
            }
        }
        kept.push("…".into());
        node.enclose(&kept.join(", "))
    }

    /// Data that takes more room than its name would.
    pub fn is_bulky(&self) -> bool {
        matches!(self, Self::Data(data) if data.length > LONGEST_SLIM / 3 || data.to_string().len() > LONGEST_SLIM)
    }

    /// Whether another call's argument is this one: the same value, or the same bulky data, changed or not.
    pub fn is_handed_on_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Data(own), Self::Data(other)) => {
                own.identity == other.identity && (self.is_bulky() || own == other)
            }
            _ => self == other,
        }
    }

    /// A few characters that stand for it where it has been shown in full already: `Node#2`, or `[12 items]`.
    pub fn mentioned(&self) -> String {
        match self {
            Self::Data(data) if data.kind == DataKind::Object => data.open.to_string(),
            Self::Data(data) if self.is_bulky() => {
                let board = self.as_board().filter(|board| board.len() <= LONGEST_SLIM);
                board.unwrap_or_else(|| data.enclose(&count(data.length, "item")))
            }
            _ => self.shortened(),
        }
    }

    /// Equal values have equal tags. Data that is not all known goes by its identity too.
    fn tag(&self, whole: &str) -> u16 {
        let identity = match self {
            Self::Data(data) if !data.is_whole => Some(data.identity),
            _ => None,
        };
        FxBuildHasher.hash_one((whole, identity)) as u16
    }
}

/// `[1, 2, 3, …, 98, 99, 100]`, if that is short.
fn ends_of(data: &Data) -> Option<String> {
    let items = data.shown_items();
    let last_items = items.len().checked_sub(ITEMS_AT_EACH_END).filter(|&at| at > ITEMS_AT_EACH_END)?;
    let mut kept = items[..ITEMS_AT_EACH_END].to_vec();
    kept.push("…".into());
    if data.is_whole {
        kept.extend_from_slice(&items[last_items..]);
    }
    Some(data.enclose(&kept.join(", "))).filter(|ends| ends.chars().count() <= LONGEST_SHOWN)
}
