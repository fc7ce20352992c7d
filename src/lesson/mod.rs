//! Lessons: their YAML format, their exercises, and a student's progress through them.
//!
//! `format` reads a file, `scene` makes one part of it ready, and `grade` judges the answers that
//! `typed` reads. What is found comes out as `feedback` for the student, or a `flaw` for the author.

mod audit;
mod block;
pub mod feedback;
pub mod flaw;
mod format;
mod grade;
mod holes;
mod library;
pub mod progress;
mod query;
mod scene;
mod shuffle;
mod typed;
mod weak_tests;
pub mod worksheet;

pub use block::Block;
pub use feedback::{Feedback, Instruction};
pub use flaw::{CannotOpen, Flaw};
pub use format::contents::MAX_PARTS;
pub use format::file::VERSION;
pub use format::heading::MAX_ID_LENGTH;
pub use format::idea::Idea;
pub use format::load::{Lesson, MAX_LESSON_BYTES};
pub use format::numbers::MAX_DRAWS;
pub use format::settings::{Level, MAX_MINUTES, MAX_POINTS};
pub use grade::asked::whole_trace;
pub use grade::coding::BLANK;
pub use grade::exercise::{Exercise, Task, ToRun};
pub use grade::repair::Repair;
pub use grade::result::Grade;
pub use library::{Library, add_checked};
pub use query::{MAX_LISTED, QueryError};
pub use scene::{MAX_MOVES_BY_HAND, Scene};
pub use shuffle::shuffled;
pub use typed::choice::{Chosen, read_choice};
pub use typed::moves::{TypedMove, read_moves};
pub use typed::vocabulary;
pub use weak_tests::weak_tests;

#[cfg(test)]
mod tests;
