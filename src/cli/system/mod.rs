//! Files, processes and signals.

pub mod files;
pub mod interpreter;
pub mod process;
pub mod python;
pub mod scratch;
pub mod signals;
#[cfg(unix)]
mod watchdog;
