//! The stepper, the game and a lesson under way, each as state that takes actions.

mod action;
mod attempt;
mod candidate;
mod exam;
mod game;
mod key_game;
mod message;
pub mod schedule;
mod selection;
mod session;
mod stepper;
mod topic;

pub use action::{GameAction, LessonAction};
pub use game::Game;
pub use key_game::{GameKey, KeyGame};
pub use message::{GameReply, Guidance, Marks, Message, Score};
pub use schedule::Schedule;
pub use selection::waiting_for_practice;
pub use session::{Prompt, Session};
pub use stepper::{Focus, Notice, SPEEDS, Stepper, StepperAction};
pub use topic::Topic;
