//! The call stack, a line or a few for each frame.

use super::{Line, Page, Style};
use crate::view::stack::{FrameView, StackView, Standing, VariableView};
use crate::words::frame as words;

/// From this width on, there is room for a frame's status in full.
const ROOMY: usize = 50;
const GAP: usize = 2;

/// In at most `height` lines: frames after the first are left out to make room.
pub fn lines(stack: &StackView, page: Page, height: usize) -> Vec<Line> {
    if stack.frames.is_empty() {
        return vec![Line::styled(format!("  {}", words::NO_FRAMES), Style::Faint)];
    }
    // No frame takes less than a line, so those in the middle of a deep stack are never measured.
    let on_the_stack = stack.frames.iter().filter(|frame| frame.standing != Standing::Left).count();
    let unmeasured = on_the_stack.saturating_sub(height + 1);
    let measured: Vec<&FrameView> = stack.frames[..1].iter().chain(&stack.frames[1 + unmeasured..]).collect();
    let calls: Vec<Line> = measured.iter().map(|frame| call(frame).spelled(page)).collect();
    let column = calls.iter().map(|call| call.width() + GAP).max().unwrap_or(0);

    let mut frames = Vec::new();
    for (frame, call) in measured.into_iter().zip(calls) {
        frames.push(frame_lines(frame, call, column, page));
    }
    let mut hidden = stack.left_out + unmeasured;
    // Before any frame is left out, the oldest give up all but their first line.
    let lines_in = |frames: &[Vec<Line>]| frames.iter().map(Vec::len).sum::<usize>();
    if let Some((top, waiting)) = frames.split_last_mut()
        && hidden == 0
        && waiting.len() + top.len() <= height
    {
        for index in 0..waiting.len() {
            if lines_in(waiting) + top.len() > height {
                waiting[index].truncate(1);
            }
        }
    }
    while frames.len() > 2 && lines_in(&frames) + usize::from(hidden > 0) > height {
        frames.remove(1);
        hidden += 1;
    }
    if hidden > 0 {
        frames.insert(1, vec![Line::styled(format!("  … {}", words::more_frames(hidden)), Style::Faint)]);
    }
    let mut lines: Vec<Line> = frames.into_iter().flatten().collect();
    lines.split_off(lines.len().saturating_sub(height))
}

fn call(frame: &FrameView) -> Line {
    match frame.standing {
        Standing::Waiting => format!("  {}", frame.call).into(),
        Standing::Running => Line::styled(format!("▶ {}", frame.call), Style::Strong),
        Standing::Left => Line::styled(format!("◀ {}", frame.call), Style::Strong),
    }
}

fn frame_lines(frame: &FrameView, call: Line, column: usize, page: Page) -> Vec<Line> {
    let status = Line::of(if page.width >= ROOMY { &frame.status } else { &frame.brief_status });
    let own_column = call.width() + GAP;
    let mut lines = if own_column + status.width() <= page.width {
        vec![call.padded(column.min(page.width - status.width())).join(status)]
    } else {
        vec![call.clipped(page), status.indented(4).clipped(page)]
    };
    if !frame.variables.is_empty() {
        lines.push(variables(&frame.variables).indented(4).clipped(page));
    }
    lines
}

/// `n=3 source=A`.
pub fn variables(variables: &[VariableView]) -> Line {
    let shown: Vec<String> = variables.iter().map(|held| format!("{}={}", held.name, held.value)).collect();
    Line::styled(shown.join(" "), Style::Code)
}
