//! The game with two keys a move: one lifts a disk, and the next sets it down.

use super::Game;
use crate::lesson::Tone;
use crate::puzzle::{Illegal, Peg, StatedMove};

#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Peg(Peg),
    Undo,
    Redo,
    Hint,
    LetGo,
}

pub struct Table {
    pub game: Game,
    /// The peg whose top disk is in the air.
    pub lifted: Option<Peg>,
    pub message: Option<(Tone, String)>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        Self { game, lifted: None, message: None }
    }

    pub fn act(&mut self, touch: Touch) {
        let names = self.game.puzzle.names.clone();
        let broken = |why: Illegal| (Tone::Wrong, why.explain(&names));
        let aside = |refusal: &str| (Tone::Aside, refusal.to_owned());
        self.message = match (touch, self.lifted.take()) {
            (Touch::Peg(from), None) if self.game.position().top(from).is_none() => {
                Some(broken(Illegal::EmptyPeg(from)))
            }
            (Touch::Peg(from), None) => {
                self.lifted = Some(from);
                None
            }
            (Touch::Peg(to), Some(from)) if from != to => {
                self.game.make(StatedMove { disk: None, from, to }).err().map(broken)
            }
            (Touch::Undo, None) => self.game.undo().err().map(aside),
            (Touch::Redo, _) => self.game.redo().err().map(aside),
            (Touch::Hint, _) => Some((Tone::Hint, self.game.hint())),
            (Touch::Peg(_) | Touch::Undo | Touch::LetGo, _) => None,
        };
    }
}
