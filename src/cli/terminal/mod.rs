//! What the user sees and types.

pub mod console;
pub mod draft;
pub mod editor;
pub mod full_screen;
pub mod long_output;
pub mod output;
mod painter;
pub mod prompt;
