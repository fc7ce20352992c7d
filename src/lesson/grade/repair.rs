//! The one line that a student changes or adds.

use crate::lesson::typed::vocabulary::{ADD, ADD_AFTER, BEFORE_A_LINE};

/// Longer code is not searched for a line's place.
const MAX_SEARCHED_LINES: usize = 40;
const MAX_COMPARED_BYTES: usize = 200;
/// A new line that is at least this much like an old one is taken to replace it.
const LIKENESS: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// The number that the new line gets.
    pub line: usize,
    pub is_added: bool,
    pub code: String,
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

impl Repair {
    /// `4 return n`, `line 4: return n`, `add 4 return n`, `before line 4 ...` or `after 3 ...`.
    pub fn read(typed: &str, lines: &[String]) -> Option<Self> {
        let mut rest = typed.trim();
        let (mut is_added, mut is_after) = (false, false);
        loop {
            let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            match word.to_lowercase().as_str() {
                known if ADD.contains(&known) => is_added = true,
                ADD_AFTER => (is_added, is_after) = (true, true),
                known if BEFORE_A_LINE.contains(&known) => {}
                _ => break,
            }
            rest = rest[word.len()..].trim_start();
        }
        let code = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let line = rest[..rest.len() - code.len()].parse::<usize>().ok()?.checked_add(is_after.into())?;
        let code = code.trim_start_matches([':', '.', ',', ')', '|', ' ']);
        let fits = (1..=lines.len() + 1).contains(&line) && !code.is_empty();
        fits.then(|| Self { line, is_added: is_added || line > lines.len(), code: code.into() })
    }

    /// In place of the line that it is most like, if it is like any.
    pub fn of_likest_line(code: &str, lines: &[String]) -> Option<Self> {
        let likenesses =
            lines.iter().map(|line| strsim::normalized_levenshtein(&squeezed(line), &squeezed(code)));
        let likest = (1..).zip(likenesses).max_by(|(_, a), (_, b)| a.total_cmp(b));
        let (line, _) = likest.filter(|(_, likeness)| *likeness >= LIKENESS)?;
        Some(Self { line, is_added: false, code: code.trim().into() })
    }

    /// Every place that a line with no number could take.
    pub fn everywhere(code: &str, lines: &[String]) -> Vec<Self> {
        if lines.len() > MAX_SEARCHED_LINES || code.len() > MAX_COMPARED_BYTES {
            return Vec::new();
        }
        let replacing =
            (1..=lines.len()).map(|line| Self { line, is_added: false, code: code.trim().into() });
        let adding =
            (1..=lines.len() + 1).map(|line| Self { line, is_added: true, code: code.trim().into() });
        replacing.chain(adding).collect()
    }

    /// The whole code. An added line may be indented like the line after it or the one before.
    pub fn applied(&self, lines: &[String]) -> Vec<String> {
        let at = self.line - 1;
        let next = lines.get(at).filter(|line| !self.is_added || !line.trim().is_empty());
        let before = lines[..at].last().filter(|line| self.is_added && !line.trim_end().ends_with(':'));
        let mut indents: Vec<&str> = next.into_iter().chain(before).map(|line| indent(line)).collect();
        indents.dedup();
        let rest = &lines[at + usize::from(!self.is_added)..];
        let new_lines = indents.into_iter().map(|indent| format!("{indent}{}", self.code));
        new_lines.map(|new| [&lines[..at], &[new], rest].concat().join("\n")).collect()
    }
}

fn squeezed(line: &str) -> String {
    line[..line.floor_char_boundary(MAX_COMPARED_BYTES)].split_whitespace().collect()
}
