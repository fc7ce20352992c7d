//! The solvers that come with the tutor, for the page's player.

use serde::{Deserialize, Serialize};

use super::player::{OpenRun, Runs};
use crate::machine::{Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::{MAX_DISKS, Puzzle};
use crate::run::Run;
use crate::words;

#[derive(Deserialize)]
pub struct Request {
    solver: String,
    size: u8,
}

#[derive(Serialize)]
pub struct SolverView {
    name: &'static str,
    about: &'static str,
    has_pegs: bool,
    usual_size: u8,
    largest_size: u8,
}

pub fn solvers() -> Vec<SolverView> {
    let mut views = Vec::new();
    for solver in &solvers::ALL {
        views.push(SolverView {
            name: solver.name,
            about: solver.about,
            has_pegs: Program::parse(solver.source).is_ok_and(|program| program.is_puzzle),
            usual_size: solver.usual_size,
            largest_size: MAX_DISKS,
        });
    }
    views
}

/// `None` if there is no such solver or size.
pub fn open(request: &Request, runs: &mut Runs) -> Option<OpenRun> {
    let solver = solvers::find(&request.solver).ok().filter(|_| (1..=MAX_DISKS).contains(&request.size))?;
    let program = Program::parse(solver.source).ok()?;
    let run = Box::new(Machine::run(Setup::new(program, Puzzle::standard(request.size))));
    let title = words::frame::title(solver.name, run.subject());
    Some(runs.open(run, &title))
}
