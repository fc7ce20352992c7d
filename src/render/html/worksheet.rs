//! A worksheet, ready to print.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use super::{document, preformatted};
use crate::layout::stars::keep_arithmetic;
use crate::layout::worksheet::{Section, SheetItem};
use crate::layout::{Page, visible};
use crate::words::worksheet::NAME_LINE;

pub fn page(title: &str, sections: Vec<Section>, page: Page) -> String {
    let title = &visible(title);
    let body = html! {
        h1 dir="auto" { (title) }
        p { (NAME_LINE) }
        @for section in sections {
            section.new-page[section.starts_a_page] {
                h2 dir="auto" { (visible(&section.title)) }
                @for item in section.items {
                    @match item {
                        SheetItem::Markdown(text) => div dir="auto" { (markdown(&text)) },
                        SheetItem::Question(text) => div.question dir="auto" { (markdown(&text)) },
                        SheetItem::Options(options) => ol { @for option in options { li dir="auto" { (markdown(&option)) } } },
                        SheetItem::Picture(lines) => (preformatted(lines, page)),
                        SheetItem::LinesToWriteOn(lines) => @for _ in 0..lines { div.line {} },
                    }
                }
            }
        }
    };
    document(title, include_str!("worksheet.css"), html! { main { (body) } })
}

/// HTML in a lesson stays text, and links and images keep only their words: paper fetches nothing.
fn markdown(text: &str) -> Markup {
    let text = keep_arithmetic(text);
    let events = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
            Some(Event::Text(spelled_out(&text)))
        }
        Event::Code(code) => Some(Event::Code(spelled_out(&code))),
        Event::Start(Tag::CodeBlock(_)) => Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        other => Some(other),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}

/// Markdown turns `&#27;` into a control character, and the page may be sent to a terminal.
fn spelled_out(text: &str) -> CowStr<'static> {
    text.split('\n').map(visible).collect::<Vec<_>>().join("\n").into()
}
