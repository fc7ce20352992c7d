//! `hanoi show`.

use anyhow::Result;
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::flags::run_args::RunArgs;
use crate::cli::flags::values::At;
use crate::cli::terminal::console::{self, Console};
use crate::layout::moment;
use crate::render::{json, svg};
use crate::run::{Wishes, study};
use crate::view::moment::MomentView;
use crate::words;

/// Print the pegs and the call stack at one moment
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi show 3 --at 4\n  hanoi show 5 --solver factorial --event 9\n  hanoi show 4 --at 8 --format svg --output slide.svg"
)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    at: At,
    /// What to write: svg is a picture for a slide
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ShowFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum ShowFormat {
    Text,
    Json,
    Svg,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let run = &mut *args.run.start(console)?;
    study(run, Wishes::default());
    run.seek(args.at.mark(run)?);
    match args.format {
        ShowFormat::Text => console.print(moment::lines(&MomentView::of(run), console.page()))?,
        ShowFormat::Svg => {
            let title = words::frame::title(&args.run.name(), run.subject());
            console::write(svg::moment(&MomentView::of(run), &title, console.page()))?
        }
        ShowFormat::Json => console::write(json::line(&json::moment(run.subject(), run.moment())))?,
    }
    if let Some(fault) = run.end().fault().filter(|_| !run.is_over()) {
        let cause = words::fault::cause(run.subject(), run.end(), &fault);
        console.note(console.page().paragraph(words::trace::goes_wrong_later(&cause)));
    }
    Ok(Status::wrong_if(run.end().fault().is_some()))
}
