//! Views as bytes.

pub mod csv;
pub mod json;
mod palette;
pub mod screen;
pub mod stream;
pub mod text;
