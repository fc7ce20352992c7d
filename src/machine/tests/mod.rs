mod agreement;
mod cpython;
mod limits;
mod moments;
mod seeking;

use include_dir::{Dir, include_dir};

use super::{Machine, Setup};
use crate::program::{Program, solvers};
use crate::puzzle::Puzzle;

/// Each ends with what CPython prints for it, on lines that start `#>`.
static PROGRAMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/programs");

fn lesson(source: &str, disks: u8) -> Machine {
    Machine::run(Setup::new(Program::parse(source).unwrap(), Puzzle::standard(disks)))
}

fn whole_setup(source: &str) -> Setup {
    Setup::whole(Program::parse_whole(source).unwrap(), vec!["mine.py".into()], Vec::new())
}

fn whole(source: &str) -> Machine {
    Machine::run(whole_setup(source))
}

fn classic_with(from: &str, to: &str) -> String {
    let classic = solvers::find("classic").unwrap().source;
    assert!(classic.contains(from));
    classic.replacen(from, to, 1)
}
