//! The call stack: each frame, where it waits and what it has left to do.

use super::{Line, Page, Style};
use crate::english;
use crate::run::{Departure, Event, Frame, Moment, Subject, Value};

/// From this width on, there is room for the word "phase".
const ROOMY: usize = 50;

/// Outermost frame first, in at most `height` lines. A frame that has just returned is shown leaving.
pub fn lines(subject: &Subject, moment: &dyn Moment, page: Page, height: usize) -> Vec<Line> {
    let depth = moment.depth();
    // No frame takes less than a line, so those in the middle of a deep stack are never drawn.
    let first_drawn = depth.saturating_sub(height).max(1);
    let drawn = (0..depth.min(1)).chain(first_drawn..depth);
    let mut entries: Vec<_> = drawn.map(|index| entry(subject, moment, index, page)).collect();
    let departure = match moment.event() {
        Event::Return(Value::None) => Some("has returned".into()),
        Event::Return(value) => Some(format!("returned {}", subject.show(&value))),
        Event::Leave(Departure::Yield(value)) => Some(format!("yielded {}", subject.show(&value))),
        Event::Leave(Departure::Pause) => Some("has paused".into()),
        Event::Leave(Departure::Raise(_)) => Some("ended by an error".into()),
        _ => None,
    };
    if let Some(status) = departure {
        let call = Line::styled(format!("◀ {}", subject.show_call(&moment.actor())), Style::Strong);
        entries.push((call, status.into(), None));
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

fn entry(subject: &Subject, moment: &dyn Moment, index: usize, page: Page) -> Entry {
    let frame = &moment.frame(index + 1);
    let is_top = index + 1 == moment.actor_depth();
    let call = match is_top {
        true => Line::styled(format!("▶ {}", subject.show_call(frame)), Style::Strong),
        false => format!("  {}", subject.show_call(frame)).into(),
    };
    let status = match (&moment.event(), is_top) {
        (Event::Call, true) => "just called".into(),
        (Event::Fault(_), true) => Line::styled("went wrong here", Style::Bad),
        (Event::Test(holds), true) => format!("test is {holds}").into(),
        _ if frame.phase.is_none() && moment.is_base_case(index + 1) => "base case".into(),
        _ => status(frame, page.width >= ROOMY),
    };
    let assigned: Vec<_> =
        frame.assigned.iter().map(|held| format!("{}={}", held.name, subject.show_variable(held))).collect();
    (call, status, (!assigned.is_empty()).then(|| Line::styled(assigned.join(" "), Style::Code)))
}

/// `in 1; then 2 and 3`.
fn status(frame: &Frame, in_full: bool) -> Line {
    let place = match (frame.phase, &frame.working) {
        (Some(phase), _) => {
            Line::styled(format!("in {}{phase}", if in_full { "phase " } else { "" }), Style::Phase(phase))
        }
        (None, Some(working)) => return format!("will return {working}").into(),
        (None, None) => format!("at line {}", frame.line).into(),
    };
    let Some(outlook) = &frame.outlook else { return place };
    let then = match (outlook.phases.as_slice(), outlook.next_line) {
        ([], None) => "returns".into(),
        ([], Some(line)) => format!("line {line}"),
        ([first, _, .., last], _) => format!("{first} to {last}"),
        (phases, _) => english::list(phases, "and"),
    };
    place.and(format!("; then {then}"), Style::Plain)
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
