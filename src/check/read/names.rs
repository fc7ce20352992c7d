//! What the pegs might be called.

use std::cmp::Reverse;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::tokens::{Class, Token, tokens};
use super::vocabulary::is_peg_name;

pub type Names = [String; 3];

const USUAL: [[&str; 3]; 4] = [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"]];
const MAX_TOKENS_BETWEEN: usize = 8;
const PAIRS_STUDIED: usize = 20_000;
const MAX_PROPOSED: usize = 12;

/// The largest group first. Equal ones keep their order, so that nothing depends on hashing.
pub fn grouped<T, K: Hash + Eq>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut places = FxHashMap::default();
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// The known names, the usual ones, and any three words that take turns on both sides of the same text.
pub fn proposed(lines: &[&[Token]], known: Option<Names>) -> Vec<Names> {
    let spans =
        lines.iter().flat_map(|line| (2..=MAX_TOKENS_BETWEEN + 2).flat_map(|size| line.windows(size)));
    let pairs = spans.filter(|span| !span[0].is_mark() && span[0].class == span[span.len() - 1].class);
    let groups = grouped(pairs.take(PAIRS_STUDIED), |span| (span[0].class, between(span)));
    let learnt = groups.iter().filter_map(|spans| taking_turns(spans));
    let mut all = Vec::new();
    for names in known.into_iter().chain(USUAL.map(|names| completed(&names))).chain(learnt) {
        if !all.contains(&names) && all.len() < MAX_PROPOSED {
            all.push(names);
        }
    }
    all
}

fn between<'a>(span: &[Token<'a>]) -> Vec<&'a str> {
    let inner = span[1..span.len() - 1].iter();
    inner.map(|token| if token.class == Class::Number { "0" } else { token.text }).collect()
}

fn taking_turns(spans: &[&[Token]]) -> Option<Names> {
    let pairs: Vec<[&str; 2]> = spans.iter().map(|span| [span[0].text, span[span.len() - 1].text]).collect();
    let by_frequency = grouped(pairs.iter().flatten().copied(), |&name| name);
    let names: Vec<&str> = by_frequency.iter().take(3).map(|group| group[0]).collect();
    let fitting: Vec<_> = pairs
        .iter()
        .filter(|[one, other]| one != other && names.contains(one) && names.contains(other))
        .collect();
    let is_shared =
        names.iter().any(|name| (0..2).all(|side| fitting.iter().any(|pair| pair[side] == *name)));
    // A wrong solver may never change a peg. Then only its name tells it from a fixed word.
    let are_usual = names.iter().all(|name| is_peg_name(name) && name.len() > 1 || is_capital(name));
    let are_pegs = (is_shared && names.len() == 3) || are_usual;
    (are_pegs && is_most(fitting.len(), pairs.len())).then(|| completed(&names))
}

fn is_capital(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z'])
}

/// Three in four, which leaves room for a heading or a slip.
pub fn is_most(part: usize, whole: usize) -> bool {
    part * 4 >= whole * 3
}

/// A peg that no move touches still needs a name.
pub fn completed(names: &[&str]) -> Names {
    let usual = USUAL.into_iter().find(|usual| names.iter().all(|name| usual.contains(name)));
    let mut names = usual.unwrap_or(std::array::from_fn(|index| *names.get(index).unwrap_or(&"(unused)")));
    if names.iter().all(|name| name.chars().count() == 1) {
        names.sort();
    }
    names.map(String::from)
}

/// The part of each name that tells it from the others: `1` for `T1`.
pub fn shortened(given: &[String]) -> Option<Names> {
    let parts: Vec<Vec<Token>> = given.iter().map(|name| tokens(name)).collect();
    let is_own =
        |text: &&str| parts.iter().filter(|name| name.iter().any(|part| part.text == *text)).count() == 1;
    let own: Option<Vec<&str>> =
        parts.iter().map(|name| name.iter().map(|part| part.text).find(is_own)).collect();
    own.filter(|own| own.len() >= 2).map(|own| completed(&own))
}
