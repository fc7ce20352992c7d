//! The flags that several commands share.

pub mod puzzle_args;
pub mod run_args;
pub mod solver_args;
pub mod values;
