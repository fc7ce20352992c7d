//! Finds the word that someone meant.

/// More of a word than this is not compared.
const MAX_LETTERS: usize = 100;
/// Both are from 0 to 1. The first favours words that begin alike; the second counts the edits between them.
const MIN_LIKENESS: f64 = 0.75;
const MIN_SHARE_UNEDITED: f64 = 0.65;

/// The known word that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(MAX_LETTERS).collect();
    let mut best = None;
    let mut best_likeness = 0.0;
    for candidate in known {
        let lowered = candidate.to_lowercase();
        let likeness = strsim::jaro_winkler(&word, &lowered);
        if likeness > MIN_LIKENESS && likeness >= best_likeness && is_close(&word, &lowered) {
            best = Some(candidate);
            best_likeness = likeness;
        }
    }
    best
}

fn is_close(word: &str, candidate: &str) -> bool {
    candidate.contains(word)
        || word.contains(candidate)
        || strsim::normalized_damerau_levenshtein(word, candidate) > MIN_SHARE_UNEDITED
}
