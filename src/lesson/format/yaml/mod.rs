//! YAML in and out. No other module names serde_yaml.

mod outline;
mod restated;
mod within;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use outline::{Outline, YamlError};
pub use restated::{BareWords, is_null};

use crate::lesson::flaw::YamlFlaw;

pub type WriteError = serde_yaml::Error;

/// Reads a text that its [`Outline`] has found safe.
pub fn read<T: DeserializeOwned>(outline: &Outline, bare_words: BareWords) -> Result<T, YamlError> {
    let (text, restated) = (outline.text(), outline.restate(bare_words));
    serde_yaml::from_str(&restated.text).map_err(|error| {
        let line = error.location().map_or(0, |at| at.line().saturating_sub(1));
        let start = restated.places.get(line).copied().unwrap_or(0);
        let word = text[start..].find([':', '\n', ',']).unwrap_or(0);
        YamlError::new(flaw_in(&error.to_string()), start..start + word)
    })
}

pub fn write(value: &impl Serialize) -> Result<String, WriteError> {
    serde_yaml::to_string(value)
}

/// serde tells what is wrong only in a sentence.
fn flaw_in(message: &str) -> YamlFlaw {
    let message = message.rsplit_once(" at line ").map_or(message, |(cause, _)| cause);
    let quoted: Vec<String> = message.split('`').skip(1).step_by(2).map(String::from).collect();
    match quoted.as_slice() {
        [key, known @ ..] if message.contains("unknown field") => {
            YamlFlaw::UnknownKey { key: key.clone(), known: known.to_vec() }
        }
        [key] if message.contains("missing field") => YamlFlaw::MissingKey(key.clone()),
        _ if message.contains("invalid type: map, expected a string") => YamlFlaw::MapForText,
        _ if message.contains("map, expected text") => YamlFlaw::MapForText,
        _ if message.contains("sequence, expected a string") => YamlFlaw::ListForText,
        _ => match in_plain_words(message).split_once("invalid type: ") {
            Some((_, types)) => YamlFlaw::WrongType(types.into()),
            None => YamlFlaw::Other(in_plain_words(message)),
        },
    }
}

fn in_plain_words(message: &str) -> String {
    let mut plain = message.replace("sequence", "list");
    for number_type in ["u64", "usize"] {
        plain = plain.replace(&format!("expected {number_type}"), "expected a whole number");
    }
    plain
}
