//! The lesson file, key by key. `docs/lessons.md` describes it for teachers.
//!
//! Every value is read as text, so `3` and `"3"` are the same.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};

pub const VERSION: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys of a lesson: version, id, title and parts")]
pub struct LessonFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    pub id: String,
    pub title: String,
    pub section: Option<String>,
    pub topic: Option<String>,
    pub optional: Option<String>,
    pub minutes: Option<String>,
    pub solver: Option<String>,
    pub pegs: Option<List>,
    /// The mistakes that `hanoi check` names, and this lesson answers.
    #[serde(default)]
    pub explains: List,
    pub parts: Vec<Part>,
}

impl LessonFile {
    /// The path and value of the `solver` key that holds for a part.
    pub fn solver_of(&self, part: usize) -> (String, &str) {
        match &self.parts[part].solver {
            Some(solver) => (format!("parts.{part}.solver"), solver),
            None => ("solver".into(), self.solver.as_deref().unwrap_or("classic")),
        }
    }
}

pub fn plain_id(id: &str) -> String {
    id.trim().to_lowercase()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys of a part, such as id and text")]
pub struct Part {
    pub id: String,
    #[serde(default)]
    pub numbers: BTreeMap<String, List>,
    pub solver: Option<String>,
    pub call: Option<String>,
    pub goal: Option<String>,
    pub text: Option<String>,
    #[serde(default)]
    pub show: List,

    pub ask: Option<String>,
    pub kind: Option<String>,
    pub options: Option<Vec<OptionEntry>>,
    pub position: Option<String>,
    pub code: Option<String>,
    pub tests: Option<List>,
    pub answer: Option<String>,
    pub mistakes: Option<Vec<MistakeEntry>>,
    pub hints: Option<List>,
    pub ideas: Option<List>,
    pub level: Option<String>,
    pub points: Option<String>,
    pub standalone: Option<String>,

    pub given: Option<String>,
    pub recursive: Option<String>,
    pub efficient: Option<String>,
    pub harmless: Option<List>,

    pub explain: Option<String>,
    #[serde(default)]
    pub then: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys of an option: text, and right or reply")]
pub struct OptionEntry {
    pub text: String,
    pub right: Option<String>,
    pub idea: Option<String>,
    pub reply: Option<String>,
    #[serde(default)]
    pub show: List,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys of a mistake: answer and reply")]
pub struct MistakeEntry {
    pub answer: String,
    pub idea: Option<String>,
    pub reply: String,
    #[serde(default)]
    pub show: List,
}

/// A list, where a single item may stand alone.
#[derive(Default)]
pub struct List(Vec<String>);

impl Deref for List {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for List {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, or a list")
    }

    fn visit_str<E: de::Error>(self, item: &str) -> Result<Self, E> {
        Ok(Self(vec![item.into()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push(item);
        }
        Ok(self)
    }
}
