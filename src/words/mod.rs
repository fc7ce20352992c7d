//! The tutor's sentences, made from facts.

pub mod code;
pub mod commands;
pub mod data;
pub mod event;
pub mod fault;
pub mod flags;
pub mod flaw;
pub mod frame;
pub mod game;
pub mod grading;
pub mod instruction;
pub mod machine;
pub mod output;
pub mod puzzle;
pub mod reading;
pub mod remark;
pub mod report;
pub mod running;
pub mod session;
pub mod stepper;
pub mod storage;
pub mod system;
pub mod trace;
pub mod typing;
pub mod worksheet;
pub mod yaml;
