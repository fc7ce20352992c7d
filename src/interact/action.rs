//! What a student can do in a lesson or a game, and the typed line that stands for each.

use crate::lesson::vocabulary::{BACK, HELP, QUIT, REDO, SKIP, STEP, TRACE, UNDO, asks_for_a_hint};
use crate::lesson::{Chosen, Exercise, Task, TypedMove, read_choice, read_moves};
use crate::puzzle::PegNames;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    Enter,
    /// Code or text, as it was typed.
    Answer(String),
    /// Options and lines count from 1, as they are shown.
    Choose(usize),
    Order(Vec<usize>),
    Play(GameAction),
    Hint,
    Trace,
    Step,
    Skip,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// They are made in turn, up to the first that is illegal.
    Moves(Vec<TypedMove>),
    Undo,
    Redo,
}

impl LessonAction {
    pub fn read(line: &str) -> Self {
        match line.trim().to_lowercase().as_str() {
            "" => Self::Enter,
            TRACE => Self::Trace,
            STEP => Self::Step,
            SKIP => Self::Skip,
            BACK => Self::Back,
            typed if HELP.contains(&typed) => Self::Help,
            typed if QUIT.contains(&typed) => Self::Quit,
            typed if asks_for_a_hint(typed) => Self::Hint,
            _ => Self::Answer(line.into()),
        }
    }

    /// A typed answer may spell an option, an order or some moves, if that is what is asked for.
    pub(super) fn in_answer_to(self, exercise: &Exercise) -> Self {
        let Self::Answer(typed) = &self else { return self };
        let spelt = match &exercise.task {
            Task::Choose(options, _) => match read_choice(typed, options) {
                Chosen::Surely(number) => Some(Self::Choose(number)),
                Chosen::Perhaps(_) | Chosen::Unclear => None,
            },
            Task::Code(task) if task.coding.is_an_ordering() => {
                task.coding.read_order(typed).map(Self::Order)
            }
            Task::Puzzle(puzzle, _) => GameAction::read(typed, &puzzle.names).map(Self::Play),
            Task::Code(_) | Task::Predict(_) => None,
        };
        spelt.unwrap_or(self)
    }

    /// The line that stands for an answer, or for a word that may be one.
    pub(super) fn as_typed(&self) -> String {
        match self {
            Self::Answer(typed) => typed.clone(),
            Self::Choose(number) => number.to_string(),
            Self::Order(lines) => lines.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
            Self::Trace => TRACE.into(),
            Self::Step => STEP.into(),
            _ => String::new(),
        }
    }

    pub fn is_an_answer(&self) -> bool {
        matches!(self, Self::Answer(_) | Self::Choose(_) | Self::Order(_) | Self::Play(_))
    }
}

impl GameAction {
    pub fn read(line: &str, names: &PegNames) -> Option<Self> {
        match line.trim().to_lowercase().as_str() {
            UNDO => Some(Self::Undo),
            REDO => Some(Self::Redo),
            _ => read_moves(line, names).map(Self::Moves),
        }
    }
}
