//! Lessons and progress on disk.

pub mod library;
pub mod store;
