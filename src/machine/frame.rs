//! A frame: everything that one call must remember until it returns.
//!
//! The values of all frames lie in one long stack. Each frame has its own stretch of it:
//!
//! ```text
//!   … | function | arguments as given | variables | operands | the next frame's …
//!       ^ base                          ^ slots
//! ```

use crate::puzzle::Position;
use crate::run::Counts;

#[derive(Clone, Copy, Debug, Default)]
pub struct StackFrame {
    /// Which of the program's functions it is a call of.
    pub function: usize,
    /// The operation that it is at. A caller stays on its call until that returns.
    pub at: usize,
    pub base: usize,
    pub slots: usize,
    pub purpose: Purpose,
    /// What Python's recursion limit counts.
    pub height: usize,

    // The rest is kept only so that the call can be explained.
    /// How many calls are shown, up to this one.
    pub depth: usize,
    /// The nearest frame that is shown: this one, unless it is a built-in's or a generator's.
    pub shown: usize,
    /// The counts, the pegs and the heap's clock just after the call was made.
    pub began: Counts,
    pub found: Position,
    pub clock: u64,
    /// Where its own tests start, in the list of all frames' tests.
    pub tests: usize,
    pub calls: CallsMade,
}

/// What becomes of a frame's result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    /// It takes the place of the call among the caller's operands.
    #[default]
    Result,
    /// It is `__init__`, and the caller gets the new object.
    Construct,
    /// The caller gets it, and so does a cache.
    Remember,
    /// A built-in asked for it, and will now be tried again.
    Answer,
    /// It is a generator, making an item for a loop.
    NextItem,
}

/// The latest result of one `if`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tested {
    pub statement: usize,
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CallsMade {
    /// The operations of its latest two calls, prints or moves.
    pub latest: Option<u32>,
    pub previous: Option<u32>,
    /// A [`bit_of`] for each function that it has called.
    pub functions: u64,
}

/// In a program with very many functions, some share a bit.
pub fn bit_of(function: usize) -> u64 {
    1 << (function % 64)
}
