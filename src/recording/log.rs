//! What a tracer wrote. `docs/log.md` describes the format.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::check::Unrecorded;
use crate::run::{DataKind, Name};

const VERSION: u32 = 1;
const MAX_LINES_REMEMBERED: usize = 4096;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(untagged)]
pub enum Logged {
    Number(i64),
    Text(Name),
    Data { data: usize },
    Truth { truth: bool, shown: Option<Name> },
    Letter { letter: Name, shown: Name },
    Nothing { nothing: Name },
    Other { shown: Name },
}

pub type Bindings = Vec<(Name, Logged)>;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Entry {
    Start(Start),
    Function(Function),
    Line {
        line: usize,
    },
    Set {
        variables: Bindings,
        #[serde(default)]
        global: bool,
        call: Option<usize>,
        #[serde(default)]
        gone: Vec<Name>,
    },
    Data(Box<Contents>),
    Test(Box<LoggedTest>),
    Call {
        function: usize,
        arguments: Bindings,
        #[serde(default)]
        alone: bool,
        #[serde(default)]
        thread: bool,
    },
    Cached {
        function: usize,
        arguments: Bindings,
        value: Logged,
    },
    Return {
        value: Logged,
        working: Option<String>,
    },
    Raise {
        error: String,
        message: String,
    },
    Yield {
        value: Logged,
    },
    Pause,
    Resume {
        call: usize,
    },
    Print {
        text: String,
    },
    Input {
        text: Option<String>,
    },
    Opening(Opening),
    Cut,
    Unrecorded {
        why: Unrecorded,
    },
    End(Box<End>),
}

impl Entry {
    /// Whether it means the same wherever it stands in the log, and touches only the frame that is running.
    pub fn is_self_contained(&self) -> bool {
        let is_plain = |value: &Logged| !matches!(value, Logged::Data { .. });
        match self {
            Self::Line { .. } | Self::Test(_) | Self::Print { .. } => true,
            Self::Call { arguments: variables, .. }
            | Self::Set { variables, global: false, call: None, .. } => {
                variables.iter().all(|(_, value)| is_plain(value))
            }
            Self::Return { value, .. } => is_plain(value),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
pub struct Start {
    pub version: u32,
    pub source: String,
    #[serde(default)]
    pub takes_arguments: bool,
    #[serde(default)]
    pub has_other_files: bool,
    pub quote: Option<char>,
    /// What a call gives when it returns no value.
    pub nothing: Option<Name>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(default)]
pub struct Function {
    pub id: usize,
    pub name: Name,
    pub line: usize,
    pub first_choice: Option<usize>,
    pub receiver: bool,
    pub constructor: bool,
    pub generator: bool,
    /// The variables that are taken out of an argument, or gather several.
    pub named: Vec<Name>,
}

/// What a piece of data holds.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
pub struct Contents {
    pub id: usize,
    pub kind: DataKind,
    pub open: Name,
    pub close: Name,
    pub items: Vec<Logged>,
    #[serde(default)]
    pub keys: Vec<Logged>,
    pub length: Option<usize>,
    pub followed: Option<bool>,
}

impl Contents {
    /// Whether `items` are all that it holds.
    pub fn is_known(&self) -> bool {
        self.followed != Some(false) && self.length.is_none_or(|length| length == self.items.len())
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
pub struct LoggedTest {
    pub line: usize,
    pub condition: Name,
    pub holds: bool,
    #[serde(default)]
    pub names: Vec<Name>,
    pub against: Option<i64>,
}

/// A call that is not the file's own.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
pub struct Opening {
    pub call: String,
    #[serde(default)]
    pub guessed: bool,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(default)]
pub struct End {
    pub how: How,
    pub error: String,
    pub message: String,
    pub line: usize,
    pub status: i64,
    pub compiler_said: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "kebab-case")]
pub enum How {
    #[default]
    Finished,
    Invalid,
    Lacking,
    NoInput,
    StackFull,
    Error,
}

/// An error as its language would print it.
pub fn error_text(error: &str, message: &str) -> String {
    [error, message].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
}

/// The entries, as far as they are whole: a killed program leaves half a line. None, for a log of another version.
pub fn parse(text: &str) -> Vec<Entry> {
    // A recursion writes the same few lines again and again, and each is parsed once.
    let mut known: FxHashMap<&str, Entry> = FxHashMap::default();
    let mut entries = Vec::new();
    for line in text.lines() {
        if let Some(entry) = known.get(line) {
            entries.push(entry.clone());
            continue;
        }
        let Ok(entry) = serde_json::from_str::<Entry>(line) else { break };
        if known.len() < MAX_LINES_REMEMBERED {
            known.insert(line, entry.clone());
        }
        entries.push(entry);
    }
    match entries.first() {
        Some(Entry::Start(start)) if start.version == VERSION => entries,
        _ => Vec::new(),
    }
}
