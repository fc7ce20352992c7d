//! The names of people and of files, as they are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What browsers, mail programs and editors put after a file's own ending.
const ADDED_ENDINGS: [&str; 2] = ["txt", "json"];
const ENDINGS_OF_WORK: [&str; 8] = ["py", "ipynb", "java", "js", "c", "cpp", "yaml", "tar"];
/// Canvas marks a file's eighth copy, and each later one, with a UUID.
const UUID_LENGTH: usize = 36;

/// In lower case, with no accents and no punctuation.
pub fn words(name: &str) -> Vec<String> {
    let plain: String = name.nfkd().filter(|&letter| !is_latin_accent(letter)).collect();
    let is_a_gap = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
    plain.to_lowercase().split(is_a_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// In other scripts, a mark may be a vowel.
fn is_latin_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

/// `Ana de Sá` as `anadesa`, `desaana` and `saanade`, for the family name may be put first.
pub fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|start| words[start..].concat() + &words[..start].concat()).collect()
}

pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case, with no dot.
pub fn ending(path: &str) -> String {
    last_part(path).rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

/// `sums.py.txt` and `sums.py.py` as `sums.py`.
pub fn without_added_ending(name: &str) -> &str {
    let Some((before, _)) = name.rsplit_once('.') else { return name };
    let (last, own) = (ending(name), ending(before));
    let was_added = ADDED_ENDINGS.contains(&last.as_str()) || last == own || own == "tar";
    if was_added && ENDINGS_OF_WORK.contains(&own.as_str()) { before } else { name }
}

/// A file's name with no folders and no ending.
pub fn stem(path: &str) -> &str {
    let name = without_added_ending(last_part(path));
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// `sums (2)` as `sums` and 2: what a browser or Windows makes of a name that is taken.
pub fn without_copy_mark(stem: &str) -> (&str, u64) {
    if let Some((original, number)) = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('))
        && let Ok(number @ ..100) = number.parse()
        && !original.is_empty()
    {
        return (original.trim_end(), number);
    }
    match stem.strip_suffix(" - Copy").or(stem.strip_suffix(" copy")) {
        Some(original) => (original, 1),
        None => (stem, 0),
    }
}

/// `sums-2` as `sums`: what Canvas makes of a name that the student has used before.
pub fn without_canvas_mark(stem: &str) -> &str {
    if let Some((original, mark)) = stem.split_at_checked(stem.len().saturating_sub(UUID_LENGTH + 1))
        && !original.is_empty()
        && mark.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
    {
        return original;
    }
    match stem.rsplit_once('-') {
        Some((original, number)) if number.parse::<u8>().is_ok() => original,
        _ => stem,
    }
}

/// A name that every system takes for a file, and that leads to no other folder.
pub fn file_name(name: &str) -> String {
    const MAX_LETTERS: usize = 60;
    const DEVICES_OF_WINDOWS: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_safe =
        |letter: char| letter.is_alphanumeric() || is_combining_mark(letter) || " -_(),'".contains(letter);
    let safe: String =
        name.chars().take(MAX_LETTERS).map(|letter| if is_safe(letter) { letter } else { '_' }).collect();
    let safe = safe.trim_matches([' ', '-']);
    let bare = safe.strip_suffix(|letter: char| letter.is_ascii_digit()).unwrap_or(safe).to_lowercase();
    if safe.is_empty() || DEVICES_OF_WINDOWS.contains(&bare.as_str()) {
        format!("{safe}_")
    } else {
        safe.into()
    }
}
