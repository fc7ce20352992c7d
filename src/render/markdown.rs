//! A worksheet as Markdown.

use pulldown_cmark::{Event, Parser};

use crate::view::worksheet::{NAME_LINE, Piece, Section};
use crate::view::{Line, Page, visible};

pub fn worksheet(title: &str, sections: Vec<Section>, page: Page) -> String {
    let mut paragraphs = vec![format!("# {}", without_html(&visible(title))), NAME_LINE.replace('_', "\\_")];
    for section in sections {
        paragraphs.extend(section.starts_a_page.then(|| "---".into()));
        paragraphs.push(format!("## {}", without_html(&visible(&section.title))));
        paragraphs.extend(section.pieces.into_iter().map(|piece| match piece {
            Piece::Markdown(text) | Piece::Question(text) => without_html(&text),
            Piece::Options(options) => {
                let item = |(number, text): (usize, &String)| {
                    format!("{number}. {}", without_html(text).replace('\n', "\n   "))
                };
                (1..).zip(&options).map(item).collect::<Vec<_>>().join("\n")
            }
            Piece::Picture(lines) => fenced(lines, page),
            Piece::LinesToWriteOn(lines) => vec!["\\_".repeat(36); lines].join("\n\n"),
        }));
    }
    paragraphs.join("\n\n") + "\n"
}

/// The fence is longer than any run of backticks inside it.
fn fenced(lines: Vec<Line>, page: Page) -> String {
    let text: String = lines.into_iter().map(|line| line.spelled(page).text() + "\n").collect();
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{text}{fence}")
}

/// Escapes what a Markdown viewer would take for HTML, and spells out control characters.
fn without_html(text: &str) -> String {
    let (mut escaped, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(text).into_offset_iter() {
        if matches!(event, Event::Html(_) | Event::InlineHtml(_)) && range.start >= copied {
            escaped += &text[copied..range.start];
            escaped += &text[range.clone()].replace('<', "&lt;");
            copied = range.end;
        }
    }
    (escaped + &text[copied..]).lines().map(visible).collect::<Vec<_>>().join("\n")
}
