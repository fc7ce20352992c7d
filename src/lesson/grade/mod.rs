//! Exercises, and how answers to them are judged.

pub mod asked;
mod broken_call;
pub mod changes;
pub mod code_task;
pub mod coding;
pub mod demands;
mod effect;
pub mod exercise;
mod function_tests;
pub mod prediction;
mod program_tests;
pub mod repair;
pub mod result;
mod solver_mistake;
pub mod specification;
mod trial;
