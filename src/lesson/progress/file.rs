//! The progress file as text: each version is read, and the latest is written.

use serde::{Deserialize, Serialize};

use super::records::Records;
use crate::lesson::flaw::YamlFlaw;
use crate::lesson::format::yaml::{self, BareWords, Outline, YamlError};

const VERSION: u64 = 2;
pub const MAX_PROGRESS_BYTES: usize = 1024 * 1024;
pub const MAX_NAME_LENGTH: usize = 100;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default)]
    pub course: Records,
    #[serde(default)]
    pub other: Records,
}

#[derive(Debug, PartialEq)]
pub enum ProgressError {
    Newer(u64),
    Damaged(Damage),
}

#[derive(Debug, PartialEq)]
pub enum Damage {
    /// In the words of whoever reads files.
    NotText(String),
    TooLarge,
    Yaml(YamlFlaw),
    NoVersion,
}

#[derive(Debug, PartialEq)]
pub enum CannotWrite {
    /// It could not be read again, and so would be lost.
    TooLarge,
    NoName,
    LongName,
    ControlCharacterInName,
}

impl From<YamlError> for ProgressError {
    fn from(error: YamlError) -> Self {
        Self::Damaged(Damage::Yaml(error.flaw))
    }
}

impl ProgressFile {
    pub fn new(course: Records, other: Records) -> Self {
        Self { version: VERSION, name: None, course, other }
    }

    pub fn named(self, name: &str) -> Result<Self, CannotWrite> {
        let Some(name) = tidied(name) else { return Err(CannotWrite::NoName) };
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(CannotWrite::LongName);
        }
        if name.contains(char::is_control) {
            return Err(CannotWrite::ControlCharacterInName);
        }
        Ok(Self { name: Some(name), ..self })
    }

    pub fn parse(text: &str) -> Result<Self, ProgressError> {
        if text.len() > MAX_PROGRESS_BYTES {
            return Err(ProgressError::Damaged(Damage::TooLarge));
        }
        let outline = Outline::new(text.trim_start_matches('\u{feff}'))?;
        let mut file: Self = match outline.version() {
            Some(1..=VERSION) => yaml::read(&outline, BareWords::Typed)?,
            Some(newer) if newer > VERSION => return Err(ProgressError::Newer(newer)),
            _ => return Err(ProgressError::Damaged(Damage::NoVersion)),
        };
        if file.version == 1 {
            file.course.migrate_from_version_1();
            file.other.migrate_from_version_1();
        }
        Ok(Self { version: VERSION, name: file.name.as_deref().and_then(tidied), ..file })
    }

    /// Only a text that reads back is given, so a save never makes the file that the next start sets aside.
    pub fn to_yaml(&self) -> Result<String, CannotWrite> {
        match yaml::write(self) {
            Ok(text) if Self::parse(&text).is_ok() => Ok(text),
            _ => Err(CannotWrite::TooLarge),
        }
    }
}

/// With single spaces between its words. `None` if it has no words.
fn tidied(name: &str) -> Option<String> {
    let words: Vec<&str> = name.split_whitespace().collect();
    if words.is_empty() { None } else { Some(words.join(" ")) }
}
