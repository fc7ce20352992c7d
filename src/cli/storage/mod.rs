//! Lessons and progress on disk.

pub mod assignment;
pub mod library;
pub mod store;
