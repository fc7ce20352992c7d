//! A part with its numbers drawn and its program running: where its text is filled in.

use super::shows;
use crate::english::commas;
use crate::lesson::format::file::List;
use crate::lesson::holes::Holes;
use crate::lesson::{Block, Flaw, Lesson};
use crate::machine::{Machine, Setup};
use crate::program::{EvalError, Expr, Problem, Program, Template, Value};
use crate::puzzle::Puzzle;
use crate::run::{Fault, Run};

const DEFAULT_N: u8 = 3;

#[derive(Clone)]
pub struct PartRun<'a> {
    pub lesson: &'a Lesson,
    part: usize,
    draw: usize,
    pub machine: Machine,
}

impl<'a> PartRun<'a> {
    /// Nothing runs on it yet, but holes can use the numbers.
    pub fn bare(lesson: &'a Lesson, part: usize, draw: usize) -> Result<Self, Flaw> {
        let drawn = lesson.draws(part)[draw].iter().find(|(name, _)| name == "N");
        let disks = drawn.map_or(DEFAULT_N, |&(_, number)| number as u8);
        let mut puzzle = Puzzle { names: lesson.names.clone(), ..Puzzle::standard(disks) };
        if let Some(name) = &lesson.file.parts[part].goal {
            let [_, middle, right] = lesson.names.all();
            let unknown = || {
                lesson.flaw(
                    &format!("parts.{part}.goal"),
                    "this cannot be the goal",
                    format!("use {middle} or {right}"),
                )
            };
            puzzle.goal = lesson.names.find(name).filter(|&goal| goal != puzzle.start).ok_or_else(unknown)?;
        }
        let setup = Setup::new(Program::parse("")?, puzzle);
        let machine = Machine::new(setup).map_err(|refusal| lesson.flaw("", refusal.to_string(), ""))?;
        Ok(Self { lesson, part, draw, machine })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.machine.setup().puzzle.clone()
    }

    /// The part's `call`, with its holes filled.
    pub fn opening_call(&self) -> Result<Option<String>, Flaw> {
        self.lesson.file.parts[self.part].call.as_ref().map(|call| self.fill("call", call)).transpose()
    }

    pub fn running(&self, mut program: Program) -> Result<Self, Flaw> {
        if let Some(call) = self.opening_call()? {
            let called = program.with_opening_call(&call, &self.lesson.names);
            program = called.map_err(|problem| self.flaw_within("call", &call, problem))?;
        }
        if !program.has_opening_call() {
            return Err(self.flaw(
                "solver",
                "this code never calls a function",
                "end it with a call, or add `call:`",
            ));
        }
        let machine = Machine::new(Setup::new(program, self.puzzle()));
        let machine =
            machine.map_err(|refusal| self.flaw("numbers", refusal.to_string(), "change the numbers"))?;
        Ok(Self { machine, ..self.clone() })
    }

    pub fn running_solver(&self) -> Result<Self, Flaw> {
        let stage = self.running(self.lesson.read_solver(self.part, Program::parse)?)?;
        let (part, end) = (&self.lesson.file.parts[self.part], stage.machine.end());
        // A part that brings its own solver or call may mean to show a fault.
        let Some(fault) = end.fault().filter(|_| part.solver.is_none() && part.call.is_none()) else {
            return Ok(stage);
        };
        let cause = match fault {
            Fault::Illegal(..) => format!("move {} is illegal", commas(end.counts().moves() + 1)),
            Fault::Unfinished => "it leaves the tower unfinished".into(),
            Fault::Runaway => "it never stops".into(),
            Fault::Overflow(cause) | Fault::Error(cause) => cause,
            Fault::Stopped(_) => "it is stopped".into(),
        };
        Err(self.lesson.flaw(
            "solver",
            format!("this solver goes wrong with N = {}: {cause}", self.puzzle().disks),
            "mend it or, if it is wrong on purpose, make it a part's own `solver`",
        ))
    }

    pub fn flaw(&self, key: &str, message: impl Into<String>, remedy: impl Into<String>) -> Flaw {
        self.lesson.flaw_in_draw(self.part, self.draw, key, message, remedy)
    }

    pub fn flaw_within(&self, key: &str, value: &str, problem: Problem) -> Flaw {
        self.lesson.flaw_within(&format!("parts.{}.{key}", self.part), value, problem)
    }

    pub fn holes(&self) -> Holes<'_> {
        Holes { machine: &self.machine, draw: &self.lesson.draws(self.part)[self.draw] }
    }

    fn cannot_compute(&self, key: &str, error: EvalError) -> Flaw {
        self.flaw(
            key,
            format!("this cannot be computed: {}", error.message()),
            "change the expression or the numbers",
        )
    }

    /// Fills the holes of `text`, the value of `key`.
    pub fn fill(&self, key: &str, text: &str) -> Result<String, Flaw> {
        let template = Template::parse(text, &self.holes().vocabulary());
        let template = template.map_err(|problem| self.flaw_within(key, text, problem))?;
        let filled = template.fill(&mut self.holes()).map_err(|error| self.cannot_compute(key, error))?;
        Ok(filled.trim_end().to_owned())
    }

    pub fn evaluate(&self, key: &str, text: &str) -> Result<Value, Flaw> {
        let expr = Expr::parse(text).and_then(|expr| self.holes().vocabulary().check(&expr).map(|()| expr));
        let expr = expr.map_err(|problem| self.flaw_within(key, text, problem))?;
        expr.evaluate(&mut self.holes()).map_err(|error| self.cannot_compute(key, error))
    }

    pub fn text(&self, key: &str, text: Option<&String>) -> Result<Vec<Block>, Flaw> {
        text.into_iter().map(|text| self.fill(key, text).map(Block::Text)).collect()
    }

    pub fn fill_each(&self, key: &str, items: Option<&List>) -> Result<Vec<String>, Flaw> {
        let items = items.iter().flat_map(|list| &list.0).enumerate();
        items.map(|(index, item)| self.fill(&format!("{key}.{index}"), item)).collect()
    }

    pub fn show(&self, key: &str, items: &List) -> Result<Vec<Block>, Flaw> {
        let remedy = "write it like `code`, `pegs at move 3` or `trace from call 2 to move 4 depth 2`";
        let mut blocks = Vec::new();
        for (index, item) in self.fill_each(key, Some(items))?.iter().enumerate() {
            let shown = shows::blocks(item, &self.machine);
            blocks.extend(shown.map_err(|cause| self.flaw(&format!("{key}.{index}"), cause, remedy))?);
        }
        Ok(blocks)
    }
}
