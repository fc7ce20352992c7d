//! The game with two keys a move: one lifts a disk, and the next sets it down.

use super::game::Game;
use super::message::GameReply;
use crate::puzzle::{Illegal, Peg, StatedMove};

#[derive(Clone, Copy, Debug)]
pub enum GameKey {
    Peg(Peg),
    Undo,
    Redo,
    Hint,
    LetGo,
}

pub struct KeyGame {
    pub game: Game,
    /// The peg whose top disk is in the air.
    lifted: Option<Peg>,
    reply: Option<GameReply>,
}

impl KeyGame {
    pub fn new(game: Game) -> Self {
        Self { game, lifted: None, reply: None }
    }

    /// The disk in the air, and the peg that it comes from.
    pub fn held(&self) -> Option<(u8, Peg)> {
        let from = self.lifted?;
        Some((self.game.position().top(from)?, from))
    }

    /// The reply to the last key or, if there is none, what to do next.
    pub fn status(&self) -> GameReply {
        match (&self.reply, self.held()) {
            (Some(reply), _) => reply.clone(),
            (None, Some((disk, _))) => GameReply::InTheAir { disk },
            (None, None) => GameReply::LiftADisk,
        }
    }

    pub fn act(&mut self, key: GameKey) {
        self.reply = match (key, self.lifted.take()) {
            (GameKey::Peg(from), None) if self.game.position().top(from).is_none() => {
                Some(GameReply::Illegal { stated: None, why: Illegal::EmptyPeg(from) })
            }
            (GameKey::Peg(from), None) => {
                self.lifted = Some(from);
                None
            }
            (GameKey::Peg(to), Some(from)) if from != to => {
                let made = self.game.make(StatedMove { disk: None, from, to });
                made.err().map(|why| GameReply::Illegal { stated: None, why })
            }
            (GameKey::Undo, None) => self.game.undo().err(),
            (GameKey::Redo, _) => self.game.redo().err(),
            (GameKey::Hint, _) => Some(self.game.hint()),
            (GameKey::Peg(_) | GameKey::Undo | GameKey::LetGo, _) => None,
        };
    }
}
