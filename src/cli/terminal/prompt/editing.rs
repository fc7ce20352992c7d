//! Lines and functions on a terminal, edited with rustyline.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use crossterm::{cursor, execute};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Editor, Event, EventContext, EventHandler, Helper,
    KeyCode, KeyEvent, Modifiers, Movement, RepeatCount,
};

use super::indenting::{IndentChange, Indenter, Key, last_line};
use super::{IsRequest, MAX_FUNCTION_LINES, Typed};
use crate::cli::terminal::console;
use crate::words::system as words;
use crate::words::typing::FUNCTION_PROMPT;

pub struct Editing {
    /// One editor serves every prompt, since it holds the part of a paste that is not yet read.
    editor: Editor<Keys, DefaultHistory>,
    keys: Keys,
    /// A request that was pasted after the end of a function.
    next_line: Option<String>,
}

impl Editing {
    pub fn new() -> Result<Self> {
        // A paste comes as keys, so it is read the same way on a terminal that marks it and on one that does not.
        let config = Config::builder().bracketed_paste(false).completion_type(CompletionType::List).build();
        let mut editor = Editor::with_config(config)?;
        let keys = Keys::default();
        editor.set_helper(Some(keys.clone()));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        Ok(Self { editor, keys, next_line: None })
    }

    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(line) = self.next_line.take() {
            return Ok(Some(line));
        }
        let line = self.read(prompt, "")?;
        self.editor.add_history_entry(line.as_deref().unwrap_or_default())?;
        Ok(line)
    }

    pub fn function(&mut self, start: &str, is_request: IsRequest) -> Result<Option<Typed>> {
        if let Some(line) = self.next_line.take() {
            return Ok(Some(Typed { code: start.into(), request: Some(line) }));
        }
        let mut function = FunctionKeys::new(is_request);
        let mut start = start.to_owned();
        if !start.is_empty() && !start.ends_with('\n') {
            start += &function.indenter.new_line(&start);
        }
        *self.keys.function() = Some(function);
        let accepted = self.read(FUNCTION_PROMPT, &start);
        let ending = self.keys.function().take().and_then(|function| function.ending);
        let is_accepted = accepted?.is_some();
        let Some(LastEnter { above, line, below }) = ending else { return Ok(None) };
        if !is_accepted {
            // The editor has left the cursor under the new line that Enter made, and not under the code.
            console::write("\n".repeat(below.matches('\n').count()))?;
            if below.is_empty() {
                execute!(io::stdout(), cursor::MoveToPreviousLine(2))?;
            }
        }
        if !is_request(&line) {
            return Ok(Some(Typed {
                code: format!("{above}{line}{below}").trim_end().into(),
                request: None,
            }));
        }
        let code = format!("{}{below}", above.trim_end());
        let follows_the_end = above.lines().last().is_some_and(|last| last.trim().is_empty());
        if follows_the_end {
            self.next_line = Some(line);
            return Ok(Some(Typed { code, request: None }));
        }
        Ok(Some(Typed { code, request: Some(line) }))
    }

    fn read(&mut self, prompt: &str, start: &str) -> Result<Option<String>> {
        loop {
            return match self.editor.readline_with_initial(prompt, (start, "")) {
                Ok(text) => Ok(Some(text)),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => continue,
                Err(error) => Err(error).context(words::CANNOT_READ_THE_TERMINAL),
            };
        }
    }
}

/// The state of the keys while a function is typed.
struct FunctionKeys {
    is_request: IsRequest,
    indenter: Indenter,
    /// The indent that the next completion sets.
    indent: usize,
    follows_return_key: bool,
    ending: Option<LastEnter>,
}

/// The text as it was at the Enter that may be the last key, cut around that key's line.
struct LastEnter {
    above: String,
    line: String,
    below: String,
}

impl FunctionKeys {
    fn new(is_request: IsRequest) -> Self {
        Self { is_request, indenter: Indenter::default(), indent: 0, follows_return_key: false, ending: None }
    }

    fn press(&mut self, pressed: KeyEvent, before: &str, after: &str) -> Option<Cmd> {
        let is_line_feed = pressed == KeyEvent::ctrl('J');
        // Text from Windows ends each line with both.
        let is_second_half = self.follows_return_key && is_line_feed;
        self.follows_return_key = matches!(pressed, KeyEvent(KeyCode::Enter, _));
        if is_second_half {
            return Some(Cmd::Noop);
        }
        if self.ending.take().is_some() {
            wait_for_keys();
        }
        let key = match pressed {
            KeyEvent(KeyCode::Enter, _) => Key::Enter,
            _ if is_line_feed => Key::Enter,
            KeyEvent(KeyCode::Char(' ' | '\u{a0}'), Modifiers::NONE) => Key::Space,
            KeyEvent(KeyCode::Tab, _) => Key::Tab,
            KeyEvent(KeyCode::Backspace, Modifiers::NONE) => Key::Backspace,
            _ => Key::Other,
        };
        if key == Key::Enter && self.ends_now(before, after) {
            return Some(Cmd::AcceptLine);
        }
        match (self.indenter.press(key, before), pressed) {
            (IndentChange::Insert(text), _) => Some(Cmd::Insert(1, text)),
            (IndentChange::Indent(width), _) => {
                self.indent = width;
                Some(Cmd::Complete)
            }
            // Left alone, these would swap the code for an earlier answer.
            (IndentChange::Usual, KeyEvent(KeyCode::Up, _)) => Some(Cmd::Move(Movement::LineUp(1))),
            (IndentChange::Usual, KeyEvent(KeyCode::Down, _)) => Some(Cmd::Move(Movement::LineDown(1))),
            // And these would complete something.
            (IndentChange::Usual, KeyEvent(KeyCode::Right, _)) if after.is_empty() => Some(Cmd::Noop),
            (IndentChange::Usual, KeyEvent(KeyCode::BackTab, _)) => Some(Cmd::Noop),
            (IndentChange::Usual, _) => None,
        }
    }

    /// An empty line is the end too, but only if no key comes straight after it, as one does in a paste.
    fn ends_now(&mut self, before: &str, after: &str) -> bool {
        let (above, left) = before.split_at(before.len() - last_line(before).len());
        let (right, below) = after.split_at(after.find('\n').unwrap_or(after.len()));
        let line = format!("{left}{right}");
        let is_over = (self.is_request)(&line) || before.lines().count() >= MAX_FUNCTION_LINES;
        if !is_over && !line.trim().is_empty() {
            return false;
        }
        self.ending = Some(LastEnter { above: above.into(), line, below: below.into() });
        is_over || !more_keys_may_come()
    }
}

/// rustyline does not show what it has read ahead. So the terminal is told to give up after a
/// tenth of a second without a key, which ends the reading as the end of input does.
#[cfg(unix)]
fn more_keys_may_come() -> bool {
    set_patience(0, 1).is_ok()
}

#[cfg(unix)]
fn wait_for_keys() {
    set_patience(1, 0).ok();
}

#[cfg(unix)]
fn set_patience(least_bytes: u8, tenths_of_a_second: u8) -> io::Result<()> {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut settings = tcgetattr(io::stdin())?;
    settings.special_codes[SpecialCodeIndex::VMIN] = least_bytes;
    settings.special_codes[SpecialCodeIndex::VTIME] = tenths_of_a_second;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
}

/// Here rustyline reads one event at a time. One that is waiting may be only the release of Enter.
#[cfg(windows)]
fn more_keys_may_come() -> bool {
    use crossterm_winapi::{Console, Handle};

    const REST_OF_A_PASTE: std::time::Duration = std::time::Duration::from_millis(20);
    std::thread::sleep(REST_OF_A_PASTE);
    let waiting =
        Handle::input_handle().and_then(|input| Console::from(input).number_of_console_input_events());
    waiting.is_ok_and(|events| events > 1)
}

#[cfg(windows)]
fn wait_for_keys() {}

/// rustyline asks this about every key. It holds nothing while a single line is read.
#[derive(Clone, Default)]
struct Keys {
    function: Arc<Mutex<Option<FunctionKeys>>>,
}

impl Keys {
    fn function(&self) -> MutexGuard<'_, Option<FunctionKeys>> {
        self.function.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let pressed = *event.get(0)?;
        if matches!(pressed, KeyEvent(KeyCode::BracketedPasteStart | KeyCode::BracketedPasteEnd, _)) {
            return Some(Cmd::Noop);
        }
        let (before, after) = context.line().split_at(context.pos());
        match self.function().as_mut() {
            Some(function) => function.press(pressed, before, after),
            None if matches!(pressed, KeyEvent(KeyCode::Tab, _)) => Some(Cmd::Insert(1, " ".into())),
            None => None,
        }
    }
}

/// A completion is rustyline's one command that replaces text and leaves the cursor after it.
impl Completer for Keys {
    type Candidate = String;

    fn complete(
        &self,
        text: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let line = last_line(&text[..cursor]);
        let indents = match self.function().as_ref() {
            Some(function) if line.trim().is_empty() => vec![" ".repeat(function.indent)],
            _ => Vec::new(),
        };
        Ok((cursor - line.len(), indents))
    }
}

impl Hinter for Keys {
    type Hint = String;

    /// With nothing at all after a prompt that ends its line, rustyline loses count of the rows.
    fn hint(&self, text: &str, _: usize, _: &rustyline::Context) -> Option<String> {
        (text.is_empty() && self.function().is_some()).then(|| " ".into())
    }
}

impl Highlighter for Keys {}
impl Validator for Keys {}
impl Helper for Keys {}
