//! Exercises, and how answers to them are judged.

pub mod asked;
pub mod code_task;
pub mod coding;
pub mod demands;
mod effect;
pub mod exercise;
pub mod prediction;
pub mod repair;
pub mod result;
pub mod specification;
