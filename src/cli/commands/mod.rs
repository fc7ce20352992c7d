//! One file for each command.

pub mod author;
pub mod check;
pub mod completions;
pub mod grade;
pub mod learn;
pub mod lessons;
pub mod play;
pub mod practice;
pub mod progress;
mod progress_report;
pub mod show;
pub mod solve;
pub mod solvers;
pub mod step;
pub mod trace;
mod tutor;
pub mod worksheet;
