//! The games in a recording: each opening call's own moves, and the number of disks that they must solve.

use std::ops::Range;

use super::history::History;
use super::log::{Entry, Logged};
use super::piles::{self, Piles};
use super::solver::Solver;
use crate::check::{self, Known, Pattern, Reading, Remark, Unreadable};
use crate::puzzle::{MAX_DISKS, Peg, PegNames};
use crate::run::Value;

/// A function that is started more often than this is a helper, and no demonstration.
const MAX_GAMES: usize = 64;
/// Fewer moves than this can be a solution by chance.
const MOVES_OF_TWO_DISKS: usize = 3;

/// What the user and the tutor asked of the program.
#[derive(Clone, Default)]
pub struct Request {
    /// The number that the user asked for. It is binding.
    pub disks: Option<u8>,
    /// The number that the program was handed, as its input or its argument.
    pub offered: u8,
    /// False where the user gave the input.
    pub input_is_made_up: bool,
    pub goal: Option<String>,
    pub pattern: Option<Pattern>,
}

pub struct RecordedGame<'a> {
    pub solver: Option<Solver<'a>>,
    pub entries: Range<usize>,
    pub reading: Result<Reading, Unreadable>,
    /// Where each move was made.
    pub spots: Vec<Spot>,
    /// The lists that the moves were taken from, if they were not read from the output.
    pub lists: Option<[usize; 3]>,
    pub ends_underneath: bool,
    /// What the game itself shows, and what it is judged for.
    pub own_disks: Option<u8>,
    pub disks: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub entry: usize,
    /// Just past the move, in the text of a print.
    pub offset: usize,
}

/// The games that make moves, or else one for the whole run; and which is the main one.
pub fn find<'a>(history: &'a History, request: &Request) -> (Vec<RecordedGame<'a>>, usize) {
    let finder = Finder { history, piles: piles::find(history), pattern: request.pattern.as_ref() };
    let mut solvers = Solver::find_all(history);
    if !solvers.iter().any(|solver| solver.pegs.len() > 1 || solver.splits_in_two())
        || solvers.len() > MAX_GAMES
    {
        solvers.clear();
    }
    let wanted = request.disks.or(takes_the_number(history, &solvers, request).then_some(request.offered));
    let mut games = finder.games(solvers, wanted);
    let asked_for = games.iter().rposition(|game| wanted.is_some() && game.own_disks == wanted);
    let main = asked_for.unwrap_or(games.len() - 1);
    if wanted.is_some() && games[main].disks != wanted {
        let RecordedGame { solver, entries, .. } = games.remove(main);
        games.insert(main, finder.game(solver, entries, wanted));
    }
    (games, main)
}

/// Whether the number that the program was handed became its number of disks, and not a name or a choice in a menu.
pub fn takes_the_number(history: &History, solvers: &[Solver], request: &Request) -> bool {
    let read_at = history.inputs().next().map(|(entry, _)| entry).filter(|_| request.input_is_made_up);
    let Some(since) = read_at.or(history.start.takes_arguments.then_some(0)) else { return false };
    let number = i64::from(request.offered);
    let until =
        solvers.first().map_or(history.entries.len(), |first| history.calls[first.opening()].entries.start);
    let mut bindings = (since..until).filter_map(|entry| history.bindings(entry)).flatten();
    let is_read_in_the_call = read_at.is_some_and(|read| {
        history.places.get(until).is_some_and(|opening| opening.line == history.places[read].line)
    });
    is_read_in_the_call
        || solvers.iter().any(|solver| solver.disks() == Some(number))
        || bindings.any(|(_, value)| *value == Logged::Number(number))
}

struct Finder<'a, 'b> {
    history: &'a History,
    piles: Vec<Piles>,
    pattern: Option<&'b Pattern>,
}

impl<'a> Finder<'a, '_> {
    fn games(&self, mut solvers: Vec<Solver<'a>>, wanted: Option<u8>) -> Vec<RecordedGame<'a>> {
        let all = 0..self.history.entries.len();
        if solvers.len() <= 1 {
            return vec![self.game(solvers.pop(), all, wanted)];
        }
        // The top level may itself be the solver's first level: a call, a move and a call.
        let largest = solvers.iter().filter_map(Solver::disks).max().unwrap_or_default();
        let whole = self.game(None, all.clone(), wanted);
        if whole
            .reading
            .as_ref()
            .is_ok_and(|read| read.perfect_for().is_some_and(|disks| i64::from(disks) > largest))
        {
            return vec![whole];
        }
        let starts: Vec<usize> =
            solvers.iter().map(|solver| self.history.calls[solver.opening()].entries.start).collect();
        let (mut games, mut follows_a_silent_one) = (Vec::new(), false);
        for (index, solver) in solvers.into_iter().enumerate() {
            let own = self.history.calls[solver.opening()].entries.clone();
            let prints_itself =
                own.clone().any(|entry| matches!(self.history.entries[entry], Entry::Print { .. }));
            let entries =
                if prints_itself { own } else { own.start..*starts.get(index + 1).unwrap_or(&all.end) };
            // Moves that are printed afterwards may be an earlier call's.
            let game =
                self.game(Some(solver).filter(|_| prints_itself || !follows_a_silent_one), entries, None);
            follows_a_silent_one = game.reading.as_ref().is_err_and(Unreadable::has_nothing_like_moves);
            if !follows_a_silent_one {
                games.push(game);
            }
        }
        if games.is_empty() { vec![whole] } else { games }
    }

    fn game(
        &self,
        solver: Option<Solver<'a>>,
        entries: Range<usize>,
        wanted: Option<u8>,
    ) -> RecordedGame<'a> {
        let own_disks = solver.as_ref().and_then(size);
        let mut game = RecordedGame {
            reading: Err(Unreadable::Empty),
            spots: Vec::new(),
            lists: None,
            ends_underneath: false,
            disks: wanted.or(own_disks),
            own_disks,
            solver,
            entries,
        };
        match &game.solver {
            Some(solver) if solver.is_idle() => {
                let names = PegNames::new(&peg_names(solver)).unwrap_or_default();
                game.reading = Ok(Reading::of_moves(names, [].into_iter()));
            }
            _ => {
                self.read_prints(&mut game);
                self.watch_piles(&mut game);
            }
        }
        // `hanoi(DISKS - 1)` is right for a solver that numbers its disks from 0.
        if let (Some(solver), Ok(reading), Some(size)) = (&game.solver, &game.reading, own_disks)
            && reading.perfect_for() == Some(size + 1)
            && solver.opening_text().replace(' ', "").contains("-1")
        {
            game.own_disks = Some(size + 1);
        }
        game.disks = wanted.or(game.own_disks);
        game
    }

    fn read_prints(&self, game: &mut RecordedGame) {
        let (mut output, mut starts) = (String::new(), Vec::new());
        for entry in game.entries.clone() {
            if let Entry::Print { text } = &self.history.entries[entry] {
                starts.push(Spot { entry, offset: output.len() });
                output += text;
            }
        }
        let read = |known: &Known| check::read(output.as_bytes(), known).unwrap_or(Err(Unreadable::NoMoves));
        let known = Known { disks: game.disks, pattern: self.pattern.cloned(), pegs: Vec::new() };
        game.reading = read(&known);
        if let (Err(_), Some(solver)) =
            (&game.reading, game.solver.as_ref().filter(|solver| solver.has_pegs()))
            && let Ok(reading) = read(&Known { pegs: peg_names(solver), ..known })
        {
            game.reading = Ok(reading);
        }
        for &end in game.reading.iter().flat_map(|reading| &reading.ends) {
            let print = starts[starts.partition_point(|start| start.offset < end).saturating_sub(1)];
            game.spots.push(Spot { entry: print.entry, offset: end - print.offset });
        }
    }

    /// A program must be right both in what it prints and in what it does with its lists.
    fn watch_piles(&self, game: &mut RecordedGame) {
        let moves_in = |piles: &Piles| -> Vec<_> {
            piles.moves.iter().filter(|(entry, _)| game.entries.contains(entry)).copied().collect()
        };
        let Some(piles) = self.piles.iter().find(|piles| !moves_in(piles).is_empty()) else { return };
        let moves = moves_in(piles);
        let mut seen = Reading::of_moves(piles.names.clone(), moves.iter().map(|(_, stated)| *stated));
        let is_a_solution = moves.len() >= MOVES_OF_TWO_DISKS && seen.solves(piles.disks);
        let is_hanoi = is_a_solution
            || piles.are_kept_together
            || game.solver.as_ref().is_some_and(|solver| solver.has_pegs() && solver.disks().is_some());
        match &game.reading {
            _ if !is_hanoi => return,
            Ok(printed) if is_a_solution && printed.moves().len() == moves.len() => {
                match renamed(printed, &seen) {
                    Some(names) => {
                        seen.names = names;
                        (seen.remarks, seen.totals) = (printed.remarks.clone(), printed.totals.clone());
                    }
                    None => return,
                }
            }
            Ok(printed) if !printed.solves(piles.disks) => return,
            _ => seen.remarks.push(Remark::MovesFromLists),
        }
        game.ends_underneath = piles.ends_underneath && moves.last() == piles.moves.last();
        game.spots = moves.iter().map(|&(entry, _)| Spot { entry, offset: 0 }).collect();
        game.reading = Ok(seen);
        game.lists = Some(piles.lists);
        game.own_disks = Some(piles.disks);
    }
}

fn size(solver: &Solver) -> Option<u8> {
    solver.disks().and_then(|disks| u8::try_from(disks).ok()).filter(|&disks| disks <= MAX_DISKS)
}

/// The printed name of each list, if what is printed is a solution and is what the lists do.
fn renamed(printed: &Reading, seen: &Reading) -> Option<PegNames> {
    let mut names: [Option<Peg>; 3] = [None; 3];
    for (said, done) in printed.moves().iter().zip(seen.moves()) {
        for (name, list) in [(said.from, done.from), (said.to, done.to)] {
            if *names[list.index()].get_or_insert(name) != name {
                return None;
            }
        }
    }
    let [a, b, c] = names.map(|peg| peg.map(|peg| printed.names[peg].to_owned()));
    Some(PegNames::as_printed([a?, b?, c?])).filter(|_| printed.solves(printed.likeliest_disks()))
}

/// What each of the solver's pegs is most likely printed as.
pub fn peg_names(solver: &Solver) -> Vec<String> {
    let entry = solver.history.calls[solver.opening()].entries.start;
    solver.peg_values().into_iter().filter_map(|peg| likely_name(&solver.history.value(peg, entry))).collect()
}

/// A text or a number as it is, `A` for `Peg.A`, and for an object or a tuple the text in it.
fn likely_name(value: &Value) -> Option<String> {
    match value {
        Value::Data(data) => data.items.iter().find_map(Value::as_str).map(String::from),
        Value::Other(shown) => shown.rsplit('.').next().map(String::from),
        plain => Some(plain.to_string()),
    }
}

impl RecordedGame<'_> {
    /// Each value that the solver passes as a peg, with its peg. Empty unless each has one of its own.
    pub fn pegs_by_value(&self) -> Vec<(Logged, Peg)> {
        let (Some(solver), Ok(reading)) = (&self.solver, &self.reading) else { return Vec::new() };
        let entry = solver.history.calls[solver.opening()].entries.start;
        let mut pegs: Vec<(Logged, Peg)> = Vec::new();
        for logged in solver.peg_values() {
            let value = solver.history.value(logged, entry);
            let by_list =
                self.lists.and_then(|lists| Peg::ALL.into_iter().find(|peg| value.holds(lists[peg.index()])));
            match by_list.or_else(|| reading.find_peg(&likely_name(&value)?)) {
                Some(peg) if pegs.iter().all(|(_, taken)| *taken != peg) => pegs.push((logged.clone(), peg)),
                _ => return Vec::new(),
            }
        }
        pegs
    }
}
