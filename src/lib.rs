//! A terminal tutor that teaches recursion with the Tower of Hanoi.
//!
//! This library is internal. It serves the tutor's own front ends, and promises no public API.
//!
//! Each module uses only those listed after it. All but `cli` also build for the browser.

#[cfg(feature = "terminal")]
mod cli;

mod render;

mod layout;

mod view;

mod words;

mod interact;

mod lesson;

mod recording;

mod check;

mod machine;

mod program;

mod runtime;

mod run;

mod puzzle;

mod english;

mod misspelling;

#[cfg(test)]
mod robustness;

// With the terminal, nothing else is public, so the compiler still finds the code that nothing uses.
#[cfg(feature = "terminal")]
pub use cli::main;

/// The layers, for a front end other than the terminal.
#[cfg(not(feature = "terminal"))]
pub mod layers {
    macro_rules! export {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }

    export!(
        render, layout, view, words, interact, lesson, recording, check, machine, program, runtime, run,
        puzzle
    );
}
