//! YAML in and out. No other module names serde_yaml.

mod outline;
mod restated;
mod within;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use outline::Outline;
pub use restated::{BareWords, is_null};

use crate::english;
use crate::program::Problem;

/// Reads a text that its [`Outline`] has found safe.
pub fn read<T: DeserializeOwned>(outline: &Outline, bare_words: BareWords) -> Result<T, Problem> {
    let (text, restated) = (outline.text(), outline.restate(bare_words));
    serde_yaml::from_str(&restated.text).map_err(|error| {
        let line = error.location().map_or(0, |at| at.line().saturating_sub(1));
        let start = restated.places.get(line).copied().unwrap_or(0);
        let word = text[start..].find([':', '\n', ',']).unwrap_or(0);
        let (message, remedy) = reword(&error.to_string());
        Problem::new(message, start..start + word, remedy)
    })
}

pub fn write(value: &impl Serialize) -> Result<String, String> {
    serde_yaml::to_string(value).map_err(|error| error.to_string())
}

/// serde speaks to programmers; this speaks to the author of the file.
fn reword(message: &str) -> (String, String) {
    let message = message.rsplit_once(" at line ").map_or(message, |(cause, _)| cause);
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    match quoted.as_slice() {
        [key, known @ ..] if message.contains("unknown field") => {
            (format!("there is no key `{key}` here"), english::suggestion(key, known.iter().copied()))
        }
        [key] if message.contains("missing field") => {
            (format!("`{key}` is missing"), format!("add a line `{key}: ...`"))
        }
        _ if message.contains("invalid type: map, expected a string")
            || message.contains("map, expected text") =>
        {
            (
                "YAML reads this as keys and values, not as text".into(),
                "put text that starts with `{` or holds `: ` in quotes".into(),
            )
        }
        _ if message.contains("sequence, expected a string") => (
            "YAML reads this as a list, not as text".into(),
            "put text that starts with `[` or `- ` in quotes".into(),
        ),
        _ => {
            let cause = message
                .split_once("invalid type: ")
                .map_or(message.into(), |(_, rest)| format!("found {rest}"));
            (
                cause.replace("sequence", "list"),
                "check the indentation, and that each item of a list starts with `- `".into(),
            )
        }
    }
}
