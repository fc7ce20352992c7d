//! Carries a session on at the prompt: shows its blocks a screen at a time, and reads the replies.

use anyhow::Result;

use super::step;
use crate::cli::terminal::console::{self, Console};
use crate::cli::terminal::draft::Draft;
use crate::cli::terminal::editor;
use crate::cli::terminal::prompt::{MAX_FUNCTION_LINES, Prompter, Typed};
use crate::interact::{Guidance, LessonAction, Message, Prompt, Session};
use crate::layout::{Line, blocks};
use crate::lesson::Block;
use crate::lesson::vocabulary::{CLEAR, EDIT};
use crate::view::block::{BlockView, Tone};
use crate::words::session::{BACK_TO_CODE, GO_ON, MORE, MORE_TO_READ, OPEN_STEPPER, REVEAL};
use crate::words::typing;

const ROWS_OFF_A_TERMINAL: usize = 24;
const FEWEST_ROWS: usize = 8;
/// A question or a prompt this short is not worth a pause of its own.
const FEW_LINES: usize = 3;
/// Two notes above it, and the line to type on.
const ROWS_AROUND_A_DRAFT: usize = 3;

pub struct Tutor<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    draft: Option<Draft>,
    /// Where in the session the draft was written.
    place: usize,
    pauses: Pauses,
    /// By what has been shown since the last pause.
    rows_used: usize,
}

/// When to wait for Enter.
#[derive(Clone, Copy)]
enum Pauses {
    /// Not for the last few lines of a screen.
    Few,
    /// Before any line would scroll away, and before each question of an exam's review.
    Strict,
    Never,
}

impl<'a> Tutor<'a> {
    pub fn new(console: &'a Console) -> Result<Self> {
        Ok(Self {
            console,
            prompter: Prompter::new(console)?,
            draft: None,
            place: 0,
            pauses: Pauses::Few,
            rows_used: 0,
        })
    }

    /// Gives an action if the student typed one before all was shown.
    pub fn show(&mut self, messages: &[Message]) -> Result<Option<LessonAction>> {
        let room = self.room();
        let (mut used, mut early_answer) = (0, None);
        let shown: Vec<BlockView> = messages.iter().map(BlockView::of).collect();
        // A part can spare its heading, but a reply starts with its verdict.
        let is_verdict = matches!(shown.first().and_then(BlockView::tone), Some(Tone::Right | Tone::Wrong));
        let spare_rows = if is_verdict { 0 } else { FEW_LINES };
        for (index, block) in shown.iter().enumerate() {
            if let Message::Lesson(lesson_block) = &messages[index]
                && let Block::Stepper(machine) = lesson_block.as_ref()
                && self.console.can_take_the_screen()
            {
                // With nothing before it, it is what `step` has just asked for.
                let go_ahead = if index == 0 {
                    LessonAction::Enter
                } else {
                    self.console.print([Line::default()])?;
                    self.wait(OPEN_STEPPER)?
                };
                match go_ahead {
                    LessonAction::Enter | LessonAction::Answer(_) => {
                        step::open(Box::new(machine.clone()), "Stepper", 1.0, self.console)?
                    }
                    action => return Ok(Some(action)),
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
                let is_full = used > 0 && used + lines.len() > room;
                // The prompt says as much, so it is not worth a pause.
                if is_full && matches!(messages[index], Message::Guidance(Guidance::TryAgain)) {
                    continue;
                }
                let can_squeeze_in = lines.len() <= FEW_LINES && used + lines.len() <= room + spare_rows;
                let must_wait = match self.pauses {
                    Pauses::Few => group > 0 || (is_full && !can_squeeze_in),
                    Pauses::Strict => {
                        is_full
                            || matches!(messages[index], Message::Guidance(Guidance::ReviewHeading { .. }))
                    }
                    Pauses::Never => false,
                };
                if must_wait && early_answer.is_none() {
                    match self.wait(MORE)? {
                        LessonAction::Enter => used = 0,
                        LessonAction::Answer(_) if matches!(self.pauses, Pauses::Strict) => used = 0,
                        answer @ LessonAction::Answer(_) => early_answer = Some(answer),
                        action => return Ok(Some(action)),
                    }
                }
                self.console.print(lines.iter().cloned())?;
                used += lines.len();
            }
        }
        self.rows_used = used;
        Ok(early_answer)
    }

    fn room(&self) -> usize {
        self.console.size().map_or(ROWS_OFF_A_TERMINAL, |(_, rows)| rows).max(FEWEST_ROWS) - 1
    }

    /// Whether bringing the student's code back would push the start of a reply off the screen.
    fn draft_needs_a_new_screen(&self) -> bool {
        let code_rows = self.draft.as_ref().map_or(0, |draft| draft.code.lines().count());
        let is_too_tall = self.rows_used + ROWS_AROUND_A_DRAFT + code_rows > self.room();
        self.prompter.can_edit() && code_rows > 0 && self.rows_used > 0 && is_too_tall
    }

    /// What ends a session, such as an exam's marks. Through a pipe nothing waits, since the input may have ended.
    pub fn show_last(&mut self, messages: &[Message]) -> Result<()> {
        self.pauses = if self.console.is_interactive() { Pauses::Strict } else { Pauses::Never };
        self.show(messages).map(drop)
    }

    /// A pause in the middle of a part. Help is given here, so the rest of the part is not lost.
    fn wait(&mut self, prompt: &str) -> Result<LessonAction> {
        loop {
            let line = self.prompter.pause(prompt)?;
            let aside = match line.map_or(LessonAction::Quit, |line| LessonAction::read(&line)) {
                LessonAction::Help => BlockView::of(&Guidance::Help.into()),
                LessonAction::Hint | LessonAction::Trace | LessonAction::Step => {
                    Tone::Aside.say(MORE_TO_READ)
                }
                action => return Ok(action),
            };
            self.say(aside)?;
        }
    }

    /// `early` is what the student typed before all was shown.
    pub fn read(&mut self, session: &mut Session, mut early: Option<LessonAction>) -> Result<LessonAction> {
        if session.place() != self.place || !matches!(session.prompt(), Prompt::Function(_)) {
            self.place = session.place();
            self.draft = None;
        }
        if early.is_none() && self.draft_needs_a_new_screen() {
            early = match self.prompter.pause(BACK_TO_CODE)?.map(|line| LessonAction::read(&line)) {
                Some(LessonAction::Enter) => None,
                action => action.or(Some(LessonAction::Quit)),
            };
        }
        let action = self.read_action(session, early)?;
        if let (LessonAction::Trace | LessonAction::Step, Some(draft)) = (&action, &self.draft)
            && !draft.code.trim().is_empty()
        {
            session.try_out(&draft.code);
        }
        Ok(action)
    }

    fn read_action(&mut self, session: &Session, early: Option<LessonAction>) -> Result<LessonAction> {
        let prompt = match (session.prompt(), early) {
            (Prompt::Function(given), Some(LessonAction::Answer(first))) => {
                return self.read_function(given, Some(first));
            }
            (prompt @ Prompt::Enter, Some(LessonAction::Answer(_))) | (prompt, None) => prompt,
            (_, Some(action)) => return Ok(action),
        };
        let line = match prompt {
            Prompt::Over => None,
            Prompt::Enter => self.prompter.pause(GO_ON)?,
            Prompt::Reveal => self.prompter.pause(REVEAL)?,
            Prompt::Line => self.prompter.line("> ")?,
            Prompt::Function(given) => return self.read_function(given, None),
        };
        Ok(line.map_or(LessonAction::Quit, |line| LessonAction::read(&line)))
    }

    /// Lines up to an empty one, or what the student's editor saves. `first` was typed early.
    fn read_function(&mut self, given: String, first: Option<String>) -> Result<LessonAction> {
        let kept = self.draft.take().filter(|draft| draft.given == given);
        let mut draft = kept.unwrap_or(Draft::new(given));
        let action = self.work_on(&mut draft, first)?;
        if !matches!(action, LessonAction::Skip | LessonAction::Back)
            && draft.code.lines().count() < MAX_FUNCTION_LINES
        {
            self.draft = Some(draft);
        }
        Ok(action)
    }

    fn work_on(&mut self, draft: &mut Draft, mut first: Option<String>) -> Result<LessonAction> {
        if editor::chosen().is_some() {
            self.say(Tone::Aside.say(typing::OR_EDIT))?;
        }
        loop {
            let comes_back = first.is_none() && self.prompter.can_edit() && !draft.code.is_empty();
            let mut start = first.take().unwrap_or_default();
            if comes_back {
                self.say(Tone::Aside.say(typing::CODE_IS_BACK))?;
                start = format!("{}\n", draft.code);
            }
            let typed = if is_request(&start) && !comes_back {
                Some(Typed { code: String::new(), request: Some(start) })
            } else {
                self.prompter.function(&start, is_request)?
            };
            let Some(Typed { code, request }) = typed else { return Ok(LessonAction::Quit) };
            let has_had_its_reply = comes_back && draft.is_handed_in && code == draft.code;
            let is_new = !code.trim().is_empty() && !has_had_its_reply;
            if is_new || comes_back {
                draft.replace_with(&code);
            }
            draft.is_handed_in = request.is_none() || (draft.is_handed_in && !is_new);
            let Some(request) = request else {
                return Ok(if is_new {
                    LessonAction::Answer(draft.code.clone())
                } else {
                    LessonAction::Enter
                });
            };
            match request.trim().to_lowercase().as_str() {
                CLEAR => draft.code.clear(),
                EDIT => {
                    if self.open_editor(draft)? {
                        return Ok(LessonAction::Answer(draft.code.clone()));
                    }
                }
                other => {
                    let action = LessonAction::read(other);
                    if action == LessonAction::Help && self.prompter.can_edit() {
                        self.say(Tone::Plain.say(typing::KEYS))?;
                    }
                    return Ok(action);
                }
            }
        }
    }

    /// False if it could not be used, and the student has been told why.
    fn open_editor(&self, draft: &mut Draft) -> Result<bool> {
        let Some(editor) = editor::chosen() else {
            self.say(Tone::Aside.say(typing::no_editor()))?;
            return Ok(false);
        };
        match editor::edit(&editor, &draft.as_file()) {
            Ok(code) => {
                draft.code = code.replace('\t', "    ").trim_end().into();
                draft.is_handed_in = true;
                Ok(true)
            }
            Err(error) => {
                console::say(&format!("{error:#}"));
                Ok(false)
            }
        }
    }

    fn say(&self, block: BlockView) -> Result<()> {
        self.console.print(blocks::lines(&block, self.console.page()))
    }
}

fn is_request(line: &str) -> bool {
    [EDIT, CLEAR].contains(&line.trim().to_lowercase().as_str())
        || !matches!(LessonAction::read(line), LessonAction::Enter | LessonAction::Answer(_))
}
