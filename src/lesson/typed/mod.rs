//! Reads what a student types: numbers, options, moves, calls and lists.

pub mod answer;
mod call;
pub mod choice;
pub mod form;
pub mod moves;
pub mod spelling;
pub mod value;
pub mod vocabulary;
