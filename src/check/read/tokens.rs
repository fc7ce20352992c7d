//! Output as lines, and lines as words, numbers and marks.

use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;

/// A longer line is taken in pieces.
const PIECE_BYTES: usize = 64 * 1024;
static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1b\[[0-9;?]*[A-Za-z]").unwrap());

/// Colour codes and bytes that are not UTF-8 are overwritten, so that offsets stay true.
#[derive(Clone, Default)]
pub struct OutputLine {
    pub text: String,
    pub number: usize,
    pub offset: usize,
    /// Whether this is a piece, and the line goes on.
    pub goes_on: bool,
    pub is_garbled: bool,
}

impl OutputLine {
    /// Becomes the next line of the input, if there is one.
    pub fn advance(&mut self, input: &mut impl BufRead) -> io::Result<bool> {
        self.offset += self.text.len();
        self.number += usize::from(!self.goes_on);
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        input.take(PIECE_BYTES as u64).read_until(b'\n', &mut bytes)?;
        if bytes.trim_ascii() == b"[" {
            join_list(&mut bytes, input)?;
        }
        self.goes_on = bytes.len() == PIECE_BYTES && !bytes.ends_with(b"\n");
        if self.goes_on {
            let rest_of_letter = input.fill_buf()?.iter().take_while(|&byte| byte >> 6 == 0b10).count();
            input.take(rest_of_letter as u64).read_to_end(&mut bytes)?;
            self.goes_on = !input.fill_buf()?.is_empty();
        }
        if bytes.contains(&0x1b) {
            let blanks = |code: &regex::bytes::Captures| vec![0; code[0].len()];
            bytes = COLOUR_CODE.replace_all(&bytes, blanks).into_owned();
        }
        let text = String::from_utf8(bytes);
        self.is_garbled = text.is_err();
        self.text = text.unwrap_or_else(|error| {
            let chunks = error.as_bytes().utf8_chunks();
            chunks.map(|chunk| chunk.valid().to_owned() + &"?".repeat(chunk.invalid().len())).collect()
        });
        Ok(!self.text.is_empty())
    }
}

/// A printed list may be wrapped in columns. Its rows mean nothing, so they are read as one line.
fn join_list(bytes: &mut Vec<u8>, input: &mut impl BufRead) -> io::Result<()> {
    while bytes.len() < PIECE_BYTES && input.fill_buf()?.first() == Some(&b' ') {
        let Some(end @ b'\n') = bytes.last_mut() else { break };
        *end = b' ';
        input.take((PIECE_BYTES - bytes.len()) as u64).read_until(b'\n', bytes)?;
    }
    Ok(())
}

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
    /// Its offset in the line.
    pub at: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn is_mark(&self) -> bool {
        self.class == Class::Mark
    }
}

/// A word ends where its script changes, which parts `A` from the Chinese around it.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digit,
    Cased,
    Kana,
    Caseless,
    Mark,
    Space,
}

fn script(character: char) -> Script {
    match character {
        '0'..='9' => Script::Digit,
        // The last three are the Chinese A, B and C.
        'a'..='z' | 'A'..='Z' | '甲' | '乙' | '丙' => Script::Cased,
        'ぁ'..='ゖ' => Script::Kana,
        _ if character.is_whitespace() || character.is_control() => Script::Space,
        _ if !character.is_alphanumeric() => Script::Mark,
        _ if character.is_lowercase() || character.is_uppercase() => Script::Cased,
        _ => Script::Caseless,
    }
}

/// Whether a capital starts a new word with no space before it, as in `pegA`, `CDone` and `AC`.
fn starts_a_word(before: &str, capital: char, after: &str) -> bool {
    let is_pair = matches!((before, capital), ("A" | "B" | "C", 'A'..='C'));
    before.ends_with(char::is_lowercase)
        || after.starts_with(char::is_lowercase)
        || (is_pair && !after.starts_with(char::is_alphabetic))
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(16);
    let (mut start, mut current) = (0, Script::Space);
    for (at, character) in text.char_indices().chain([(text.len(), ' ')]) {
        let is_decimal_point = character == '.'
            && current == Script::Digit
            && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        let next = if is_decimal_point { current } else { script(character) };
        let is_new_word = next == current
            && character.is_uppercase()
            && starts_a_word(&text[start..at], character, &text[at + character.len_utf8()..]);
        if next != current || next == Script::Mark || is_new_word {
            let class = match current {
                Script::Digit => Class::Number,
                Script::Mark => Class::Mark,
                _ => Class::Word,
            };
            if current != Script::Space {
                tokens.push(Token { text: &text[start..at], class, at: start });
            }
            (start, current) = (at, next);
        }
    }
    tokens
}

/// Without the marks at its ends, which are margins, brackets and full stops.
pub fn trimmed<'a, 'b>(tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    let start = tokens.iter().position(|token| !token.is_mark()).unwrap_or(0);
    let end = tokens.iter().rposition(|token| !token.is_mark()).map_or(0, |last| last + 1);
    &tokens[start..end]
}
