//! Views laid out for a page of characters: styled lines, with no escape codes.

pub mod assessment;
pub mod blocks;
pub mod code;
pub mod contents;
pub mod data;
pub mod fault;
mod line;
pub mod markdown;
pub mod marks;
pub mod moment;
pub mod pegs;
pub mod problem;
pub mod progress;
pub mod report;
pub mod screen;
pub mod stack;
pub mod stars;
pub mod trace;
pub mod tree;
mod verdict;
pub mod worksheet;

pub use crate::view::Style;
pub use line::{Line, Page, visible};
