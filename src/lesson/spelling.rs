//! Numbers, moves and choices, in the many ways that people spell them.

use crate::program::{EvalError, Expr, Scope, Value};
use crate::puzzle::{Peg, PegNames, StatedMove};

const SMALL_NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// In lower case, without punctuation; a minus sign before a digit stays.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('−', "-").replace("->", " ");
    let pieces = text.split(|c: char| !(c.is_alphanumeric() || c == '-' || c == '_'));
    let trimmed = pieces.map(|word| if word.parse::<i128>().is_ok() { word } else { word.trim_matches('-') });
    trimmed.filter(|word| !word.is_empty()).map(String::from).collect()
}

pub fn read_choice(text: &str, options: &[String]) -> Option<usize> {
    let typed = words(text);
    let numbered =
        typed.concat().parse().ok().filter(|number| typed.len() == 1 && (1..=options.len()).contains(number));
    let only = |fits: &dyn Fn(&[String]) -> bool| {
        let fitting: Vec<usize> =
            (1..).zip(options).filter(|(_, option)| fits(&words(option))).map(|(number, _)| number).collect();
        fitting.first().copied().filter(|_| fitting.len() == 1 && !typed.is_empty())
    };
    let is_a_word = typed.len() == 1 && typed[0].len() > 3;
    numbered
        .or_else(|| only(&|option| option.starts_with(&typed)))
        .or_else(|| only(&|option| is_a_word && option.contains(&typed[0])))
}

/// `1023`, `1,023 moves`, `2**10 - 1`, `2^10-1` or `seven`.
pub fn read_number(text: &str) -> Option<i128> {
    let text = text.trim().trim_end_matches('.').to_lowercase();
    // The name of what is asked for may come first: `disk 3`, `n = 4`.
    let unnamed = text
        .trim_start_matches(char::is_alphabetic)
        .strip_prefix([' ', '='])
        .filter(|_| text.starts_with(char::is_alphabetic));
    let text = unnamed.map_or(text.as_str(), |number| number.trim_start_matches([' ', '=']));
    if let Some(small) = SMALL_NUMBERS.iter().position(|&word| word == text) {
        return Some(small as i128);
    }
    let unit =
        text.rsplit_once(' ').filter(|(_, word)| word.len() > 2 && word.chars().all(char::is_alphabetic));
    let text = unit.map_or(text, |(number, _)| number.trim());
    let mut sum = String::new();
    for (at, character) in text.char_indices() {
        let digits_after =
            || text[at + character.len_utf8()..].chars().take_while(char::is_ascii_digit).count();
        match character {
            ',' | ' ' | '\u{a0}' | '\u{202f}'
                if sum.ends_with(|c: char| c.is_ascii_digit()) && digits_after() == 3 => {}
            '^' => sum += "**",
            '×' | 'x' => sum.push('*'),
            '−' | '–' => sum.push('-'),
            _ => sum.push(character),
        }
    }
    sum.parse().ok().or_else(|| match Expr::parse(&sum).ok()?.evaluate(&mut Arithmetic) {
        Ok(Value::Int(number)) => Some(number),
        _ => None,
    })
}

/// A scope with nothing in it.
struct Arithmetic;

impl Scope for Arithmetic {
    type Stop = EvalError;

    fn variable(&self, _: &str) -> Option<Value> {
        None
    }

    fn call(&mut self, _: usize, function: &str, _: Vec<Value>) -> Result<Value, EvalError> {
        Err(EvalError::Invalid(function.into()))
    }
}

/// One or more moves: `a c`, `AC`, `A->C`, `a to c`, `1 3`, `Move disk 1 from A to C`, `ab, ac`.
pub fn read_moves(text: &str, names: &PegNames) -> Option<Vec<StatedMove>> {
    let pegs = read_pegs(text, names).filter(|pegs| !pegs.is_empty() && pegs.len() % 2 == 0)?;
    Some(pegs.chunks(2).map(|pair| StatedMove { disk: pair[0].1, from: pair[0].0, to: pair[1].0 }).collect())
}

/// Each peg that is named, with the disk that was named before it.
pub fn read_pegs(text: &str, names: &PegNames) -> Option<Vec<(Peg, Option<u8>)>> {
    let lower = Peg::ALL.map(|peg| (peg, names[peg].to_lowercase()));
    let text = text.to_lowercase();
    let (mut rest, mut pegs, mut disk) = (text.as_str(), Vec::new(), None);
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let named =
            lower.iter().filter(|(_, name)| rest.starts_with(name)).max_by_key(|(_, name)| name.len());
        let begun: Vec<_> =
            lower.iter().filter(|(_, name)| !word.is_empty() && name.starts_with(word)).collect();
        let (peg, length) = match (word, named, begun.as_slice(), first) {
            (_, Some((peg, name)), ..) if name.len() >= word.len() => (Some(*peg), name.len()),
            // "to C from A" must not be read as C to A.
            ("from", ..) if pegs.len() % 2 == 1 => return None,
            ("move" | "from" | "to" | "on" | "peg" | "then", ..) => (None, word.len()),
            ("disk" | "disc", ..) => {
                let number = rest[word.len()..].trim_start();
                let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
                disk = number[..number.len() - after.len()].parse().ok();
                (None, rest.len() - after.len())
            }
            (_, Some((peg, name)), ..) => (Some(*peg), name.len()),
            (_, _, [(peg, _)], _) => (Some(*peg), word.len()),
            (.., '1'..='3') if !names.all().concat().contains(char::is_numeric) => {
                (Some(Peg::ALL[first as usize - '1' as usize]), 1)
            }
            _ if first.is_alphanumeric() || matches!(first, '<' | '←') => return None,
            _ => (None, first.len_utf8()),
        };
        pegs.extend(peg.map(|peg| (peg, disk.take())));
        rest = &rest[length..];
    }
    Some(pegs)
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
            "2 x 511 + 1",
        ] {
            assert_eq!(read_number(text), Some(1023), "{text}");
        }
        for text in ["", "many", "1.023", "1,23", "10 23", "2**", "9**9**9", "1 == 1", "'a'"] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }
}
