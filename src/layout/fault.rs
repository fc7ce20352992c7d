//! The report on a run that went wrong.

use super::{Line, Page, Style, markdown, pegs};
use crate::english::commas;
use crate::run::{Fault, Moment, Stop, Subject};
use crate::words::{self, event::move_label};

/// Nothing, if the moment is no fault.
pub fn report(subject: &Subject, moment: &dyn Moment, page: Page) -> Vec<Line> {
    let Some(fault) = moment.fault() else { return Vec::new() };
    let title = match (&fault, &subject.puzzle) {
        (Fault::Illegal(stated, _), Some(puzzle)) => {
            let number = commas(moment.counts().moves() + 1);
            format!("Move {number} is illegal ({}).", move_label(*stated, &puzzle.names))
        }
        _ => words::fault::title(moment, &fault).into(),
    };
    let mut lines = page.paragraph(Line::styled(title, Style::Bad));
    lines.extend(
        page.paragraph(markdown::with_code_spans(&words::fault::cause(subject, moment, &fault), page)),
    );
    if let (Fault::Illegal(..) | Fault::Unfinished, Some(puzzle)) = (&fault, &subject.puzzle) {
        lines.push(Line::default());
        lines.extend(pegs::picture(moment.position(), &puzzle.names, page));
    }
    let frame = moment.top();
    let (line, code) = (frame.line, subject.line(frame.line));
    let has_a_place = !matches!(fault, Fault::Unfinished | Fault::Stopped(Stop::RecordingFull { .. }));
    if has_a_place && !code.is_empty() {
        let place = if moment.depth() > 0 && fault != Fault::Runaway {
            format!("In {}, at line {line}:", subject.show_call(&frame))
        } else {
            format!("At line {line}:")
        };
        lines.push(Line::default());
        lines.extend(page.paragraph(place));
        lines.extend(Line::styled(code.trim(), Style::Code).hanging("    ".into(), page));
    }
    lines
}
