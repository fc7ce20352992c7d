//! Names a wrong solver's mistake from its moves, as `hanoi check` does.

use crate::check::{self, Ending, Expected, Known, Mistake};
use crate::lesson::query::moves;
use crate::machine::{Judge, Machine, Setup};
use crate::puzzle::{Puzzle, Rule};
use crate::run::{Fault, Run};

/// At three disks, many mistakes make the same moves.
const DISKS: u8 = 4;

/// `None` unless the moves point to one kind of mistake. `failed` is a run that `N` sets the size of.
pub fn of(failed: &Machine) -> Option<Mistake> {
    if failed.end().fault() == Some(Fault::Runaway) {
        return Some(Mistake::NeverStops);
    }
    let Setup { program, puzzle, allowance, .. } = failed.setup();
    let setup = Setup::new(program.clone(), Puzzle { disks: DISKS, ..puzzle.clone() }).sharing(allowance);
    let run = Machine::new(Setup { judge: Judge::Nothing, ..setup }).ok()?;
    if !program.is_puzzle || program.rule != Rule::Classic || run.end().fault().is_some() {
        return None;
    }
    let mut output = String::new();
    for moved in moves(&run).ok()? {
        let disk = if moved.disk == 0 { String::new() } else { format!("disk {} ", moved.disk) };
        output += &format!("Move {disk}from {} to {}\n", &puzzle.names[moved.from], &puzzle.names[moved.to]);
    }
    let known = Known { disks: Some(DISKS), pattern: None, pegs: Vec::new() };
    let expected =
        Expected { disks: Some(DISKS), goal: Some(puzzle.names[puzzle.goal].into()), witness: None };
    let report = check::judge(check::read(output.as_bytes(), &known).ok()?, &expected, Ending::Finished);
    let mut firsts =
        report.suspects.iter().map(|suspect| (suspect.slips.len(), suspect.slips[0].slip.mistakes()[0]));
    let (slips, mistake) = firsts.next()?;
    (slips == 1 && firsts.all(|(_, other)| other == mistake)).then_some(mistake)
}
