//! `hanoi trace`.

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::flags::run_args::{DetailArgs, RunArgs};
use crate::cli::flags::values::{self, MoveRange};
use crate::cli::terminal::console::{self, Console};
use crate::cli::terminal::long_output::{self, LongOutput};
use crate::layout::trace::{self, Layout};
use crate::layout::{Line, Style, fault, tree, visible};
use crate::render::html::player;
use crate::render::stream::{Content, NumberedText};
use crate::render::{json, svg};
use crate::run::{Excerpt, Item, Run, study};
use crate::view::fault::FaultView;
use crate::view::trace::depth_that_fits;
use crate::words::{self, trace::TOO_LARGE_TO_DRAW};

/// On a terminal, a trace with more rows than this is folded. Six disks fit.
const MAX_ROWS: usize = 200;

/// Print every call, move and return, indented and explained
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi trace 2\n  hanoi trace 64 --depth 2\n  hanoi trace 10 --moves 511..513\n  hanoi trace homework.py\n  hanoi trace 4 --format html --output page.html"
)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    detail: DetailArgs,
    /// Fold each call below this depth to one line
    #[arg(long, value_name = "D|all", value_parser = values::depth)]
    depth: Option<usize>,
    /// Only moves K to L; either may be left out
    #[arg(long, value_name = "K..L", value_parser = values::move_range)]
    moves: Option<MoveRange>,
    /// What to write: html is a page to step through, and svg the call tree
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TraceFormat,
    /// Write a long trace in full to a terminal, or over 1 GiB to a file
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TraceFormat {
    Text,
    Json,
    Html,
    Svg,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let run = &mut *args.run.start(console)?;
    let mut wishes = args.detail.wishes(run, args.format != TraceFormat::Json)?;
    wishes.folds_constructors &= args.depth != Some(usize::MAX);
    study(run, wishes);
    let asked =
        Excerpt { depth: args.depth.unwrap_or(usize::MAX), ..args.moves.unwrap_or_default().excerpt(run)? };
    let mut excerpt = asked;
    if args.depth.is_none() && args.format != TraceFormat::Json {
        excerpt = excerpt.first_frames_of_runaway(run);
    }
    if args.depth.is_none() && console.is_terminal && !args.force && args.format == TraceFormat::Text {
        // A window of moves needs rows to get down to them, and to come back.
        let allowance = if args.moves.is_some() { 3 * run.deepest().min(64) } else { 0 };
        excerpt.depth = depth_that_fits(run, excerpt, MAX_ROWS + allowance);
    }
    let title = words::frame::title(&visible(&args.run.name()), run.subject());
    match args.format {
        TraceFormat::Html => console::write(player::page(run, excerpt, &title).context(TOO_LARGE_TO_DRAW)?)?,
        TraceFormat::Svg => console::write(svg::tree(
            &tree::nodes(run, excerpt).context(TOO_LARGE_TO_DRAW)?,
            &title,
            FaultView::of(run.subject(), run.end()).as_ref(),
            console.page(),
        ))?,
        TraceFormat::Text => write_text(run, excerpt, args.force, console)?,
        TraceFormat::Json => {
            LongOutput::new(run, excerpt, Content::Events, json::write_item, args.force)?.write(console)?
        }
    }
    if excerpt.depth < asked.depth.min(run.deepest()) {
        let hint = words::trace::folded_below(excerpt.depth);
        console.note(console.page().paragraph(Line::styled(hint, Style::Faint)));
    }
    Ok(Status::wrong_if(run.end().fault().is_some()))
}

fn write_text(run: &mut dyn Run, excerpt: Excerpt, force: bool, console: &Console) -> Result<()> {
    let (page, painter) = (console.page(), console.painter());
    let legend = trace::legend(run, page);
    let mut closing = vec![Line::default()];
    match FaultView::of(run.subject(), run.end()) {
        Some(found) => closing.extend(fault::report(Some(&found), page)),
        None => closing.extend(trace::totals(run, page)),
    }
    let layout = Layout::measure(run, excerpt, page, console.chosen_width().is_none());
    let write_item = |run: &dyn Run, item: &Item, text: &mut NumberedText| {
        let lines = layout.lines(run, item);
        for line in if console.is_terminal && !force { long_output::shortened(lines, page) } else { lines } {
            painter.write(line, text);
        }
    };
    let output = LongOutput::new(run, excerpt, Content::Events, write_item, force)?;
    if !legend.is_empty() {
        console.print(legend.into_iter().chain([Line::default()]))?;
    }
    output.write(console)?;
    console.print(closing)
}
