//! What the first part of a text shows, however its moves are read.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::facts::Unreadable;
use super::tokens::{Class, Grain, Line, Token, tokens};
use super::vocabulary::{DISK, DISKS, is_in, is_peg_name, says, size_in};

/// A prompt, a title and a total.
const FEW_LINES: usize = 3;
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let opening =
        r"^\s*(def \w+\(|(import|package|using|#include) \S|(public|static|void|function|func|fn) .*\()";
    Regex::new(&format!(r#"{opening}|(print|printf|println!?|log|Write|WriteLine|puts)\(|cout *<<|^#!/"#))
        .unwrap()
});

pub struct Text {
    pub is_code: bool,
    /// How many lines differ in their words.
    pub sentences: usize,
    /// The numbers in phrases like `4 disks`.
    pub sizes: Vec<u64>,
}

impl Text {
    pub fn of(sample: &[Line]) -> Self {
        let mut sentences = FxHashSet::default();
        for line in sample {
            let mut words = tokens(&line.text, Grain::Words);
            words.retain(|token| token.class == Class::Word && !is_peg_name(token.text));
            sentences.insert(words.iter().map(|word| word.text).collect::<Vec<_>>());
        }
        Self {
            is_code: sample.iter().any(|line| CODE.is_match(&line.text)),
            sentences: sentences.len(),
            sizes: sample.iter().filter_map(|line| size_in(&line.text)).collect(),
        }
    }
}

/// What can be said of a text in which no candidate finds a list of moves.
pub fn without_moves(sample: &[Line], pattern: Option<String>) -> Unreadable {
    let all: Vec<Token> = sample.iter().flat_map(|line| tokens(&line.text, Grain::Words)).collect();
    let numbers = || all.iter().filter(|token| token.class == Class::Number);
    let names_things = all.iter().any(|token| is_peg_name(token.text) && token.text != "a")
        || all.windows(2).any(|pair| is_in(DISK, pair[0].text) && pair[1].class == Class::Number);
    let is_about_the_task = |line: &Line| {
        line.text.trim() == "0" || [DISKS, "hanoi moves steps n"].iter().any(|table| says(table, &line.text))
    };
    let is_brief = sample.len() <= FEW_LINES && !names_things;
    match pattern {
        _ if sample.is_empty() => Unreadable::Empty,
        _ if sample.iter().any(|line| line.is_garbled) => Unreadable::NotUtf8,
        _ if Text::of(sample).is_code => Unreadable::SourceCode,
        _ if is_brief
            && numbers().all(|number| number.text == "0")
            && sample.iter().all(is_about_the_task) =>
        {
            Unreadable::NoMoveMade
        }
        Some(pattern) => Unreadable::Unproved { pattern },
        None if is_brief && (1..=2).contains(&numbers().count()) => Unreadable::OnlyACount,
        None => Unreadable::NoMoves,
    }
}
