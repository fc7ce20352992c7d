//! Text as words, numbers and marks, and as records that hold at most one move each.

/// In bytes. Without it, output that is all marks would pile up in one record.
const LONGEST_RECORD: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Word,
    Number,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub class: Class,
    /// Its offset in the record.
    pub at: usize,
}

/// How finely text is cut. The finer cuts are for pegs that touch other letters, as in `AC`.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Words,
    Letters,
    Digits,
}

/// Also tells letters with a case from those without, which parts `A` from the Chinese around it.
fn kind_of(character: char) -> Option<(Class, bool)> {
    match character {
        '0'..='9' => Some((Class::Number, false)),
        'a'..='z' | 'A'..='Z' => Some((Class::Word, true)),
        _ if character.is_whitespace() || character.is_control() => None,
        _ if character.is_alphanumeric() => {
            Some((Class::Word, character.is_lowercase() || character.is_uppercase()))
        }
        _ => Some((Class::Mark, false)),
    }
}

pub fn all_tokens(record: &str, grain: Grain) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(16);
    let mut previous = None;
    for (at, character) in record.char_indices() {
        let (kind, end) = (kind_of(character), at + character.len_utf8());
        if let Some((class, _)) = kind {
            let is_cut =
                matches!((class, grain), (Class::Word, Grain::Letters) | (Class::Number, Grain::Digits));
            match tokens.last_mut() {
                Some(last) if kind == previous && !is_cut => last.text = &record[last.at..end],
                _ => tokens.push(Token { text: &record[at..end], class, at }),
            }
        }
        previous = kind;
    }
    tokens
}

/// Marks at the ends of a worded record are dropped: they are margins, quotes and full stops.
pub fn tokens(record: &str, grain: Grain) -> Vec<Token<'_>> {
    let mut tokens = all_tokens(record, grain);
    if tokens.iter().any(|token| token.class == Class::Word) {
        while tokens.pop_if(|token| token.class == Class::Mark).is_some() {}
        tokens.drain(..tokens.iter().take_while(|token| token.class == Class::Mark).count());
    }
    tokens
}

/// The words and numbers.
pub fn atoms<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = Token<'a>> {
    tokens.iter().copied().filter(|token| token.class != Class::Mark)
}

/// Cuts text that does not have one move a line into records of so many words and numbers.
#[derive(Clone)]
pub struct Cutter {
    pub length: usize,
    /// How many more the present record takes.
    wanted: usize,
    record: String,
}

impl Cutter {
    pub fn new(length: usize, first_length: usize) -> Self {
        Self { length, wanted: first_length, record: String::new() }
    }

    pub fn cut(&mut self, text: &str, grain: Grain) -> Vec<String> {
        let mut records = Vec::new();
        for token in all_tokens(text, grain) {
            if token.class == Class::Mark && (self.record.is_empty() || self.record.len() > LONGEST_RECORD) {
                continue;
            }
            self.record.extend([token.text, " "]);
            self.wanted -= usize::from(token.class != Class::Mark);
            if self.wanted == 0 {
                records.push(std::mem::take(&mut self.record));
                self.wanted = self.length;
            }
        }
        records
    }

    pub fn rest(self) -> String {
        self.record
    }
}
