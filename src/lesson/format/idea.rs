//! The mistaken ideas that exercises provoke, and that progress is kept by.

use std::sync::LazyLock;

use serde::Deserialize;

use super::yaml::{self, BareWords, Outline};

static TABLE: LazyLock<Vec<Idea>> = LazyLock::new(|| {
    let outline = Outline::new(include_str!("../../../lessons/ideas/table.yaml"));
    let ideas = outline.and_then(|outline| yaml::read(&outline, BareWords::Text));
    ideas.ok().expect("the table is fixed, and a test reads it")
});

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    pub id: String,
    /// It completes "You may be thinking that…".
    pub belief: String,
    /// What is true instead, as a heading.
    pub name: String,
    /// The ids of the course's lesson that teaches it, and of the part.
    pub lesson: String,
    pub part: Option<String>,
    /// The names of the diagnoses that point to it.
    #[serde(default)]
    mistakes: Vec<String>,
}

impl Idea {
    pub fn all() -> &'static [Self] {
        &TABLE
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|idea| idea.id.eq_ignore_ascii_case(id.trim()))
    }

    /// The likeliest cause of a diagnosed mistake, such as `print-for-return`.
    pub fn behind(mistake: &str) -> Option<&'static Self> {
        Self::all().iter().find(|idea| idea.mistakes.iter().any(|name| name == mistake))
    }
}
