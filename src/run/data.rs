//! Values with parts: lists, dictionaries and objects, as they were at one moment.

use std::fmt;

use super::{Name, Value};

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

pub(super) fn in_quotes(text: &str, preferred: char) -> String {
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
