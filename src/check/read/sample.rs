//! The first part of a text, and what it shows however its moves are read.

use std::io::{self, BufRead};
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::facts::Unreadable;
use super::tokens::{Class, OutputLine, Token, tokens};
use super::vocabulary::{DISK, DISKS, is_in, is_peg_name, says, size_in};

const SAMPLE_BYTES: usize = 32 * 1024;
/// A prompt, a title and a total.
const FEW_LINES: usize = 3;
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let opening =
        r"^\s*(def \S+\(|(import|package|using|#include) \S|(public|static|void|function|func|fn) .*\()";
    Regex::new(&format!(r#"{opening}|(print|printf|println!?|log|Write|WriteLine|puts)\(|cout *<<|^#!/"#))
        .unwrap()
});

#[derive(Default)]
pub struct Sample {
    pub lines: Vec<OutputLine>,
    /// Whether it is all of the output.
    pub is_whole: bool,
    pub is_code: bool,
    /// The words of each line that differs in them.
    pub sentences: FxHashSet<String>,
    /// The numbers in phrases like `4 disks`.
    pub sizes: Vec<u64>,
}

impl Sample {
    pub fn read(line: &mut OutputLine, input: &mut impl BufRead) -> io::Result<Self> {
        let (mut sample, mut size) = (Self::default(), 0);
        let mut seen = FxHashSet::default();
        while size < SAMPLE_BYTES && line.advance(input)? {
            if !line.text.trim().is_empty() {
                // A long solution has few different lines.
                if seen.insert(line.text.clone()) {
                    sample.study(&line.text);
                }
                sample.lines.push(line.clone());
                size += line.text.len();
            }
        }
        sample.is_whole = input.fill_buf()?.is_empty();
        Ok(sample)
    }

    fn study(&mut self, text: &str) {
        let tokens = tokens(text);
        let words = tokens.iter().filter(|word| word.class == Class::Word && !is_peg_name(word.text));
        self.sentences.insert(words.map(|word| word.text).collect());
        self.sizes.extend(size_in(&tokens));
        self.is_code |= CODE.is_match(text);
    }

    /// Whether it ends a list with `... 27 more items`, as Node does after 100.
    pub fn is_shortened(&self) -> bool {
        self.lines.iter().any(|line| line.text.contains(" more item") && line.text.contains("... "))
    }

    /// What can be said of a text in which no candidate finds a list of moves.
    pub fn without_moves(&self, pattern: Option<String>) -> Unreadable {
        let all: Vec<Token> = self.lines.iter().flat_map(|line| tokens(&line.text)).collect();
        let numbers: Vec<&Token> = all.iter().filter(|token| token.class == Class::Number).collect();
        let is_brief = self.lines.len() <= FEW_LINES
            && !all.iter().any(|token| is_peg_name(token.text) && token.text != "a")
            && !all.windows(2).any(|pair| is_in(DISK, pair[0].text) && pair[1].class == Class::Number);
        let counts_nothing = numbers.iter().all(|number| number.text == "0");
        match pattern {
            _ if self.lines.is_empty() => Unreadable::Empty,
            _ if self.lines.iter().any(|line| line.is_garbled) => Unreadable::NotUtf8,
            _ if self.is_code => Unreadable::SourceCode,
            _ if is_brief && counts_nothing && self.lines.iter().all(is_about_the_task) => {
                Unreadable::NoMoveMade
            }
            Some(pattern) => Unreadable::Unproved { pattern },
            None if is_brief && (1..=2).contains(&numbers.len()) => Unreadable::OnlyACount,
            None => Unreadable::NoMoves,
        }
    }
}

fn is_about_the_task(line: &OutputLine) -> bool {
    let tokens = tokens(&line.text);
    line.text.trim() == "0" || says(DISKS, &tokens) || says("hanoi moves steps n", &tokens)
}
