//! Lessons: their YAML format, their exercises, and a student's progress through them.

mod answer;
mod audit;
mod block;
mod coding;
pub mod course;
mod exercise;
mod format;
mod holes;
mod load;
pub mod progress;
mod promise;
mod scene;
mod shows;
mod shuffle;
mod spelling;
mod stage;
pub mod worksheet;
mod yaml;

pub use audit::audit;
pub use block::{Block, Tone};
pub use exercise::{Exercise, Grade, Task};
pub use load::{Flaw, Lesson, MAX_LESSON_BYTES};
pub use scene::Scene;
pub use shuffle::shuffled;
pub use spelling::read_moves;

#[cfg(test)]
mod tests;
