//! Listings of code.

use super::{Line, Page, Style};
use crate::run::{Event, Moment, SourceLine, Subject};
use crate::words::event::short_call;

/// Columns that it takes to say which frame waits at a line.
const WAITING_ROOM: usize = 26;

/// Lines of code, each after its number.
pub fn numbered(listing: &[SourceLine], page: Page) -> Vec<Line> {
    with_remarks(listing, true, |_| Line::default(), page)
}

/// With its phases marked, and beside the opening call the values that it is given.
pub fn listing(subject: &Subject, page: Page) -> Vec<Line> {
    // Explanations speak of phases where there are some, and otherwise of line numbers.
    with_remarks(&subject.listing, subject.phases.is_empty(), |line| comment(subject, line), page)
}

fn comment(subject: &Subject, line: usize) -> Line {
    if let Some(phase) = subject.phase_at(line) {
        return Line::styled(format!("# phase {phase}"), Style::Phase(phase));
    }
    match subject.filled_lines.iter().find(|(at, _)| *at == line) {
        Some((_, filled)) => Line::styled(format!("# {filled}"), Style::Faint),
        None => Line::default(),
    }
}

fn with_remarks(
    listing: &[SourceLine],
    is_numbered: bool,
    remark: impl Fn(usize) -> Line,
    page: Page,
) -> Vec<Line> {
    let digits = listing.last().map_or(0, |line| line.number.to_string().len());
    let remarked = listing.iter().filter(|line| !remark(line.number).is_empty());
    let column = remarked.map(|line| Line::from(&line.text).width() + 3).max().unwrap_or(0);
    let line = |line: &SourceLine| {
        let gutter = if is_numbered { format!("  {:>digits$}  ", line.number) } else { "    ".into() };
        let (code, remark) = (Line::from(&line.text), remark(line.number));
        let room = page.width.saturating_sub(gutter.len() + remark.width());
        let (blank, gutter) = (Line::from(" ".repeat(gutter.len())), Line::styled(gutter, Style::Faint));
        if remark.is_empty() || code.width() + 2 <= room {
            return code.padded(column.min(room)).join(remark).trimmed().hanging(gutter, page);
        }
        // Wrapped, the end of a comment would read as code.
        let indent = Line::from(&line.text[..line.text.len() - line.text.trim_start().len()]);
        [indent.join(remark).hanging(blank, page), code.hanging(gutter, page)].concat()
    };
    listing.iter().flat_map(line).map(Line::trimmed).collect()
}

/// The line that the event happened on.
pub fn current_line(moment: &dyn Moment) -> usize {
    let frame = moment.actor();
    if moment.event() == Event::Call { frame.defined_at } else { frame.line }
}

/// The code around the present line, with its variables and the frames that wait in it.
pub fn at_moment(subject: &Subject, moment: &dyn Moment, page: Page, height: usize) -> Vec<Line> {
    let (frame, depth) = (moment.actor(), moment.actor_depth());
    let callers: Vec<_> = (1..depth).map(|depth| moment.frame(depth)).collect();
    let here = current_line(moment);
    let index_of = |number| subject.listing.partition_point(|line| line.number < number);
    let top = index_of(frame.defined_at).max((index_of(here) + 2).saturating_sub(height));
    let top = top.min(index_of(here)).min(subject.listing.len().saturating_sub(height));
    let shown = &subject.listing[top..subject.listing.len().min(top + height)];

    let digits = subject.listing.last().map_or(0, |line| line.number.to_string().len());
    let phased = !subject.phases.is_empty();
    let code = |line: &SourceLine| {
        let gutter = match subject.phase_at(line.number) {
            Some(phase) => Line::styled(format!("{phase}. "), Style::Phase(phase)),
            None if phased => "   ".into(),
            None => Line::styled(format!("{:>digits$} ", line.number), Style::Faint),
        };
        let (marker, style) =
            if line.number == here { ("▶ ", Style::Strong) } else { ("  ", Style::Plain) };
        Line::styled(marker, Style::Strong).join(gutter).and(&line.text, style).spelled(page)
    };
    let variables: Vec<_> = frame
        .variables()
        .into_iter()
        .map(|held| format!("{}={}", held.name, subject.show_variable(held)))
        .collect();
    let variables_line = shown.first().map_or(0, |first| first.number.max(frame.defined_at));
    let remark = |line: &SourceLine| {
        let waiting: Vec<_> = callers.iter().filter(|caller| caller.line == line.number).collect();
        match waiting.as_slice() {
            _ if line.number == variables_line && depth > 0 => Line::styled(variables.join(" "), Style::Code),
            [] => Line::default(),
            _ if code(line).width() + WAITING_ROOM > page.width => Line::styled("waiting", Style::Faint),
            [one] => Line::styled(format!("{} waits here", short_call(subject, one)), Style::Faint),
            many => Line::styled(format!("{} frames wait here", many.len()), Style::Faint),
        }
    };
    let column = shown.iter().map(|line| code(line).width() + 3).max().unwrap_or(0);
    let line = |line: &SourceLine| {
        let (code, remark) = (code(line), remark(line).spelled(page));
        let column = column.min(page.width.saturating_sub(remark.width())).max(code.width() + 2);
        code.padded(column).join(remark).trimmed().clipped(page)
    };
    shown.iter().map(line).collect()
}
