//! Files, processes and signals.

pub mod cores;
pub mod files;
pub mod outside;
pub mod process;
pub mod running;
pub mod scratch;
pub mod signals;
pub mod submissions;
#[cfg(unix)]
mod watchdog;
