//! How an answer is judged.

use crate::lesson::block::Block;
use crate::lesson::feedback::{Feedback, Rejection};
use crate::lesson::format::idea::Idea;

pub enum Grade {
    /// With remarks, if there is more to say.
    Right(Vec<Block>),
    /// What is right about it. It does not count, and the question is asked again.
    Nearly(Feedback),
    /// Which anticipated mistake it is, if any, and the reply.
    Wrong(Option<usize>, Vec<Block>),
    /// It does not count either.
    Unreadable(Rejection),
}

/// A wrong answer that the lesson expects.
pub struct Anticipated {
    /// Where it is in its part.
    pub key: String,
    pub answer: String,
    pub reply: Vec<Block>,
    pub idea: Option<&'static Idea>,
}

impl Grade {
    pub fn unreadable(why: Feedback) -> Self {
        Self::Unreadable(why.into())
    }

    /// The name of the mistake that a run of wrong code shows, such as `print-for-return`.
    pub fn diagnosed_mistake(&self) -> Option<&'static str> {
        let Self::Wrong(_, reply) = self else { return None };
        reply.iter().find_map(|block| match block {
            Block::Diagnosis { assessment, .. } => {
                assessment.mistakes().first().map(|mistake| mistake.name())
            }
            Block::Feedback(Feedback::SolverMistake(mistake, _)) => Some(mistake.name()),
            _ => None,
        })
    }

    /// In a way that the lesson does not expect.
    pub fn wrong(why: Feedback) -> Self {
        Self::Wrong(None, vec![why.into()])
    }
}

/// The grade for the first mistake whose answer `is_this`.
pub fn anticipated(mistakes: &[Anticipated], is_this: impl Fn(&str) -> bool) -> Option<Grade> {
    let index = mistakes.iter().position(|mistake| is_this(&mistake.answer))?;
    Some(Grade::Wrong(Some(index), mistakes[index].reply.clone()))
}
