//! Small changes to a right answer, of the kinds that students make by mistake.

use std::sync::LazyLock;

use regex::Regex;

use super::coding::Coding;
use super::repair::indent;

/// A comment, a text, a word, or a symbol.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"#.*|"[^"]*"|'[^']*'|\[\]|\w+|[=!<>+*-]=|//|\*\*|\S"#)
        .expect("the pattern is fixed, and a test uses it")
});

/// Each token, and what may be written in its place.
const SWAPS: [(&str, &[&str]); 23] = [
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<", ">"]),
    ("<", &["<=", ">", "=="]),
    ("<=", &["<", ">=", "=="]),
    (">", &[">=", "<", "=="]),
    (">=", &[">", "<=", "=="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("**", &["*"]),
    ("//", &["%", "-"]),
    ("%", &["//"]),
    ("+=", &["=", "-="]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("not", &[""]),
    ("return", &[""]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("[]", &["[0]"]),
    ("\"\"", &["\"x\""]),
];
/// Each may be written for the other.
const PAIRS: [[&str; 2]; 4] = [["left", "right"], ["low", "high"], ["source", "spare"], ["target", "spare"]];

pub struct Change {
    /// The whole answer, changed.
    pub answer: String,
    /// The line as it was, and as it is now. Neither is indented.
    pub before: String,
    pub after: String,
}

/// Each is an answer that a student could type for the same code.
pub fn changes_of(answer: &str, coding: &Coding) -> Vec<Change> {
    if coding.is_an_ordering() {
        return exchanges(answer);
    }
    let mut changes = small_changes(answer);
    // The first word of a repair says which line it is.
    if coding.is_a_repair() {
        changes.retain(|change| line_number(&change.answer) == line_number(answer));
    }
    changes
}

fn line_number(repair: &str) -> Option<&str> {
    repair.split_whitespace().find(|word| word.parse::<usize>().is_ok())
}

/// One token changed or, in an answer of several lines, one statement left out.
fn small_changes(answer: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, line) in answer.lines().enumerate() {
        if is_declaration(line) {
            continue;
        }
        for token in TOKEN.find_iter(line) {
            for other in others(token.as_str(), answer) {
                let rest = &line[token.end()..];
                let rest = if other.is_empty() { rest.trim_start() } else { rest };
                changes.push(with_line(answer, index, &format!("{}{other}{rest}", &line[..token.start()])));
            }
        }
    }
    changes.retain(|change| !change.after.is_empty());
    changes.extend(each_statement_as("pass", answer));
    changes
}

/// For an answer of several lines: each statement that has no block under it, replaced.
pub fn each_statement_as(statement: &str, answer: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, line) in answer.lines().enumerate().filter(|_| answer.contains('\n')) {
        let code = TOKEN.find_iter(line).filter(|token| !token.as_str().starts_with('#')).last();
        if code.is_some_and(|last| last.as_str() != ":") && !is_declaration(line) {
            changes.push(with_line(answer, index, &format!("{}{statement}", indent(line))));
        }
    }
    changes
}

/// For an order of lines: two neighbours exchanged.
fn exchanges(order: &str) -> Vec<Change> {
    let labels: Vec<&str> = order.split_whitespace().collect();
    let mut changes = Vec::new();
    for second in 1..labels.len() {
        let mut exchanged = labels.clone();
        exchanged.swap(second - 1, second);
        changes.push(with_line(order, 0, &exchanged.join(" ")));
    }
    changes
}

fn is_declaration(line: &str) -> bool {
    ["def ", "class ", "import ", "from ", "@"].iter().any(|start| line.trim_start().starts_with(start))
}

fn others(token: &str, answer: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<u32>() {
        let number = i64::from(number);
        return vec![(number + 1).to_string(), (number - 1).to_string()];
    }
    let mut others = Vec::new();
    if let Some((_, swaps)) = SWAPS.iter().find(|(known, _)| *known == token) {
        others.extend(swaps.iter().map(ToString::to_string));
    }
    for pair in PAIRS.iter().filter(|pair| pair.contains(&token)) {
        let partners = pair.iter().filter(|name| **name != token && answer.contains(**name));
        others.extend(partners.map(ToString::to_string));
    }
    others
}

fn with_line(answer: &str, index: usize, new: &str) -> Change {
    let mut lines: Vec<&str> = answer.lines().collect();
    let before = std::mem::replace(&mut lines[index], new);
    Change { answer: lines.join("\n"), before: before.trim().into(), after: new.trim().into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_changed_and_texts_and_comments_are_not() {
        let changes = small_changes("def f(n=1):\n    if n < 1:  # 2 + 2\n        return '3 + 3'");
        let lines: Vec<&str> =
            changes.iter().map(|change| change.after.trim_end_matches("  # 2 + 2")).collect();
        assert_eq!(
            lines,
            ["if n <= 1:", "if n > 1:", "if n == 1:", "if n < 2:", "if n < 0:", "'3 + 3'", "pass"]
        );
        assert_eq!(changes[6].answer, "def f(n=1):\n    if n < 1:  # 2 + 2\n        pass");
    }
}
