//! The stepper, the game and a lesson under way, each as state that takes actions.

mod command;
mod game;
mod session;
mod stepper;
mod table;

pub use command::Command;
pub use game::Game;
pub use session::{Mode, Prompt, Session, Stop};
pub use stepper::{Focus, Notice, SPEEDS, Stepper, StepperAction};
pub use table::{Table, Touch};
