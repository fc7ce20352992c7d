//! Keeps the stars of `4*3*2` and `2**n - 2**k`, which Markdown would take for emphasis.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// Scripts from here on put no spaces between words, so their emphasis always touches letters.
const FIRST_UNSPACED_SCRIPT: char = '\u{e00}';

/// The same Markdown, with a backslash before each star that stands between two operands.
pub fn keep_arithmetic(markdown: &str) -> String {
    outside_code(markdown, |prose| prose.split_inclusive(char::is_whitespace).map(escape_operators).collect())
}

/// Changes all but the code and the HTML, in which a backslash would show.
pub fn outside_code(markdown: &str, change: impl Fn(&str) -> String) -> String {
    let (mut changed, mut copied) = (String::new(), 0);
    for (event, Range { start, end }) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter()
    {
        let is_literal = matches!(
            event,
            Event::Code(_) | Event::InlineHtml(_) | Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock)
        );
        if is_literal && start >= copied {
            changed += &change(&markdown[copied..start]);
            changed += &markdown[start..end];
            copied = end;
        }
    }
    changed + &change(&markdown[copied..])
}

fn escape_operators(word: &str) -> String {
    // In `**n**th`, the stars inside close those in front.
    let is_stressed_start =
        word.starts_with('*') && word.split('*').filter(|piece| !piece.is_empty()).count() == 2;
    let has_one_pair = word.matches('*').count() == 2 * (word.len() - word.trim_start_matches('*').len());
    if is_stressed_start && has_one_pair {
        return word.into();
    }
    let (mut escaped, mut rest) = (String::new(), word);
    while let Some(at) = rest.find('*') {
        let (before, after) = (&rest[..at], rest[at..].trim_start_matches('*'));
        let stars = rest.len() - before.len() - after.len();
        let mark = if ends_operand(before) && starts_operand(after) { "\\*" } else { "*" };
        escaped += before;
        escaped += &mark.repeat(stars);
        rest = after;
    }
    escaped + rest
}

fn is_in_operand(character: char) -> bool {
    character.is_numeric() || (character.is_alphabetic() && character < FIRST_UNSPACED_SCRIPT)
}

fn ends_operand(text: &str) -> bool {
    text.ends_with(is_in_operand) || text.ends_with([')', ']', '!'])
}

fn starts_operand(text: &str) -> bool {
    let is_negative = text.strip_prefix('-').is_some_and(|number| number.starts_with(char::is_numeric));
    text.starts_with(is_in_operand) || text.starts_with('(') || is_negative
}

#[cfg(test)]
mod tests {
    use super::*;

    fn html(markdown: &str) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new(&keep_arithmetic(markdown)));
        html.replace("<p>", "").replace("</p>\n", "")
    }

    #[test]
    fn arithmetic_keeps_its_stars() {
        for sum in [
            "4*3*2",
            "2**n - 2**k",
            "n*(n+1)*(n+2)",
            "(a)*(b) + (c)*(d)",
            "2**-1 * 2**-2",
            "π*r*r",
            "n!*k!*2",
        ] {
            assert_eq!(html(sum), sum);
        }
    }

    #[test]
    fn emphasis_and_code_are_left_alone() {
        for (markdown, shown) in [
            ("**bold**, *soft*", "<strong>bold</strong>, <em>soft</em>"),
            ("**It is 2**n, or 4*3**.", "<strong>It is 2**n, or 4*3</strong>."),
            ("**2**n**", "<strong>2**n</strong>"),
            ("the **n**th", "the <strong>n</strong>th"),
            ("这是**递归**的", "这是<strong>递归</strong>的"),
            ("`4*3*2` and 4\\*3", "<code>4*3*2</code> and 4*3"),
        ] {
            assert_eq!(html(markdown), shown);
        }
    }
}
