//! The call stack: each frame, where it waits and what it has left to do.

use super::{Line, Page, Style};
use crate::english;
use crate::machine::{Event, Frame, Moment, Setup};
use crate::program::{Action, Value};

/// From this width on, there is room for the word "phase".
const ROOMY: usize = 50;

/// Outermost frame first, in at most `height` lines. A frame that has just returned is shown leaving.
pub fn lines(setup: &Setup, moment: &Moment, page: Page, height: usize) -> Vec<Line> {
    let depth = moment.depth();
    // No frame takes less than a line, so those in the middle of a deep stack are never drawn.
    let first_drawn = depth.saturating_sub(height).max(1);
    let drawn = (0..depth.min(1)).chain(first_drawn..depth);
    let mut entries: Vec<_> = drawn.map(|index| entry(setup, moment, index, page)).collect();
    if let Event::Return(frame, value) = &moment.event {
        let status = match value {
            Value::None => "has returned".into(),
            value => format!("returned {}", setup.show(value)),
        };
        entries.push((
            Line::styled(format!("◀ {}", setup.show_call(frame)), Style::Strong),
            status.into(),
            None,
        ));
    }
    if entries.is_empty() {
        return vec![Line::styled("  (no frames)", Style::Faint)];
    }

    let column = entries.iter().map(|(call, ..)| call.clone().spelled(page).width() + 2).max().unwrap_or(0);
    let mut frames: Vec<Vec<Line>> = entries.into_iter().map(|entry| lay_out(entry, column, page)).collect();
    let mut hidden = first_drawn - 1;
    let overflows = |frames: &[Vec<Line>], hidden| {
        frames.iter().map(Vec::len).sum::<usize>() + usize::from(hidden > 0) > height
    };
    while frames.len() > 2 && overflows(&frames, hidden) {
        frames.remove(1);
        hidden += 1;
    }
    if hidden > 0 {
        frames.insert(
            1,
            vec![Line::styled(format!("  … {}", english::count(hidden, "more frame")), Style::Faint)],
        );
    }
    let lines: Vec<Line> = frames.concat();
    lines[lines.len().saturating_sub(height)..].to_vec()
}

/// A frame's call, its status, and the variables that it has assigned.
type Entry = (Line, Line, Option<Line>);

fn entry(setup: &Setup, moment: &Moment, index: usize, page: Page) -> Entry {
    let frame = &moment.stack[index];
    let is_top = index + 1 == moment.actor().1;
    let call = match is_top {
        true => Line::styled(format!("▶ {}", setup.show_call(frame)), Style::Strong),
        false => format!("  {}", setup.show_call(frame)).into(),
    };
    let status = match (&moment.event, is_top) {
        (Event::Call, true) => "just called".into(),
        (Event::Fault(_), true) => Line::styled("went wrong here", Style::Bad),
        (Event::Test(holds), true) => format!("test is {holds}").into(),
        _ => status(frame, page.width >= ROOMY),
    };
    let assigned: Vec<_> =
        frame.assigned.iter().map(|(name, value)| format!("{name}={}", setup.show(value))).collect();
    (call, status, (!assigned.is_empty()).then(|| Line::styled(assigned.join(" "), Style::Code)))
}

/// `in 1; then 2 and 3`.
fn status(frame: &Frame, in_full: bool) -> Line {
    let (statement, remaining) = (frame.statement(), frame.remaining());
    let place = match statement.phase() {
        Some(phase) => {
            Line::styled(format!("in {}{phase}", if in_full { "phase " } else { "" }), Style::Phase(phase))
        }
        None if is_base_case(frame) => return "base case".into(),
        None => match &statement.action {
            Action::Return(Some(expr)) => {
                let result = |site| frame.result_of(site).or(Some(Value::Other("?".into())));
                return format!("will return {}", expr.with_values(&|name| frame.variable(name), &result))
                    .into();
            }
            _ => format!("at line {}", statement.line).into(),
        },
    };
    let then = match (remaining.phases.as_slice(), remaining.next_line) {
        _ if matches!(statement.action, Action::Recorded { .. }) => return place,
        ([], None) => "returns".into(),
        ([], Some(line)) => format!("line {line}"),
        ([first, _, .., last], _) => format!("{first} to {last}"),
        (phases, _) => english::list(phases, "and"),
    };
    place.and(format!("; then {then}"), Style::Plain)
}

/// Whether the frame is in a branch that its function's first test chose, and that makes no call of its own.
fn is_base_case(frame: &Frame) -> bool {
    let body = &frame.function.body;
    let Some(&(at, true)) = frame.tests.first() else { return false };
    let Action::Test { otherwise, .. } = body[at].action else { return false };
    let is_plain = |action: &Action| match action {
        Action::Evaluate(expr) | Action::Assign(_, expr) | Action::Return(Some(expr)) => {
            !expr.has_call() || expr.names().first().is_some_and(|name| ["print", "move_disk"].contains(name))
        }
        _ => true,
    };
    let branch = &body[at + 1..otherwise];
    frame.at < otherwise
        && branch.iter().all(|statement| is_plain(&statement.action))
        && branch.iter().any(|statement| matches!(statement.action, Action::Return(_)))
}

fn lay_out((call, status, assigned): Entry, column: usize, page: Page) -> Vec<Line> {
    let below = |line: Line| line.indented(4).clipped(page);
    let mut lines = match column + status.width() <= page.width {
        true => vec![call.spelled(page).padded(column).join(status)],
        false => vec![call.clipped(page), below(status)],
    };
    lines.extend(assigned.map(below));
    lines
}
