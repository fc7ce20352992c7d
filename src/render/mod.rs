//! Views as bytes.

pub mod csv;
pub mod html;
pub mod json;
pub mod markdown;
mod palette;
mod references;
pub mod screen;
pub mod stream;
pub mod svg;
pub mod text;
