//! The stepper's screen: pegs, call stack, code, explanation and, with room, the trace.

use super::{Pane, band, header, key_line, standing, too_small};
use crate::english::commas;
use crate::interact::{Focus, Stepper};
use crate::layout::pegs::Carried;
use crate::layout::trace::Layout;
use crate::layout::{Line, Page, Style, code, markdown, moment, stack};
use crate::run::{Event, Excerpt, Item, Mark, Run, Walk};

const SMALLEST: (usize, usize) = (60, 18);
/// From this size on, the trace gets a pane at the side, or else at the bottom.
const WIDE: usize = 130;
const TALL: usize = 32;
const MAIN_WIDTH: usize = 80;
const BORDERS: usize = 2;
const CAPTION_LINES: usize = 3;
/// Above the disks, and their pegs' names and roles below.
const PEG_MARGINS: usize = 3;

const HELP: [(&str, &str); 11] = [
    ("→  ←", "one event on, or back"),
    ("o  O", "over a whole call, forwards or back"),
    ("u  U", "out of this call: on to its return, or back to its start"),
    ("m  M", "the next move, or the previous one"),
    ("g", "go to a move by its number"),
    ("s  e", "the start or the end (also Home and End)"),
    ("space", "play or pause"),
    ("+  -", "play faster or slower"),
    ("q", "quit"),
    ("", ""),
    ("=2= -3-", "a disk in this call's charge, and one that is not"),
];

pub fn panes(stepper: &mut Stepper, name: &str, page: Page, height: usize) -> Vec<Pane> {
    if let Some(message) = too_small(page, height, SMALLEST) {
        return message;
    }
    let title = moment::title(name, stepper.run.subject());
    let mut panes = vec![band(0, vec![header(&title, &moment::place(stepper.run), page)], page)];
    if stepper.focus == Focus::Help {
        let row = |&(keys, what)| {
            Line::from(what).hanging(
                Line::styled(format!(" {keys:9}"), Style::Strong).spelled(page).padded(12),
                page.with_width(page.width - BORDERS),
            )
        };
        let lines = HELP.iter().flat_map(row).collect();
        panes.push(Pane {
            title: Some("Keys"),
            left: 0,
            top: 1,
            width: page.width,
            height: height - 2,
            lines,
        });
    } else {
        panes.extend(body(stepper, page, height - 2));
    }
    panes.push(band(height - 1, vec![footer(stepper, page)], page));
    panes
}

fn body(stepper: &mut Stepper, page: Page, height: usize) -> Vec<Pane> {
    let (subject, now) = (stepper.run.subject(), stepper.run.moment());
    let width = if page.width >= WIDE { MAIN_WIDTH } else { page.width };
    let inside = |width: usize| page.with_width(width - BORDERS);

    let style = if now.fault().is_some() { Style::Bad } else { Style::Plain };
    let mut caption = markdown::with_code_spans(&crate::words::event::caption(stepper.run), page)
        .restyled(style)
        .wrap(inside(width));
    caption.truncate(2 * CAPTION_LINES);
    let caption_height = caption.len().max(CAPTION_LINES);

    let rows = height - caption_height - 2 * BORDERS;
    let trace_rows =
        if page.width < WIDE && height + 2 >= TALL { (rows / 3).max(rows.saturating_sub(24)) } else { 0 };
    let rows = rows - trace_rows;
    let tower = subject.puzzle.as_ref().map_or(0, |puzzle| usize::from(puzzle.disks) + PEG_MARGINS);
    let wanted = tower.max(stepper.run.deepest() + 1);
    let code_rows = subject.listing.len().min(rows.saturating_sub(wanted).max((rows / 2).min(7)));
    let top_rows = rows - code_rows;

    let pane = |title, left, top, width, rows, lines| Pane {
        title: Some(title),
        left,
        top,
        width,
        height: rows + BORDERS,
        lines,
    };
    let mut panes = Vec::new();
    let pegs_width = if subject.puzzle.is_some() { width / 2 - 2 } else { 0 };
    if subject.puzzle.is_some() {
        panes.push(pane("Pegs", 0, 1, pegs_width, top_rows, pegs(stepper, inside(pegs_width), top_rows)));
    }
    let frames = stack::lines(subject, now, inside(width - pegs_width), top_rows);
    panes.push(pane("Call stack", pegs_width, 1, width - pegs_width, top_rows, frames));
    let code_top = 1 + top_rows + BORDERS;
    panes.push(pane(
        "Code",
        0,
        code_top,
        width,
        code_rows,
        code::at_moment(subject, now, inside(width), code_rows),
    ));
    let caption_top = code_top + code_rows + BORDERS;
    panes.push(band(
        caption_top,
        caption.into_iter().map(|line| line.indented(1)).collect(),
        page.with_width(width),
    ));

    let (left, top, trace_width, trace_rows) = match page.width - width {
        0 if trace_rows == 0 => return panes,
        0 => (0, caption_top + caption_height, width, trace_rows - BORDERS),
        beside => (width, 1, beside, height - BORDERS),
    };
    panes.push(pane(
        "Trace",
        left,
        top,
        trace_width,
        trace_rows,
        trace(stepper.run, inside(trace_width), trace_rows),
    ));
    panes
}

fn pegs(stepper: &Stepper, page: Page, height: usize) -> Vec<Line> {
    let now = stepper.run.moment();
    let Some(mut pegs) = moment::pegs(stepper.run.subject(), now) else { return Vec::new() };
    pegs.rows = height.saturating_sub(PEG_MARGINS);
    if let (Event::Move(moved), Some(progress)) = (&now.event(), stepper.flight()) {
        pegs.position = now.position().without(moved.disk);
        pegs.carried = Some(Carried { disk: moved.disk, from: moved.from, to: moved.to, progress });
    }
    let lines = pegs.lines_with_headroom(page);
    standing(lines[lines.len().saturating_sub(height)..].to_vec(), pegs.width(page), page, height)
}

/// The trace so far, ending at the present event, where it also leaves the run.
fn trace(run: &mut dyn Run, page: Page, height: usize) -> Vec<Line> {
    let (now, depth) = (run.moment().counts().events(), run.moment().depth());
    let layout = Layout::measure(run, Excerpt::WHOLE, page, false);
    let excerpt = Excerpt {
        from: Mark::event(now.saturating_sub(2 * height as u128)),
        to: Mark::event(now),
        ..Excerpt::WHOLE
    };
    let mut walk = Walk::new(run, excerpt);
    let mut lines = Vec::new();
    while let Some(item) = walk.next() {
        if !matches!(item, Item::Open(open) if open + 3 * height < depth) {
            lines.extend(layout.lines(walk.run(), &item));
        }
    }
    lines.split_off(lines.len().saturating_sub(height))
}

fn footer(stepper: &Stepper, page: Page) -> Line {
    let (counter, noun) = stepper.landmarks();
    match &stepper.focus {
        Focus::Help => Line::styled(" Press any key to go back.", Style::Faint),
        Focus::Notice(notice) => Line::styled(format!(" {notice}"), Style::Strong).clipped(page),
        Focus::GoTo(digits) => {
            let asked = Line::styled(format!(" Go to {noun}: {digits}_"), Style::Strong);
            let range = format!("  0 to {}, then Enter", commas(stepper.run.end().counts()[counter]));
            asked.and(range, Style::Faint).clipped(page)
        }
        Focus::Run if stepper.is_playing() => {
            let speed = format!("speed {}x", stepper.speed);
            key_line(&[("space", "pause"), ("+ -", &speed), ("?", "help"), ("q", "quit")], page)
        }
        Focus::Run => {
            let keys =
                [("→", "next"), ("←", "back"), ("o", "over"), ("u", "out"), ("m", "move"), ("g", "go to")];
            key_line(&[keys.as_slice(), &[("space", "play"), ("?", "help"), ("q", "quit")]].concat(), page)
        }
    }
}
