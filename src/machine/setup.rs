//! A program, and all that it is given.

use std::cell::Cell;
use std::rc::Rc;

use crate::program::{Dialect, Program, Value};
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
    /// The lines that `input` gives, without their ends.
    pub input: Vec<String>,
    /// `sys.argv`: the program's name, and then its arguments.
    pub command_line: Vec<String>,
    pub allowance: Allowance,
}

/// The work that is left to all the runs that share it. Each run has its own limit as well.
#[derive(Clone, Debug, Default)]
pub struct Allowance(Rc<Cell<Option<u64>>>);

impl Allowance {
    /// `None` lifts the limit.
    pub fn set(&self, work: Option<u64>) {
        self.0.set(work);
    }

    pub fn left(&self) -> u64 {
        self.0.get().unwrap_or(u64::MAX)
    }

    pub fn spend(&self, work: u64) {
        self.set(self.0.get().map(|left| left.saturating_sub(work)));
    }
}

impl Setup {
    /// The puzzle takes the rule that the program declares.
    pub fn new(program: Program, puzzle: Puzzle) -> Self {
        Self {
            judge: if program.is_puzzle { Judge::RulesAndGoal } else { Judge::Rules },
            opening: puzzle.opening(),
            puzzle: Puzzle { rule: program.rule, ..puzzle },
            program,
            input: Vec::new(),
            command_line: vec![String::new()],
            allowance: Allowance::default(),
        }
    }

    /// For a program that was written for CPython, and so knows nothing of the tutor's pegs.
    pub fn whole(program: Program, command_line: Vec<String>, input: Vec<String>) -> Self {
        Self { command_line, input, ..Self::new(program, Puzzle::standard(1)) }
    }

    pub fn sharing(self, allowance: &Allowance) -> Self {
        Self { allowance: allowance.clone(), ..self }
    }

    pub fn is_finished(&self, position: Position) -> bool {
        self.judge != Judge::RulesAndGoal || self.puzzle.is_solved(position)
    }

    pub fn given(&self, name: &str) -> Option<Value> {
        let peg = match name {
            _ if self.program.code.dialect == Dialect::Whole => return None,
            "N" => return Some(Value::Int(self.puzzle.disks.into())),
            "START" => self.puzzle.start,
            "GOAL" => self.puzzle.goal,
            "SPARE" => self.puzzle.spare(),
            _ => return None,
        };
        Some(self.puzzle.names[peg].into())
    }

    pub fn peg_named(&self, name: &str) -> Option<Peg> {
        self.puzzle.names.find_exactly(name).filter(|_| self.program.is_puzzle)
    }
}
