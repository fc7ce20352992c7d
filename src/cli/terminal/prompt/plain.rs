//! Lines from a pipe, or from a terminal that cannot edit them.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Stdin};

use anyhow::{Context, Result, ensure};

use super::indenting::indent_of;
use super::{IsRequest, MAX_FUNCTION_LINES, Typed};
use crate::cli::terminal::console;
use crate::layout::visible;
use crate::words::system as words;

const MAX_LINE_BYTES: usize = 64 * 1024;

pub struct Plain {
    /// Larger than standard input's own buffer, which then stays empty and hides nothing.
    input: BufReader<Stdin>,
    /// Lines that were read early, to see whether a function goes on.
    ahead: VecDeque<String>,
    /// So that the output of a pipe reads as it would on a terminal.
    echoes: bool,
}

impl Plain {
    pub fn new(echoes: bool) -> Self {
        Self { input: BufReader::with_capacity(MAX_LINE_BYTES, io::stdin()), ahead: VecDeque::new(), echoes }
    }

    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        console::write(prompt)?;
        let line = match self.ahead.pop_front() {
            Some(line) => Some(line),
            None => self.read()?,
        };
        if self.echoes || line.is_none() {
            console::write(format!("{}\n", visible(line.as_deref().unwrap_or_default())))?;
        }
        Ok(line)
    }

    pub fn function(&mut self, start: &str, is_request: IsRequest) -> Result<Option<Typed>> {
        let mut lines: Vec<String> = start.lines().map(String::from).collect();
        while lines.len() < MAX_FUNCTION_LINES {
            let Some(line) = self.line(if lines.is_empty() { "> " } else { ". " })? else { return Ok(None) };
            if is_request(&line) {
                return Ok(Some(Typed { code: lines.join("\n"), request: Some(line) }));
            }
            if line.trim().is_empty() && !self.next_code()?.is_some_and(|next| goes_on(&lines, next)) {
                break;
            }
            lines.push(line);
        }
        Ok(Some(Typed { code: lines.join("\n"), request: None }))
    }

    /// The next line that is not empty, if it has come already. A program that drives the
    /// tutor through a pipe waits for a reply before it writes more.
    fn next_code(&mut self) -> Result<Option<&str>> {
        while self.ahead.iter().all(|line| line.trim().is_empty())
            && self.ahead.len() < MAX_FUNCTION_LINES
            && (!self.input.buffer().is_empty() || more_is_waiting())
        {
            let Some(line) = self.read()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.iter().map(String::as_str).find(|line| !line.trim().is_empty()))
    }

    fn read(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        let mut limited = (&mut self.input).take(MAX_LINE_BYTES as u64 + 1);
        limited.read_until(b'\n', &mut bytes).context(words::CANNOT_READ_THE_INPUT)?;
        ensure!(bytes.len() <= MAX_LINE_BYTES, words::line_too_long(MAX_LINE_BYTES));
        if bytes.is_empty() {
            return Ok(None);
        }
        let (line, _, _) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Some(line.trim_end_matches(['\r', '\n']).to_owned()))
    }
}

/// Whether `next`, after an empty line, is more of the function and not a second attempt at it.
fn goes_on(lines: &[String], next: &str) -> bool {
    let Some(first) = lines.first() else { return false };
    let has_returned = lines
        .iter()
        .any(|line| indent_of(line) == indent_of(first) && line.split_whitespace().next() == Some("return"));
    indent_of(next) > 0 && next != first && !has_returned
}

#[cfg(unix)]
fn more_is_waiting() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    poll(&mut watched, Some(&Timespec::default())).is_ok() && watched[0].revents().contains(PollFlags::IN)
}

/// Only what came with the last read is known.
#[cfg(windows)]
fn more_is_waiting() -> bool {
    false
}
