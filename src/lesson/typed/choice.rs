//! Which option a student means.

use super::spelling::words;
use super::vocabulary::{
    AROUND_AN_OPTION, ENDLESS_RECURSION, LAST, NEGATIONS, OPTION, ORDINALS, SMALL_NUMBERS, says_only_endless,
};

/// A shorter word, alone, tells too little.
const SHORTEST_TELLING_WORD: usize = 4;

/// Options count from 1.
#[derive(Debug, PartialEq)]
pub enum Chosen {
    Surely(usize),
    Perhaps(usize),
    Unclear,
}

pub fn read_choice(text: &str, options: &[String]) -> Chosen {
    let typed = words(text);
    let spelt: Vec<Vec<String>> = options.iter().map(|option| words(option)).collect();
    let bare: Vec<String> =
        typed.iter().filter(|word| !AROUND_AN_OPTION.contains(&word.as_str())).cloned().collect();
    let numbers = 1..=options.len();
    let sure = match typed.as_slice() {
        [] => None,
        [word] if word.parse().is_ok_and(|number| numbers.contains(&number)) => word.parse().ok(),
        _ if spelt.contains(&typed) => only(&spelt, |option| option == typed),
        [word] if word.len() == 1 && word.starts_with(char::is_alphabetic) => by_letter(word, options),
        _ => only(&spelt, |option| option.starts_with(&typed))
            .or_else(|| by_place(&typed, &bare, &spelt))
            .or_else(|| by_words(&bare, &spelt)),
    };
    if let Some(number) = sure.filter(|number| numbers.contains(number)) {
        return Chosen::Surely(number);
    }
    let telling: Vec<&String> = bare.iter().filter(|word| word.len() >= SHORTEST_TELLING_WORD).collect();
    only(&spelt, |option| telling.iter().any(|word| option.contains(word)))
        .map_or(Chosen::Unclear, Chosen::Perhaps)
}

fn only(options: &[Vec<String>], fits: impl Fn(&[String]) -> bool) -> Option<usize> {
    let mut fitting = (1..).zip(options).filter(|(_, option)| fits(option));
    let (number, _) = fitting.next()?;
    fitting.next().is_none().then_some(number)
}

/// `b` is the second option, unless only other options speak of a peg B.
fn by_letter(letter: &str, options: &[String]) -> Option<usize> {
    let index = usize::from(letter.as_bytes()[0] - b'a');
    let capital = letter.to_uppercase();
    let is_meant =
        has_word(options.get(index)?, &capital) || !options.iter().any(|option| has_word(option, &capital));
    is_meant.then_some(index + 1)
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|found| found == word)
}

/// `the third one`, `option 2` or `the last`, unless the options use that word themselves.
fn by_place(typed: &[String], bare: &[String], options: &[Vec<String>]) -> Option<usize> {
    let word = match bare {
        [word] => word,
        [] => typed.last()?,
        _ => return None,
    };
    let is_labelled = typed.iter().any(|word| OPTION.contains(&word.as_str()));
    if !is_labelled && options.iter().any(|option| option.contains(word)) {
        return None;
    }
    let ordinal = ORDINALS.iter().position(|names| names.contains(&word.as_str())).map(|index| index + 1);
    match word.as_bytes() {
        _ if word == LAST => Some(options.len()),
        [letter @ b'a'..=b'z'] if is_labelled => Some(usize::from(letter - b'a') + 1),
        _ => ordinal.or(word.parse().ok()).or(SMALL_NUMBERS.iter().position(|name| name == word)),
    }
}

fn by_words(bare: &[String], options: &[Vec<String>]) -> Option<usize> {
    match bare {
        [] => None,
        [word] if word.len() < SHORTEST_TELLING_WORD => None,
        _ if says_only_endless(bare) => only(options, speaks_of_endless),
        [word] => only(options, |option| option.contains(word)),
        _ => only(options, |option| is_in_order(bare, option) && is_denial(bare) == is_denial(option)),
    }
}

fn speaks_of_endless(option: &[String]) -> bool {
    let text = option.join(" ");
    ENDLESS_RECURSION.iter().any(|name| text.contains(name) && is_denial(option) == is_denial(&words(name)))
}

fn is_in_order(typed: &[String], option: &[String]) -> bool {
    let mut rest = option.iter();
    typed.iter().all(|word| rest.any(|candidate| candidate == word))
}

fn is_denial(words: &[String]) -> bool {
    words.iter().any(|word| NEGATIONS.contains(&word.as_str()))
}

#[cfg(test)]
mod tests {
    use super::Chosen::{Perhaps, Surely, Unclear};
    use super::*;

    #[test]
    fn an_option_is_chosen_only_beyond_doubt() {
        let endings =
            ["It prints 3 and stops", "It goes on until the stack is full", "Python will not start it"];
        let pegs = ["They go to C", "They go to B", "The last one stays"];
        for (options, typed, chosen) in [
            (endings, "the third one", Surely(3)),
            (endings, "b", Surely(2)),
            (endings, "(C)", Surely(3)),
            (endings, "Option two", Surely(2)),
            (endings, "the last", Surely(3)),
            (endings, "a stack overflow", Surely(2)),
            (endings, "it never stops", Surely(2)),
            (endings, "it stops", Surely(1)),
            (endings, "python will start", Perhaps(3)),
            (endings, "the stack is empty", Perhaps(2)),
            (endings, "no stack overflow", Perhaps(2)),
            (endings, "d", Unclear),
            (endings, "not the first", Unclear),
            (pegs, "b", Surely(2)),
            (pegs, "c", Unclear),
            (pegs, "to c", Surely(1)),
        ] {
            assert_eq!(read_choice(typed, &options.map(String::from)), chosen, "{typed}");
        }
    }
}
