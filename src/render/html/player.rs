//! A run as a page to step through. Each moment is drawn here; the script only chooses one to show.

use maud::{Markup, PreEscaped, html};

use super::{document, inline, preformatted};
use crate::layout::{Line, Page, code, data, markdown, stack};
use crate::render::svg;
use crate::run::{Excerpt, Item, Mark, Run, Walk};
use crate::view::moment::MomentView;
use crate::words::data::{DATA, OUTPUT};
use crate::words::{event, frame, stepper as words};

/// Nine disks.
const MAX_MOMENTS: usize = 2500;
const STACK_LINES: usize = 10;
const CODE_LINES: usize = 14;

/// `None` if the excerpt has too many moments.
pub fn page(run: &mut dyn Run, excerpt: Excerpt, title: &str, page: Page) -> Option<String> {
    let page = Page { width: 90, colour: true, spoken: false, ..page };
    let mut walk = Walk::new(run, excerpt);
    let mut moments = Vec::new();
    if excerpt.from == Mark::START {
        moments.push(draw(walk.run(), &event::caption(walk.run()), page));
    }
    while let Some(item) = walk.next() {
        let (subject, now) = (walk.run().subject(), walk.run().moment());
        let caption = match item {
            Item::Open(_) => continue,
            Item::Event => event::caption(walk.run()),
            Item::Fold(call, _) => {
                format!("{}. {}", subject.show_call(&call), event::fold(subject, &call, now))
            }
        };
        if moments.len() == MAX_MOMENTS {
            return None;
        }
        moments.push(draw(walk.run(), &caption, page));
    }
    let body = html! {
        h1 { (title) }
        main #moment aria-live="polite" { (moments[0]) }
        nav {
            button #back { (words::BACK) }
            button #play { (words::PLAY) }
            button #next { (words::NEXT) }
            input #slider type="range" min="0" max=(moments.len() - 1) value="0" aria-label=(words::MOMENT) autocomplete="off";
            small { (words::PAGE_KEYS) }
        }
        @for moment in &moments { template { (moment) } }
        script { (PreEscaped(include_str!("player.js"))) }
    };
    Some(document(title, include_str!("player.css"), body))
}

fn draw(run: &dyn Run, caption: &str, page: Page) -> Markup {
    let now = MomentView::of(run);
    html! {
        p.place { (frame::how_far(run, false)) }
        @if let Some(pegs) = now.pegs {
            section.pegs { h2 { (words::PEGS) } (svg::pegs(&pegs)) }
        }
        section.stack { h2 { (words::CALL_STACK) } (preformatted(stack::lines(&now.stack, page.with_width(50), STACK_LINES), page)) }
        @if let Some(view) = &now.data {
            @let output = view.output.iter().flatten().map(Line::from).collect();
            section.pegs { h2 { (DATA) } (preformatted(data::lines(view, page.with_width(36), STACK_LINES), page)) }
            @if view.output.is_some() { section.code { h2 { (OUTPUT) } (preformatted(output, page)) } }
        }
        section.code { h2 { (words::CODE) } (preformatted(code::at_moment(&now.code, page, CODE_LINES), page)) }
        p.caption { (inline(markdown::with_code_spans(caption, page), page)) }
    }
}
