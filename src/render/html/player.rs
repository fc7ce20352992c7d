//! A run as a page to step through. Each moment is drawn here; the script only chooses one to show.

use maud::{Markup, PreEscaped, html};

use super::{document, inline, preformatted};
use crate::layout::{Page, code, markdown, moment, stack};
use crate::render::svg;
use crate::run::{Excerpt, Item, Mark, Run, Walk};
use crate::words::event;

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
            button #back { "Back" }
            button #play { "Play" }
            button #next { "Next" }
            input #slider type="range" min="0" max=(moments.len() - 1) value="0" aria-label="Moment" autocomplete="off";
            small { "Arrow keys step; space plays" }
        }
        @for moment in &moments { template { (moment) } }
        script { (PreEscaped(include_str!("player.js"))) }
    };
    Some(document(title, include_str!("player.css"), body))
}

fn draw(run: &dyn Run, caption: &str, page: Page) -> Markup {
    let (subject, now) = (run.subject(), run.moment());
    let [place, _] = moment::place(run);
    html! {
        p.place { (place) }
        @if let Some(pegs) = moment::pegs(subject, now) {
            section.pegs { h2 { "Pegs" } (svg::pegs(&pegs)) }
        }
        section.stack { h2 { "Call stack" } (preformatted(stack::lines(subject, now, page.with_width(50), STACK_LINES), page)) }
        section.code { h2 { "Code" } (preformatted(code::at_moment(subject, now, page, CODE_LINES), page)) }
        p.caption { (inline(markdown::with_code_spans(caption, page), page)) }
    }
}
