//! What a lesson under way and a game give back. `words/session.rs` and `words/game.rs` have the sentences.

use crate::lesson::{Block, Feedback, Instruction};
use crate::puzzle::{Illegal, Move, PegNames, Position, StatedMove};

#[derive(Clone)]
pub enum Message {
    Lesson(Box<Block>),
    Guidance(Guidance),
    Pegs(Position, PegNames),
    Game(GameReply, PegNames),
}

/// What is said around a lesson's own blocks.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance {
    /// All the numbers count from 1.
    LessonHeading {
        number: usize,
        title: String,
        part: usize,
        parts: usize,
    },
    PracticeHeading {
        number: usize,
        total: usize,
        title: String,
    },
    Instruction(Instruction),
    Right,
    TryAgain,
    NextHintIsAnswer,
    TypeItIn,
    RunShowsAnswer,
    NothingToAnswer,
    Help,

    // In an exam.
    ExamRules {
        questions: usize,
    },
    ExamHeading {
        number: usize,
        total: usize,
    },
    ExamHelp,
    NoHelpInExam,
    /// What was typed comes next.
    YourAnswer,
    AnswerCanChange,
    MarksHeading {
        right: usize,
        questions: usize,
    },
    Marks(Marks),
    ReviewHeading {
        number: usize,
        title: String,
    },
}

/// The numbers of an exam's questions. One that is in no list was not reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub questions: usize,
    pub right: Vec<usize>,
    pub nearly: Vec<usize>,
    pub wrong: Vec<usize>,
    pub skipped: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameReply {
    Score(Score),
    /// The next move of the shortest way, and the larger moves that wait for it, the largest first.
    Hint {
        next: Move,
        waiting: Vec<Move>,
    },
    NoHintNeeded,
    /// `stated` is left out where the student can see which move is meant.
    Illegal {
        stated: Option<StatedMove>,
        why: Illegal,
    },
    NothingToUndo,
    NothingToRedo,
    CannotRead,
    LiftADisk,
    InTheAir {
        disk: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub made: u128,
    pub fewest: u128,
    pub is_solved: bool,
}

impl From<Guidance> for Message {
    fn from(guidance: Guidance) -> Self {
        Self::Guidance(guidance)
    }
}

impl From<Block> for Message {
    fn from(block: Block) -> Self {
        Self::Lesson(Box::new(block))
    }
}

impl From<Feedback> for Message {
    fn from(feedback: Feedback) -> Self {
        Block::Feedback(feedback).into()
    }
}

pub fn messages(blocks: Vec<Block>) -> Vec<Message> {
    blocks.into_iter().map(Message::from).collect()
}
