//! `hanoi solve`.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail, ensure};

use crate::cli::Status;
use crate::cli::flags::puzzle_args::DisksArg;
use crate::cli::flags::solver_args::SolverArgs;
use crate::cli::flags::values::{self, MoveRange, TextOrJson};
use crate::cli::terminal::console::{self, Console};
use crate::cli::terminal::long_output::LongOutput;
use crate::layout::{fault, trace};
use crate::puzzle::{PegNames, Puzzle};
use crate::render::json;
use crate::render::stream::{Content, NumberedText};
use crate::run::{Event, Item, Run};
use crate::view::fault::FaultView;
use crate::words::commands as words;

/// Ten disks.
const MAX_MOVES_ON_A_TERMINAL: u128 = 1023;

/// Print only the moves, or only the totals
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi solve 3\n  hanoi solve 64 --summary\n  hanoi solve 64 --moves 1000000..1000005"
)]
pub struct Args {
    #[command(flatten)]
    disks: DisksArg,
    #[command(flatten)]
    solver: SolverArgs,
    /// Only moves K to L; either may be left out
    #[arg(long, value_name = "K..L", value_parser = values::move_range)]
    moves: Option<MoveRange>,
    /// Only the totals, and how long the moves would take
    #[arg(long, conflicts_with = "moves")]
    summary: bool,
    /// What to write
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
    /// Write a long list to a terminal, or over 1 GiB to a file
    #[arg(long)]
    force: bool,
}

pub fn run(mut args: Args, console: &Console) -> Result<Status> {
    if args.disks.given.is_none()
        && args.solver.call.is_none()
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
    {
        args.disks.given = Some(ask_for_disks()?);
    }
    let run = &mut args.solver.machine(args.disks.given, console)?;
    match args.format {
        _ if !args.summary => write_moves(run, &args, console)?,
        TextOrJson::Json => console::write(json::line(&json::totals(run)))?,
        TextOrJson::Text => {
            let moves = run.end().counts().moves();
            let mut lines = trace::totals(run, console.page());
            if moves > 0 {
                lines.extend(console.page().paragraph(words::time_taken(moves)));
            }
            console.print(lines)?;
        }
    }
    console.note(fault::report(FaultView::of(run.subject(), run.end()).as_ref(), console.page()));
    Ok(Status::wrong_if(run.end().fault().is_some()))
}

fn ask_for_disks() -> Result<u8> {
    loop {
        write!(io::stderr(), "{}", words::ASK_FOR_DISKS)?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            bail!(words::NO_DISKS_GIVEN);
        }
        match values::disks(&answer) {
            Ok(disks) => return Ok(disks),
            Err(remedy) => console::say(&words::please(remedy)),
        }
    }
}

fn write_moves(run: &mut dyn Run, args: &Args, console: &Console) -> Result<()> {
    let Some(Puzzle { names, .. }) = run.subject().puzzle.clone() else {
        bail!(words::MOVES_NO_DISKS);
    };
    let range = args.moves.unwrap_or_default();
    let excerpt = range.excerpt(run)?;
    ensure!(
        !console.is_terminal || args.force || range.count(run) <= MAX_MOVES_ON_A_TERMINAL,
        words::would_flood(range.count(run))
    );
    LongOutput::new(
        run,
        excerpt,
        Content::Moves,
        |run, item, text| write_move(run, item, &names, args.format, text),
        args.force,
    )?
    .write(console)
}

fn write_move(run: &dyn Run, item: &Item, names: &PegNames, format: TextOrJson, text: &mut NumberedText) {
    let (Item::Event, Event::Move(moved)) = (item, &run.moment().event()) else { return };
    match format {
        TextOrJson::Text => text.push(&words::move_line(*moved, names)),
        TextOrJson::Json => json::write_move(run, *moved, None, text),
    }
}
