//! An exercise as a form to fill in, and what comes back from that form.

use serde::{Deserialize, Serialize};

use super::prose::{Prose, prose};
use crate::interact::{GameAction, LessonAction};
use crate::lesson::vocabulary::ADD;
use crate::lesson::{BLANK, Block, Exercise, Instruction, Task, TypedMove};
use crate::puzzle::Peg;
use crate::view::pegs::PegsView;
use crate::words;

#[derive(Serialize)]
pub struct Question {
    ask: Prose,
    instruction: Prose,
    form: Form,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Form {
    Options {
        options: Vec<Prose>,
    },
    Peg {
        names: Vec<String>,
    },
    Move {
        names: Vec<String>,
    },
    Line,
    Disks {
        pegs: PegsView,
        goal: String,
    },
    Order {
        fixed: Vec<String>,
        lines: Vec<String>,
    },
    /// Each line, cut at its blanks.
    Fill {
        lines: Vec<Vec<String>>,
    },
    Repair {
        lines: Vec<String>,
    },
    Write {
        code: String,
    },
}

/// Options and lines count from 1, and pegs from 0.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    GoOn,
    Skip,
    /// Goes past an exercise that was done before, which is no miss.
    Pass,
    Back,
    Hint,
    Trace,
    Step,
    /// Ends an exam early.
    HandIn,
    Choose(usize),
    Line(String),
    Pegs(Vec<String>),
    Order(Vec<usize>),
    Fill(Vec<String>),
    Repair {
        line: usize,
        is_added: bool,
        code: String,
    },
    Write(String),
    Move {
        from: usize,
        to: usize,
    },
    Undo,
    Redo,
}

impl Question {
    pub fn of(exercise: &Exercise) -> Self {
        let instruction = words::page::how_to_answer(&exercise.instruction());
        Self { ask: prose(&exercise.ask), instruction: prose(&instruction), form: Form::of(exercise) }
    }
}

impl Form {
    fn of(exercise: &Exercise) -> Self {
        match (&exercise.task, exercise.instruction()) {
            (Task::Choose(options, _), _) => {
                Self::Options { options: options.iter().map(|option| prose(option)).collect() }
            }
            (Task::Puzzle(puzzle, opening), _) => Self::Disks {
                pegs: PegsView::new(*opening, &puzzle.names),
                goal: puzzle.names[puzzle.goal].into(),
            },
            (Task::Code(task), instruction) => {
                Self::of_code(task.coding.starter(), task.coding.code(), &instruction)
            }
            (_, Instruction::Peg(names)) => Self::Peg { names: names.all().map(String::from).into() },
            (_, Instruction::Move(names)) => Self::Move { names: names.all().map(String::from).into() },
            _ => Self::Line,
        }
    }

    fn of_code(starter: Block, code: String, instruction: &Instruction) -> Self {
        match (starter, instruction) {
            (Block::Shuffled { fixed, lines }, _) => Self::Order { fixed, lines },
            (_, Instruction::Fill { .. }) => Self::Fill {
                lines: code.lines().map(|line| line.split(BLANK).map(String::from).collect()).collect(),
            },
            (_, Instruction::Repair) => Self::Repair { lines: code.lines().map(String::from).collect() },
            _ => Self::Write { code },
        }
    }
}

impl Action {
    /// What would be typed for it in the terminal, so that one grader serves both.
    pub fn in_lesson(self) -> LessonAction {
        match self {
            Self::GoOn => LessonAction::Enter,
            Self::Skip | Self::Pass => LessonAction::Skip,
            Self::Back => LessonAction::Back,
            Self::Hint => LessonAction::Hint,
            Self::Trace => LessonAction::Trace,
            Self::Step => LessonAction::Step,
            Self::HandIn => LessonAction::Quit,
            Self::Choose(option) => LessonAction::Choose(option),
            Self::Line(text) | Self::Write(text) => LessonAction::Answer(text),
            Self::Pegs(names) => LessonAction::Answer(names.join(" to ")),
            Self::Order(lines) => LessonAction::Order(lines),
            Self::Fill(blanks) => LessonAction::Answer(blanks.join(", ")),
            Self::Repair { line, is_added: false, code } => LessonAction::Answer(format!("{line} {code}")),
            Self::Repair { line, code, .. } => LessonAction::Answer(format!("{} {line} {code}", ADD[0])),
            Self::Move { from, to } => {
                let (from, to) = (Peg::ALL[from % Peg::ALL.len()], Peg::ALL[to % Peg::ALL.len()]);
                LessonAction::Play(GameAction::Moves(vec![TypedMove { disk: None, from: Some(from), to }]))
            }
            Self::Undo => LessonAction::Play(GameAction::Undo),
            Self::Redo => LessonAction::Play(GameAction::Redo),
        }
    }
}
