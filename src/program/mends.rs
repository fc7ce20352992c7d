//! Small changes that might mend a recursive function. One that does shows where the mistake is.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Mend {
    pub line: usize,
    pub site: Site,
    pub(super) span: Range<usize>,
    pub(super) text: String,
}

/// What part of a recursive function a change is made in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    BaseTest,
    BaseValue,
    /// The arguments of a recursive call.
    SmallerProblem,
    /// A test that chooses between two recursive calls.
    Choice,
    Combination,
    /// The arguments that another function starts the recursion with.
    FirstCall,
    /// A list is copied before it is kept or passed on.
    Copy,
    /// A change to a list is undone after a recursive call.
    Undo,
    /// A `return` in a loop is taken only if its value settles the answer.
    ReturnInLoop,
}

impl Mend {
    /// Whether it keeps what is there and adds to it, as `n + 1` does. That may only make up for a mistake elsewhere.
    pub fn only_adds(&self, source: &str) -> bool {
        let old = &source[self.span.clone()];
        self.text.starts_with(&format!("({old} ")) || self.text.starts_with(&format!("{old}["))
    }

    pub fn applied_to(&self, source: &str) -> String {
        format!("{}{}{}", &source[..self.span.start], self.text, &source[self.span.end..])
    }
}
