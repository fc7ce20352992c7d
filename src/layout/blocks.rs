//! The blocks of a lesson or a game, as lines.

use super::trace::Layout;
use super::{Line, Page, Style, assessment, code, fault, markdown, moment, pegs, problem, stack};
use crate::view::block::{BlockView, STACK_FRAMES, Tone, TraceView};
use crate::words::code::Remark;
use crate::words::session::{HINT, NEARLY, TYPED_CODE};
use crate::words::trace::PARTWAY;

/// A block's lines. Where there are several groups, the student sets the pace between them.
pub fn paced(block: &BlockView, page: Page) -> Vec<Vec<Line>> {
    match block {
        BlockView::Trace(trace) if trace.is_paced => trace_groups(trace, page),
        _ => vec![lines(block, page)],
    }
}

pub fn lines(block: &BlockView, page: Page) -> Vec<Line> {
    match block {
        BlockView::Text(tone, text) => text_lines(*tone, text, page),
        BlockView::Options(options) => (1..)
            .zip(options)
            .flat_map(|(number, text)| led(Line::styled(format!("  {number}) "), Style::Strong), text, page))
            .collect(),
        BlockView::Shuffled { fixed, lines } => {
            let mut all: Vec<String> = fixed.iter().map(|line| format!("   {line}")).collect();
            all.extend((1..).zip(lines).map(|(label, line)| format!("{label:<2} {line}")));
            page.verbatim(all.iter().map(String::as_str))
        }
        BlockView::Verbatim(lines) => page.verbatim(lines.iter().map(String::as_str)),
        BlockView::Code(view) => code::listing(view, page),
        BlockView::Pegs(view) => pegs::picture(view, page),
        BlockView::Trace(trace) if trace.starts_partway => {
            [Line::styled(PARTWAY, Style::Faint).wrap(page), trace_groups(trace, page).concat()].concat()
        }
        BlockView::Trace(trace) => trace_groups(trace, page).concat(),
        BlockView::Stack(view) => stack::lines(view, page, STACK_FRAMES),
        BlockView::Moment(view) => moment::lines(view, page),
        BlockView::Fault(view) => fault::report(view.as_deref(), page),
        BlockView::Diagnosis(view) => assessment::in_a_lesson(view, page),
        BlockView::Problem { message, remedy, span, source } => typed_problem(
            &Remark { message: message.clone(), span: span.clone(), remedy: remedy.clone() },
            source,
            page,
        ),
    }
}

/// Whether a block follows the one before it without a blank line.
pub fn clings(before: &BlockView, block: &BlockView) -> bool {
    match block {
        BlockView::Options(_) => before.tone() == Some(Tone::Question),
        BlockView::Text(Tone::Prose, _) => matches!(before.tone(), Some(Tone::Right | Tone::Wrong)),
        BlockView::Text(Tone::Aside, _) => before.tone().is_some() || matches!(before, BlockView::Options(_)),
        _ => false,
    }
}

/// Whether a block answers what was just typed, and so belongs right under it.
pub fn is_reply(block: &BlockView) -> bool {
    matches!(block.tone(), Some(Tone::Right | Tone::Nearly | Tone::Wrong | Tone::Hint | Tone::Aside))
}

/// The message and the remedy are wrapped. The code between them keeps its columns.
fn typed_problem(found: &Remark, source: &str, page: Page) -> Vec<Line> {
    let described = problem::describe(found, TYPED_CODE, source, page);
    let mut lines = Vec::new();
    for line in described.lines() {
        if line.starts_with(|first: char| first == ' ' || first.is_ascii_digit()) {
            lines.push(line.into());
        } else {
            lines.extend(page.paragraph(line));
        }
    }
    lines
}

fn text_lines(tone: Tone, text: &str, page: Page) -> Vec<Line> {
    match tone {
        Tone::Prose | Tone::Plain => markdown::lines(text, page),
        Tone::Heading => {
            let title = Line::styled("── ", Style::Faint).and(text, Style::Strong).and(" ", Style::Plain);
            let rule = if page.spoken { 0 } else { page.readable().width.saturating_sub(title.width() + 1) };
            title.and("─".repeat(rule), Style::Faint).wrap(page)
        }
        Tone::Question => all_in(Style::Strong, text, page),
        Tone::Aside => all_in(Style::Faint, text, page),
        Tone::Right => led(Line::styled("✓ ", Style::Good), text, page),
        Tone::Nearly => led(Line::styled(NEARLY, Style::Strong), text, page),
        Tone::Wrong => led(Line::styled("✗ ", Style::Bad), text, page),
        Tone::Hint => led(Line::styled(HINT, Style::Strong), text, page),
    }
}

fn all_in(style: Style, text: &str, page: Page) -> Vec<Line> {
    markdown::lines(text, page).into_iter().map(|line| line.restyled(style)).collect()
}

/// Markdown that hangs from a mark.
fn led(mut mark: Line, text: &str, page: Page) -> Vec<Line> {
    let indent = mark.width();
    let mut lines = Vec::new();
    for line in markdown::lines(text, page.with_width(page.readable().width.saturating_sub(indent))) {
        lines.push(mark.padded(indent).join(line).trimmed());
        mark = Line::default();
    }
    lines
}

fn trace_groups(trace: &TraceView, page: Page) -> Vec<Vec<Line>> {
    let layout = Layout::of_rows(trace.groups.iter().flatten(), trace.moves, page);
    trace.groups.iter().map(|rows| rows.iter().flat_map(|row| layout.row(row)).collect()).collect()
}
