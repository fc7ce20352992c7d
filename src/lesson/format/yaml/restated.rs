//! A document written out again, so that serde_yaml has nothing to decide.
//!
//! It and the first pass read some YAML differently: an anchor whose name is used twice, a
//! line separator, a tab. Here aliases are written out and text is in quotes, one value a line.

use std::fmt::Write;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, ScalarStyle};

/// Under any other key, `null` and `~` mean that the key is left out.
const PROSE: [&str; 7] = ["title", "text", "ask", "reply", "idea", "hints", "explain"];

/// What a word without quotes stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum BareWords {
    Text,
    /// `3` is a number and `true` a truth.
    Typed,
}

pub fn is_null(word: &str) -> bool {
    ["~", "null", "Null", "NULL"].contains(&word)
}

#[derive(Clone)]
enum YamlNode {
    Bare(Rc<str>),
    Quoted(Rc<str>),
    ListStart,
    MapStart,
    End,
}

/// Each node in the order of writing, with where it starts in the file.
#[derive(Default)]
pub struct Nodes {
    all: Vec<(YamlNode, usize)>,
    /// The anchor and first node of each list or map that has not ended.
    open: Vec<(usize, usize)>,
    anchored: FxHashMap<usize, Range<usize>>,
}

pub struct Restated {
    pub text: String,
    /// For each line, where its node starts in the file.
    pub places: Vec<usize>,
}

/// A list or a map that is being written.
struct Nest<'a> {
    is_map: bool,
    /// In a map, keys and values count alike.
    written: usize,
    last_word: &'a str,
}

impl Nodes {
    pub fn add(&mut self, event: &Event, place: usize) {
        let next = self.all.len();
        match event {
            Event::Scalar(value, style, anchor, _) => {
                // A value that is left out has no place of its own, so it takes its key's.
                let place = self.all.last().filter(|_| value.is_empty()).map_or(place, |(_, key)| *key);
                let value = Rc::from(&**value);
                let node = if *style == ScalarStyle::Plain {
                    YamlNode::Bare(value)
                } else {
                    YamlNode::Quoted(value)
                };
                self.all.push((node, place));
                self.anchored.insert(*anchor, next..next + 1);
            }
            Event::SequenceStart(anchor, _) => {
                self.all.push((YamlNode::ListStart, place));
                self.open.push((*anchor, next));
            }
            Event::MappingStart(anchor, _) => {
                self.all.push((YamlNode::MapStart, place));
                self.open.push((*anchor, next));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                self.all.push((YamlNode::End, place));
                if let Some((anchor, first)) = self.open.pop() {
                    self.anchored.insert(anchor, first..next + 1);
                }
            }
            Event::Alias(anchor) => {
                self.all.extend_from_within(self.anchored.get(anchor).cloned().unwrap_or_default())
            }
            _ => {}
        }
    }

    /// Respells the key that was just added.
    pub fn respell_last(&mut self, key: &str) {
        if let Some((node, _)) = self.all.last_mut() {
            *node = YamlNode::Quoted(key.into());
        }
    }

    pub fn restate(&self, bare_words: BareWords) -> Restated {
        let mut text = String::new();
        let mut nests: Vec<Nest> = Vec::new();
        for (node, _) in &self.all {
            let mut key = None;
            if let Some(nest) = nests.last_mut().filter(|_| !matches!(node, YamlNode::End)) {
                let is_value = nest.is_map && nest.written % 2 == 1;
                key = is_value.then_some(nest.last_word);
                text += nest.next_mark();
                nest.written += 1;
                nest.last_word =
                    if let YamlNode::Bare(word) | YamlNode::Quoted(word) = node { word } else { "" };
            }
            match node {
                YamlNode::Bare(word) if stays_bare(word, key, bare_words) => text += word,
                YamlNode::Bare(word) | YamlNode::Quoted(word) => quote(word, &mut text),
                YamlNode::ListStart | YamlNode::MapStart => {
                    let is_map = matches!(node, YamlNode::MapStart);
                    text.push(if is_map { '{' } else { '[' });
                    nests.push(Nest { is_map, written: 0, last_word: "" });
                }
                YamlNode::End => {
                    text.push(if nests.pop().is_some_and(|nest| nest.is_map) { '}' } else { ']' })
                }
            }
            text.push('\n');
        }
        Restated { text, places: self.all.iter().map(|(_, place)| *place).collect() }
    }
}

impl Nest<'_> {
    fn next_mark(&self) -> &'static str {
        match (self.is_map, self.written) {
            (false, 0) => "",
            (false, _) => ", ",
            (true, 0) => "? ",
            (true, written) if written % 2 == 0 => ", ? ",
            (true, _) => ": ",
        }
    }
}

/// `key` is the one that the word is the value of.
fn stays_bare(word: &str, key: Option<&str>, bare_words: BareWords) -> bool {
    let is_typed = bare_words == BareWords::Typed && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let Some(key) = key else { return is_typed && !word.is_empty() };
    word.is_empty() || is_typed || (is_null(word) && !PROSE.contains(&key))
}

fn quote(word: &str, text: &mut String) {
    text.push('"');
    for character in word.chars() {
        let is_plain = character.is_alphanumeric() || matches!(character, ' '..='~');
        if is_plain && !matches!(character, '"' | '\\') {
            text.push(character);
        } else {
            write!(text, "\\U{:08X}", u32::from(character)).ok();
        }
    }
    text.push('"');
}
