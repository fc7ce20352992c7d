//! What can be seen in code of any language without running it. It decides what to try, and never that code is wrong.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// Comments and quoted text, to be passed over; or else a word, a number or a bracket.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let passed_over = r#"(?s:""".*?"""|/\*.*?\*/)|(?:#|//).*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Regex::new(&format!(r"{passed_over}|[0-9A-Za-z_]+|[(){{}};]"))
        .expect("the pattern is fixed, and tests use it")
});
const BEFORE_A_CONDITION: [&str; 5] = ["if", "for", "while", "switch", "catch"];

pub fn tokens(source: &str) -> Vec<Range<usize>> {
    let found = TOKEN.find_iter(source).filter(|token| !token.as_str().starts_with(['"', '\'', '#', '/']));
    found.map(|token| token.range()).collect()
}

/// Whether a line starts a Python function of this name, or gives the name to a lambda.
pub fn defines(source: &str, name: &str) -> bool {
    source.lines().any(|line| defined_in(line) == Some(name))
}

pub fn defined_in(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let name = match line.strip_prefix("def ") {
        Some(rest) => rest.split(['(', ':', '[']).next()?,
        None => line.split_once('=').filter(|(_, value)| value.trim_start().starts_with("lambda"))?.0,
    };
    Some(name.trim())
}

/// Whether a function's name is called in its own body, in Python or in a language with braces.
pub fn shows_recursion(source: &str) -> bool {
    shows_recursion_by_indent(source) || shows_recursion_by_braces(source)
}

fn shows_recursion_by_indent(source: &str) -> bool {
    let mut open: Vec<(usize, String)> = Vec::new();
    for line in source.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#')) {
        let indent = line.len() - line.trim_start().len();
        open.retain(|(outer, _)| *outer < indent);
        if open.iter().any(|(_, call)| line.contains(call.as_str())) {
            return true;
        }
        if let Some(name) = defined_in(line) {
            open.push((indent, format!("{name}(")));
        }
    }
    false
}

fn shows_recursion_by_braces(source: &str) -> bool {
    let words: Vec<&str> = tokens(source).into_iter().map(|place| &source[place]).collect();
    // For each open brace, the function that it starts.
    let (mut open, mut header): (Vec<Option<&str>>, Option<&str>) = (Vec::new(), None);
    for pair in words.windows(2) {
        match *pair {
            [name, "("] if open.contains(&Some(name)) => return true,
            [name, "("] => header = header.or(Some(name)),
            ["{", _] => open.push(header.take().filter(|name| !BEFORE_A_CONDITION.contains(name))),
            ["}", _] => {
                open.pop();
                header = None;
            }
            [";", _] => header = None,
            _ => {}
        }
    }
    false
}
