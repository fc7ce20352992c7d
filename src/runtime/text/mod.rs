//! Values written as text: `repr`, `str`, and the three ways to format.

mod braces;
mod floats;
pub mod letters;
mod percent;
mod repr;
mod spec;

pub use repr::{Conversion, MAX_DIGITS, float_repr};
