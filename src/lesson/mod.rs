//! Lessons: their YAML format, their exercises, and a student's progress through them.

mod audit;
mod block;
pub mod course;
mod format;
mod grade;
mod holes;
mod note;
pub mod progress;
mod scene;
mod shuffle;
mod typed;
pub mod worksheet;

pub use audit::audit;
pub use block::{Block, Tone};
pub use format::load::{Flaw, Lesson, MAX_LESSON_BYTES};
pub use grade::asked::whole_trace;
pub use grade::exercise::{Exercise, Task, ToRun};
pub use grade::result::Grade;
pub use note::Note;
pub use scene::Scene;
pub use shuffle::shuffled;
pub use typed::moves::{TypedMove, read_moves};

#[cfg(test)]
mod tests;
