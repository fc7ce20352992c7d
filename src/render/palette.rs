//! The colours. All are mid-tones, which read on light and dark backgrounds alike.

use crate::layout::Style;

#[derive(Clone, Copy)]
pub struct Colour {
    /// Its number among a terminal's 256 colours.
    pub index: u8,
    pub css: &'static str,
}

const BLUE: Colour = Colour { index: 32, css: "#0087d7" };
const ORANGE: Colour = Colour { index: 166, css: "#d75f00" };
const PURPLE: Colour = Colour { index: 134, css: "#af5fd7" };
const GREEN: Colour = Colour { index: 28, css: "#008700" };
const TEAL: Colour = Colour { index: 30, css: "#008787" };
const RED: Colour = Colour { index: 160, css: "#d70000" };
const GREY: Colour = Colour { index: 243, css: "#767676" };
const SERIES: [Colour; 5] = [BLUE, ORANGE, PURPLE, GREEN, TEAL];

pub fn colour(style: Style) -> Option<Colour> {
    match style {
        Style::Plain | Style::Strong => None,
        Style::Faint | Style::MoveNumber => Some(GREY),
        Style::Code => Some(TEAL),
        Style::Good => Some(GREEN),
        Style::Bad => Some(RED),
        Style::Phase(number) | Style::Disk(number) => {
            Some(SERIES[(usize::from(number) + SERIES.len() - 1) % SERIES.len()])
        }
    }
}

pub fn is_bold(style: Style) -> bool {
    matches!(style, Style::Strong | Style::Good | Style::Bad | Style::Disk(_))
}
