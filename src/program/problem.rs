//! What is wrong with a piece of code, and where.

use std::ops::Range;

use super::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub refusal: Refusal,
    /// In bytes of the text that was being read.
    pub span: Range<usize>,
}

impl Problem {
    pub fn new(refusal: Refusal, span: Range<usize>) -> Self {
        Self { refusal, span }
    }

    /// The same problem, in a text that holds the first one at `offset`.
    pub fn shifted(self, offset: usize) -> Self {
        Self { span: self.span.start + offset..self.span.end + offset, ..self }
    }
}
