//! Lines as plain or coloured text.

use colored::{Color, Colorize};

use super::palette;
use super::stream::Text;
use crate::layout::{Line, Page, Span, Style};

#[derive(Clone, Copy)]
pub struct Painter {
    pub page: Page,
}

impl Painter {
    pub fn write(self, line: Line, text: &mut Text) {
        for span in line.spelled(self.page).spans() {
            if span.style == Style::MoveNumber {
                let sample = self.paint(&Span { text: "#".into(), style: span.style });
                let (before, after) = sample.split_once('#').unwrap_or_default();
                text.push(before);
                text.push_move_number(span.text.parse().unwrap_or_default());
                text.push(after);
            } else {
                text.push(&self.paint(span));
            }
        }
        text.push("\n");
    }

    pub fn to_string(self, line: Line) -> String {
        line.spelled(self.page).spans().iter().map(|span| self.paint(span)).collect()
    }

    fn paint(self, Span { text, style }: &Span) -> String {
        if !self.page.colour {
            return text.clone();
        }
        let weighted = if palette::is_bold(*style) { text.bold() } else { text.normal() };
        match palette::colour(*style) {
            Some(colour) => weighted.color(Color::AnsiColor(colour.index)).to_string(),
            None => weighted.to_string(),
        }
    }
}
