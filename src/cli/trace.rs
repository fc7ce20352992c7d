//! `hanoi trace`.

use anyhow::{Context, Result};
use clap::ValueEnum;

use super::Status;
use super::console::{self, Console};
use super::long_output::{self, LongOutput};
use super::run_args::AnyRunArgs;
use super::values::{self, MoveRange};
use crate::layout::trace::{self, Layout};
use crate::layout::{Line, Style, fault, moment, tree};
use crate::render::html::player;
use crate::render::stream::{Content, Text};
use crate::render::{json, svg};
use crate::run::{Event, Excerpt, Item, Run, Walk};

/// On a terminal, a trace with more rows than this is folded. Six disks fit.
const MAX_ROWS: usize = 200;
const TOO_LARGE: &str = "this run is too large to draw: fold it with --depth, or choose a part with --moves";

/// Print every call, move and return, indented and explained
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi trace 2\n  hanoi trace 64 --depth 2\n  hanoi trace 10 --moves 511..513\n  hanoi trace --python homework.py\n  hanoi trace 4 --format html --output page.html"
)]
pub struct Args {
    #[command(flatten)]
    run: AnyRunArgs,
    /// Fold each call below this depth to one line
    #[arg(long, value_name = "D|all", value_parser = values::depth)]
    depth: Option<usize>,
    /// Only moves K to L; either may be left out
    #[arg(long, value_name = "K..L", value_parser = values::move_range)]
    moves: Option<MoveRange>,
    /// What to write: html is a page to step through, and svg the call tree
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
    /// Write a long trace in full to a terminal, or over 1 GiB to a file
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
    Svg,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let run = &mut *args.run.start(console)?;
    let asked =
        Excerpt { depth: args.depth.unwrap_or(usize::MAX), ..args.moves.unwrap_or_default().excerpt(run)? };
    let mut excerpt = asked;
    if args.depth.is_none() && args.format != Format::Json {
        excerpt = excerpt.first_frames_of_runaway(run);
    }
    if args.depth.is_none() && console.is_terminal && !args.force && args.format == Format::Text {
        // A window of moves needs rows to get down to them, and to come back.
        let allowance = if args.moves.is_some() { 3 * run.deepest().min(64) } else { 0 };
        excerpt.depth = depth_that_fits(run, excerpt, MAX_ROWS + allowance);
    }
    let title = moment::title(&args.run.name(), run.subject());
    match args.format {
        Format::Html => {
            console::write(player::page(run, excerpt, &title, console.page()).context(TOO_LARGE)?)?
        }
        Format::Svg => {
            console::write(svg::tree(&tree::nodes(run, excerpt).context(TOO_LARGE)?, &title, console.page()))?
        }
        Format::Text => write_text(run, excerpt, args.force, console)?,
        Format::Json => {
            LongOutput::new(run, excerpt, Content::Events, json::write_item, args.force)?.write(console)?
        }
    }
    if excerpt.depth < asked.depth.min(run.deepest()) {
        let hint = format!(
            "Calls below depth {} are folded. To unfold them, add --depth all, --depth D or --moves K..L.",
            excerpt.depth
        );
        console.note(console.page().paragraph(Line::styled(hint, Style::Faint)));
    }
    Ok(Status::wrong_if(run.end().fault().is_some()))
}

fn write_text(run: &mut dyn Run, excerpt: Excerpt, force: bool, console: &Console) -> Result<()> {
    let (page, painter) = (console.page(), console.painter());
    let legend = trace::legend(run, page);
    let mut closing = vec![Line::default()];
    match run.end().fault() {
        Some(_) => closing.extend(fault::report(run.subject(), run.end(), page)),
        None => closing.extend(trace::totals(run, page)),
    }
    let layout = Layout::measure(run, excerpt, page, console.chosen_width().is_none());
    let write_item = |run: &dyn Run, item: &Item, text: &mut Text| {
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

/// The greatest depth at which the excerpt has at most `max_rows`, and at least 1.
fn depth_that_fits(run: &mut dyn Run, excerpt: Excerpt, max_rows: usize) -> usize {
    let mut fits = |depth| {
        let mut walk = Walk::new(run, Excerpt { depth, ..excerpt });
        let mut rows = 0;
        while let Some(item) = walk.next().filter(|_| rows <= max_rows) {
            rows +=
                usize::from(!matches!((item, &walk.run().moment().event()), (Item::Event, Event::Test(_))));
        }
        rows <= max_rows
    };
    if fits(excerpt.depth) {
        excerpt.depth
    } else {
        (2..excerpt.depth).take_while(|&depth| fits(depth)).last().unwrap_or(1)
    }
}
