//! Watches one call of a recorded solver, for the diagnosis.

use super::game::RecordedGame;
use super::log::{Entry, Logged};
use super::solver::Solver;
use crate::check::{Example, SeenPhase, Witness};
use crate::puzzle::{Peg, StatedMove};

/// With fewer disks, a call for one disk cannot be told from a move.
const FEWEST_DISKS: i64 = 3;
/// Parameters whose names hold one of these are meant for the spare.
const WORDS_FOR_SPARE: [&str; 10] =
    ["spare", "aux", "via", "help", "temp", "tmp", "using", "other", "extra", "hilf"];

pub fn of(game: &RecordedGame) -> Option<Witness> {
    let (solver, reading) = (game.solver.as_ref()?, game.reading.as_ref().ok()?);
    let moves = game.spots.iter().map(|spot| spot.entry).zip(reading.moves().iter().copied()).collect();
    let watched = WatchedGame { solver, moves, pegs: game.pegs_by_value() };
    let (history, opening) = (solver.history, solver.opening());
    let size = solver.disks().and_then(|disks| u8::try_from(disks).ok());
    let is_the_size = |argument: &str| argument.trim().parse().ok() == size;
    let is_spare = |&parameter: &usize| {
        let name = history.arguments(opening)[parameter].0.to_lowercase();
        WORDS_FOR_SPARE.iter().any(|word| name.contains(word))
    };
    Some(Witness {
        size,
        size_is_written: solver.opening_text().split(['(', ',', ')', '=']).any(is_the_size)
            || history.inputs().next().is_none() && !history.start.takes_arguments,
        pegs: watched.pegs_of(opening),
        takes_two_pegs: solver.pegs.len() == 2,
        named_spare: solver.pegs.iter().position(is_spare),
        example: watched.example(),
        opening_line: Some(history.calls[opening].caller.line).filter(|_| history.opening.is_none()),
        base_test_line: history.functions[history.calls[opening].function].first_choice,
        base_move_line: watched.base_move_line(),
        gathering_line: watched.gathering_line(),
    })
}

struct WatchedGame<'a> {
    solver: &'a Solver<'a>,
    /// Each with its entry.
    moves: Vec<(usize, StatedMove)>,
    pegs: Vec<(Logged, Peg)>,
}

impl WatchedGame<'_> {
    /// A function with two pegs works the third out for itself.
    fn pegs_of(&self, call: usize) -> Option<[Peg; 3]> {
        let peg = |&parameter: &usize| {
            let value = self.solver.argument(call, parameter)?;
            self.pegs.iter().find(|(known, _)| known == value).map(|(_, peg)| *peg)
        };
        match self.solver.pegs.iter().map(peg).collect::<Option<Vec<Peg>>>()?[..] {
            [one, other] => Some([one, other, Peg::third(one, other)]),
            [first, second, third] => Some([first, second, third]),
            _ => None,
        }
    }

    /// The opening call or, if a crash cut that short, the call that got furthest.
    fn example(&self) -> Option<Example> {
        let (solver, calls) = (self.solver, &self.solver.history.calls);
        let opening = &calls[solver.opening()];
        let mut call = solver.opening();
        if !opening.has_returned {
            let is_above_the_base = |&call: &usize| !solver.inner(call).is_empty();
            call = solver
                .sample()
                .iter()
                .rev()
                .copied()
                .filter(is_above_the_base)
                .max_by_key(|&call| self.phases(call).len())?;
        } else if solver.disks().is_some_and(|disks| disks < FEWEST_DISKS)
            && solver.inner(call).len() > 1
            && self.own_moves(call).is_empty()
        {
            return None;
        }
        // A generator's moves are made between its turns on the stack.
        let shows_moves = !solver.history.functions[opening.function].generator
            && (self.moves.is_empty() || self.moves.iter().any(|(entry, _)| opening.entries.contains(entry)));
        let mut phases = self.phases(call);
        phases.retain(|phase| shows_moves || matches!(phase, SeenPhase::Call { .. }));
        Some(Example {
            pegs: self.pegs_of(call),
            phases,
            shows_moves,
            got_to_its_end: calls[call].has_returned,
        })
    }

    fn phases(&self, call: usize) -> Vec<SeenPhase> {
        let (solver, calls) = (self.solver, &self.solver.history.calls);
        let mut phases = self.own_moves(call);
        // `move(1, ...)` may stand for the move.
        let may_call_to_move = phases.is_empty() && solver.size_of(call) >= Some(FEWEST_DISKS);
        for inner in solver.inner(call) {
            let (start, line) = (calls[inner].entries.start, self.line_in(call, calls[inner].entries.start));
            if !(may_call_to_move && solver.size_of(inner) == Some(1)) {
                phases.push((start, SeenPhase::Call { line, pegs: self.pegs_of(inner) }));
            } else if let Some((_, made)) =
                self.moves.iter().find(|(entry, _)| calls[inner].entries.contains(entry))
            {
                phases.push((start, SeenPhase::Move { line, from: made.from, to: made.to }));
            }
        }
        phases.sort_by_key(|(entry, _)| *entry);
        phases.into_iter().map(|(_, phase)| phase).collect()
    }

    /// The moves of a call and its helpers, each with its entry.
    fn own_moves(&self, call: usize) -> Vec<(usize, SeenPhase)> {
        let (inner, calls) = (self.solver.inner(call), &self.solver.history.calls);
        let is_own = |entry: &usize| {
            calls[call].entries.contains(entry)
                && !inner.iter().any(|&inner| calls[inner].entries.contains(entry))
        };
        let own = self.moves.iter().filter(|(entry, _)| is_own(entry));
        own.map(|&(entry, made)| {
            (entry, SeenPhase::Move { line: self.line_in(call, entry), from: made.from, to: made.to })
        })
        .collect()
    }

    /// The line that a call is at during an entry, which may be a helper's.
    fn line_in(&self, call: usize, entry: usize) -> usize {
        let history = self.solver.history;
        let mut place = history.places[entry];
        while let Some(helper) = place.call.filter(|&running| running != call) {
            place = history.calls[helper].caller;
        }
        place.line
    }

    fn base_move_line(&self) -> Option<usize> {
        let base = self.solver.sample().iter().copied().find(|&call| self.solver.inner(call).is_empty())?;
        let made = self.own_moves(base).first().map(|(_, phase)| phase.line());
        made.filter(|&line| line > 0).or_else(|| self.last_plain_line(base))
    }

    fn gathering_line(&self) -> Option<usize> {
        let opening = self.solver.opening();
        let first_call =
            self.solver.inner(opening).first().map(|&inner| self.solver.history.calls[inner].caller.line);
        self.last_plain_line(opening).or(first_call)
    }

    /// The last line that a call runs which builds something, and is neither a test nor a recursive call.
    fn last_plain_line(&self, call: usize) -> Option<usize> {
        let history = self.solver.history;
        let mut others: Vec<usize> =
            self.solver.inner(call).iter().map(|&inner| history.calls[inner].caller.line).collect();
        let mut lines = Vec::new();
        for entry in
            history.calls[call].entries.clone().filter(|&entry| history.places[entry].call == Some(call))
        {
            match &history.entries[entry] {
                Entry::Line { line } => lines.push(*line),
                Entry::Test(test) => others.push(test.line),
                _ => {}
            }
        }
        lines
            .into_iter()
            .rfind(|line| !others.contains(line) && history.source_line(*line).contains([',', '(', '[']))
    }
}
