//! The stepper, the game and a lesson under way, each as state that takes actions.

mod game;
mod session;
mod stepper;
mod table;

pub use game::Game;
pub use session::{Command, Mode, Prompt, Session, Stop};
pub use stepper::{Focus, SPEEDS, Step, Stepper};
pub use table::{Table, Touch};
