//! A run of real Python, turned into the machine's kind of events and moments.

mod anatomy;
mod blame;
mod examine;
mod log;
mod replay;

pub use examine::examine;
pub use log::Log;
pub use replay::Recording;

/// The Python program that writes a [`Log`].
pub const TRACER: &str = include_str!("tracer.py");

/// About 14 disks.
pub const MAX_EVENTS: usize = 100_000;
