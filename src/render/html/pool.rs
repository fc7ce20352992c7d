//! JSON in which each value is written once. One moment differs little from the next, so this keeps a page small.
//!
//! The pool is a list. An array in it holds the places of its items. An object is an array too: first
//! the place of its keys, made negative, and then the places of its values. `saved.js` reads it.

use rustc_hash::FxHashMap;
use serde_json::Value;

pub struct Pool {
    entries: Vec<String>,
    places: FxHashMap<String, usize>,
}

impl Pool {
    /// Place 0 is taken, since it has no negative.
    pub fn new() -> Self {
        let mut pool = Self { entries: Vec::new(), places: FxHashMap::default() };
        pool.add(&Value::Null);
        pool
    }

    /// Gives its place.
    pub fn add(&mut self, value: &Value) -> usize {
        match value {
            Value::Array(items) => {
                let places: Vec<usize> = items.iter().map(|item| self.add(item)).collect();
                self.add_array(&places)
            }
            Value::Object(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|(key, field)| (key.as_str(), self.add(field))).collect();
                self.add_object(&fields)
            }
            plain => self.add_entry(plain.to_string()),
        }
    }

    /// Of items that are in the pool already.
    pub fn add_array(&mut self, places: &[usize]) -> usize {
        let places: Vec<String> = places.iter().map(usize::to_string).collect();
        self.add_entry(format!("[{}]", places.join(",")))
    }

    /// Each key comes with the place of its value.
    pub fn add_object(&mut self, fields: &[(&str, usize)]) -> usize {
        let keys = self.add(&fields.iter().map(|(key, _)| *key).collect());
        let places: String = fields.iter().map(|(_, place)| format!(",{place}")).collect();
        self.add_entry(format!("[-{keys}{places}]"))
    }

    fn add_entry(&mut self, entry: String) -> usize {
        if let Some(&place) = self.places.get(&entry) {
            return place;
        }
        self.places.insert(entry.clone(), self.entries.len());
        self.entries.push(entry);
        self.entries.len() - 1
    }

    /// In printable ASCII with no `<`, so that no text in it can end the element that holds it.
    pub fn to_json(&self) -> String {
        let mut json = String::new();
        for character in format!("[{}]", self.entries.join(",")).chars() {
            if (' '..='~').contains(&character) && character != '<' {
                json.push(character);
                continue;
            }
            for unit in character.encode_utf16(&mut [0; 2]) {
                json += &format!("\\u{unit:04x}");
            }
        }
        json
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_is_written_once() {
        let mut pool = Pool::new();
        assert_eq!(pool.add(&json!([{"n": 7}, {"n": 7}, 7, null])), 5);
        assert_eq!(pool.to_json(), r#"[null,7,"n",[2],[-3,1],[4,4,1,0]]"#);
    }

    #[test]
    fn text_cannot_end_the_element_and_comes_back_whole() {
        let (mut pool, text) = (Pool::new(), "</script><!-- \u{7f}\u{1b} Ä 🗼");
        pool.add(&json!(text));
        let json = pool.to_json();
        assert!(json.is_ascii() && !json.contains(['<', '\u{7f}']));
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), json!([null, text]));
    }
}
