//! The lesson file: its keys, and how it is read.

pub mod contents;
pub mod file;
pub mod heading;
pub mod idea;
pub mod load;
pub mod numbers;
pub mod settings;
pub mod yaml;
