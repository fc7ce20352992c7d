//! A log as a [`Run`], so that every view can show it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::context::Context;
use super::game::{self, RecordedGame, Request};
use super::history::History;
use super::moment::Replayed;
use super::pegs::{self, DrawnGame, NoSuchGoal};
use super::repeats::Repeats;
use super::steps::{self, RecordedEvent};
use crate::puzzle::Peg;
use crate::run::{Ahead, Event, Moment, Run, Subject};

#[derive(Clone)]
pub struct Recording {
    subject: Rc<Subject>,
    context: Rc<Context>,
    steps: Rc<[RecordedEvent]>,
    moment: Replayed,
    end: Replayed,
    deepest: usize,
    /// What a call does, by the number of its first event.
    summaries: Rc<FxHashMap<u128, Ahead>>,
}

impl Recording {
    /// With pegs, if it is Hanoi and they are wanted.
    pub fn new(history: &Rc<History>, request: &Request, wants_pegs: bool) -> Result<Self, NoSuchGoal> {
        let (games, main) = game::find(history, request);
        let drawn = if wants_pegs { pegs::drawn_games(history, &games, main, request)? } else { Vec::new() };
        Ok(Self::of(history, &drawn, &games[main]))
    }

    pub(super) fn without_pegs(history: &Rc<History>, main: &RecordedGame) -> Self {
        Self::of(history, &[], main)
    }

    fn of(history: &Rc<History>, games: &[DrawnGame], main: &RecordedGame) -> Self {
        let (steps, towers) = steps::of(history, games);
        let mut pegs: Vec<_> = games.iter().flat_map(|game| game.pegs.clone()).collect();
        let solver = main.solver.as_ref().filter(|solver| solver.has_pegs());
        if let (Some(solver), true) = (solver, games.is_empty()) {
            // Nothing is drawn, but they are still no measure of the problem.
            pegs = solver.peg_values().into_iter().cloned().zip(Peg::ALL).collect();
        }
        let size = solver.map(|solver| (history.calls[solver.opening()].function, solver.pegs.clone()));
        let context = Rc::new(Context::new(history.clone(), pegs, size, towers));
        // A fault is told in terms of the game that has it.
        let shown = games
            .iter()
            .find(|game| game.is_unfinished)
            .or(games.iter().max_by_key(|game| game.puzzle.disks));
        let subject = Subject {
            listing: history.listing(),
            functions: history.functions.iter().map(|function| function.name.clone()).collect(),
            nothing: history.start.nothing.clone(),
            full_stack_error: history
                .full_stack_error()
                .filter(|&error| error != "RecursionError")
                .map(String::from),
            puzzle: shown.map(|game| game.puzzle.clone()),
            ..Subject::default()
        };
        let start = Replayed::start(&context);
        let mut recording = Self {
            subject: subject.into(),
            context,
            steps: steps.into(),
            moment: start.clone(),
            end: start,
            deepest: 0,
            summaries: Rc::default(),
        };
        let mut repeats = Repeats::default();
        while recording.step() {
            let moment = &recording.moment;
            recording.deepest = recording.deepest.max(moment.depth());
            if shown.is_some() {
                repeats.take(history, moment.now(), &moment.event(), moment.counts());
            }
        }
        recording.summaries = Rc::new(repeats.found);
        recording.end = recording.moment.clone();
        recording.restart();
        recording
    }
}

impl Run for Recording {
    fn subject(&self) -> &Subject {
        &self.subject
    }

    fn moment(&self) -> &dyn Moment {
        &self.moment
    }

    fn end(&self) -> &dyn Moment {
        &self.end
    }

    fn deepest(&self) -> usize {
        self.deepest
    }

    fn copy(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn restart(&mut self) {
        self.moment = Replayed::start(&self.context);
    }

    fn step(&mut self) -> bool {
        let next = self.steps.get(self.moment.counts().events() as usize);
        let Some(step) = next.filter(|_| !self.moment.has_failed()) else { return false };
        self.moment.take(step);
        true
    }

    fn step_to_change(&mut self) -> bool {
        let next = self.steps.get(self.moment.counts().events() as usize);
        let until = next.map_or(self.context.history.entries.len(), |step| step.entry);
        !self.moment.has_failed() && (self.moment.take_change(until) || self.step())
    }

    /// A call with no peg among its arguments may be named by how it differs from its caller.
    fn ahead(&self) -> Option<Ahead> {
        let ahead = self.summaries.get(&self.moment.counts().events())?;
        (self.moment.event() == Event::Call && self.moment.is_given_a_peg()).then_some(*ahead)
    }

    fn skip_call(&mut self, ahead: Ahead) {
        for _ in 0..ahead.counts.events() {
            self.step();
        }
    }
}
