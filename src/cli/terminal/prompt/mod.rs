//! Typed lines and functions: with editing on a terminal, and read plainly from a pipe.

mod editing;
mod indenting;
mod plain;

use std::{env, io};

use anyhow::Result;
use crossterm::{cursor, execute, terminal};

use super::console::Console;
use editing::Editing;
use plain::Plain;

pub const MAX_FUNCTION_LINES: usize = 200;
/// On these, rustyline edits nothing.
const SIMPLE_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Whether a line is said to the tutor, as `hint` is, and so is no part of a function.
pub type IsRequest = fn(&str) -> bool;

/// What was typed where a function was asked for.
#[derive(Debug, PartialEq)]
pub struct Typed {
    pub code: String,
    /// The line that broke it off. With none, the code is finished.
    pub request: Option<String>,
}

pub struct Prompter<'a> {
    console: &'a Console,
    reader: LineSource,
}

enum LineSource {
    Editing(Box<Editing>),
    Plain(Plain),
}

impl<'a> Prompter<'a> {
    pub fn new(console: &'a Console) -> Result<Self> {
        let kind = env::var("TERM").unwrap_or_default().to_lowercase();
        let reader = if console.is_interactive() && !SIMPLE_TERMINALS.contains(&kind.as_str()) {
            LineSource::Editing(Box::new(Editing::new()?))
        } else {
            LineSource::Plain(Plain::new(!console.is_interactive()))
        };
        Ok(Self { console, reader })
    }

    pub fn can_edit(&self) -> bool {
        matches!(self.reader, LineSource::Editing(_))
    }

    /// `None` at Ctrl-C or the end of input.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        match &mut self.reader {
            LineSource::Editing(editing) => editing.line(prompt),
            LineSource::Plain(plain) => plain.line(prompt),
        }
    }

    /// Goes on from the lines of `start`, up to an empty line or a request.
    pub fn function(&mut self, start: &str, is_request: IsRequest) -> Result<Option<Typed>> {
        match &mut self.reader {
            LineSource::Editing(editing) => editing.function(start, is_request),
            LineSource::Plain(plain) => plain.function(start, is_request),
        }
    }

    /// A prompt that leaves no line behind, so that a paced trace reads as one.
    pub fn pause(&mut self, prompt: &str) -> Result<Option<String>> {
        let line = self.line(prompt)?;
        if line.as_deref() == Some("") && self.console.can_take_the_screen() {
            execute!(
                io::stdout(),
                cursor::MoveToPreviousLine(1),
                terminal::Clear(terminal::ClearType::CurrentLine)
            )?;
        }
        Ok(line)
    }
}
