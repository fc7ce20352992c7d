//! The colours. A terminal gets mid-tones, which read on light and dark backgrounds alike.

use crate::layout::Style;

#[derive(Clone, Copy)]
pub struct Colour {
    /// Its number among a terminal's 256 colours.
    pub index: u8,
    /// For paper and slides, which are white.
    pub css: &'static str,
}

const BLUE: Colour = Colour { index: 32, css: "#0b66b2" };
const ORANGE: Colour = Colour { index: 166, css: "#b04a00" };
const PURPLE: Colour = Colour { index: 134, css: "#8445b5" };
const GREEN: Colour = Colour { index: 28, css: "#1a7431" };
const TEAL: Colour = Colour { index: 30, css: "#007074" };
const RED: Colour = Colour { index: 160, css: "#c01c1c" };
const GREY: Colour = Colour { index: 243, css: "#666666" };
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

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast_with_white(css: &str) -> f64 {
        let mut luminance = 0.0;
        for (start, weight) in [(1, 0.2126), (3, 0.7152), (5, 0.0722)] {
            let part = f64::from(u8::from_str_radix(&css[start..start + 2], 16).unwrap()) / 255.0;
            luminance +=
                weight * if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        }
        1.05 / (luminance + 0.05)
    }

    #[test]
    fn every_colour_can_be_read_on_white() {
        assert!((contrast_with_white("#000000") - 21.0).abs() < 0.01);
        for colour in SERIES.iter().chain([&RED, &GREY]) {
            assert!(contrast_with_white(colour.css) >= 4.5, "{}", colour.css);
        }
    }
}
