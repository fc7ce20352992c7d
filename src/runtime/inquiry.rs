//! The questions that a built-in [asks](super::ask), and their answers.

use super::{Id, Value};

#[derive(Clone, Debug)]
pub struct Question {
    pub function: Value,
    pub arguments: Vec<Value>,
}

/// What one operation has asked and been told so far.
#[derive(Clone, Debug, Default)]
pub struct Inquiry {
    pub(super) answers: Vec<Answer>,
    /// How many of them the present attempt has used.
    pub(super) used: usize,
    /// The lists and dictionaries that it is in the middle of writing out.
    pub(super) open: Vec<Id>,
    /// How many bytes of its text a `print` has written already.
    pub written: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// The first argument of the question.
    pub about: Value,
    pub value: Value,
}

impl Inquiry {
    /// Whether the operation has its answer, and is to be started again.
    pub fn is_answered(&self) -> bool {
        !self.answers.is_empty()
    }

    pub(super) fn each_value(&self, visit: &mut impl FnMut(Value)) {
        for answer in &self.answers {
            visit(answer.about);
            visit(answer.value);
        }
    }
}
