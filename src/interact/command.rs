//! What a typed line asks of a lesson.

use crate::lesson::{Block, Note};

/// In lower case, with no apostrophe and no mark at the end.
const ASKING_FOR_A_HINT: [&str; 13] = [
    "hint",
    "why",
    "why not",
    "how",
    "i dont know",
    "i do not know",
    "dont know",
    "idk",
    "i dont understand",
    "i do not understand",
    "not sure",
    "im not sure",
    "im stuck",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Enter,
    Answer(String),
    Hint,
    Trace,
    Step,
    Skip,
    Back,
    Help,
    Quit,
}

impl Command {
    pub fn read(line: &str) -> Self {
        let typed = line.trim().to_lowercase();
        match typed.as_str() {
            "" => Self::Enter,
            "trace" => Self::Trace,
            "step" => Self::Step,
            "skip" => Self::Skip,
            "back" => Self::Back,
            "help" | "?" => Self::Help,
            "quit" | "exit" => Self::Quit,
            _ if asks_for_a_hint(&typed) => Self::Hint,
            _ => Self::Answer(line.into()),
        }
    }

    pub fn help() -> Block {
        Note::Help.into()
    }
}

fn asks_for_a_hint(typed: &str) -> bool {
    let bare = typed.replace("n't", "nt").replace("n’t", "nt").replace("i'm", "im").replace("i’m", "im");
    ASKING_FOR_A_HINT.contains(&bare.trim_end_matches(['?', '!', '.', ' ']))
}
