//! Finds what the pegs are called.
//!
//! Among records of one shape, the pegs are two columns that share three names and never
//! agree within a row.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::tokens::{Class, Token, atoms};

/// A longer record is no move.
pub const MAX_TOKENS: usize = 60;

pub type Record<'a> = Vec<Token<'a>>;

/// Groups in the order of their first members, so that nothing depends on hashing.
pub fn grouped<T, K: std::hash::Hash + Eq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut places = FxHashMap::default();
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    groups
}

pub fn pairs(columns: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    columns
        .iter()
        .enumerate()
        .flat_map(|(index, &first)| columns[index + 1..].iter().map(move |&second| (first, second)))
}

pub fn learn<'a>(records: &[Record<'a>]) -> Option<Vec<&'a str>> {
    let shape = |record: &&Record<'a>| -> Vec<_> {
        record
            .iter()
            .map(|token| (token.class, if token.class == Class::Mark { token.text } else { "" }))
            .collect()
    };
    let mut best = None;
    for rows in grouped(records.iter().filter(|record| record.len() <= MAX_TOKENS), shape) {
        // The first rows say as much as all of them would.
        let sample = &rows[..rows.len().min(64)];
        let columns: Vec<usize> =
            (0..rows[0].len()).filter(|&column| rows[0][column].class != Class::Mark).collect();
        for (first, second) in pairs(&columns).filter(|_| rows.len() > 1) {
            if let Some((fitting, shared, names)) = fit(sample, first, second) {
                let score = (fitting * rows.len() / sample.len(), shared);
                if best.as_ref().is_none_or(|(best, _)| score > *best) {
                    best = Some((score, names));
                }
            }
        }
    }
    best.map(|(_, names)| names)
}

/// How many rows hold two different names in these columns, how many names are in both, and the names.
fn fit<'a>(rows: &[&Record<'a>], first: usize, second: usize) -> Option<(usize, usize, Vec<&'a str>)> {
    if rows[0][first].class != rows[0][second].class {
        return None;
    }
    let cells = || rows.iter().map(|row| [row[first].text, row[second].text]);
    let mut by_frequency = grouped(cells().flatten(), |&name| name);
    by_frequency.sort_by_key(|group| Reverse(group.len()));
    let names: Vec<&str> = by_frequency.get(..3)?.iter().map(|group| group[0]).collect();
    let fitting: Vec<_> =
        cells().filter(|[from, to]| from != to && names.contains(from) && names.contains(to)).collect();
    let is_in = |name: &str, side: usize| fitting.iter().any(|row| row[side] == name);
    let shared = names.iter().filter(|name| is_in(name, 0) && is_in(name, 1)).count();
    // Where every move leaves one peg, only its looks tell that peg from any other fixed word.
    let look_alike = names.iter().all(|name| is_label(name) && is_capital(name) == is_capital(names[0]));
    (fitting.len() * 4 >= rows.len() * 3 && (shared > 0 || look_alike)).then_some((
        fitting.len(),
        shared,
        names,
    ))
}

fn is_label(name: &str) -> bool {
    name.len() == 1
}

fn is_capital(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// For output too short or too wrong to learn from: `from A to C`, a plain pair, or one line over and over.
pub fn outright<'a>(records: &[Record<'a>]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for alike in grouped(records.iter(), |record| record.iter().map(|token| token.text).collect::<Vec<_>>()) {
        let words: Vec<&str> = atoms(alike[0]).map(|atom| atom.text).collect();
        let labels: Vec<&str> = words.iter().copied().filter(|word| is_label(word)).collect();
        let pair = match (words.as_slice(), labels.as_slice()) {
            ([.., "from", from, "to", to], _) | ([_, _] | [_, "to", _], [from, to]) => [*from, *to],
            (_, [.., from, to]) if alike.len() >= 3 && from != to => [*from, *to],
            _ => continue,
        };
        names.extend(pair);
    }
    let names: Vec<&str> =
        grouped(names.into_iter(), |&name| name).into_iter().map(|group| group[0]).collect();
    (2..=3).contains(&names.len()).then_some(names)
}

/// A peg that no move touches still needs a name.
pub fn completed(names: Vec<String>) -> [String; 3] {
    let unused = |set: [&'static str; 3]| {
        let has_all = names.iter().all(|name| set.contains(&name.as_str()));
        set.into_iter().find(|name| has_all && !names.iter().any(|known| known == name))
    };
    let third = [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"]]
        .into_iter()
        .find_map(unused)
        .unwrap_or("(unused)");
    std::array::from_fn(|index| names.get(index).map_or(third, String::as_str).to_owned())
}
