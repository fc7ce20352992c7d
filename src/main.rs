//! A terminal tutor that teaches recursion with the Tower of Hanoi.
//!
//! Each module uses only those listed after it.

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

mod run;

mod puzzle;

mod english;

#[cfg(test)]
mod robustness;

fn main() -> std::process::ExitCode {
    cli::main()
}
