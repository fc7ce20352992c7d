//! The flags that set up a puzzle.

use anyhow::{Result, anyhow, ensure};

use super::values;
use crate::puzzle::{Peg, PegNames, Puzzle};
use crate::words::flags as words;

pub const DEFAULT_DISKS: u8 = 3;

#[derive(clap::Args)]
pub struct DisksArg {
    /// The number of disks, from 1 to 64 [default: 3]
    #[arg(id = "disks", value_name = "N", value_parser = values::disks, allow_negative_numbers = true)]
    pub given: Option<u8>,
}

#[derive(clap::Args)]
pub struct PegArgs {
    /// The pegs' names, left to right
    #[arg(long, value_name = "A,B,C", value_parser = values::peg_names)]
    pub pegs: Option<PegNames>,
    /// The peg that the tower starts on [default: the first]
    #[arg(long, value_name = "PEG")]
    pub from: Option<String>,
    /// The peg that it must reach [default: the last]
    #[arg(long, value_name = "PEG")]
    pub to: Option<String>,
}

impl PegArgs {
    pub fn puzzle(&self, disks: Option<u8>) -> Result<Puzzle> {
        let names = self.pegs.clone().unwrap_or_default();
        let (from, to) = (find(self.from.as_deref(), &names)?, find(self.to.as_deref(), &names)?);
        // A default gives way, so that `--from C` alone means something.
        let start = from.unwrap_or(if to == Some(Peg::LEFT) { Peg::RIGHT } else { Peg::LEFT });
        let goal = to.unwrap_or(if start == Peg::RIGHT { Peg::LEFT } else { Peg::RIGHT });
        ensure!(start != goal, words::one_peg_twice(&names[start]));
        Ok(Puzzle { names, start, goal, ..Puzzle::standard(disks.unwrap_or(DEFAULT_DISKS)) })
    }
}

fn find(name: Option<&str>, names: &PegNames) -> Result<Option<Peg>> {
    let Some(name) = name else { return Ok(None) };
    Ok(Some(names.find(name).ok_or_else(|| anyhow!(words::no_such_peg(name, names)))?))
}
