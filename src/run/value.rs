//! A value, as it was at one moment.

use std::fmt;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

/// In characters. A longer value is shortened to its two ends.
const LONGEST_SHOWN: usize = 120;
const CHARACTERS_AT_EACH_END: usize = 24;
/// Fewer texts of one length are as likely to be words.
const FEWEST_ROWS_OF_TEXT: usize = 4;
const FEWEST_CELLS_OF_BOARD: usize = 9;
/// In characters.
const LONGEST_SLIM: usize = 24;
const ITEMS_AT_EACH_END: usize = 3;

pub type Name = Rc<str>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    None,
    Bool(bool),
    Int(i128),
    Str(Rc<str>),
    /// Anything else without parts, such as a fraction, as its language spells it.
    Other(Rc<str>),
    Data(Rc<Data>),
}

impl Value {
    pub fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Bool(truth) => *truth,
            Self::Int(number) => *number != 0,
            Self::Str(text) | Self::Other(text) => !text.is_empty(),
            Self::Data(data) => data.length > 0,
        }
    }

    /// As in Python, `True` and `False` count as 1 and 0.
    pub fn as_int(&self) -> Option<i128> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Bool(truth) => Some((*truth).into()),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    /// Python's `==`.
    pub fn equals(&self, other: &Self) -> bool {
        self == other || self.as_int().is_some_and(|number| other.as_int() == Some(number))
    }

    /// As it would be written in code.
    pub fn quoted(&self) -> String {
        match self {
            Self::Str(text) => in_quotes(text, '"'),
            other => other.to_string(),
        }
    }

    /// As [`Self::quoted`] or, if that is long, its two ends, its length, and a tag that tells it from others like it.
    pub fn shortened(&self) -> String {
        let whole = self.as_board().unwrap_or_else(|| self.quoted());
        let characters: Vec<char> = whole.chars().collect();
        if characters.len() <= LONGEST_SHOWN {
            return whole;
        }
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
            other => *other == Self::None,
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

    /// How many values it is made of, itself included.
    pub fn parts(&self) -> usize {
        match self {
            Self::Data(data) => 1 + data.items.iter().map(Self::parts).sum::<usize>(),
            _ => 1,
        }
    }

    /// Whether it is this data, or has it somewhere inside.
    pub fn holds(&self, identity: usize) -> bool {
        matches!(self, Self::Data(data) if data.identity == identity || data.items.iter().any(|item| item.holds(identity)))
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

    /// A few characters that stand for it where it has been shown in full already: `Node#2`, or `[… 12]`.
    pub fn mentioned(&self) -> String {
        match self {
            Self::Data(data) if data.kind == DataKind::Object => data.open.to_string(),
            Self::Data(data) if self.is_bulky() => {
                let board = self.as_board().filter(|board| board.len() <= LONGEST_SLIM);
                board.unwrap_or_else(|| data.enclose(&format!("… {}", data.length)))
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

/// Python's `str`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(true) => f.write_str("True"),
            Self::Bool(false) => f.write_str("False"),
            Self::Int(number) => number.fmt(f),
            Self::Str(text) | Self::Other(text) => f.write_str(text),
            Self::Data(data) => data.fmt(f),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Str(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Str(text.into())
    }
}

/// A value with parts: a list, a dictionary or an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Data {
    /// Two variables whose data has one identity share it.
    pub identity: usize,
    pub kind: DataKind,
    /// What the language writes round the items. An object opens with its class and a number: `Node#2`.
    pub open: Name,
    pub close: Name,
    /// What the language writes round a text among them.
    pub quote: char,
    pub items: Vec<Value>,
    /// A dictionary's keys, or the names of an object's fields.
    pub keys: Vec<Value>,
    /// False where items are left out: the data is too large or too deep, or holds itself.
    pub is_whole: bool,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DataKind {
    List,
    Tuple,
    Set,
    Map,
    Object,
}

impl Data {
    /// Each item as it is written inside the data, with its key.
    pub fn shown_items(&self) -> Vec<String> {
        let mut shown = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let item = self.show_part(item);
            shown.push(match (self.kind, self.keys.get(index)) {
                (DataKind::Object, Some(field)) => format!("{field}={item}"),
                (_, Some(key)) => format!("{}: {item}", self.show_part(key)),
                (_, None) => item,
            });
        }
        shown
    }

    /// An object inside another goes by its number alone, or one node would spell out its whole tree.
    fn show_part(&self, part: &Value) -> String {
        match part {
            Value::Str(text) => in_quotes(text, self.quote),
            Value::Data(inner) if inner.kind == DataKind::Object => inner.open.to_string(),
            other => other.to_string(),
        }
    }

    /// An object's class, without its number.
    pub fn class(&self) -> &str {
        self.open.split('#').next().unwrap_or_default()
    }

    /// Its cells, if it is a list of rows of one length: lists of plain values, or texts.
    pub fn as_grid(&self) -> Option<Vec<Vec<String>>> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        for row in self.items.iter().filter(|_| self.kind == DataKind::List && self.is_whole) {
            rows.push(match row {
                Value::Str(text) if self.length >= FEWEST_ROWS_OF_TEXT => {
                    text.chars().map(String::from).collect()
                }
                Value::Data(cells)
                    if cells.kind == DataKind::List && cells.is_whole && row.parts() == cells.length + 1 =>
                {
                    cells.items.iter().map(Value::to_string).collect()
                }
                _ => return None,
            });
        }
        let width = rows.first()?.len();
        (rows.len() > 1 && width > 1 && rows.iter().all(|row| row.len() == width)).then_some(rows)
    }

    /// The brackets, round what is given for the items.
    pub fn enclose(&self, items: &str) -> String {
        match self.kind {
            DataKind::Object => format!("{}({items})", self.open),
            _ => format!("{}{items}{}", self.open, self.close),
        }
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut items = self.shown_items();
        if !self.is_whole {
            items.push("…".into());
        }
        // Without its comma, a tuple of one would read as a value in brackets.
        let is_single = self.kind == DataKind::Tuple && self.is_whole && self.length == 1;
        let comma = if is_single && &*self.open == "(" { "," } else { "" };
        f.write_str(&self.enclose(&(items.join(", ") + comma)))
    }
}

fn in_quotes(text: &str, preferred: char) -> String {
    let needs_double = preferred == '\'' && text.contains('\'') && !text.contains('"');
    let quote = if needs_double { '"' } else { preferred };
    let mut quoted = String::from(quote);
    for character in text.chars() {
        match character {
            '\\' | '\n' | '\r' | '\t' => quoted.extend(character.escape_default()),
            _ if character == quote => quoted.extend(['\\', quote]),
            _ => quoted.push(character),
        }
    }
    quoted.push(quote);
    quoted
}
