//! The run for a trace with blanks.

use fastrand::Rng;

use super::clues::Clues;
use super::question::Candidate;
use crate::lesson::scene::part_run::PartRun;
use crate::lesson::shuffle::shuffled;
use crate::machine::{Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::{Peg, Puzzle};
use crate::run::Run;

/// Three disks: about as much as fits on a page beside its code.
const MAX_TRACE_EVENTS: u128 = 36;
const SIZE: u8 = 3;
/// For a sheet whose own programs will not do.
const SPARE_SOLVERS: [&str; 4] = ["classic", "fibonacci", "factorial", "countdown"];

/// A short, sound, recursive run that gives away none of the `chosen`. One of their programs is preferred.
pub fn run_to_trace(chosen: &[Candidate], version: usize, random: &mut Rng) -> Option<Machine> {
    let mut setups = Vec::new();
    for candidate in shuffled(chosen.iter().collect(), random) {
        let run = PartRun::bare(candidate.lesson, candidate.part, 0).and_then(|bare| bare.running_solver());
        setups.extend(run.ok().map(|run| run.machine.setup().clone()));
    }
    for name in SPARE_SOLVERS {
        let program = Program::parse(solvers::find(name).ok()?.source).ok()?;
        setups.push(Setup::new(program, Puzzle::standard(SIZE)));
    }
    let mut pegs = shuffled(Peg::ALL.into(), random);
    pegs.rotate_left(version % Peg::ALL.len());
    for Setup { program, puzzle, .. } in setups {
        let puzzle = Puzzle { disks: SIZE, start: pegs[0], goal: pegs[1], ..puzzle };
        let Ok(run) = Machine::new(Setup::new(program, puzzle)) else { continue };
        let clues = Clues::of_trace(&run);
        if is_worth_tracing(&run) && !chosen.iter().any(|other| other.clues.clash_with(&clues)) {
            return Some(run);
        }
    }
    None
}

fn is_worth_tracing(run: &Machine) -> bool {
    run.end().fault().is_none() && run.deepest() > 2 && run.end().counts().events() <= MAX_TRACE_EVENTS
}
