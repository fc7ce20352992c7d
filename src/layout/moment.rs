//! One moment of a run, down the page.

use super::pegs::{self, Drawing};
use super::{Line, Page, Style, data, stack};
use crate::view::moment::{MAX_FRAMES, MomentView};
use crate::view::pegs::PegsView;
use crate::words::data::{DATA_HEADING, OUTPUT_HEADING};
use crate::words::frame::STACK_HEADING;

const TALLEST_PICTURE: u8 = 12;
const DATA_LINES: usize = 40;
const INDENT: usize = 2;

pub fn lines(moment: &MomentView, page: Page) -> Vec<Line> {
    let mut lines = page.paragraph(Line::styled(&moment.heading, Style::Strong));
    if let Some(drawn) = &moment.pegs {
        lines.push(Line::default());
        if page.spoken || drawn.position.disks() > TALLEST_PICTURE {
            lines.extend(pegs::in_words(drawn, page));
        } else {
            lines.extend(Drawing::of(PegsView { marked: None, ..drawn.clone() }).lines(page));
        }
    }
    if lines.last().is_some_and(|line| !line.is_empty()) {
        lines.push(Line::default());
    }
    lines.extend(page.paragraph(STACK_HEADING));
    lines.extend(stack::lines(&moment.stack, page, MAX_FRAMES));
    lines.push(Line::default());
    if let Some(view) = &moment.data {
        let inside = page.with_width(page.width - INDENT);
        let output = view.output.iter().flatten().flat_map(|line| Line::from(line).wrap(inside)).collect();
        for (heading, section) in
            [(DATA_HEADING, data::lines(view, inside, DATA_LINES)), (OUTPUT_HEADING, output)]
        {
            if !section.is_empty() {
                lines.extend(page.paragraph(heading));
                lines.extend(section.into_iter().map(|line| line.indented(INDENT)));
                lines.push(Line::default());
            }
        }
    }
    lines.extend(page.paragraph(&moment.caption));
    lines
}
