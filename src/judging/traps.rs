//! Code that does not mean what it seems to, in ways that a trace does not show.

use std::sync::LazyLock;

use regex::Regex;

/// `n == 1 or 2`, outside a comment.
static BARE_VALUE_AFTER_OR: LazyLock<Regex> = LazyLock::new(|| {
    let value = r#"(-?\d+|"[^"]*"|'[^']*')"#;
    let left = r"(\w+(?:\(\w+\)|\[-?\w+\])?(?: *% *\d+)?)";
    Regex::new(&format!(r"(?m)^[^#\n]*?\b{left} *== *{value} +or +{value} *(?:[:)]|\r?$|or\b|else\b)"))
        .expect("the pattern is fixed, and a test uses it")
});

#[derive(Clone, Debug, PartialEq)]
pub enum Trap {
    /// `left == first or second`.
    BareValueAfterOr { left: String, first: String, second: String },
    /// It comes straight after a `return`, with the same indent.
    LineAfterReturn { line: usize, code: String },
}

pub fn traps_in(source: &str) -> Vec<Trap> {
    bare_value_after_or(source).into_iter().chain(line_after_return(source)).collect()
}

fn bare_value_after_or(source: &str) -> Option<Trap> {
    let (_, [left, first, second]) = BARE_VALUE_AFTER_OR.captures(source)?.extract();
    Some(Trap::BareValueAfterOr { left: left.into(), first: first.into(), second: second.into() })
}

fn line_after_return(source: &str) -> Option<Trap> {
    let (mut indent_of_return, mut is_in_long_text) = (None, false);
    for (line, text) in (1..).zip(source.lines()) {
        let code = text.trim();
        if code.is_empty() || code.starts_with('#') {
            continue;
        }
        let indent = text.len() - text.trim_start().len();
        if indent_of_return == Some(indent) {
            return Some(Trap::LineAfterReturn { line, code: code.into() });
        }
        is_in_long_text ^= (code.matches("\"\"\"").count() + code.matches("'''").count()) % 2 == 1;
        indent_of_return = (!is_in_long_text && is_a_whole_return(code)).then_some(indent);
    }
    None
}

fn is_a_whole_return(code: &str) -> bool {
    let first_word = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
    let goes_on = code.ends_with('\\')
        || code.matches(['(', '[', '{']).count() != code.matches([')', ']', '}']).count();
    first_word == Some("return") && !goes_on
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_statement_in_the_block_of_a_return_is_said_never_to_run() {
        let trapped = "def f(n):\n  if n:\n    return 1\n\n    # next\n    f(n - 1)";
        assert_eq!(traps_in(trapped), [Trap::LineAfterReturn { line: 6, code: "f(n - 1)".into() }]);
        for sound in [
            "if n:\n  return 1\nelse:\n  return 2",
            "return (\n  1\n)",
            "return 1 + \\\n2",
            "return_value = 1\nreturn return_value",
            "'''\nreturn the sum\nof a list\n'''",
        ] {
            assert_eq!(traps_in(sound), [], "{sound}");
        }
    }
}
