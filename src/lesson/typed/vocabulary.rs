//! The English words that a student may type. To take answers in another language, start here.

use crate::puzzle::{Move, PegNames};

// Requests, in lower case.
pub const TRACE: &str = "trace";
pub const STEP: &str = "step";
pub const SKIP: &str = "skip";
pub const BACK: &str = "back";
pub const UNDO: &str = "undo";
pub const REDO: &str = "redo";
pub const EDIT: &str = "edit";
pub const CLEAR: &str = "clear";
pub const HELP: [&str; 2] = ["help", "?"];
pub const QUIT: [&str; 2] = ["quit", "exit"];
pub const YES: [&str; 2] = ["y", "yes"];
/// In lower case, with no apostrophe and no mark at the end.
pub const ASKING_FOR_A_HINT: [&str; 13] = [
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

// Numbers.
pub const SMALL_NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Beside one of these, a number is not what is meant.
pub const QUALIFIERS: [&str; 26] = [
    "no",
    "not",
    "isn't",
    "never",
    "over",
    "under",
    "above",
    "below",
    "more",
    "less",
    "fewer",
    "than",
    "least",
    "most",
    "or",
    "minus",
    "negative",
    "twice",
    "half",
    "hundred",
    "thousand",
    "million",
    "billion",
    "squared",
    "cubed",
    "factorial",
];

// Options.
pub const ORDINALS: [[&str; 2]; 6] = [
    ["first", "1st"],
    ["second", "2nd"],
    ["third", "3rd"],
    ["fourth", "4th"],
    ["fifth", "5th"],
    ["sixth", "6th"],
];
pub const AROUND_AN_OPTION: [&str; 11] =
    ["the", "one", "option", "number", "answer", "choice", "it", "is", "s", "i", "think"];
/// `t` is what is left of "don't".
pub const NEGATIONS: [&str; 6] = ["no", "not", "never", "cannot", "t", "without"];
/// Names for one and the same thing.
pub const ENDLESS_RECURSION: [&str; 12] = [
    "stack overflow",
    "stack overflows",
    "recursionerror",
    "recursion error",
    "infinite recursion",
    "endless recursion",
    "infinite loop",
    "stack is full",
    "never stops",
    "never ends",
    "runs forever",
    "goes on forever",
];
pub const LAST: &str = "last";
pub const OPTION: [&str; 2] = ["option", "choice"];

// Pegs and moves.
pub const AROUND_A_MOVE: [&str; 13] =
    ["move", "moves", "put", "goes", "on", "onto", "then", "the", "it", "is", "they", "are", "and"];
pub const FROM: &str = "from";
pub const BEFORE_A_PEG: [&str; 2] = ["to", "peg"];
pub const DISK: [&str; 2] = ["disk", "disc"];
pub const START_PEG: [&str; 2] = ["start", "source"];
pub const GOAL_PEG: [&str; 3] = ["goal", "target", "destination"];
pub const SPARE_PEG: [&str; 2] = ["spare", "auxiliary"];

// Lists.
pub const NOTHING: &str = "nothing";
pub const NONE: &str = "none";
/// Words that join the items of a list, and are none of them.
pub const JOINING: [&str; 19] = [
    "then", "and", "it", "prints", "print", "is", "printed", "first", "next", "last", "finally", "after",
    "that", "followed", "by", "the", "calls", "frames", "are",
];

// Before the number of a line to repair.
pub const ADD: [&str; 3] = ["add", "insert", "before"];
pub const ADD_AFTER: &str = "after";
pub const BEFORE_A_LINE: [&str; 4] = ["line", "at", "change", "replace"];

pub fn move_as_typed(moved: Move, names: &PegNames) -> String {
    format!("{} to {}", &names[moved.from], &names[moved.to])
}

pub fn asks_for_a_hint(typed: &str) -> bool {
    let bare = typed.replace("n't", "nt").replace("n’t", "nt").replace("i'm", "im").replace("i’m", "im");
    ASKING_FOR_A_HINT.contains(&bare.trim_end_matches(['?', '!', '.', ' ']))
}

pub fn says_only_endless(bare: &[String]) -> bool {
    let typed = bare.join(" ");
    let typed = typed.strip_prefix("a ").or(typed.strip_prefix("an ")).unwrap_or(&typed);
    ENDLESS_RECURSION.iter().any(|name| name.replace(" is ", " ") == typed)
}
