//! Judges the moves that a program printed, and names the mistake that makes them.

mod mistake;

pub use mistake::Mistake;
