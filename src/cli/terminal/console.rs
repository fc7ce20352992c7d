//! Standard output and standard error, and what they can show.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use indicatif::ProgressBar;
use terminal_size::{Height, Width};

use super::output;
use super::painter::Painter;
use crate::layout::{Line, Page, visible};

const USUAL_PAGE: usize = 80;
const NARROWEST_PAGE: usize = 20;

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Display", next_display_order = 100)]
pub struct Look {
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: When,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// No full screen, and pegs in words: for screen readers
    #[arg(long, global = true)]
    plain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

impl When {
    fn allows_colour(self, is_terminal: bool) -> bool {
        match self {
            Self::Always => true,
            Self::Never => false,
            Self::Auto if is_set("NO_COLOR") => false,
            Self::Auto if is_set("CLICOLOR_FORCE") && !is_zero("CLICOLOR_FORCE") => true,
            Self::Auto if is_zero("CLICOLOR") => false,
            Self::Auto => is_terminal && !is_dumb(),
        }
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_zero(variable: &str) -> bool {
    env::var(variable).as_deref() == Ok("0")
}

pub struct Console {
    pub is_terminal: bool,
    colour: bool,
    /// For what is written to standard error.
    colour_in_notes: bool,
    look: Look,
}

impl Console {
    pub fn new(look: Look) -> Self {
        // The choice is made above, for each stream: colored itself looks only at standard output.
        colored::control::set_override(true);
        #[cfg(windows)]
        obey_escape_codes().ok();
        let is_terminal = io::stdout().is_terminal() && !output::is_redirected();
        let colour_in_notes = look.color.allows_colour(io::stderr().is_terminal());
        Self { is_terminal, colour: look.color.allows_colour(is_terminal), colour_in_notes, look }
    }

    /// Columns and rows. Measured each time, since a window can be resized.
    pub fn size(&self) -> Option<(usize, usize)> {
        let (Width(width), Height(height)) =
            terminal_size::terminal_size_of(io::stdout()).filter(|_| self.is_terminal)?;
        Some((width.into(), height.into()))
    }

    /// The width of the terminal or, off one, what `COLUMNS` asks for.
    pub fn chosen_width(&self) -> Option<usize> {
        if let Some((width, _)) = self.size() {
            return Some(width);
        }
        env::var("COLUMNS").ok()?.parse::<u16>().ok().filter(|&width| width > 0).map(usize::from)
    }

    pub fn page(&self) -> Page {
        let width = self.chosen_width().unwrap_or(USUAL_PAGE).max(NARROWEST_PAGE);
        Page { width, ascii: self.look.ascii, spoken: self.look.plain, colour: self.colour }
    }

    pub fn painter(&self) -> Painter {
        Painter { page: self.page() }
    }

    /// Whether someone is typing at a terminal that also shows the output.
    pub fn is_interactive(&self) -> bool {
        self.is_terminal && io::stdin().is_terminal()
    }

    pub fn can_take_the_screen(&self) -> bool {
        self.is_interactive() && !self.look.plain && !is_dumb()
    }

    /// A screen reader would read out a bar each time that it moves.
    pub fn bar(&self, length: u64) -> ProgressBar {
        if self.look.plain { ProgressBar::hidden() } else { ProgressBar::new(length) }
    }

    /// Results, on standard output.
    pub fn print(&self, lines: impl IntoIterator<Item = Line>) -> Result<()> {
        let painter = self.painter();
        write(lines.into_iter().map(|line| painter.to_string(line) + "\n").collect::<String>())
    }

    /// Everything else, on standard error.
    pub fn note(&self, lines: impl IntoIterator<Item = Line>) {
        let painter = Painter { page: Page { colour: self.colour_in_notes, ..self.page() } };
        for line in lines {
            writeln!(io::stderr(), "{}", painter.to_string(line)).ok();
        }
    }
}

pub fn is_dumb() -> bool {
    env::var("TERM").as_deref() == Ok("dumb")
}

pub fn write(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = output::open().with_context(output::cannot_write)?;
    out.write_all(bytes.as_ref()).and_then(|()| out.flush()).with_context(output::cannot_write)
}

/// The old Windows console shows escape codes as text until it is told not to. This tells the
/// console itself, so it serves standard error when standard output goes elsewhere.
#[cfg(windows)]
fn obey_escape_codes() -> io::Result<()> {
    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
    let console = crossterm_winapi::ConsoleMode::new()?;
    console.set_mode(console.mode()? | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}

/// A message on standard error. If that cannot be written, there is nowhere left to say so.
pub fn say(message: &str) {
    for line in message.split('\n') {
        writeln!(io::stderr(), "{}", visible(line)).ok();
    }
}
