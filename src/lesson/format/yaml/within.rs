//! The way back from a place in a value to the same place in the file.

use std::ops::Range;

/// Where `part` of `value` is in `written`, the YAML that gave that value.
///
/// YAML changes white space, and drops quotes and backslashes. All other characters keep
/// their order, so the two texts are walked together.
pub fn place_within(written: &str, value: &str, part: Range<usize>) -> Option<Range<usize>> {
    let first = match written.chars().next()? {
        '*' => return None,
        '|' | '>' => written.find('\n')?,
        '"' | '\'' => 1,
        _ => 0,
    };
    let mut source =
        written.char_indices().filter(|&(at, letter)| at >= first && !is_escaped_space(written, at, letter));
    let mut found: Option<Range<usize>> = None;
    let mut before = first;
    for (index, letter) in value.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
        let (at, _) = source.find(|&(_, candidate)| candidate == letter)?;
        let end = at + letter.len_utf8();
        if index < part.start {
            before = end;
        } else if index == part.start || index < part.end {
            found = Some(found.map_or(at, |so_far| so_far.start)..end);
        }
    }
    Some(found.unwrap_or(before..before))
}

fn is_escaped_space(written: &str, at: usize, letter: char) -> bool {
    written.starts_with('"') && matches!(letter, 'n' | 't') && written[..at].ends_with('\\')
}
