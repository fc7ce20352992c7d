//! What is shown, as models that can be serialised. They have no columns or widths: each screen lays them out.

pub mod assessment;
pub mod block;
pub mod class_progress;
pub mod code;
pub mod contents;
pub mod data;
pub mod exercise;
pub mod fault;
pub mod gradebook;
pub mod marks;
pub mod moment;
pub mod pegs;
pub mod player;
pub mod progress;
pub mod quiz;
pub mod report;
pub mod shapes;
pub mod stack;
mod tagged;
pub mod trace;
pub mod tree_window;
pub mod worksheet;

pub use tagged::{Span, Style};
