//! What the author of a YAML file is told.

use crate::english::suggestion;
use crate::lesson::flaw::{SyntaxSlip, YamlFlaw};
use crate::lesson::progress::{Damage, MAX_PROGRESS_BYTES};

/// What is wrong, and what to do about it.
pub struct Complaint {
    pub message: String,
    pub remedy: String,
}

pub fn complain(message: impl Into<String>, remedy: impl Into<String>) -> Complaint {
    Complaint { message: message.into(), remedy: remedy.into() }
}

const CHECK_INDENTATION: &str = "check the indentation, and that each item of a list starts with `- `";

pub fn complaint(flaw: &YamlFlaw) -> Complaint {
    match flaw {
        YamlFlaw::Syntax { cause, likely } => {
            complain(format!("this is not YAML: {cause}"), syntax_remedy(likely))
        }
        YamlFlaw::ControlCharacter(control) => complain(
            format!("this holds a control character, {}", control.escape_default()),
            "remove it; for a plain backslash, use single quotes in place of double ones",
        ),
        YamlFlaw::NoBreakSpace => complain("this is a no-break space", "type a plain space in its place"),
        YamlFlaw::SecondDocument => complain(
            "a second document starts here",
            "remove this `---` line, or move what follows it to a file of its own",
        ),
        YamlFlaw::DroppedWord(mark) => {
            complain(format!("YAML drops a first word that starts with `{mark}`"), "put the text in quotes")
        }
        YamlFlaw::DeeperThan(depth) => {
            complain(format!("this is nested over {depth} deep"), "check the brackets")
        }
        YamlFlaw::OverMegabytes(size) => complain(
            format!("with its aliases written out, this file is over {size} MB"),
            "use fewer aliases (`*name`), or split the file",
        ),
        YamlFlaw::MergeKey => complain("`<<` does not merge keys here", "write the keys out"),
        YamlFlaw::RepeatedKey(key) => complain(
            format!("the key `{key}` is repeated"),
            "remove one, or start a new item of the list with `- `",
        ),
        YamlFlaw::CutAtHash => complain(
            "YAML cuts the text at ` #`",
            "put the text in quotes or, if this is a comment, give it a line of its own",
        ),
        YamlFlaw::CutAtComma => complain("YAML ends the item at this comma", "put the item in quotes"),
        YamlFlaw::UnknownKey { key, known } => complain(
            format!("there is no key `{key}` here"),
            suggestion(key, known.iter().map(String::as_str)),
        ),
        YamlFlaw::MissingKey(key) => {
            complain(format!("`{key}` is missing"), format!("add a line `{key}: ...`"))
        }
        YamlFlaw::MapForText => complain(
            "YAML reads this as keys and values, not as text",
            "put text that starts with `{` or holds `: ` in quotes",
        ),
        YamlFlaw::ListForText => complain(
            "YAML reads this as a list, not as text",
            "put text that starts with `[` or `- ` in quotes",
        ),
        YamlFlaw::WrongType(types) => complain(format!("found {types}"), CHECK_INDENTATION),
        YamlFlaw::Other(cause) => complain(cause, CHECK_INDENTATION),
    }
}

fn syntax_remedy(slip: &SyntaxSlip) -> &'static str {
    match slip {
        SyntaxSlip::Nesting => "it is nested too deeply: check the brackets",
        SyntaxSlip::Tabs => "indent with spaces, not tabs",
        SyntaxSlip::CodeFence => "remove the ``` lines around the lesson",
        SyntaxSlip::TitleOnTop => {
            "the first line is not a key and a value: start a title with `#`, or remove it"
        }
        SyntaxSlip::Unknown => {
            "check the indentation; text that holds `: ` or starts with one of \
             { } [ ] , * & ! | > % @ # \" ' ` or with `- ` or `? ` must be in quotes"
        }
    }
}

/// What is wrong with a progress file.
pub fn damage(damage: &Damage) -> String {
    match damage {
        Damage::NotText(cause) => cause.clone(),
        Damage::TooLarge => format!("it is over {} KB", MAX_PROGRESS_BYTES / 1024),
        Damage::Yaml(flaw) => complaint(flaw).message,
        Damage::NoVersion => "it gives no format version".into(),
    }
}
