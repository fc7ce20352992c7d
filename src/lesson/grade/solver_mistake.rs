//! Names a wrong solver's mistake from its moves, and its line from its calls, as `hanoi check` does.

use crate::check::{self, Ending, Example, Expected, Mistake, Reading, SeenPhase, Suspect, Witness};
use crate::lesson::feedback::Feedback;
use crate::lesson::query::moves;
use crate::machine::{Judge, Machine, Setup};
use crate::puzzle::{Move, Peg, Puzzle, Rule, StatedMove};
use crate::run::{Counter, Event, Fault, Frame, Mark, Run};

/// At three disks, many mistakes make the same moves.
const DISKS: u8 = 4;
/// A solver with one slip has far fewer.
const MAX_WATCHED_EVENTS: u128 = 2000;

/// `None` unless the run points to one kind of mistake. `failed` is a run that `N` sets the size of.
pub fn of(failed: &Machine) -> Option<Feedback> {
    if failed.end().fault() == Some(Fault::Runaway) {
        return Some(Feedback::SolverMistake(Mistake::NeverStops, None));
    }
    let Setup { program, puzzle, allowance, .. } = failed.setup();
    if !program.is_puzzle || program.rule != Rule::Classic {
        return None;
    }
    let setup = Setup::new(program.clone(), Puzzle { disks: DISKS, ..puzzle.clone() }).sharing(allowance);
    let run = Machine::new(Setup { judge: Judge::Nothing, ..setup }).ok()?;
    let made = moves(&run).ok()?;
    if made.is_empty() || run.end().fault().is_some() {
        return None;
    }
    let reading = Reading::of_moves(puzzle.names.clone(), made.into_iter().map(stated));
    let size = opening_size(run.clone());
    // Calls of an unusual shape fit no slip, and then the moves are asked without them.
    for seen in witness(run).into_iter().chain([Witness::default()]) {
        let witness = Some(Witness { size, ..seen });
        let expected = Expected { disks: Some(DISKS), goal: Some(puzzle.names[puzzle.goal].into()), witness };
        let suspects = check::judge(Ok(reading.clone()), &expected, Ending::Finished).suspects;
        if let Some((mistake, line)) = agreed_by(&suspects) {
            let line = program.listing.iter().find(|listed| Some(listed.number) == line);
            return Some(Feedback::SolverMistake(mistake, line.cloned()));
        }
    }
    None
}

/// Where moves are not made, one that names no disk has disk 0.
fn stated(Move { disk, from, to }: Move) -> StatedMove {
    StatedMove { disk: (disk > 0).then_some(disk), from, to }
}

/// The one mistake of all the suspects, with its line if they agree on that too.
fn agreed_by(suspects: &[Suspect]) -> Option<(Mistake, Option<usize>)> {
    let [first] = suspects.first()?.slips[..] else { return None };
    let (mistake, mut line) = (first.slip.mistakes()[0], first.line);
    for suspect in suspects {
        if suspect.slips[0].slip.mistakes()[0] != mistake {
            return None;
        }
        if suspect.slips[0].line != line {
            line = None;
        }
    }
    Some((mistake, line))
}

/// Without it, a solver that stops after one move looks like one that was asked for one disk.
fn opening_size(mut run: Machine) -> Option<u8> {
    run.seek(Mark { counter: Counter::Calls, number: 1 });
    let number = run.moment().top().arguments.iter().find_map(|argument| argument.value.as_int())?;
    u8::try_from(number).ok()
}

/// What the opening call does itself. `None` if there are several, or if it calls a helper.
fn witness(mut run: Machine) -> Option<Witness> {
    if run.end().counts().events() > MAX_WATCHED_EVENTS {
        return None;
    }
    let mut witness = Witness::default();
    let mut phases = Vec::new();
    while run.step() {
        let moment = run.moment();
        let line = moment.line(moment.depth());
        match (moment.event(), moment.depth()) {
            (Event::Call, 1) if moment.counts().calls() > 1 => return None,
            (Event::Call, 1) => witness.pegs = pegs_of(&moment.frame(1)),
            (Event::Call, 2) if moment.frame(2).function != moment.frame(1).function => return None,
            (Event::Call, 2) => {
                phases.push(SeenPhase::Call { line: moment.line(1), pegs: pegs_of(&moment.frame(2)) })
            }
            (Event::Test(_), 1) if witness.base_test_line.is_none() => witness.base_test_line = Some(line),
            (Event::Move(Move { from, to, .. }), 1) => phases.push(SeenPhase::Move { line, from, to }),
            (Event::Move(_), depth) if moment.is_base_case(depth) => witness.base_move_line = Some(line),
            _ => {}
        }
    }
    let example = Example { pegs: witness.pegs, phases, shows_moves: true, got_to_its_end: true };
    Some(Witness { example: Some(example), ..witness })
}

fn pegs_of(call: &Frame) -> Option<[Peg; 3]> {
    let pegs: Vec<Peg> = call.arguments.iter().filter_map(|argument| argument.peg).collect();
    pegs.try_into().ok()
}
