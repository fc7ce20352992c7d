//! Listings of code.

use super::explain::short_call;
use super::{Line, Page, Style};
use crate::machine::{Event, Moment, Setup};
use crate::program::{Action, Program, SourceLine, Statement, Value};

/// Columns that it takes to say which frame waits at a line.
const WAITING_ROOM: usize = 26;

fn phase_at(program: &Program, line: usize) -> Option<u8> {
    program.function_at(line)?.body.iter().filter(|statement| statement.line == line).find_map(|s| s.phase())
}

/// Explanations speak of phases where there are some, and otherwise of line numbers.
fn has_phases(program: &Program) -> bool {
    program.functions.iter().flat_map(|function| &function.body).any(|statement| statement.phase().is_some())
}

/// Lines of code, each after its number.
pub fn numbered(listing: &[SourceLine], page: Page) -> Vec<Line> {
    with_remarks(listing, true, |_| Line::default(), page)
}

/// With its phases marked, and beside the opening call the values that it is given.
pub fn listing(setup: &Setup, page: Page) -> Vec<Line> {
    let program = &setup.program;
    let remark = |line: usize| match (
        phase_at(program, line),
        program.main.body.iter().find(|opening| opening.line == line),
    ) {
        (Some(phase), _) => Line::styled(format!("# phase {phase}"), Style::Phase(phase)),
        (_, Some(Statement { action: Action::Evaluate(call), .. })) => {
            let given = |name: &str| setup.given(name).map(|value| Value::Other(setup.show(&value).into()));
            let filled = call.with_values(&given, &|_| None);
            Line::styled(
                if filled == call.text() { String::new() } else { format!("# {filled}") },
                Style::Faint,
            )
        }
        _ => Line::default(),
    };
    with_remarks(&program.listing, !has_phases(program), remark, page)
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
pub fn current_line(moment: &Moment) -> usize {
    let (frame, _) = moment.actor();
    if matches!(moment.event, Event::Call) { frame.function.line } else { frame.statement().line }
}

/// The code around the present line, with its variables and the frames that wait in it.
pub fn at_moment(setup: &Setup, moment: &Moment, page: Page, height: usize) -> Vec<Line> {
    let program = &setup.program;
    let (frame, depth) = moment.actor();
    let here = current_line(moment);
    let index_of = |number| program.listing.partition_point(|line| line.number < number);
    let top = index_of(frame.function.line).max((index_of(here) + 2).saturating_sub(height));
    let top = top.min(index_of(here)).min(program.listing.len().saturating_sub(height));
    let shown = &program.listing[top..program.listing.len().min(top + height)];

    let digits = program.listing.last().map_or(0, |line| line.number.to_string().len());
    let phased = has_phases(program);
    let code = |line: &SourceLine| {
        let gutter = match phase_at(program, line.number) {
            Some(phase) => Line::styled(format!("{phase}. "), Style::Phase(phase)),
            None if phased => "   ".into(),
            None => Line::styled(format!("{:>digits$} ", line.number), Style::Faint),
        };
        let (marker, style) =
            if line.number == here { ("▶ ", Style::Strong) } else { ("  ", Style::Plain) };
        Line::styled(marker, Style::Strong).join(gutter).and(&line.text, style).spelled(page)
    };
    let variables: Vec<_> =
        frame.variables().map(|(name, value)| format!("{name}={}", setup.show(value))).collect();
    let variables_line = shown.first().map_or(0, |first| first.number.max(frame.function.line));
    let remark = |line: &SourceLine| {
        let waiting: Vec<_> = moment.stack[..depth.saturating_sub(1)]
            .iter()
            .filter(|caller| caller.statement().line == line.number)
            .collect();
        match waiting.as_slice() {
            _ if line.number == variables_line && depth > 0 => Line::styled(variables.join(" "), Style::Code),
            [] => Line::default(),
            _ if code(line).width() + WAITING_ROOM > page.width => Line::styled("waiting", Style::Faint),
            [one] => Line::styled(format!("{} waits here", short_call(setup, one)), Style::Faint),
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
