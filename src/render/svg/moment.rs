//! One moment: the pegs or the data, the call stack, the code and the explanation.

use maud::{Markup, html};

use super::{INK, LINE, MARGIN, characters_in, height_of, ink, pegs, picture, text};
use crate::layout::{Line, Page, Style, code, data, markdown, stack};
use crate::view::data::DataView;
use crate::view::moment::MomentView;
use crate::words::data::{DATA, OUTPUT};
use crate::words::stepper::{CALL_STACK, CODE, PEGS};

const WIDTH: f32 = 1280.0;
const INSIDE: f32 = WIDTH - 2.0 * MARGIN;
/// Of the box with the pegs or the data.
const SIDE: f32 = 500.0;
const GAP: f32 = 16.0;
const PADDING: f32 = 16.0;
const MAX_LINES: usize = 12;

pub fn moment(now: &MomentView, title: &str, page: Page) -> String {
    let page = Page { colour: true, spoken: false, ..page };
    let inside = |width: f32| page.with_width(characters_in(width - 2.0 * PADDING));
    let heading = Line::styled(title, Style::Strong).and(format!("  {}", now.heading), Style::Faint);
    let heading = heading.wrap(inside(INSIDE));
    let style = if now.is_fault { Style::Bad } else { Style::Plain };
    let caption = markdown::with_code_spans(&now.caption, page).restyled(style).wrap(inside(INSIDE));

    let side = match (&now.pegs, &now.data) {
        (Some(drawn), _) => Some((PEGS, pegs::pegs(drawn, SIDE - 2.0 * PADDING, page), pegs::HEIGHT)),
        (None, Some(view)) => {
            let lines = data_and_output(view, inside(SIDE));
            Some((DATA, text(&lines, 0.0, 0.0), height_of(&lines)))
        }
        (None, None) => None,
    };
    let stack_width = if side.is_some() { INSIDE - SIDE - GAP } else { INSIDE };
    let frames = stack::lines(&now.stack, inside(stack_width), MAX_LINES);
    let listing = code::at_moment(&now.code, inside(INSIDE), MAX_LINES);

    let top = MARGIN + height_of(&heading) + GAP;
    let top_height = height_of(&frames).max(side.as_ref().map_or(0.0, |(_, _, height)| *height));
    let code_top = top + outer_height(top_height) + GAP;
    let caption_top = code_top + outer_height(height_of(&listing)) + GAP;
    let content = html! {
        (text(&heading, MARGIN, MARGIN))
        @if let Some((name, drawing, _)) = side {
            (boxed(name, (MARGIN, top), (SIDE, top_height), drawing))
        }
        (boxed(CALL_STACK, (WIDTH - MARGIN - stack_width, top), (stack_width, top_height), text(&frames, 0.0, 0.0)))
        (boxed(CODE, (MARGIN, code_top), (INSIDE, height_of(&listing)), text(&listing, 0.0, 0.0)))
        (text(&caption, MARGIN, caption_top))
    };
    let name = Line::from(format!("{title}: {}", now.heading)).text();
    picture(&name, WIDTH, caption_top + height_of(&caption) + MARGIN, content)
}

fn data_and_output(view: &DataView, page: Page) -> Vec<Line> {
    let mut lines = data::lines(view, page, MAX_LINES);
    if let Some(output) = view.output.as_ref().filter(|output| !output.is_empty()) {
        lines.push(Line::styled(OUTPUT, Style::Faint));
        lines.extend(output.iter().map(|line| Line::from(line).clipped(page)));
    }
    lines
}

fn outer_height(inner: f32) -> f32 {
    LINE + inner + PADDING
}

fn boxed(name: &str, (left, top): (f32, f32), (width, inner_height): (f32, f32), content: Markup) -> Markup {
    html! {
        g transform={ "translate(" (left) " " (top) ")" } {
            rect width=(width) height=(outer_height(inner_height)) rx="10" fill="none" stroke="#d0d0d0" stroke-width="2" {}
            text x=(PADDING) y="24" font-size="15" fill=(ink(Style::Faint, INK)) { (name) }
            g transform={ "translate(" (PADDING) " " (LINE + PADDING / 3.0) ")" } { (content) }
        }
    }
}
