//! What a list of lessons shows of each. The course's can be read without reading its parts.

use super::file::{LessonFile, plain_id};
use super::settings::{minutes, truth};
use super::yaml::{self, BareWords, Outline};
use crate::check::Mistake;
use crate::lesson::flaw::{Flaw, FlawKind};

pub const MAX_ID_LENGTH: usize = 60;

pub struct Heading {
    pub id: String,
    pub title: String,
    pub section: Option<String>,
    pub topic: String,
    pub is_optional: bool,
    pub minutes: Option<u32>,
    pub explains: Vec<String>,
    pub parts: Vec<PartHeading>,
}

#[derive(Debug, PartialEq)]
pub struct PartHeading {
    pub id: String,
    pub is_exercise: bool,
}

impl Heading {
    pub fn of(file: &LessonFile, outline: &Outline) -> Result<Self, Flaw> {
        let (id, title) = (plain_id(&file.id), file.title.trim().to_owned());
        if title.is_empty() {
            return Err(outline.flaw("title", FlawKind::EmptyTitle));
        }
        if !is_an_id(&id) {
            return Err(outline.flaw("id", FlawKind::MalformedId));
        }
        let topic = file.topic.as_deref().map_or(id.clone(), plain_id);
        if !is_an_id(&topic) {
            return Err(outline.flaw("topic", FlawKind::MalformedId));
        }
        let known = Mistake::ALL.map(Mistake::name);
        if let Some(name) = file.explains.iter().find(|name| !known.contains(&name.to_lowercase().as_str())) {
            return Err(outline.flaw("explains", FlawKind::UnknownMistake(name.clone())));
        }
        let parts = file
            .parts
            .iter()
            .map(|part| PartHeading { id: plain_id(&part.id), is_exercise: part.kind.is_some() });
        Ok(Self {
            id,
            title,
            topic,
            section: file.section.as_deref().map(|section| section.trim().to_owned()),
            is_optional: truth(file.optional.as_deref(), false)
                .map_err(|why| outline.flaw("optional", why))?,
            minutes: minutes(file.minutes.as_deref()).map_err(|why| outline.flaw("minutes", why))?,
            explains: file.explains.to_vec(),
            parts: parts.collect(),
        })
    }

    /// Only for the tutor's own files, which are all laid out alike. A test compares it with a full reading.
    pub fn skim(text: &str) -> Result<Self, Flaw> {
        let (head, parts) = text.split_once("\nparts:\n").unwrap_or((text, ""));
        let outline = Outline::new(&format!("{head}\nparts: []"))?;
        let mut heading = Self::of(&yaml::read(&outline, BareWords::Text)?, &outline)?;
        for line in parts.lines() {
            if let Some(id) = line.strip_prefix("  - id: ") {
                heading.parts.push(PartHeading { id: id.into(), is_exercise: false });
            } else if let Some(part) = heading.parts.last_mut() {
                part.is_exercise |= line.starts_with("    kind: ");
            }
        }
        Ok(heading)
    }
}

pub fn is_an_id(id: &str) -> bool {
    (1..=MAX_ID_LENGTH).contains(&id.chars().count()) && !id.contains(char::is_whitespace)
}
