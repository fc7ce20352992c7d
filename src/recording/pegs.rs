//! Decides whether a recording is drawn with pegs: only where it is Hanoi beyond doubt.

use std::ops::Range;

use super::examine::judge_game;
use super::game::{RecordedGame, Request, Spot};
use super::history::History;
use super::log::Logged;
use crate::check::{Ending, Finding, Reading, Report};
use crate::puzzle::{Peg, PegNames, Puzzle, Rule, StatedMove};

/// A solution for so many disks is no accident. Two disks are enough where the program shows that number too.
const DISKS_BEYOND_CHANCE: u8 = 3;

pub struct DrawnGame {
    pub entries: Range<usize>,
    pub puzzle: Puzzle,
    pub moves: Vec<DrawnMove>,
    /// The values that stand for pegs.
    pub pegs: Vec<(Logged, Peg)>,
    pub is_unfinished: bool,
}

pub struct DrawnMove {
    pub spot: Spot,
    pub stated: StatedMove,
    pub is_underneath: bool,
}

/// The peg that was named as the goal is none of the program's, or is where its tower starts.
#[derive(Debug)]
pub struct NoSuchGoal(pub PegNames);

/// The games that are Hanoi, with the pegs of the first of them.
pub fn drawn_games(
    history: &History,
    games: &[RecordedGame],
    main: usize,
    request: &Request,
) -> Result<Vec<DrawnGame>, NoSuchGoal> {
    let mut drawn: Vec<DrawnGame> = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let Ok(reading) = &game.reading else { continue };
        let report = judge_game(history, game, None, Ending::Finished);
        let Some(disks) = report.disks.filter(|&disks| disks > 0 && is_hanoi(game, reading, &report)) else {
            continue;
        };
        let names = drawn.first().map_or(&reading.names, |first| &first.puzzle.names).clone();
        let [Some(a), Some(b), Some(c)] = Peg::ALL.map(|peg| same_peg(peg, &reading.names, &names)) else {
            continue;
        };
        let renamed = |peg: Peg| [a, b, c][peg.index()];

        let start = match report.finding {
            Finding::Illegal { number: 1, before, .. } => before.peg_of(1),
            _ => reading.moves().first().map(|first| first.from),
        };
        let start = start.unwrap_or(Peg::LEFT);
        let goal = match request.goal.as_ref().filter(|_| index == main) {
            Some(name) => {
                reading.find_peg(name).filter(|&goal| goal != start).ok_or(NoSuchGoal(names.clone()))?
            }
            None => Some(reading.likeliest_goal(disks)).filter(|&goal| goal != start).unwrap_or(start.next()),
        };
        let mut moves = Vec::new();
        for (&spot, made) in game.spots.iter().zip(reading.moves()) {
            let stated = StatedMove { disk: made.disk, from: renamed(made.from), to: renamed(made.to) };
            moves.push(DrawnMove {
                spot,
                stated,
                is_underneath: game.ends_underneath && moves.len() + 1 == game.spots.len(),
            });
        }
        drawn.push(DrawnGame {
            entries: game.entries.clone(),
            puzzle: Puzzle { disks, names, start: renamed(start), goal: renamed(goal), rule: Rule::Classic },
            moves,
            pegs: game.pegs_by_value().into_iter().map(|(value, peg)| (value, renamed(peg))).collect(),
            is_unfinished: !matches!(report.finding, Finding::Solved { goal: reached, .. } if reached == goal),
        });
    }
    Ok(drawn)
}

/// A peg that a short game never uses has no name, and takes the one that is left.
fn same_peg(peg: Peg, own: &PegNames, drawn: &PegNames) -> Option<Peg> {
    let find = |peg: Peg| drawn.find_exactly(&own[peg]);
    find(peg).or_else(|| Some(Peg::third(find(peg.next())?, find(peg.next().next())?)))
}

fn is_hanoi(game: &RecordedGame, reading: &Reading, report: &Report) -> bool {
    let solved = Some(reading.likeliest_disks()).filter(|&disks| reading.solves(disks));
    let is_no_accident = |disks: u8| disks >= DISKS_BEYOND_CHANCE || (disks > 1 && game.disks == Some(disks));
    if solved.is_some_and(is_no_accident) {
        return true;
    }
    let Some(solver) = game.solver.as_ref().filter(|solver| solver.has_pegs()) else { return false };
    let moves_its_own_pegs = !game.pegs_by_value().is_empty();
    let is_one_slip_away =
        report.suspects.iter().any(|suspect| suspect.slips.len() == 1 || solver.splits_in_two());
    (solver.pegs.len() == 3 && solver.splits_in_two())
        || (moves_its_own_pegs
            && (report.verdict().is_right()
                || (is_one_slip_away && solver.calls.len() > 1 && solver.disks().is_some())))
}
