//! A value, as it was at one moment.

use std::fmt;
use std::rc::Rc;

/// Fewer texts of one length are as likely to be words.
const FEWEST_ROWS_OF_TEXT: usize = 4;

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
    /// One of the first four that a recorded language writes in its own way, such as `null`, `true` or `'A'`.
    Spelt(Rc<Spelt>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Spelt {
    pub meaning: Value,
    pub text: Name,
}

impl Value {
    /// The same value, to be written as `text`.
    pub fn spelt(self, text: &Name) -> Self {
        if self.quoted() == **text {
            self
        } else {
            Self::Spelt(Rc::new(Spelt { meaning: self, text: text.clone() }))
        }
    }

    /// The value, whatever its spelling.
    pub fn meaning(&self) -> &Self {
        match self {
            Self::Spelt(spelt) => &spelt.meaning,
            plain => plain,
        }
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Bool(truth) => *truth,
            Self::Int(number) => *number != 0,
            Self::Str(text) => !text.is_empty(),
            Self::Other(text) => !matches!(&**text, "0.0" | "-0.0"),
            Self::Data(data) => data.kind == DataKind::Object || data.length > 0,
            Self::Spelt(spelt) => spelt.meaning.is_true(),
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
        match self.meaning() {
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
            Self::Spelt(spelt) => spelt.text.to_string(),
            other => other.to_string(),
        }
    }

    /// How many values it is made of, itself included.
    pub fn parts(&self) -> usize {
        match self {
            Self::Data(data) => 1 + data.items.iter().map(Self::parts).sum::<usize>(),
            _ => 1,
        }
    }

    /// Whether nothing in it has been left out.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Data(data) => data.is_whole && data.items.iter().all(Self::is_whole),
            _ => true,
        }
    }

    /// Whether it is this data, or has it somewhere inside.
    pub fn holds(&self, identity: usize) -> bool {
        matches!(self, Self::Data(data) if data.identity == identity || data.items.iter().any(|item| item.holds(identity)))
    }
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
            Self::Spelt(spelt) => f.write_str(self.as_str().unwrap_or(&spelt.text)),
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
            other => other.quoted(),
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
