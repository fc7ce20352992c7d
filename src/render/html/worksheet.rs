//! A worksheet, ready to print.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

use super::{document, preformatted};
use crate::layout::stars::keep_arithmetic;
use crate::layout::worksheet::{Document, SheetItem};
use crate::layout::{Line, Page, pegs, visible};
use crate::render::svg;
use crate::view::pegs::PegsView;
use crate::words::worksheet::NAME_LINE;

const PEGS_WIDTH: f32 = 600.0;

pub fn page(Document { title, has_name_line, totals, sections }: Document, page: Page) -> String {
    let title = &visible(&title);
    let body = html! {
        h1 dir="auto" { (title) }
        @if has_name_line { p { (NAME_LINE) } }
        p { (totals) }
        @for section in sections {
            section.new-page[section.starts_a_page] {
                h2 dir="auto" { (visible(&section.title)) }
                @for one in section.items { (item(one, page)) }
            }
        }
    };
    document(title, include_str!("worksheet.css"), html! { main { (body) } })
}

pub fn item(item: SheetItem, page: Page) -> Markup {
    html! {
        @match item {
            SheetItem::Markdown(text) => div dir="auto" { (markdown(&text)) },
            SheetItem::Question(text) => div.question dir="auto" { (markdown(&text)) },
            SheetItem::Options(options) => ol { @for option in options { li dir="auto" { (markdown(&option)) } } },
            SheetItem::Pegs(view) => (pegs_picture(&view, page)),
            SheetItem::Picture(lines) => (preformatted(lines, page)),
            SheetItem::LinesToWriteOn(lines) => @for _ in 0..lines { div.line {} },
        }
    }
}

fn pegs_picture(view: &PegsView, page: Page) -> Markup {
    let in_words: Vec<String> =
        pegs::picture(view, Page { spoken: true, ..page }).iter().map(Line::text).collect();
    html! {
        svg.pegs role="img" aria-label=(in_words.join("; ")) viewBox={ "0 0 " (PEGS_WIDTH) " " (svg::pegs::HEIGHT) } {
            (svg::pegs::pegs(view, PEGS_WIDTH, page))
        }
    }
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
