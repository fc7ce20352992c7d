//! Typed lines: with editing on a terminal, and read plainly from a pipe.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, ensure};
use ratatui::crossterm::{cursor, execute, terminal};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::console::{self, Console};
use crate::view::visible;

const MAX_LINE_BYTES: usize = 64 * 1024;

pub struct Prompter<'a> {
    console: &'a Console,
    editor: Option<DefaultEditor>,
}

impl<'a> Prompter<'a> {
    pub fn new(console: &'a Console) -> Result<Self> {
        // Without bracketed paste, pasted lines arrive one at a time, as typed ones do.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = console.is_interactive().then(|| DefaultEditor::with_config(config)).transpose()?;
        Ok(Self { console, editor })
    }

    /// `None` at Ctrl-C or the end of input.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return piped_line(prompt) };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => self.line(prompt),
            Err(error) => Err(error).context("cannot read from the terminal"),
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

/// The line is echoed, so that the output reads as it would on a terminal.
fn piped_line(prompt: &str) -> Result<Option<String>> {
    console::write(prompt)?;
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)
        .context("cannot read the input")?;
    ensure!(
        bytes.len() <= MAX_LINE_BYTES,
        "a line of input is over {} KB: give one answer a line",
        MAX_LINE_BYTES / 1024
    );
    let line = encoding_rs::UTF_8.decode(&bytes).0.trim_end_matches(['\r', '\n']).to_owned();
    console::write(format!("{}\n", visible(&line)))?;
    Ok((!bytes.is_empty()).then_some(line))
}
