//! A part with its numbers drawn and its program running: where its text is filled in.

use super::shows;
use crate::lesson::block::Block;
use crate::lesson::flaw::{Flaw, FlawKind};
use crate::lesson::format::file::Part;
use crate::lesson::format::load::Lesson;
use crate::lesson::format::settings::Settings;
use crate::lesson::grade::demands::Demands;
use crate::lesson::holes::HoleScope;
use crate::machine::{Machine, Setup};
use crate::program::{Expr, Problem, Program, Template, Value};
use crate::puzzle::Puzzle;
use crate::run::Run;

const DEFAULT_N: u8 = 3;
/// Text with its holes filled counts towards the work of a lesson.
const WORK_OF_A_BYTE: u64 = 8;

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
        let mut puzzle = Puzzle { names: lesson.names().clone(), ..Puzzle::standard(disks) };
        if let Some(name) = &lesson.part(part).goal {
            let Some(goal) = lesson.names().find(name).filter(|&goal| goal != puzzle.start) else {
                let [_, middle, right] = lesson.names().all().map(String::from);
                return Err(lesson.flaw(&format!("parts.{part}.goal"), FlawKind::Goal { middle, right }));
            };
            puzzle.goal = goal;
        }
        let setup = Setup::new(Program::parse("")?, puzzle);
        let machine = Machine::new(setup).map_err(|_| lesson.flaw("", FlawKind::TooMuchWork))?;
        Ok(Self { lesson, part, draw, machine })
    }

    pub fn part(&self) -> &'a Part {
        self.lesson.part(self.part)
    }

    pub fn demands(&self) -> Demands {
        let Settings { recursive, efficient, .. } = *self.lesson.settings(self.part);
        let given = self.part().given.as_deref().unwrap_or_default().trim_end().to_owned();
        Demands { given, recursive, efficient }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.machine.setup().puzzle.clone()
    }

    /// The part's `call`, with its holes filled.
    pub fn opening_call(&self) -> Result<Option<String>, Flaw> {
        self.part().call.as_ref().map(|call| self.fill("call", call)).transpose()
    }

    pub fn running(&self, mut program: Program) -> Result<Self, Flaw> {
        if let Some(call) = self.opening_call()? {
            let called = program.with_opening_call(&call, self.lesson.names());
            program = called.map_err(|problem| self.flaw_within("call", &call, problem))?;
        }
        if !program.has_opening_call() {
            return Err(self.flaw("solver", FlawKind::NoCall));
        }
        let machine = Machine::new(Setup::new(program, self.puzzle()).sharing(&self.lesson.allowance));
        let machine = machine.map_err(|_| self.flaw("numbers", FlawKind::TooMuchWork))?;
        Ok(Self { machine, ..self.clone() })
    }

    pub fn running_solver(&self) -> Result<Self, Flaw> {
        let run = self.running(self.lesson.read_solver(self.part, Program::parse)?)?;
        // A part that brings its own solver or call may mean to show a fault.
        let may_fail = self.part().solver.is_some() || self.part().call.is_some();
        match run.machine.end().fault() {
            Some(fault) if !may_fail => {
                let (disks, moves_made) = (self.puzzle().disks, run.machine.end().counts().moves());
                Err(self.lesson.flaw("solver", FlawKind::SolverFails { disks, fault, moves_made }))
            }
            _ => Ok(run),
        }
    }

    pub fn flaw(&self, key: &str, kind: FlawKind) -> Flaw {
        self.lesson.flaw_in_draw(self.part, self.draw, key, kind)
    }

    pub fn flaw_within(&self, key: &str, value: &str, problem: Problem) -> Flaw {
        self.lesson.flaw_within(&format!("parts.{}.{key}", self.part), value, problem)
    }

    pub fn holes(&self) -> HoleScope<'_> {
        let draw = &self.lesson.draws(self.part)[self.draw];
        HoleScope { machine: &self.machine, call: self.part().call.as_deref(), draw }
    }

    /// Fills the holes of `text`, the value of `key`.
    pub fn fill(&self, key: &str, text: &str) -> Result<String, Flaw> {
        let template = Template::parse(text, &self.holes().vocabulary());
        let template = template.map_err(|problem| self.flaw_within(key, text, problem))?;
        let filled = template
            .fill(&mut self.holes())
            .map_err(|error| self.flaw(key, FlawKind::CannotCompute(error)))?;
        self.lesson.allowance.spend(filled.len() as u64 * WORK_OF_A_BYTE);
        if self.lesson.allowance.left() == 0 {
            return Err(self.flaw(key, FlawKind::TooMuchWork));
        }
        Ok(filled.trim_end().to_owned())
    }

    pub fn evaluate(&self, key: &str, text: &str) -> Result<Value, Flaw> {
        let expr = Expr::parse(text).and_then(|expr| self.holes().vocabulary().check(&expr).map(|()| expr));
        let expr = expr.map_err(|problem| self.flaw_within(key, text, problem))?;
        expr.evaluate(&mut self.holes()).map_err(|error| self.flaw(key, FlawKind::CannotCompute(error)))
    }

    pub fn text(&self, key: &str, text: Option<&String>) -> Result<Vec<Block>, Flaw> {
        let Some(text) = text else { return Ok(Vec::new()) };
        Ok(vec![Block::Text(self.fill(key, text)?)])
    }

    pub fn fill_each(&self, key: &str, items: &[String]) -> Result<Vec<String>, Flaw> {
        items.iter().enumerate().map(|(index, item)| self.fill(&format!("{key}.{index}"), item)).collect()
    }

    pub fn show(&self, key: &str, items: &[String]) -> Result<Vec<Block>, Flaw> {
        let mut blocks = Vec::new();
        for (index, item) in self.fill_each(key, items)?.iter().enumerate() {
            let shown = shows::blocks(item, &self.machine, self.part().given.as_deref());
            blocks.extend(
                shown.map_err(|why| self.flaw(&format!("{key}.{index}"), FlawKind::CannotShow(why)))?,
            );
        }
        Ok(blocks)
    }
}
