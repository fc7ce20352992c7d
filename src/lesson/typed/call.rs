//! A call, in full or in brief.

use super::spelling::words;
use super::value::items;
use crate::puzzle::PegNames;

#[derive(Debug, PartialEq)]
pub struct TypedCall {
    pub function: Option<String>,
    pub arguments: Vec<String>,
}

impl TypedCall {
    /// What tells it from the other calls on a stack.
    pub fn key(&self) -> &str {
        self.arguments.first().or(self.function.as_ref()).map_or("", String::as_str)
    }

    pub fn is_of_list(&self) -> bool {
        self.key().starts_with('[')
    }

    pub fn means(&self, full: &Self) -> bool {
        self.arguments == full.arguments && (self.function.is_none() || self.function == full.function)
    }

    pub fn stands_for(&self, full: &Self) -> bool {
        match self.arguments.as_slice() {
            [word] if self.function.is_none() => word == full.key(),
            [first] => first == full.key() && self.function == full.function,
            _ => self.means(full),
        }
    }
}

/// `move(3, "A", "B", "C")`, `move 3 a b c`, `3,A,B,C` or `3 abc`. `pegs` is `None` for code that has none.
pub fn read_call(text: &str, pegs: Option<&PegNames>) -> TypedCall {
    let (mut function, mut arguments) = match text.split_once('(') {
        Some((function, arguments)) => (words(function).pop(), items(arguments)),
        None => (None, items(text)),
    };
    if let Some(names) = pegs {
        join_long_names(&mut arguments, names);
    }
    if function.is_none()
        && let [first, next, ..] = &arguments[..]
        && first.starts_with(char::is_alphabetic)
        && pegs.is_none_or(|names| names.find(first).is_none())
        && is_number(next)
    {
        function = Some(arguments.remove(0));
    }
    if let Some(names) = pegs {
        arguments = arguments.into_iter().flat_map(|word| pegs_apart(word, names)).collect();
    }
    TypedCall { function, arguments }
}

/// A peg's name of several words is one argument.
fn join_long_names(arguments: &mut Vec<String>, names: &PegNames) {
    for name in names.all() {
        let spelt = words(name);
        while spelt.len() > 1
            && let Some(at) = arguments.windows(spelt.len()).position(|run| run == spelt)
        {
            arguments.splice(at..at + spelt.len(), [name.to_lowercase()]);
        }
    }
}

/// `abc` is three pegs. Any other word stays whole.
fn pegs_apart(word: String, names: &PegNames) -> Vec<String> {
    let letters: Vec<String> = word.chars().map(String::from).collect();
    let is_pegs = !is_number(&word) && letters.iter().all(|letter| names.find(letter).is_some());
    if is_pegs { letters } else { vec![word] }
}

pub fn is_number(word: &str) -> bool {
    word.parse::<i128>().is_ok()
}
