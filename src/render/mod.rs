//! Views as bytes.

pub mod json;
mod palette;
pub mod stream;
pub mod text;
