//! A run as a page to step through. Each moment is drawn here; the script only chooses one to show.

use maud::{Markup, PreEscaped, html};

use super::{document, inline, preformatted};
use crate::machine::{Excerpt, Item, Mark, Run, Walk};
use crate::render::svg;
use crate::view::{Page, code, explain, markdown, moment, stack};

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
        moments.push(draw(walk.run(), &moment::caption(walk.run().setup(), walk.run().moment()), page));
    }
    while let Some(item) = walk.next() {
        let (setup, now) = (walk.run().setup(), walk.run().moment());
        let caption = match item {
            Item::Open(_) => continue,
            Item::Event => moment::caption(setup, now),
            Item::Fold(call, _) => {
                format!("{}. {}", setup.show_call(&call), explain::fold(setup, &call, now))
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
    let (setup, now) = (run.setup(), run.moment());
    let [place, _] = moment::place(run);
    html! {
        p.place { (place) }
        @if setup.program.is_puzzle {
            section.pegs { h2 { "Pegs" } (svg::pegs(&moment::pegs(setup, now))) }
        }
        section.stack { h2 { "Call stack" } (preformatted(stack::lines(setup, now, page.with_width(50), STACK_LINES), page)) }
        section.code { h2 { "Code" } (preformatted(code::at_moment(setup, now, page, CODE_LINES), page)) }
        p.caption { (inline(markdown::with_code_spans(caption, page), page)) }
    }
}
