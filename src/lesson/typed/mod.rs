//! Reads what a student types: numbers, options, moves, calls and lists.

pub mod answer;
pub mod choice;
pub mod moves;
pub mod spelling;
