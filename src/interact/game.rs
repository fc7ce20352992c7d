//! The puzzle, played by hand. The list of moves is the truth; undo and redo move along it.

use super::action::GameAction;
use super::message::{GameReply, Message, Score};
use crate::lesson::TypedMove;
use crate::puzzle::{Illegal, Move, Plan, Position, Puzzle, StatedMove, fewest_moves};

pub struct Game {
    pub puzzle: Puzzle,
    opening: Position,
    position: Position,
    made: Vec<Move>,
    undone: Vec<Move>,
}

impl Game {
    pub fn new(puzzle: Puzzle, opening: Position) -> Self {
        Self { puzzle, opening, position: opening, made: Vec::new(), undone: Vec::new() }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_at_opening(&self) -> bool {
        self.position == self.opening
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(self.position)
    }

    pub fn make(&mut self, stated: StatedMove) -> Result<(), Illegal> {
        let chosen = self.position.judge(stated, self.puzzle.rule)?;
        self.position = self.position.with(chosen.disk, chosen.to);
        self.made.push(chosen);
        self.undone.clear();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), GameReply> {
        let last = self.made.pop().ok_or(GameReply::NothingToUndo)?;
        self.position = self.position.with(last.disk, last.from);
        self.undone.push(last);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), GameReply> {
        let next = self.undone.pop().ok_or(GameReply::NothingToRedo)?;
        self.position = self.position.with(next.disk, next.to);
        self.made.push(next);
        Ok(())
    }

    pub fn score(&self) -> Score {
        let fewest = fewest_moves(self.opening, self.puzzle.goal, self.puzzle.rule);
        Score { made: self.made.len() as u128, fewest, is_solved: self.is_solved() }
    }

    pub fn hint(&self) -> GameReply {
        let Plan(mut waiting) = Plan::new(self.position, self.puzzle.goal, self.puzzle.rule);
        match waiting.pop() {
            Some(next) => GameReply::Hint { next, waiting },
            None => GameReply::NoHintNeeded,
        }
    }

    pub fn message(&self, reply: GameReply) -> Message {
        Message::Game(reply, self.puzzle.names.clone())
    }

    /// The pegs and the score.
    pub fn state(&self) -> Vec<Message> {
        vec![
            Message::Pegs(self.position, self.puzzle.names.clone()),
            self.message(GameReply::Score(self.score())),
        ]
    }

    pub fn act(&mut self, action: GameAction) -> Vec<Message> {
        let before = self.position;
        let done = match action {
            GameAction::Moves(moves) => self.make_each(moves),
            GameAction::Undo => self.undo(),
            GameAction::Redo => self.redo(),
        };
        match done {
            Ok(()) => self.state(),
            Err(refusal) if self.position == before => vec![self.message(refusal)],
            Err(refusal) => [self.state(), vec![self.message(refusal)]].concat(),
        }
    }

    fn make_each(&mut self, moves: Vec<TypedMove>) -> Result<(), GameReply> {
        for TypedMove { disk, from, to } in moves {
            // A disk that is named alone comes from where it is. One that does not exist is refused by the rules.
            let found = disk.and_then(|disk| self.position.peg_of(disk));
            let stated = StatedMove { disk, from: from.or(found).unwrap_or(to.next()), to };
            self.make(stated).map_err(|why| GameReply::Illegal { stated: Some(stated), why })?;
        }
        Ok(())
    }
}
