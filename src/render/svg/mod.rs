//! Pictures for slides: the call tree, and one moment.

mod moment;
pub mod pegs;
mod tree;

use maud::{Markup, html};
pub use moment::moment;
pub use tree::tree;

use super::{palette, references};
use crate::layout::{Line, Style};

const FONT: f32 = 20.0;
/// Monospaced fonts are about 0.6 as wide as they are tall.
const CHARACTER: f32 = 0.61 * FONT;
const LINE: f32 = 1.5 * FONT;
const MARGIN: f32 = 28.0;
const FONTS: &str = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const INK: &str = "#1a1a1a";

fn ink(style: Style, otherwise: &'static str) -> &'static str {
    palette::colour(style).map_or(otherwise, |colour| colour.css)
}

/// A whole file, on white.
fn picture(title: &str, width: f32, height: f32, content: Markup) -> String {
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) } font-family=(FONTS) font-size=(FONT) {
            title { (title) }
            rect width="100%" height="100%" fill="#fff" {}
            (content)
        }
    };
    references::to_ascii(&picture.into_string()) + "\n"
}

/// Lines of text, in a box whose corner is at `left` and `top`.
fn text(lines: &[Line], left: f32, top: f32) -> Markup {
    html! {
        @for (row, line) in lines.iter().enumerate() {
            text x=(left) y=(top + LINE * row as f32 + FONT * 1.1) xml:space="preserve" {
                @for (text, style) in line.spans() {
                    tspan fill=(ink(style, INK)) font-weight=[palette::is_bold(style).then_some("bold")] { (text) }
                }
            }
        }
    }
}

fn height_of(lines: &[Line]) -> f32 {
    LINE * lines.len() as f32
}

/// How many characters fit in a width.
fn characters_in(width: f32) -> usize {
    (width / CHARACTER) as usize
}
