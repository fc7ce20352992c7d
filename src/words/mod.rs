//! The tutor's sentences, made from facts.

pub mod event;
pub mod fault;
pub mod flaw;
pub mod frame;
pub mod game;
pub mod grading;
pub mod instruction;
pub mod output;
pub mod reading;
pub mod report;
pub mod session;
pub mod stepper;
pub mod trace;
pub mod typing;
pub mod worksheet;
pub mod yaml;
