//! An answer that was typed into a platform's text box, which the download holds as HTML.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Moodle's and Canvas's.
const NAMES: [&str; 2] = ["onlinetext.html", "text.html"];

/// The heading that Canvas adds; or a tag; or a character's code.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\s*<(?i-u:head|h1)>.*?</(?i-u:head|h1)>\s*|<[/!]?([a-zA-Z]+)[^<>]*>\n?|&#?\w+;|\u{a0}")
        .expect("the pattern is fixed, and a test uses it")
});

pub fn is_typed(own_path: &str) -> bool {
    NAMES.contains(&own_path)
}

pub fn text_of(html: &str) -> String {
    let text = MARKUP.replace_all(html, |found: &Captures| match found.get(1) {
        Some(tag) if tag.as_str() == "br" => "\n".into(),
        Some(tag) if ["p", "div", "pre"].contains(&tag.as_str()) && found[0].starts_with("</") => "\n".into(),
        // A line end after any other tag is the student's own.
        Some(tag) if ["span", "code"].contains(&tag.as_str()) && found[0].ends_with('\n') => "\n".into(),
        _ if found[0].contains('<') => String::new(),
        _ => character(&found[0]).to_string(),
    });
    format!("{}\n", text.trim())
}

fn character(code: &str) -> char {
    match code {
        "&lt;" => '<',
        "&gt;" => '>',
        "&amp;" => '&',
        "&quot;" => '"',
        "&apos;" | "&#39;" | "&#039;" => '\'',
        "&nbsp;" | "&#160;" | "\u{a0}" => ' ',
        // With this in it, code is never called wrong.
        _ => char::REPLACEMENT_CHARACTER,
    }
}
