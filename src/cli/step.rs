//! `hanoi step`.

use std::time::Instant;

use anyhow::{Result, ensure};
use ratatui::crossterm::event::KeyCode;

use super::Status;
use super::console::Console;
use super::full_screen::{FullScreen, Input};
use super::run_args::AnyRunArgs;
use super::values::At;
use crate::interact::{Focus, SPEEDS, Step, Stepper};
use crate::layout::screen::stepper;
use crate::run::Run;

/// Step through the call stack, forwards and back, or animate it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hanoi step 4\n  hanoi step 64 --at 1000000\n  hanoi step --python homework.py"
)]
pub struct Args {
    #[command(flatten)]
    run: AnyRunArgs,
    #[command(flatten)]
    at: At,
    /// How fast the space bar plays, from 0.25 to 64
    #[arg(long, value_name = "X", default_value = "1", value_parser = speed)]
    speed: f32,
}

fn speed(text: &str) -> Result<f32, String> {
    let speed = text.trim_end_matches('x').parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or(format!("give a speed from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let run = &mut *args.run.start(console)?;
    run.seek(args.at.mark(run)?);
    ensure!(
        console.can_take_the_screen(),
        "`hanoi step` needs a whole terminal: use `hanoi trace` for every step, or `hanoi show` for one moment"
    );
    open(run, &args.run.name(), args.speed, console)?;
    Ok(Status::wrong_if(run.end().fault().is_some()))
}

/// Starts at the moment where the run stands.
pub fn open(run: &mut dyn Run, name: &str, speed: f32, console: &Console) -> Result<()> {
    let mut screen = FullScreen::open(console)?;
    let mut state = Stepper::new(run, speed);
    let mut last = Instant::now();
    loop {
        screen.draw(|page, height| stepper::panes(&mut state, name, page, height))?;
        let input = screen.input(state.next_change())?;
        state.pass_time(std::mem::replace(&mut last, Instant::now()).elapsed());
        match (input, &state.focus) {
            (Input::Interrupt, _) | (Input::Key(KeyCode::Char('q' | 'Q')), _) => return Ok(()),
            (Input::Key(KeyCode::Esc), Focus::Run | Focus::Notice(_)) => return Ok(()),
            (Input::Key(_), Focus::Help) => state.act(Step::Cancel),
            (Input::Key(key), _) => step_for(key).into_iter().for_each(|step| state.act(step)),
            (Input::Nothing, _) => {}
        }
    }
}

fn step_for(key: KeyCode) -> Option<Step> {
    Some(match key {
        // A presenter's clicker sends Page Down and Page Up.
        KeyCode::Right | KeyCode::Down | KeyCode::PageDown => Step::Next,
        KeyCode::Left | KeyCode::Up | KeyCode::PageUp => Step::Back,
        KeyCode::Char('o') => Step::Over,
        KeyCode::Char('O') => Step::BackOver,
        KeyCode::Char('u') => Step::Out,
        KeyCode::Char('U') => Step::BackOut,
        KeyCode::Char('m') => Step::NextMove,
        KeyCode::Char('M') => Step::PreviousMove,
        KeyCode::Home | KeyCode::Char('s') => Step::Start,
        KeyCode::End | KeyCode::Char('e') => Step::End,
        KeyCode::Char(' ') => Step::Play,
        KeyCode::Char('+' | '=') => Step::Faster,
        KeyCode::Char('-') => Step::Slower,
        KeyCode::Char('?' | 'h') => Step::Help,
        KeyCode::Char('g') => Step::GoTo,
        KeyCode::Char(digit @ '0'..='9') => Step::Digit(digit),
        KeyCode::Backspace => Step::Erase,
        KeyCode::Enter => Step::Confirm,
        KeyCode::Esc => Step::Cancel,
        _ => return None,
    })
}
