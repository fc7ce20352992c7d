//! The tutor's sentences, made from facts.

pub mod event;
pub mod fault;
pub mod frame;
pub mod grading;
pub mod output;
pub mod reading;
pub mod report;
pub mod stepper;
pub mod trace;
pub mod typing;
