//! The stepper, the game and a lesson under way, each as state that takes actions.

mod action;
mod game;
mod key_game;
mod message;
pub mod schedule;
mod session;
mod stepper;

pub use action::{GameAction, LessonAction};
pub use game::Game;
pub use key_game::{GameKey, KeyGame};
pub use message::{GameReply, Guidance, Message, Score};
pub use schedule::{Schedule, due_for_practice};
pub use session::{Prompt, Session};
pub use stepper::{Focus, Notice, SPEEDS, Stepper, StepperAction};
