//! The verdict on a program's moves.

use super::{Endless, Hindrance, Mistake, Remark, Suspect, Unreadable};
use crate::puzzle::{Illegal, Peg, PegNames, Position, StatedMove};
use crate::run::SourceLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Optimal,
    Solved,
    Illegal,
    Unfinished,
    WrongPeg,
    NeverStops,
    Crashed,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Illegal => "illegal",
            Self::Unfinished => "unfinished",
            Self::WrongPeg => "wrong-peg",
            Self::NeverStops => "never-stops",
            Self::Crashed => "crashed",
            Self::Unreadable => "unreadable",
        }
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub enum Judgement {
    Right,
    Wrong,
    Unknown,
}

impl Judgement {
    pub fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unreadable => Self::Unknown,
            _ if verdict.is_right() => Self::Right,
            _ => Self::Wrong,
        }
    }
}

/// The verdict, with its evidence.
pub enum Finding {
    Solved {
        start: Peg,
        goal: Peg,
        fewest: u64,
    },
    Illegal {
        number: u64,
        stated: StatedMove,
        why: Illegal,
        before: Position,
    },
    Unfinished {
        position: Position,
        goal: Peg,
    },
    WrongPeg {
        position: Position,
        goal: Peg,
    },
    NeverStops(Endless),
    Crashed(String),
    /// With all that the compiler said.
    Uncompiled(String),
    Unreadable(Unreadable),
    Hindered(Hindrance),
}

pub struct Report {
    pub finding: Finding,
    pub names: PegNames,
    pub moves: u64,
    pub disks: Option<u8>,
    /// How the output was read, and other things that are no verdict.
    pub remarks: Vec<Remark>,
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    /// The line that made an illegal move, where that line is itself the mistake.
    pub illegal_line: Option<usize>,
    /// The lines that are blamed.
    pub code: Vec<SourceLine>,
}

impl Report {
    pub fn of(finding: Finding) -> Self {
        Self {
            finding,
            names: PegNames::default(),
            moves: 0,
            disks: None,
            remarks: Vec::new(),
            suspects: Vec::new(),
            illegal_line: None,
            code: Vec::new(),
        }
    }

    pub fn with(mut self, remark: Remark) -> Self {
        self.remarks.push(remark);
        self
    }

    /// The line that most likely holds the mistake.
    pub fn source_line(&self) -> Option<usize> {
        let likeliest =
            self.suspects.first().and_then(|suspect| suspect.slips.iter().filter_map(|slip| slip.line).min());
        likeliest.or(self.illegal_line)
    }

    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Solved { fewest, .. } if fewest == self.moves => Verdict::Optimal,
            Finding::Solved { .. } => Verdict::Solved,
            Finding::Illegal { .. } => Verdict::Illegal,
            Finding::Unfinished { .. } => Verdict::Unfinished,
            Finding::WrongPeg { .. } => Verdict::WrongPeg,
            Finding::NeverStops(_) => Verdict::NeverStops,
            Finding::Crashed(_) | Finding::Uncompiled(_) => Verdict::Crashed,
            Finding::Unreadable(_) | Finding::Hindered(_) => Verdict::Unreadable,
        }
    }

    /// A crash is listed beside the slip that led to it, and is no rival.
    pub fn has_rival_suspects(&self) -> bool {
        self.suspects.len() > 1 && self.verdict() != Verdict::Crashed
    }

    pub fn compiler_said(&self) -> Option<&str> {
        match &self.finding {
            Finding::Uncompiled(said) | Finding::Hindered(Hindrance::NotBuilt(said)) => Some(said),
            _ => None,
        }
    }

    pub fn first_bad_move(&self) -> Option<u64> {
        match self.finding {
            Finding::Illegal { number, .. } => Some(number),
            _ => None,
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for located in self.suspects.iter().flat_map(|suspect| &suspect.slips) {
            for mistake in located.slip.mistakes() {
                if !mistakes.contains(mistake) {
                    mistakes.push(*mistake);
                }
            }
        }
        mistakes
    }
}
