//! The lesson file: its keys, and how it is read.

pub mod file;
pub mod load;
pub mod numbers;
pub mod yaml;
