//! Listings of code.

use super::{Line, Page, Style, stack};
use crate::view::code::{CodeLine, CodeView, RunningCode};
use crate::words::frame::WAITING;

/// Columns that it takes to say which frame waits at a line.
const WAITING_ROOM: usize = 26;
/// Between code and what is said beside it, where there is room; and at the least.
const GAP: usize = 3;
const NARROWEST_GAP: usize = 2;

fn digits(code: &CodeView) -> usize {
    code.lines.last().map_or(0, |line| line.number.to_string().len())
}

/// All of it, with its comments beside it.
pub fn listing(code: &CodeView, page: Page) -> Vec<Line> {
    let commented = code.lines.iter().filter(|line| line.comment.is_some());
    let column = commented.map(|line| Line::from(&line.text).width() + GAP).max().unwrap_or(0);
    let (digits, mut lines) = (digits(code), Vec::new());
    for line in &code.lines {
        let gutter = if code.has_phases { "    ".into() } else { format!("  {:>digits$}  ", line.number) };
        let (text, comment) = (Line::from(&line.text), Line::of(line.comment.as_slice()));
        let room = page.width.saturating_sub(gutter.len() + comment.width());
        let (blank, gutter) = (Line::from(" ".repeat(gutter.len())), Line::styled(gutter, Style::Faint));
        if comment.is_empty() || text.width() + NARROWEST_GAP <= room {
            lines.extend(text.padded(column.min(room)).join(comment).trimmed().hanging(gutter, page));
        } else {
            // Wrapped, the end of a comment would read as code.
            let indent = Line::from(&line.text[..line.text.len() - line.text.trim_start().len()]);
            lines.extend(indent.join(comment).hanging(blank, page));
            lines.extend(text.hanging(gutter, page));
        }
    }
    lines.into_iter().map(Line::trimmed).collect()
}

/// The code around the present line, with its variables and the frames that wait in it.
pub fn at_moment(running: &RunningCode, page: Page, height: usize) -> Vec<Line> {
    let all = &running.code.lines;
    let [start, here] =
        [running.function_line, running.line].map(|number| all.partition_point(|line| line.number < number));
    let top = start.max((here + 2).saturating_sub(height)).min(here).min(all.len().saturating_sub(height));
    let shown = &all[top..all.len().min(top + height)];

    let variables_line = shown.first().map_or(0, |first| first.number.max(running.function_line));
    let column = shown.iter().map(|line| marked(running, line, page).width() + GAP).max().unwrap_or(0);
    let mut lines = Vec::new();
    for line in shown {
        let code = marked(running, line, page);
        let waiting = running.waiting.iter().find(|(at, _)| *at == line.number);
        let remark = match (&running.variables, waiting) {
            (Some(variables), _) if line.number == variables_line => stack::variables(variables),
            (_, None) => Line::default(),
            (_, Some(_)) if code.width() + WAITING_ROOM > page.width => Line::styled(WAITING, Style::Faint),
            (_, Some((_, who))) => Line::styled(who, Style::Faint),
        };
        let remark = remark.spelled(page);
        let column = column.min(page.width.saturating_sub(remark.width())).max(code.width() + NARROWEST_GAP);
        lines.push(code.padded(column).join(remark).trimmed().clipped(page));
    }
    lines
}

/// A line after its phase or number, with a mark if it is the present one.
fn marked(running: &RunningCode, line: &CodeLine, page: Page) -> Line {
    let gutter = match line.phase {
        Some(phase) => Line::styled(format!("{phase}. "), Style::Phase(phase)),
        None if running.code.has_phases => "   ".into(),
        None => {
            Line::styled(format!("{:>digits$} ", line.number, digits = digits(&running.code)), Style::Faint)
        }
    };
    let (marker, style) =
        if line.number == running.line { ("▶ ", Style::Strong) } else { ("  ", Style::Plain) };
    Line::styled(marker, Style::Strong).join(gutter).and(&line.text, style).spelled(page)
}
