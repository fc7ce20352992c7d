//! Lessons: their YAML format, their exercises, and a student's progress through them.

mod answer;
mod asked;
mod audit;
mod block;
mod choice;
mod code_task;
mod coding;
pub mod course;
mod deed;
mod exercise;
mod format;
mod grade;
mod holes;
mod load;
mod moves;
mod note;
mod prediction;
pub mod progress;
mod promise;
mod repair;
mod scene;
mod shows;
mod shuffle;
mod spelling;
mod stage;
pub mod worksheet;
mod yaml;

pub use asked::whole_trace;
pub use audit::audit;
pub use block::{Block, Tone};
pub use exercise::{Exercise, Task, ToRun};
pub use grade::Grade;
pub use load::{Flaw, Lesson, MAX_LESSON_BYTES};
pub use moves::{TypedMove, read_moves};
pub use note::Note;
pub use scene::Scene;
pub use shuffle::shuffled;

#[cfg(test)]
mod tests;
