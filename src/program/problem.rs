//! What is wrong with a piece of someone's text, where, and what to do about it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub message: String,
    /// In bytes of the text that was being read.
    pub span: Range<usize>,
    pub remedy: String,
}

impl Problem {
    pub fn new(message: impl Into<String>, span: Range<usize>, remedy: impl Into<String>) -> Self {
        Self { message: message.into(), span, remedy: remedy.into() }
    }

    /// The same problem, in a text that holds the first one at `offset`.
    pub fn shifted(self, offset: usize) -> Self {
        Self { span: self.span.start + offset..self.span.end + offset, ..self }
    }
}
