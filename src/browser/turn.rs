//! What the tutor says after an action, sorted into the places that the page has for it.

use serde::Serialize;

use super::blocks::PageBlock;
use super::player::Runs;
use super::question::Question;
use crate::interact::{Guidance, Message};
use crate::lesson::{Block, Exercise, Feedback, Repair, Task};
use crate::run::Run;
use crate::view::block::{BlockView, Tone};
use crate::view::pegs::PegsView;
use crate::words;

#[derive(Serialize)]
pub struct Turn {
    /// Given when a new part begins.
    pub place: Option<Place>,
    pub blocks: Vec<PageBlock>,
    pub question: Option<Question>,
    /// Where the disks of a puzzle now are.
    pub pegs: Option<PegsView>,
    /// What the editor is to hold from now on, so that its lines have the numbers that the reply gives them.
    pub code: Option<String>,
    pub waits_for: Awaited,
    pub can_run: bool,
}

#[derive(Serialize)]
pub struct Place {
    pub label: String,
    pub title: String,
    /// Its id. A round has none.
    pub lesson: Option<String>,
    /// An index of `parts`.
    pub at: usize,
    pub parts: Vec<PartMark>,
}

#[derive(Serialize)]
pub struct PartMark {
    pub id: String,
    pub is_exercise: bool,
    pub is_done: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Awaited {
    Answer,
    /// An answer, or the word to show it.
    Reveal,
    GoOn,
    Over,
}

impl Turn {
    /// `repair` is the right answer, if the exercise is to mend a line.
    pub fn add(&mut self, messages: &[Message], repair: Option<&Repair>, runs: &mut Runs) {
        for (index, message) in messages.iter().enumerate() {
            match message {
                Message::Lesson(block) if is_outdone_by(block, messages.get(index + 1)) => {}
                Message::Pegs(position, names) => self.pegs = Some(PegsView::new(*position, names)),
                Message::Guidance(guidance) => self.guide(guidance, BlockView::of(message)),
                Message::Lesson(block) => self.show(block, repair, runs),
                Message::Game(..) => self.blocks.extend(PageBlock::of(BlockView::of(message))),
            }
        }
    }

    fn guide(&mut self, guidance: &Guidance, in_terminal: BlockView) {
        let has_its_own_place = matches!(
            guidance,
            Guidance::LessonHeading { .. }
                | Guidance::PracticeHeading { .. }
                | Guidance::ExamHeading { .. }
                | Guidance::Instruction(_)
        );
        if !has_its_own_place {
            self.say(in_terminal.tone(), &words::page::guidance(guidance));
        }
    }

    fn show(&mut self, block: &Block, repair: Option<&Repair>, runs: &mut Runs) {
        match (block, repair) {
            (Block::Feedback(Feedback::AnswerIs(_)), Some(Repair { line, is_added, code })) => {
                self.say(None, &words::page::repair_is(*line, *is_added, code))
            }
            (Block::Feedback(feedback), _) => {
                self.say(BlockView::of_block(block).tone(), &words::page::feedback(feedback))
            }
            (Block::Stepper(machine), _) => {
                let at = machine.moment().counts().events().to_string();
                self.blocks.push(PageBlock::Player { run: runs.open(Box::new(machine.clone()), ""), at })
            }
            _ => self.blocks.extend(PageBlock::of(BlockView::of_block(block))),
        }
    }

    fn say(&mut self, tone: Option<Tone>, markdown: &str) {
        self.blocks.push(PageBlock::text(tone.unwrap_or(Tone::Plain), markdown));
    }
}

/// A bare "Not quite" adds nothing to a diagnosis, which is drawn as a verdict itself.
fn is_outdone_by(block: &Block, next: Option<&Message>) -> bool {
    matches!(block, Block::Feedback(Feedback::Wrong { idea: None }))
        && matches!(next.and_then(block_in), Some(Block::Diagnosis { .. }))
}

pub fn repair_that_answers(exercise: &Exercise) -> Option<Repair> {
    let Task::Code(task) = &exercise.task else { return None };
    task.coding.read_repair(&exercise.answer)
}

/// The question stays on the page as a form, so it is not shown again among the messages.
pub fn remove_question(messages: &mut Vec<Message>, exercise: &Exercise) {
    let question = exercise.question();
    let found = messages.iter().rposition(|message| block_in(message).is_some_and(is_question));
    if let (Some(asked_at), Some(lead)) = (found, question.iter().position(is_question)) {
        let start = asked_at.saturating_sub(lead);
        messages.drain(start..messages.len().min(start + question.len()));
    }
}

/// The whole function, for an answer that leaves out the lines that were given.
pub fn completed(written: &str, exercise: &Exercise) -> Option<String> {
    let Task::Code(task) = &exercise.task else { return None };
    let whole = task.coding.assemble(written)?;
    (whole.lines().count() > written.lines().count()).then_some(whole)
}

pub fn block_in(message: &Message) -> Option<&Block> {
    if let Message::Lesson(block) = message { Some(block) } else { None }
}

fn is_question(block: &Block) -> bool {
    matches!(block, Block::Question(_))
}
