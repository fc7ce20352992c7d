//! `hanoi step`.

use std::time::Instant;

use anyhow::{Result, ensure};
use crossterm::event::KeyCode;

use crate::cli::Status;
use crate::cli::flags::run_args::{DetailArgs, RunArgs};
use crate::cli::flags::values::At;
use crate::cli::terminal::console::Console;
use crate::cli::terminal::full_screen::{FullScreen, Input};
use crate::interact::{Focus, SPEEDS, Stepper, StepperAction};
use crate::layout::screen::stepper;
use crate::run::{Run, study};
use crate::words::flags::BadValue;

/// Step through the call stack, forwards and back, or animate it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  hanoi step 4\n  hanoi step 64 --at 1000000\n  hanoi step homework.py")]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    detail: DetailArgs,
    #[command(flatten)]
    at: At,
    /// How fast the space bar plays, from 0.25 to 64
    #[arg(long, value_name = "X", default_value = "1", value_parser = speed)]
    speed: f32,
}

fn speed(text: &str) -> Result<f32, BadValue> {
    let speed = text.trim_end_matches('x').parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or(BadValue::Speed { slowest: *SPEEDS.start(), fastest: *SPEEDS.end() })
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let mut run = args.run.start(console)?;
    study(&*run, args.detail.wishes(&*run, true)?);
    run.seek(args.at.mark(&*run)?);
    ensure!(console.can_take_the_screen(), crate::words::stepper::NEEDS_A_TERMINAL);
    let status = Status::wrong_if(run.end().fault().is_some());
    open(run, &args.run.name(), args.speed, console)?;
    Ok(status)
}

/// Starts at the moment where the run stands.
pub fn open(run: Box<dyn Run>, name: &str, speed: f32, console: &Console) -> Result<()> {
    let mut screen = FullScreen::open(console)?;
    let mut state = Stepper::new(run, speed);
    let mut columns = stepper::TraceColumns::default();
    let mut last = Instant::now();
    loop {
        screen.draw(|page, height| stepper::panes(&state, name, page, height, &mut columns))?;
        let input = screen.input(state.next_change())?;
        state.pass_time(std::mem::replace(&mut last, Instant::now()).elapsed());
        match (input, &state.focus) {
            (Input::Interrupt, _) | (Input::Key(KeyCode::Char('q' | 'Q')), _) => return Ok(()),
            (Input::Key(KeyCode::Esc), Focus::Run | Focus::Notice(_)) => return Ok(()),
            (Input::Key(_), Focus::Help) => state.act(StepperAction::Cancel),
            (Input::Key(key), _) => {
                if let Some(action) = action_for(key) {
                    state.act(action);
                }
            }
            (Input::Nothing, _) => {}
        }
    }
}

pub fn action_for(key: KeyCode) -> Option<StepperAction> {
    Some(match key {
        // A presenter's clicker sends Page Down and Page Up.
        KeyCode::Right | KeyCode::Down | KeyCode::PageDown => StepperAction::Next,
        KeyCode::Left | KeyCode::Up | KeyCode::PageUp => StepperAction::Back,
        KeyCode::Char('o') => StepperAction::Over,
        KeyCode::Char('O') => StepperAction::BackOver,
        KeyCode::Char('u') => StepperAction::Out,
        KeyCode::Char('U') => StepperAction::BackOut,
        KeyCode::Char('m') => StepperAction::NextMove,
        KeyCode::Char('M') => StepperAction::PreviousMove,
        KeyCode::Home | KeyCode::Char('s') => StepperAction::Start,
        KeyCode::End | KeyCode::Char('e') => StepperAction::End,
        KeyCode::Char(' ') => StepperAction::Play,
        KeyCode::Char('+' | '=') => StepperAction::Faster,
        KeyCode::Char('-') => StepperAction::Slower,
        KeyCode::Char('?' | 'h') => StepperAction::Help,
        KeyCode::Char('a') => StepperAction::Assignments,
        KeyCode::Char('g') => StepperAction::GoTo,
        KeyCode::Char(digit @ '0'..='9') => StepperAction::Digit(digit),
        KeyCode::Backspace => StepperAction::Erase,
        KeyCode::Enter => StepperAction::Confirm,
        KeyCode::Esc => StepperAction::Cancel,
        _ => return None,
    })
}
