//! The report on a run that went wrong, down the page.

use super::{Line, Page, Style, markdown, pegs};
use crate::view::fault::FaultView;

/// Nothing, for a run with no fault.
pub fn report(fault: Option<&FaultView>, page: Page) -> Vec<Line> {
    let Some(fault) = fault else { return Vec::new() };
    let mut lines = page.paragraph(Line::styled(&fault.title, Style::Bad));
    lines.extend(page.paragraph(markdown::with_code_spans(&fault.cause, page)));
    if let Some(drawn) = &fault.pegs {
        lines.push(Line::default());
        lines.extend(pegs::picture(drawn, page));
    }
    if let Some(place) = &fault.place {
        lines.push(Line::default());
        lines.extend(page.paragraph(&place.lead));
        lines.extend(Line::styled(&place.code, Style::Code).hanging("    ".into(), page));
    }
    lines
}
