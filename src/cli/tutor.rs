//! Carries a session on at the prompt: shows its blocks a screen at a time, and reads the replies.

use anyhow::Result;

use super::console::{self, Console};
use super::prompt::Prompter;
use super::{editor, step};
use crate::interact::{Command, Prompt, Session};
use crate::lesson::{Block, Tone};
use crate::view::{Line, blocks};

const ROWS_OFF_A_TERMINAL: usize = 24;
const MAX_FUNCTION_LINES: usize = 200;
/// A question or a prompt this short is not worth a pause of its own.
const FEW_LINES: usize = 3;
const GO_ON: &str = "[Enter] ";
const MORE: &str = "[Enter] for more ";

pub struct Tutor<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    /// The last function that was written, for the editor to start from.
    draft: Option<(String, String)>,
}

impl<'a> Tutor<'a> {
    pub fn new(console: &'a Console) -> Result<Self> {
        Ok(Self { console, prompter: Prompter::new(console)?, draft: None })
    }

    /// Gives a command if the student typed one before all was shown.
    pub fn show(&mut self, shown: &[Block]) -> Result<Option<Command>> {
        let room = self.console.size().map_or(ROWS_OFF_A_TERMINAL, |(_, rows)| rows).max(8) - 1;
        let (mut used, mut early_answer) = (0, None);
        for (index, block) in shown.iter().enumerate() {
            if let (Block::Stepper(machine), true) = (block, self.console.can_take_the_screen()) {
                self.console.print([Line::default()])?;
                match self.wait("[Enter] opens the stepper; q brings you back here ")? {
                    Command::Enter | Command::Answer(_) => {
                        step::open(&mut machine.clone(), "Stepper", 1.0, self.console)?
                    }
                    command => return Ok(Some(command)),
                }
                used = 0;
                continue;
            }
            let mut groups = blocks::paced(block, self.console.page());
            let clings =
                if index == 0 { blocks::is_reply(block) } else { blocks::clings(&shown[index - 1], block) };
            if let Some(first) = groups.first_mut().filter(|_| !clings) {
                first.insert(0, Line::default());
            }
            for (group, lines) in groups
                .iter()
                .enumerate()
                .flat_map(|(group, lines)| lines.chunks(room).map(move |lines| (group, lines)))
            {
                let must_wait =
                    group > 0 || (used > 0 && used + lines.len() > room && lines.len() > FEW_LINES);
                if must_wait && early_answer.is_none() {
                    match self.wait(MORE)? {
                        Command::Enter => used = 0,
                        answer @ Command::Answer(_) => early_answer = Some(answer),
                        command => return Ok(Some(command)),
                    }
                }
                self.console.print(lines.iter().cloned())?;
                used += lines.len();
            }
        }
        Ok(early_answer)
    }

    /// A pause in the middle of a part. Help is given here, so the rest of the part is not lost.
    fn wait(&mut self, prompt: &str) -> Result<Command> {
        loop {
            let aside = match self.prompter.pause(prompt)?.map_or(Command::Quit, |line| Command::read(&line))
            {
                Command::Help => Command::help(),
                Command::Hint => Tone::Aside.say("There is more to read first: press Enter."),
                command => return Ok(command),
            };
            self.console.print(blocks::lines(&aside, self.console.page()))?;
        }
    }

    /// `early` is what the student typed before all was shown.
    pub fn read(&mut self, session: &Session, early: Option<Command>) -> Result<Command> {
        let prompt = match (session.prompt(), early) {
            (Prompt::Function(given), Some(Command::Answer(first))) => {
                return self.read_function(given, vec![first]);
            }
            (prompt @ Prompt::Enter, Some(Command::Answer(_))) | (prompt, None) => prompt,
            (_, Some(command)) => return Ok(command),
        };
        let line = match prompt {
            Prompt::Over => None,
            Prompt::Enter => self.prompter.pause(GO_ON)?,
            Prompt::Reveal => self.prompter.pause("[Enter] shows the answer ")?,
            Prompt::Line => self.prompter.line("> ")?,
            Prompt::Function(given) => return self.read_function(given, Vec::new()),
        };
        Ok(line.map_or(Command::Quit, |line| Command::read(&line)))
    }

    /// Lines up to an empty one, or what the student's editor saves.
    fn read_function(&mut self, given: String, mut lines: Vec<String>) -> Result<Command> {
        let editor = editor::chosen();
        if editor.is_some() {
            self.console.print(blocks::lines(
                &Tone::Aside.say("Or type `edit` to write it in your editor."),
                self.console.page(),
            ))?;
        }
        while lines.len() < MAX_FUNCTION_LINES {
            let Some(line) = self.prompter.line(if lines.is_empty() { "> " } else { ". " })? else {
                return Ok(Command::Quit);
            };
            match (Command::read(&line), &editor) {
                (Command::Enter, _) => break,
                (Command::Answer(_), Some(editor)) if line.trim().eq_ignore_ascii_case("edit") => {
                    let draft = self.draft.take().filter(|(of, _)| *of == given).map(|(_, draft)| draft);
                    match editor::edit(editor, &draft.unwrap_or(format!("{given}\n    "))) {
                        Ok(text) => {
                            self.draft = Some((given, text.clone()));
                            return Ok(Command::Answer(text));
                        }
                        Err(error) => console::say(&format!("{error:#}")),
                    }
                }
                (Command::Answer(_), _) => lines.push(line),
                (command, _) => return Ok(command),
            }
        }
        Ok(if lines.is_empty() { Command::Enter } else { Command::Answer(lines.join("\n")) })
    }
}
