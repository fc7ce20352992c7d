//! Numbers and lists as the tutor says them.

use crate::misspelling::nearest;

/// `1023` as `1,023`.
pub fn commas(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    let mut previous = '-';
    for (index, digit) in digits.char_indices() {
        if previous != '-' && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
        previous = digit;
    }
    grouped
}

/// `1 move`, `1,023 moves`.
pub fn count(number: impl ToString, noun: &str) -> String {
    match commas(number).as_str() {
        "1" => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

/// The disks from the smallest up to `largest`.
pub fn tower(largest: impl Into<i128>) -> String {
    match largest.into() {
        ..=0 => "no disks".into(),
        1 => "disk 1".into(),
        largest => format!("disks 1-{largest}"),
    }
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` in place of "and".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// A length of time, in the largest unit that suits it.
pub fn duration(seconds: u128) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    const UNITS: [(f64, &str); 7] = [
        (1e12 * YEAR, "trillion years"),
        (1e9 * YEAR, "billion years"),
        (1e6 * YEAR, "million years"),
        (YEAR, "years"),
        (86_400.0, "days"),
        (3_600.0, "hours"),
        (60.0, "minutes"),
    ];
    let exact = seconds as f64;
    match UNITS.iter().find(|(size, _)| exact >= 2.0 * size) {
        Some((size, unit)) => format!("about {} {unit}", commas((exact / size).round())),
        None => count(seconds, "second"),
    }
}

/// What to tell someone who wrote `word` where one of `known` belongs.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(word, known.clone()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use {}", list(known, "or")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!(commas(999), "999");
        assert_eq!(commas(-123_456), "-123,456");
        assert_eq!(commas(u64::MAX), "18,446,744,073,709,551,615");
    }

    #[test]
    fn durations_use_the_unit_that_suits_them() {
        assert_eq!(duration(1), "1 second");
        assert_eq!(duration(1023), "about 17 minutes");
        assert_eq!(duration(u64::MAX.into()), "about 585 billion years");
    }
}
