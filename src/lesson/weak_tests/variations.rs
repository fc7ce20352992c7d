//! Calls that are like an exercise's tests, with one number, text or list a little different.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::lesson::grade::coding::outside_brackets;
use crate::lesson::shuffle::shuffled;
use crate::lesson::typed::value::length_of_list;

const MAX_VARIATIONS: usize = 100;
/// A longer test is there for its size, and is left as it is.
const LONGEST_VARIED: usize = 200;
/// Fewer tests than this may agree by chance, and fewer items may be in order by chance.
const FEWEST_FOR_A_RULE: usize = 2;
const FEWEST_SORTED_ITEMS: usize = 3;

static LITERAL: LazyLock<Regex> = LazyLock::new(|| pattern(r#""[^"\\]*"|'[^'\\]*'|\b\d+\b|\["#));
static NUMBERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([-\d, ]*)\]"));
static STOPS_AT_ZERO: LazyLock<Regex> = LazyLock::new(|| pattern(r"if \w+ [=<]= 0\b"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tests use them")
}

/// Shortest first. They keep to what the tests seem to promise: no 0 unless it is expected, sorted lists, and bounds.
pub fn variations(tests: &[String], model: &str) -> Vec<String> {
    let has_zero = tests.iter().flat_map(|test| LITERAL.find_iter(test)).any(|found| found.as_str() == "0");
    let smallest = u64::from(!has_zero && !STOPS_AT_ZERO.is_match(model));
    let mut all = varied(tests.iter(), smallest);
    if all.len() < MAX_VARIATIONS / 2 {
        all.append(&mut varied(all.iter(), smallest));
    }
    keep_lists_sorted(&mut all, tests);
    keep_bounds_inside_lists(&mut all, tests);
    all.retain(|call| !tests.contains(call));
    let mut chosen = shuffled(all.into_iter().collect(), &mut fastrand::Rng::with_seed(0));
    chosen.truncate(MAX_VARIATIONS);
    chosen.sort_by(|one, other| one.len().cmp(&other.len()).then(one.cmp(other)));
    chosen
}

fn keep_lists_sorted(calls: &mut BTreeSet<String>, tests: &[String]) {
    let mut long_lists: Vec<Vec<i64>> = tests.iter().flat_map(|test| lists_of_numbers(test)).collect();
    long_lists.retain(|list| list.len() >= FEWEST_SORTED_ITEMS);
    for is_in_order in [i64::le, i64::lt] {
        if long_lists.len() >= FEWEST_FOR_A_RULE
            && long_lists.iter().all(|list| list.is_sorted_by(is_in_order))
        {
            calls.retain(|call| lists_of_numbers(call).iter().all(|list| list.is_sorted_by(is_in_order)));
        }
    }
}

/// Where the last argument is always a list's length, or its last index, as in a binary search.
fn keep_bounds_inside_lists(calls: &mut BTreeSet<String>, tests: &[String]) {
    let gaps: Vec<i64> = tests.iter().filter_map(|test| length_beyond_last_argument(test)).collect();
    for usual in [0, 1] {
        if gaps.len() >= FEWEST_FOR_A_RULE && gaps.iter().all(|&gap| gap == usual) {
            calls.retain(|call| length_beyond_last_argument(call).is_none_or(|gap| gap >= usual));
        }
    }
}

fn length_beyond_last_argument(call: &str) -> Option<i64> {
    let last: i64 = call.trim_end_matches(')').rsplit(',').next()?.trim().parse().ok()?;
    (lists_of_numbers(call).first()?.len() as i64).checked_sub(last)
}

fn lists_of_numbers(call: &str) -> Vec<Vec<i64>> {
    let lists = NUMBERS.captures_iter(call);
    lists.map(|list| list[1].split(',').filter_map(|item| item.trim().parse().ok()).collect()).collect()
}

fn varied<'a>(calls: impl Iterator<Item = &'a String>, smallest: u64) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for call in calls.filter(|call| call.len() <= LONGEST_VARIED) {
        for found in LITERAL.find_iter(call) {
            let (place, others) = match found.as_str() {
                "[" => {
                    let place = found.start()..found.start() + length_of_list(&call[found.start()..]);
                    (place.clone(), other_lists(&call[place]))
                }
                text if text.starts_with(['"', '\'']) => (found.range(), other_texts(text)),
                digits => (found.range(), other_numbers(digits, smallest)),
            };
            all.extend(
                others.iter().map(|other| format!("{}{other}{}", &call[..place.start], &call[place.end..])),
            );
        }
    }
    all
}

fn other_numbers(digits: &str, smallest: u64) -> Vec<String> {
    let Ok(number) = digits.parse::<u32>().map(u64::from) else { return Vec::new() };
    let others = [0, 1, 2, number.saturating_sub(1), number + 1, number + 2, number + 10, 2 * number + 1];
    others.iter().filter(|&&other| other >= smallest).map(u64::to_string).collect()
}

fn other_texts(quoted: &str) -> Vec<String> {
    let (quote, inside) = (&quoted[..1], &quoted[1..quoted.len() - 1]);
    let letters: Vec<String> = inside.chars().map(String::from).collect();
    rearranged(letters, ["a", "b"])
        .iter()
        .map(|letters| format!("{quote}{}{quote}", letters.concat()))
        .collect()
}

fn other_lists(list: &str) -> Vec<String> {
    let inside = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default();
    let items = outside_brackets(inside).iter().map(|item| item.trim().to_owned()).collect();
    rearranged(items, ["2", "1"]).iter().map(|items| format!("[{}]", items.join(", "))).collect()
}

/// Made of the same items, so that they are of the right kind. With no items, the `spare` ones are used.
fn rearranged(items: Vec<String>, spare: [&str; 2]) -> Vec<Vec<String>> {
    let [first, .., last] = &items[..] else {
        let spare = spare.map(String::from);
        return vec![
            Vec::new(),
            [&items[..], &items[..]].concat(),
            [&items[..], &spare[..1]].concat(),
            spare.into(),
        ];
    };
    vec![
        Vec::new(),
        items[1..].to_vec(),
        items[..items.len() - 1].to_vec(),
        items.iter().rev().cloned().collect(),
        [std::slice::from_ref(first), &items[..]].concat(),
        [&items[..], std::slice::from_ref(first)].concat(),
        [std::slice::from_ref(last), &items[..]].concat(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(tests: &[&str], model: &str) -> Vec<String> {
        variations(&tests.iter().map(ToString::to_string).collect::<Vec<_>>(), model)
    }

    #[test]
    fn zero_is_tried_only_where_it_is_expected() {
        assert!(of(&["f(3)"], "if n == 0:").contains(&"f(0)".into()));
        assert!(!of(&["f(3)"], "if n == 1:").contains(&"f(0)".into()));
    }

    #[test]
    fn lists_stay_sorted_where_all_the_tests_are() {
        let varied = of(&["f([1, 3, 5])", "f([2, 4, 6, 8])"], "");
        assert!(varied.contains(&"f([3, 5])".into()));
        assert!(varied.iter().all(|call| lists_of_numbers(call).iter().all(|list| list.is_sorted())));
        assert!(of(&["f([1, 3, 5])", "f([4, 2, 6])"], "").contains(&"f([5, 3, 1])".into()));
    }

    #[test]
    fn a_bound_stays_inside_its_list() {
        let varied = of(&["f([4, 1, 7], 2)", "f([5, 2], 1)"], "");
        assert!(varied.contains(&"f([4, 1, 7], 1)".into()) && !varied.contains(&"f([4, 1], 2)".into()));
    }
}
