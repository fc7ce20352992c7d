//! Views as bytes.

pub mod csv;
pub mod feedback;
pub mod html;
pub mod json;
pub mod markdown;
pub mod marks;
pub mod moodle;
pub mod palette;
mod references;
pub mod stream;
pub mod svg;
