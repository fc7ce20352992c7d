//! The flags that several commands share.

pub mod run_args;
pub mod values;
