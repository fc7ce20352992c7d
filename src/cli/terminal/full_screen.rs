//! Takes the whole terminal, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{Command, cursor, execute, terminal};

use super::console::Console;
use super::painter::Painter;
use crate::cli::system::signals;
use crate::layout::screen::{self, Pane};
use crate::layout::{Line, Page};
use crate::words::system as words;

/// Long enough to notice a key that is waiting. With no time at all, crossterm does not look.
const GLANCE: Duration = Duration::from_micros(10);
/// About as many as a full frame takes, with its colours.
const BYTES_OF_A_CELL: usize = 3;
const HIDE_CURSOR: &str = "\x1b[?25l";

pub struct FullScreen {
    /// The rows on the screen. Only those that change are written.
    shown: Vec<Line>,
    painter: Painter,
    _tidy: signals::Guard,
}

pub enum Input {
    Key(KeyCode),
    Interrupt,
    /// The time ran out, or the window changed.
    Nothing,
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // A terminal may think a character wider than we do. Its row must not spill into the next.
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap)
}

fn restore() {
    terminal::disable_raw_mode().ok();
    execute!(io::stdout(), terminal::EnableLineWrap, terminal::LeaveAlternateScreen, cursor::Show).ok();
}

/// A release build aborts at a panic, so no `Drop` can do this.
fn restore_at_a_panic() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        earlier_hook(panic);
    }));
}

/// The screen was given back for a while, or resized, so what was drawn may not be on it.
static IS_WIPED: AtomicBool = AtomicBool::new(false);

struct GiveBack;

impl signals::Duty for GiveBack {
    fn end(&self) {
        // The lock is never given back, so no frame is drawn over the restored screen.
        std::mem::forget(io::stdout().lock());
        restore();
    }

    #[cfg(unix)]
    fn suspend(&self) {
        restore();
    }

    #[cfg(unix)]
    fn resume(&self) {
        take().ok();
        IS_WIPED.store(true, Ordering::SeqCst);
        // This wakes the main thread, which draws again as it does for a new size.
        signal_hook::low_level::raise(signal_hook::consts::SIGWINCH).ok();
    }
}

impl FullScreen {
    pub fn open(console: &Console) -> Result<Self> {
        let tidy = signals::on_end_or_suspension(GiveBack);
        take().inspect_err(|_| restore()).context(words::CANNOT_TAKE_THE_SCREEN)?;
        restore_at_a_panic();
        Ok(Self { shown: Vec::new(), painter: console.painter(), _tidy: tidy })
    }

    /// `lay_out` is given the page and its height.
    pub fn draw(&mut self, lay_out: impl FnOnce(Page, usize) -> Vec<Pane>) -> Result<()> {
        // Nobody would see a frame for each key of a paste.
        if event::poll(GLANCE)? {
            return Ok(());
        }
        if IS_WIPED.swap(false, Ordering::SeqCst) {
            self.shown.clear();
        }
        let (width, height) = terminal::size()?;
        let (page, height) = (self.painter.page.with_width(width.into()), usize::from(height));
        let rows = screen::rows(lay_out(page, height), page, height);
        let mut frame = String::with_capacity(BYTES_OF_A_CELL * page.width * height);
        for (index, row) in rows.iter().enumerate() {
            if self.shown.get(index) != Some(row) {
                cursor::MoveTo(0, index as u16).write_ansi(&mut frame)?;
                self.painter.write_row(row, &mut frame);
            }
        }
        frame += HIDE_CURSOR;
        let mut output = io::stdout().lock();
        output.write_all(frame.as_bytes())?;
        output.flush()?;
        self.shown = rows;
        Ok(())
    }

    /// With no timeout, this sleeps until something happens.
    pub fn input(&self, timeout: Option<Duration>) -> Result<Input> {
        if let Some(timeout) = timeout
            && !event::poll(timeout.max(GLANCE))?
        {
            return Ok(Input::Nothing);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind == KeyEventKind::Release => Input::Nothing,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c' | 'd') => Input::Interrupt,
                #[cfg(unix)]
                KeyCode::Char('z') => {
                    signals::suspend();
                    Input::Nothing
                }
                _ => Input::Nothing,
            },
            Event::Key(key) => Input::Key(key.code),
            Event::Resize(..) => {
                IS_WIPED.store(true, Ordering::SeqCst);
                Input::Nothing
            }
            _ => Input::Nothing,
        })
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        // The panic hook has restored the terminal already, and printed beneath.
        if !std::thread::panicking() {
            restore();
        }
    }
}

#[cfg(all(test, unix))]
#[allow(dead_code, reason = "the tests of the binary use the rest")]
#[path = "../../../tests/support/terminal.rs"]
mod pseudo_terminal;

#[cfg(all(test, unix))]
mod tests {
    use clap::Parser;

    use super::*;

    /// No input makes the binary panic, so this test runs itself again in a terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal() {
        if std::env::var_os("PANIC_ON_THE_FULL_SCREEN").is_some() {
            let mut screen =
                FullScreen::open(&Console::new(crate::cli::Cli::parse_from(["hanoi"]).look)).unwrap();
            screen.draw(|_, _| Vec::new()).unwrap();
            // As in a release build, nothing is dropped.
            std::mem::forget(screen);
            panic!("on purpose");
        }
        let arguments = ["a_panic_restores_the_terminal", "--nocapture"];
        let (this, home) = (std::env::current_exe().unwrap(), std::env::temp_dir());
        let mut child = pseudo_terminal::Terminal::run(
            this,
            &arguments,
            &[("PANIC_ON_THE_FULL_SCREEN", "1")],
            &home,
            (80, 200),
        );
        assert!(!child.finish().success());
        assert!(String::from_utf8_lossy(&child.raw).contains("\x1b[?1049h"));
        assert!(child.is_restored() && child.text().contains("on purpose"), "{}", child.text());
    }
}
