//! Lines as plain or coloured text.

use std::borrow::Cow;

use colored::{Color, Colorize};

use crate::layout::{Line, Page, Style};
use crate::render::palette;
use crate::render::stream::NumberedText;

const RESET: &str = "\x1b[0m";

#[derive(Clone, Copy)]
pub struct Painter {
    pub page: Page,
}

impl Painter {
    pub fn write(self, line: Line, text: &mut NumberedText) {
        for (piece, style) in line.spelled(self.page).spans() {
            if style == Style::MoveNumber {
                self.write_move_number(piece, text);
            } else {
                text.push(&self.paint(piece, style));
            }
        }
        text.push("\n");
    }

    /// The number may be changed later, so its colour is written around it and not with it.
    fn write_move_number(self, digits: &str, text: &mut NumberedText) {
        let number = digits.parse().unwrap_or_default();
        match palette::colour(Style::MoveNumber) {
            Some(colour) if self.page.colour => {
                text.push(&format!("\x1b[{}m", Color::AnsiColor(colour.index).to_fg_str()));
                text.push_move_number(number);
                text.push(RESET);
            }
            _ => text.push_move_number(number),
        }
    }

    pub fn to_string(self, line: Line) -> String {
        line.spelled(self.page).spans().map(|(text, style)| self.paint(text, style)).collect()
    }

    /// colored would take longer over a screen's hundreds of spans than all the rest of a frame.
    pub fn write_row(self, row: &Line, frame: &mut String) {
        for (text, style) in row.spans() {
            // A space looks the same in every style.
            if self.page.colour && text.bytes().any(|byte| byte != b' ') {
                frame.push_str(if palette::is_bold(style) { "\x1b[0;1" } else { "\x1b[0" });
                if let Some(colour) = palette::colour(style) {
                    frame.push_str(";38;5;");
                    frame.push_str(itoa::Buffer::new().format(colour.index));
                }
                frame.push('m');
            }
            frame.push_str(text);
        }
        if self.page.colour {
            frame.push_str(RESET);
        }
    }

    fn paint(self, text: &str, style: Style) -> Cow<'_, str> {
        if !self.page.colour {
            return text.into();
        }
        let weighted = if palette::is_bold(style) { text.bold() } else { text.normal() };
        match palette::colour(style) {
            Some(colour) => weighted.color(Color::AnsiColor(colour.index)).to_string().into(),
            None => weighted.to_string().into(),
        }
    }
}
