//! A problem in someone's text, shown as a compiler would: file, line, caret and remedy.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Page;
use crate::words::code::Remark;

/// The first line is the message alone, so that a caller can put `error: ` before it.
pub fn describe(problem: &Remark, file: &str, source: &str, page: Page) -> String {
    // The renderer panics on a span inside a character, and one line says enough.
    let start = source.floor_char_boundary(problem.span.start.min(source.trim_end().len()));
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    let end = source.floor_char_boundary(problem.span.end.clamp(start, line_end));
    let snippet = Snippet::source(source).path(file).annotation(AnnotationKind::Primary.span(start..end));
    let report = [Level::ERROR.no_name().primary_title(&problem.message).element(snippet)];
    let rendered = Renderer::plain().term_width(page.width.max(40)).render(&report);
    format!("{rendered}\nhelp: {}", problem.remedy)
}
