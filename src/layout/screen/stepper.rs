//! The stepper's screen: pegs, call stack, code, explanation and, with room, the trace.

use super::{BORDERS, Pane, band, header, key_line, standing, too_small};
use crate::interact::{Focus, Stepper};
use crate::layout::pegs::{Carried, Drawing};
use crate::layout::trace::Layout;
use crate::layout::{Line, Page, Style, code, data, markdown, stack};
use crate::run::{Event, Excerpt, Item, Mark, Run, Walk};
use crate::view::data::DataView;
use crate::view::moment::MomentView;
use crate::view::pegs::PegsView;
use crate::view::trace::TraceRow;
use crate::words::data::{DATA, OUTPUT};
use crate::words::{frame, stepper as words};

const SMALLEST: (usize, usize) = (60, 18);
/// From this size on, the trace gets a pane at the side, or else at the bottom.
const WIDE: usize = 130;
const TALL: usize = 32;
const MAIN_WIDTH: usize = 80;
const MAIN_ROWS: usize = 24;
/// Rows that the code keeps, however deep the stack.
const CODE_ROWS: usize = 7;
const FEWEST_CODE_ROWS: usize = 5;
/// The header and the footer.
const BANDS: usize = 2;
const CAPTION_LINES: usize = 3;
/// Above the disks, and their pegs' names and roles below.
const PEG_MARGINS: usize = 3;
const OUTPUT_ROWS: usize = 3;
const KEY_COLUMN: usize = 12;

/// The columns of the trace pane at one width. Measuring them is slow, so they are kept from screen to screen.
#[derive(Default)]
pub struct TraceColumns(Option<(usize, Layout)>);

pub fn panes(
    stepper: &Stepper,
    name: &str,
    page: Page,
    height: usize,
    columns: &mut TraceColumns,
) -> Vec<Pane> {
    if let Some(message) = too_small(page, height, SMALLEST) {
        return message;
    }
    let run = stepper.run();
    let how_far = [false, true].map(|is_brief| frame::how_far(run, is_brief));
    let mut panes = vec![band(0, vec![header(&frame::title(name, run.subject()), &how_far, page)], page)];
    if stepper.focus == Focus::Help {
        panes.push(help(page, height - BANDS - BORDERS));
    } else {
        panes.extend(body(stepper, page, height - BANDS, columns));
    }
    panes.push(band(height - 1, vec![footer(stepper, page)], page));
    panes
}

/// A pane with a border, round `rows` lines.
fn boxed(
    title: &'static str,
    (left, top): (usize, usize),
    width: usize,
    rows: usize,
    lines: Vec<Line>,
) -> Pane {
    Pane { title: Some(title), left, top, width, height: rows + BORDERS, lines }
}

fn help(page: Page, rows: usize) -> Pane {
    let mut lines = Vec::new();
    for (keys, what) in words::HELP {
        let keys = Line::styled(format!(" {keys:9}"), Style::Strong).spelled(page).padded(KEY_COLUMN);
        lines.extend(Line::from(what).hanging(keys, page.with_width(page.width - BORDERS)));
    }
    boxed(words::KEYS, (0, 1), page.width, rows, lines)
}

fn body(stepper: &Stepper, page: Page, height: usize, columns: &mut TraceColumns) -> Vec<Pane> {
    let (run, now) =
        (stepper.run(), MomentView::with_frames(stepper.run(), height - 2 * BORDERS - CAPTION_LINES));
    let width = if page.width >= WIDE { MAIN_WIDTH } else { page.width };
    let inside = |width: usize| page.with_width(width - BORDERS);

    let style = if now.is_fault { Style::Bad } else { Style::Plain };
    let mut caption = markdown::with_code_spans(&now.caption, page).restyled(style).wrap(inside(width));
    caption.truncate(2 * CAPTION_LINES);
    let caption_height = caption.len().max(CAPTION_LINES);

    let mut rows = height - caption_height - 2 * BORDERS;
    let has_trace_below = page.width < WIDE && height + BANDS >= TALL;
    let trace_rows = if has_trace_below { (rows / 3).max(rows.saturating_sub(MAIN_ROWS)) } else { 0 };
    rows -= trace_rows;
    let tower = run.subject().puzzle.as_ref().map_or(0, |puzzle| usize::from(puzzle.disks) + PEG_MARGINS);
    // Without pegs, frames have variables, and the code gives up more room for them.
    let (wanted, kept) = if tower > 0 {
        (tower.max(run.deepest() + 1), CODE_ROWS)
    } else {
        (2 * (run.deepest() + 1), FEWEST_CODE_ROWS)
    };
    let code_rows = now.code.code.lines.len().min(rows.saturating_sub(wanted).max((rows / 2).min(kept)));
    let top_rows = rows - code_rows;

    let (mut panes, mut pegs_width) = (Vec::new(), 0);
    if let Some(drawn) = now.pegs {
        pegs_width = width / 2 - 2;
        panes.push(boxed(
            words::PEGS,
            (0, 1),
            pegs_width,
            top_rows,
            pegs(stepper, drawn, inside(pegs_width), top_rows),
        ));
    }
    let full_width = width;
    let mut width = width;
    if let Some(view) = &now.data {
        let is_only_output = run.subject().annotations.get().is_some_and(|marks| !marks.has_data);
        width -= if is_only_output { width / 4 } else { width * 3 / 8 };
        panes.extend(data_panes(
            view,
            is_only_output,
            width,
            page.with_width(full_width - width),
            rows + BORDERS,
        ));
    }
    let frames = stack::lines(&now.stack, inside(width - pegs_width), top_rows);
    panes.push(boxed(words::CALL_STACK, (pegs_width, 1), width - pegs_width, top_rows, frames));
    let code_top = 1 + top_rows + BORDERS;
    panes.push(boxed(
        words::CODE,
        (0, code_top),
        width,
        code_rows,
        code::at_moment(&now.code, inside(width), code_rows),
    ));
    let width = full_width;
    let caption_top = code_top + code_rows + BORDERS;
    panes.push(band(
        caption_top,
        caption.into_iter().map(|line| line.indented(1)).collect(),
        page.with_width(width),
    ));

    if page.width > width {
        let (beside, rows) = (page.width - width, height - BORDERS);
        panes.push(boxed(words::TRACE, (width, 1), beside, rows, trace(run, inside(beside), rows, columns)));
    } else if trace_rows > 0 {
        let rows = trace_rows - BORDERS;
        panes.push(boxed(
            words::TRACE,
            (0, caption_top + caption_height),
            width,
            rows,
            trace(run, inside(width), rows, columns),
        ));
    }
    panes
}

/// The data and, under it, the output: a column from `left` on, with `rows` inside its outer borders.
fn data_panes(view: &DataView, is_only_output: bool, left: usize, page: Page, rows: usize) -> Vec<Pane> {
    let inside = page.with_width(page.width - BORDERS);
    let Some(output) = &view.output else {
        return vec![boxed(DATA, (left, 1), page.width, rows, data::lines(view, inside, rows))];
    };
    let output_rows = if is_only_output { rows } else { OUTPUT_ROWS };
    let mut printed: Vec<Line> = output.iter().flat_map(|line| Line::from(line).wrap(inside)).collect();
    let printed = printed.split_off(printed.len().saturating_sub(output_rows));
    let mut panes = vec![boxed(OUTPUT, (left, 1 + rows - output_rows), page.width, output_rows, printed)];
    if !is_only_output {
        let data_rows = rows - output_rows - BORDERS;
        panes.push(boxed(DATA, (left, 1), page.width, data_rows, data::lines(view, inside, data_rows)));
    }
    panes
}

fn pegs(stepper: &Stepper, pegs: PegsView, page: Page, height: usize) -> Vec<Line> {
    let mut drawing = Drawing { rows: height.saturating_sub(PEG_MARGINS), ..Drawing::of(pegs) };
    if let (Event::Move(moved), Some(progress)) = (stepper.run().moment().event(), stepper.flight()) {
        drawing.carry(Carried { disk: moved.disk, from: moved.from, to: moved.to, progress });
    }
    let mut lines = drawing.lines_with_headroom(page);
    standing(lines.split_off(lines.len().saturating_sub(height)), drawing.width(page), page, height)
}

/// The trace so far, ending at the present event.
fn trace(run: &dyn Run, page: Page, height: usize, columns: &mut TraceColumns) -> Vec<Line> {
    let run = &mut *run.copy();
    let now = run.moment().counts().events();
    if columns.0.as_ref().is_none_or(|(width, _)| *width != page.width) {
        columns.0 = Some((page.width, Layout::measure(&mut *run.copy(), Excerpt::WHOLE, page, false)));
    }
    let Some((_, layout)) = &columns.0 else { return Vec::new() };
    // An event takes from no lines to several, so the fewest that may fill the pane are tried first.
    let mut lines = Vec::new();
    for events in [2 * height / 3, 2 * height] {
        let is_last_try = events == 2 * height;
        let from = Mark::event(now.saturating_sub(events as u128));
        let mut walk = Walk::new(run, Excerpt { from, to: Mark::event(now), ..Excerpt::WHOLE });
        let depth = walk.run().moment().depth();
        let mut rows = Vec::new();
        while let Some(item) = walk.next() {
            let is_out_of_sight = matches!(item, Item::Open(open) if !is_last_try || open + height < depth);
            if !is_out_of_sight {
                rows.extend(TraceRow::of(walk.run(), &item));
            }
        }
        lines.clear();
        while lines.len() < height
            && let Some(row) = rows.pop()
        {
            lines.extend(layout.row(&row).into_iter().rev());
        }
        if lines.len() >= height {
            break;
        }
    }
    lines.truncate(height);
    lines.reverse();
    lines
}

fn footer(stepper: &Stepper, page: Page) -> Line {
    match &stepper.focus {
        Focus::Help => Line::styled(format!(" {}", words::ANY_KEY), Style::Faint),
        Focus::Notice(notice) => {
            Line::styled(format!(" {}", words::notice(*notice)), Style::Strong).clipped(page)
        }
        Focus::GoTo(digits) => {
            let counter = stepper.landmarks();
            let asked = Line::styled(format!(" {}", words::go_to(counter, digits)), Style::Strong);
            asked
                .and(format!("  {}", words::range(stepper.run().end().counts()[counter])), Style::Faint)
                .clipped(page)
        }
        Focus::Run => {
            let keys = words::keys(stepper.is_playing().then_some(stepper.speed), stepper.landmarks());
            key_line(&keys.iter().map(|(key, what)| (*key, what.as_str())).collect::<Vec<_>>(), page)
        }
    }
}
