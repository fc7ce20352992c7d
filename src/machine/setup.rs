//! A program, and the puzzle that it is given.

use super::StackFrame;
use crate::program::{EvalError, Program, Scope, Value, helper};
use crate::puzzle::{Peg, Position, Puzzle};

/// What a run is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Moves are announced but not made, so a wrong solver runs to its end.
    Nothing,
    Rules,
    RulesAndGoal,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub program: Program,
    pub puzzle: Puzzle,
    pub opening: Position,
    pub judge: Judge,
}

impl Setup {
    /// The puzzle takes the rule that the program declares.
    pub fn new(program: Program, puzzle: Puzzle) -> Self {
        let judge = if program.is_puzzle { Judge::RulesAndGoal } else { Judge::Rules };
        Self { opening: puzzle.opening(), puzzle: Puzzle { rule: program.rule, ..puzzle }, program, judge }
    }

    pub fn is_finished(&self, position: Position) -> bool {
        self.judge != Judge::RulesAndGoal || self.puzzle.is_solved(position)
    }

    pub fn given(&self, name: &str) -> Option<Value> {
        let peg = match name {
            "N" => return Some(Value::Int(self.puzzle.disks.into())),
            "START" => self.puzzle.start,
            "GOAL" => self.puzzle.goal,
            "SPARE" => self.puzzle.spare(),
            _ => return None,
        };
        Some(self.puzzle.names[peg].into())
    }

    /// The peg that a value names.
    pub fn peg(&self, value: &Value) -> Option<Peg> {
        self.puzzle.names.find_exactly(value.as_str()?).filter(|_| self.program.is_puzzle)
    }

    /// Where holes are filled: they see a frame's variables and the helpers.
    pub fn holes<'a>(&'a self, frame: &'a StackFrame) -> impl Scope<Stop = EvalError> + 'a {
        Holes { setup: self, frame }
    }
}

struct Holes<'a> {
    setup: &'a Setup,
    frame: &'a StackFrame,
}

impl Scope for Holes<'_> {
    type Stop = EvalError;

    fn variable(&self, name: &str) -> Option<Value> {
        self.frame.variable(name).or_else(|| self.setup.given(name))
    }

    fn call(&mut self, _site: usize, function: &str, arguments: Vec<Value>) -> Result<Value, EvalError> {
        helper(function, &arguments)
    }
}
