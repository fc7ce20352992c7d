//! The blocks that the tutor shows, one under another, in a lesson or a game.

use serde::Serialize;

use super::assessment::AssessmentView;
use super::code::CodeView;
use super::fault::FaultView;
use super::moment::MomentView;
use super::pegs::PegsView;
use super::stack::StackView;
use super::trace::TraceRow;
use crate::interact::{GameReply, Guidance, Message};
use crate::lesson::{Block, Feedback};
use crate::machine::Machine;
use crate::program::SourceLine;
use crate::puzzle::PegNames;
use crate::run::{Event, Excerpt, Item, Run, Walk};
use crate::words;

/// A taller stack has its middle left out.
pub const STACK_FRAMES: usize = 12;

#[derive(Serialize)]
pub enum BlockView {
    /// Markdown.
    Text(Tone, String),
    Options(Vec<String>),
    /// Lines to put in order, under those that stay where they are.
    Shuffled {
        fixed: Vec<String>,
        lines: Vec<String>,
    },
    Verbatim(Vec<String>),
    Code(CodeView),
    Pegs(PegsView),
    Trace(TraceView),
    Stack(StackView),
    Moment(Box<MomentView>),
    Fault(Option<Box<FaultView>>),
    Diagnosis(Box<AssessmentView>),
    /// Why typed code cannot run, and that code.
    Problem {
        message: String,
        remedy: String,
        span: std::ops::Range<usize>,
        source: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Tone {
    /// A lesson's own text.
    Prose,
    /// The tutor's, with no mark.
    Plain,
    Heading,
    Question,
    Right,
    /// Not yet right, and not a miss.
    Nearly,
    Wrong,
    Hint,
    Aside,
}

#[derive(Serialize)]
pub struct TraceView {
    /// Each group ends with a move, a print or a folded call.
    pub groups: Vec<Vec<TraceRow>>,
    /// Whether the student sets the pace between the groups.
    pub is_paced: bool,
    pub starts_partway: bool,
    /// In the whole run.
    pub moves: u128,
}

impl Tone {
    pub fn say(self, text: impl Into<String>) -> BlockView {
        BlockView::Text(self, text.into())
    }
}

impl BlockView {
    pub fn of(message: &Message) -> Self {
        match message {
            Message::Lesson(block) => Self::of_block(block),
            Message::Guidance(guidance) => guidance_tone(guidance).say(words::session::guidance(guidance)),
            Message::Pegs(position, names) => Self::Pegs(PegsView::new(*position, names)),
            Message::Game(reply, names) => Self::of_game(reply, names),
        }
    }

    pub fn of_game(reply: &GameReply, names: &PegNames) -> Self {
        let tone = match reply {
            GameReply::Score(score) if score.is_solved => Tone::Right,
            GameReply::Hint { .. } | GameReply::NoHintNeeded => Tone::Hint,
            GameReply::Illegal { .. } => Tone::Wrong,
            GameReply::InTheAir { .. } => Tone::Question,
            _ => Tone::Aside,
        };
        tone.say(words::game::reply(reply, names))
    }

    pub fn of_blocks(blocks: &[Block]) -> Vec<Self> {
        blocks.iter().map(Self::of_block).collect()
    }

    pub fn of_block(block: &Block) -> Self {
        match block {
            Block::Text(text) => Tone::Prose.say(text),
            Block::Question(text) => Tone::Question.say(text),
            Block::Hint(text) => Tone::Hint.say(text),
            Block::Options(options) => Self::Options(options.clone()),
            Block::Feedback(feedback) => feedback_tone(feedback).say(words::grading::feedback(feedback)),
            Block::Remark(remark) => Tone::Plain.say(words::judging::remark(remark)),
            Block::Code(run) => Self::Code(CodeView::of(run.subject())),
            Block::Numbered(code) => Self::Code(CodeView::of_lines(&SourceLine::all_of(code))),
            Block::Shuffled { fixed, lines } => Self::Shuffled { fixed: fixed.clone(), lines: lines.clone() },
            Block::Verbatim(lines) => Self::Verbatim(lines.clone()),
            Block::Pegs(position, names) => Self::Pegs(PegsView::new(*position, names)),
            Block::Trace(run, excerpt) => Self::Trace(TraceView::of(run.clone(), *excerpt)),
            Block::Walk(run, excerpt) => {
                Self::Trace(TraceView { is_paced: true, ..TraceView::of(run.clone(), *excerpt) })
            }
            Block::Stack(run) => Self::Stack(StackView::of(run.subject(), run.moment(), STACK_FRAMES)),
            Block::Stepper(run) => Self::Moment(Box::new(MomentView::of(run))),
            Block::Fault(run) => Self::Fault(FaultView::of(run.subject(), run.end()).map(Box::new)),
            Block::Diagnosis { assessment, names_mistake } => {
                Self::Diagnosis(Box::new(AssessmentView::in_a_lesson(assessment, *names_mistake)))
            }
            Block::Problem(problem, source) => Self::Problem {
                message: words::code::message(&problem.refusal),
                remedy: words::code::remedy_in_a_lesson(&problem.refusal),
                span: problem.span.clone(),
                source: source.clone(),
            },
        }
    }

    /// `None` for all but text that is marked in some way.
    pub fn tone(&self) -> Option<Tone> {
        match self {
            Self::Text(Tone::Prose | Tone::Plain, _) => None,
            Self::Text(tone, _) => Some(*tone),
            _ => None,
        }
    }
}

impl TraceView {
    fn of(mut run: Machine, excerpt: Excerpt) -> Self {
        let moves = run.end().counts().moves();
        let mut walk = Walk::new(&mut run, excerpt);
        let (mut groups, mut group) = (Vec::new(), Vec::new());
        while let Some(item) = walk.next() {
            group.extend(TraceRow::of(walk.run(), &item));
            let event = walk.run().moment().event();
            if matches!((item, event), (Item::Event, Event::Move(_) | Event::Print(_)) | (Item::Fold(..), _))
            {
                groups.push(std::mem::take(&mut group));
            }
        }
        groups.push(group);
        groups.retain(|group| !group.is_empty());
        Self { groups, is_paced: false, starts_partway: excerpt.from.number > 0, moves }
    }
}

fn guidance_tone(guidance: &Guidance) -> Tone {
    match guidance {
        Guidance::LessonHeading { .. }
        | Guidance::PracticeHeading { .. }
        | Guidance::ExamHeading { .. }
        | Guidance::MarksHeading { .. }
        | Guidance::ReviewHeading { .. } => Tone::Heading,
        Guidance::Right => Tone::Right,
        Guidance::Help
        | Guidance::ExamHelp
        | Guidance::ExamRules { .. }
        | Guidance::YourAnswer
        | Guidance::Marks(_) => Tone::Plain,
        _ => Tone::Aside,
    }
}

fn feedback_tone(feedback: &Feedback) -> Tone {
    match feedback {
        Feedback::RightWithoutRecursion
        | Feedback::PrintsItsMoves { .. }
        | Feedback::RightLineWithoutValues
        | Feedback::RightArgumentsUnknownFunction
        | Feedback::RightFormula
        | Feedback::RightFramesNewestFirst
        | Feedback::RightPegsUncheckedDisk
        | Feedback::RightIfAdded { .. } => Tone::Nearly,
        Feedback::Wrong { .. } | Feedback::Differs(_) | Feedback::FallsShort { .. } => Tone::Wrong,
        Feedback::SolverMistake(..)
        | Feedback::LessonAnswersOtherwise
        | Feedback::OwnRun { .. }
        | Feedback::Controls
        | Feedback::AnswerIs(_)
        | Feedback::AnswerFollows => Tone::Plain,
        _ => Tone::Aside,
    }
}
