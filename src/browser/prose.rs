//! Markdown as a tree of elements, so that the page never reads a string as HTML.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde::Serialize;

use crate::layout::stars::keep_arithmetic;
use crate::layout::visible;

/// What lies deeper keeps its words and loses its elements.
const MAX_NESTING: usize = 24;

pub type Prose = Vec<Node>;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Serialize)]
pub struct Element {
    tag: &'static str,
    /// The first number of a numbered list.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u64>,
    children: Prose,
}

/// HTML in it stays text, and links and images keep only their words.
pub fn prose(markdown: &str) -> Prose {
    let markdown = keep_arithmetic(markdown);
    nodes(&mut Parser::new_ext(&markdown, Options::ENABLE_TABLES), "td", 0)
}

/// Reads to the end of the element that is open. `cell` is the tag for a table's cells here.
fn nodes(events: &mut Parser, cell: &'static str, depth: usize) -> Prose {
    let mut found = Vec::new();
    let mut too_deep = 0;
    while let Some(event) = events.next() {
        match event {
            Event::Start(_) if depth == MAX_NESTING => too_deep += 1,
            Event::End(_) if too_deep > 0 => too_deep -= 1,
            Event::Start(tag) => {
                let children = nodes(events, if tag == Tag::TableHead { "th" } else { "td" }, depth + 1);
                let start = if let Tag::List(start) = tag { start } else { None };
                found.push(Node::Element(Element { tag: name_of(&tag, cell), start, children }));
            }
            Event::End(_) => break,
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => found.push(text(&words)),
            Event::Code(code) => found.push(element("code", vec![text(&code)])),
            Event::SoftBreak => found.push(text(" ")),
            Event::HardBreak => found.push(element("br", Vec::new())),
            Event::Rule => found.push(element("hr", Vec::new())),
            _ => {}
        }
    }
    found
}

fn name_of(tag: &Tag, cell: &'static str) -> &'static str {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { .. } => "h2",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell => cell,
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        _ => "span",
    }
}

fn element(tag: &'static str, children: Prose) -> Node {
    Node::Element(Element { tag, start: None, children })
}

fn text(words: &str) -> Node {
    Node::Text(words.split('\n').map(visible).collect::<Vec<_>>().join("\n"))
}
