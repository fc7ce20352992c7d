//! A worksheet as Markdown.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::layout::stars::{keep_arithmetic, outside_code};
use crate::layout::worksheet::{Document, SheetItem};
use crate::layout::{Line, Page, pegs, visible};
use crate::words::worksheet::NAME_LINE;

pub fn worksheet(Document { title, has_name_line, totals, sections }: Document, page: Page) -> String {
    let mut paragraphs = vec![format!("# {}", as_text(&visible(&title)))];
    if has_name_line {
        paragraphs.push(NAME_LINE.replace('_', "\\_"));
    }
    paragraphs.push(totals);
    for section in sections {
        if section.starts_a_page {
            paragraphs.push("---".into());
        }
        paragraphs.push(format!("## {}", as_text(&visible(&section.title))));
        paragraphs.extend(section.items.into_iter().map(|item| match item {
            SheetItem::Markdown(text) | SheetItem::Question(text) => as_text(&text),
            SheetItem::Options(options) => {
                let items = (1..)
                    .zip(&options)
                    .map(|(number, text)| format!("{number}. {}", as_text(text).replace('\n', "\n   ")));
                items.collect::<Vec<_>>().join("\n")
            }
            SheetItem::Pegs(view) => fenced(pegs::picture(&view, page), page),
            SheetItem::Picture(lines) => fenced(lines, page),
            SheetItem::LinesToWriteOn(lines) => vec!["\\_".repeat(36); lines].join("\n\n"),
        }));
    }
    paragraphs.join("\n\n") + "\n"
}

/// The fence is longer than any run of backticks inside it.
fn fenced(lines: Vec<Line>, page: Page) -> String {
    let text: String = lines.into_iter().map(|line| line.spelled(page).text() + "\n").collect();
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{text}{fence}")
}

/// A lesson's Markdown, with nothing in it that a viewer would run, fetch or swallow.
fn as_text(markdown: &str) -> String {
    // Escaping HTML can uncover a link, and dropping a link can make a tag.
    let words = without_html(&without_links(&without_html(markdown)));
    // What is left of a link must not become one.
    keep_arithmetic(&outside_code(&words, |prose| prose.replace("](", "]\\(").replace("]:", "]\\:")))
}

/// Links and images keep their words, and a link to a web page its address too.
fn without_links(text: &str) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    // The address to keep, for each link or image that is open.
    let mut addresses = Vec::new();
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                if addresses.is_empty() {
                    kept += &text[copied..range.start];
                }
                addresses.push(web_address(&tag));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                if let Some(address) = addresses.pop().flatten() {
                    kept += &format!(" ({address})");
                }
                copied = range.end;
            }
            Event::Start(_) | Event::End(_) => {}
            _ if !addresses.is_empty() => kept += &text[range],
            _ => {}
        }
    }
    kept + &text[copied..]
}

fn web_address(tag: &Tag) -> Option<String> {
    let Tag::Link { dest_url, .. } = tag else { return None };
    (dest_url.starts_with("https://") || dest_url.starts_with("http://")).then(|| dest_url.to_string())
}

/// Escapes what a Markdown viewer would take for HTML, and spells out control characters.
fn without_html(text: &str) -> String {
    let (mut escaped, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(text).into_offset_iter() {
        let is_markup =
            matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. }));
        if is_markup && range.start >= copied {
            escaped += &text[copied..range.start];
            escaped += &text[range.clone()].replace('<', "&lt;");
            copied = range.end;
        }
    }
    (escaped + &text[copied..]).lines().map(visible).collect::<Vec<_>>().join("\n")
}
