//! Self-contained pages. maud escapes all text, and the one script is the same for every page.

mod moments;
pub mod player;
mod pool;
pub mod worksheet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{palette, references};
use crate::layout::{Line, Page};

/// Nothing may be fetched.
const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

fn document(title: &str, style: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                // Without an icon of its own, a browser asks the server for one.
                link rel="icon" href="data:,";
                title { (Line::from(title).text()) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    references::to_ascii(&page.into_string()) + "\n"
}

fn inline(line: Line, page: Page) -> Markup {
    html! {
        @for (text, style) in line.spelled(page).spans() {
            @match palette::colour(style) {
                Some(colour) => span style={ "color:" (colour.css) } { (text) },
                None if palette::is_bold(style) => b { (text) },
                None => (text),
            }
        }
    }
}

fn preformatted(lines: Vec<Line>, page: Page) -> Markup {
    html! { pre { @for line in lines { (inline(line, page)) "\n" } } }
}
