//! A terminal tutor that teaches recursion with the Tower of Hanoi.
//!
//! This library is internal. It serves the tutor's own front ends, and promises no public API.
//!
//! Each module uses only those listed after it. All but `cli` also build for the browser.

// The page has no use for what only the terminal needs.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

#[cfg(feature = "terminal")]
mod cli;

// The terminal's build checks and tests it, but nothing there calls it, so no code is made for it.
#[cfg_attr(not(feature = "browser"), allow(dead_code))]
mod browser;

mod render;

mod layout;

mod view;

mod words;

mod interact;

mod marking;

mod lesson;

mod judging;

mod recording;

mod check;

mod classroom;

mod machine;

mod program;

mod runtime;

mod run;

mod puzzle;

mod english;

mod misspelling;

#[cfg(test)]
mod robustness;

// Nothing else is public, so the compiler still finds the code that nothing uses.
#[cfg(feature = "terminal")]
pub use cli::main;

#[cfg(feature = "browser")]
pub use browser::Engine;
