//! Words and numbers, in the many ways that people spell them.

use super::vocabulary::{QUALIFIERS, SMALL_NUMBERS};
use crate::program::{EvalError, Expr, Scope, Value};

/// In lower case, without punctuation; a minus sign before a digit stays.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('−', "-").replace("->", " ");
    let pieces = text.split(|c: char| !(c.is_alphanumeric() || c == '-' || c == '_'));
    let trimmed = pieces.map(|word| if word.parse::<i128>().is_ok() { word } else { word.trim_matches('-') });
    trimmed.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Phones and word processors curl them.
pub fn with_plain_quotes(text: &str) -> String {
    text.replace(['“', '”'], "\"").replace(['‘', '’'], "'")
}

/// `1023`, `it is 1,023 moves`, `2**10 - 1`, `2^10-1` or `seven`.
pub fn read_number(text: &str) -> Option<i128> {
    calculate(text, None)
}

/// The same where it may hold an `n`, such as `2^n-1`.
pub fn read_formula(text: &str, n: i128) -> Option<i128> {
    calculate(text, Some(n))
}

/// What is left when the words before and after a number are taken away.
fn without_words(text: &str) -> Option<String> {
    let all: Vec<&str> = text.split_whitespace().collect();
    if all.iter().any(|word| QUALIFIERS.contains(word)) {
        return None;
    }
    let mut rest = all.as_slice();
    // In `n is 4`, the `n` is a word. In `n + 1` it is not.
    while let [first, next, ..] = rest
        && is_prose(first)
        && (first.len() > 1 || next.starts_with(char::is_alphanumeric))
    {
        rest = &rest[1..];
    }
    let words_after = rest.iter().skip(1).rev().take_while(|word| is_prose(word)).count();
    let (number, after) = rest.split_at(rest.len() - words_after);
    let is_a_unit = after.first().is_none_or(|word| word.len() > 1);
    Some(if is_a_unit { number } else { rest }.join(" "))
}

fn is_prose(word: &str) -> bool {
    let is_letters = word.trim_end_matches([':', ',']).chars().all(|c| c.is_alphabetic() || "'’".contains(c));
    is_letters && !SMALL_NUMBERS.contains(&word)
}

/// Whether a text starts with just three digits, as it does after the comma of `1,023`.
fn starts_with_thousands(text: &str) -> bool {
    text.chars().take_while(char::is_ascii_digit).count() == 3
}

fn calculate(text: &str, n: Option<i128>) -> Option<i128> {
    let text = text.trim().trim_end_matches('.').to_lowercase();
    // The name of what is asked for may come first: `n = 4`.
    let named = text.split_once('=').filter(|(name, _)| name.chars().all(|c| c.is_alphabetic() || c == ' '));
    let text = without_words(named.map_or(&text, |(_, number)| number))?;
    if let Some(small) = SMALL_NUMBERS.iter().position(|&word| word == text) {
        return Some(small as i128);
    }
    let mut sum = String::new();
    for (at, character) in text.char_indices() {
        let rest = &text[at + character.len_utf8()..];
        match character {
            ',' | ' ' | '\u{a0}' | '\u{202f}'
                if sum.ends_with(|c: char| c.is_ascii_digit()) && starts_with_thousands(rest) => {}
            'n' if sum.ends_with(|c: char| c.is_ascii_digit()) => sum += "*n",
            '^' => sum += "**",
            '×' | 'x' => sum.push('*'),
            '−' | '–' => sum.push('-'),
            _ => sum.push(character),
        }
    }
    sum.parse().ok().or_else(|| match Expr::parse(&sum).ok()?.evaluate(&mut NumberScope { n }) {
        Ok(Value::Int(number)) => Some(number),
        _ => None,
    })
}

/// A scope with at most `n` in it.
struct NumberScope {
    n: Option<i128>,
}

impl Scope for NumberScope {
    type Stop = EvalError;

    fn variable(&self, name: &str) -> Option<Value> {
        self.n.filter(|_| name == "n").map(Value::Int)
    }

    fn call(&mut self, function: &str, _: Vec<Value>) -> Result<Value, EvalError> {
        Err(EvalError::UnknownFunction(function.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for text in [
            "1023",
            " 1,023 ",
            "1 023",
            "2**10 - 1",
            "2^10-1",
            "2 ^ 10 − 1",
            "1023 moves",
            "disk 1023",
            "n = 1023",
            "01023.",
            "it is 1023",
            "I think it's 1023 moves in all",
            "n is 1023",
            "Answer: 1023",
            "2 x 511 + 1",
        ] {
            assert_eq!(read_number(text), Some(1023), "{text}");
        }
        for text in [
            "",
            "many",
            "1.023",
            "1,23",
            "10 23",
            "2**",
            "9**9**9",
            "1 == 1",
            "'a'",
            "not 6",
            "6 million",
            "more than 6",
            "2^n-1",
            "n - 1",
            "n 1 n",
        ] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }
}
