//! The verdict on a program's moves.

use super::diagnosis::diagnose;
use super::{Mistake, Place, Reading, Suspect, Unreadable};
use crate::english::{self, commas, count};
use crate::puzzle::{Illegal, MAX_DISKS, Peg, PegNames, Position, StatedMove};

/// What the user has said of the task.
#[derive(Clone, Default)]
pub struct Expected {
    pub disks: Option<u8>,
    pub goal: Option<String>,
}

/// How a program that was run came to its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(String),
    NeverStops(String),
}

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

/// The verdict, with its evidence.
pub enum Finding {
    Solved { start: Peg, goal: Peg, fewest: u64 },
    Illegal { number: u64, stated: StatedMove, why: Illegal, before: Position },
    Unfinished { position: Position, goal: Peg },
    WrongPeg { position: Position, goal: Peg },
    NeverStops(String),
    Crashed(String),
    Unreadable(Unreadable),
}

pub struct Report {
    pub finding: Finding,
    pub names: PegNames,
    pub moves: u64,
    pub disks: Option<u8>,
    /// How the output was read, and other things that are no verdict.
    pub remarks: Vec<String>,
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    /// The number and text of the line that holds the mistake.
    pub source_line: Option<(usize, String)>,
}

impl Report {
    pub fn of(finding: Finding) -> Self {
        let (names, moves, disks, remarks, suspects, source_line) = Default::default();
        Self { finding, names, moves, disks, remarks, suspects, source_line }
    }

    pub fn unreadable(cause: impl Into<String>) -> Self {
        Self::of(Finding::Unreadable(Unreadable { cause: cause.into(), pattern: None }))
    }

    pub fn new(reading: Result<Reading, Unreadable>, expected: &Expected, ending: Ending) -> Self {
        let mut report = match reading {
            Ok(reading) => judge(reading, expected),
            Err(_) if expected.disks == Some(0) => Self {
                disks: Some(0),
                ..Self::of(Finding::Solved { start: Peg::LEFT, goal: Peg::RIGHT, fewest: 0 })
            },
            Err(unreadable) => Self::of(Finding::Unreadable(unreadable)),
        };
        let (finding, mistake, explanation) = match ending {
            Ending::Finished => return report,
            // The illegal move came first, and is most likely what the program then tripped over.
            Ending::Crashed(cause) if report.verdict() == Verdict::Illegal => {
                report.remarks.push(format!("Afterwards the program crashed: {cause}"));
                return report;
            }
            Ending::Crashed(cause) => {
                (Finding::Crashed(cause), Mistake::Crashes, "An error ends the program early.")
            }
            Ending::NeverStops(cause) => (
                Finding::NeverStops(cause),
                Mistake::NeverStops,
                "Every chain of calls must reach a base case, and return from it.",
            ),
        };
        Self { finding, suspects: vec![Suspect::new(mistake, Place::BaseTest, explanation)], ..report }
    }

    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Solved { fewest, .. } if fewest == self.moves => Verdict::Optimal,
            Finding::Solved { .. } => Verdict::Solved,
            Finding::Illegal { .. } => Verdict::Illegal,
            Finding::Unfinished { .. } => Verdict::Unfinished,
            Finding::WrongPeg { .. } => Verdict::WrongPeg,
            Finding::NeverStops(_) => Verdict::NeverStops,
            Finding::Crashed(_) => Verdict::Crashed,
            Finding::Unreadable(_) => Verdict::Unreadable,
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
        for Suspect { mistake, .. } in &self.suspects {
            mistakes.extend((!mistakes.contains(mistake)).then_some(*mistake));
        }
        mistakes
    }
}

fn judge(reading: Reading, expected: &Expected) -> Report {
    let disks = expected.disks.unwrap_or(reading.likeliest_disks());
    let asked_goal = expected.goal.as_ref().map(|given| (given, reading.find_peg(given)));
    let likeliest_goal = reading.likeliest_goal(disks);
    let Reading { names, tally, pattern, mut remarks, totals, doubt, .. } = reading;
    if let Some(doubt) = doubt.filter(|_| tally.perfect_for() != Some(disks)) {
        return Report::of(Finding::Unreadable(doubt));
    }
    let goal = match asked_goal {
        Some((given, None)) => {
            return Report::unreadable(format!(
                "it has no peg `{given}` for --to: use {}",
                english::list(names.all(), "or")
            ));
        }
        Some((_, goal)) => goal,
        None => None,
    };
    let fewest = 1u64.checked_shl(disks.into()).map_or(u64::MAX, |power| power - 1);
    let finding = match (tally.play(disks), tally.reaches(disks), goal) {
        (Err((turn, why)), ..) => {
            Finding::Illegal { number: turn.number, stated: turn.stated, why, before: turn.before }
        }
        (Ok(position), Some(reached), Some(goal)) if reached != goal => Finding::WrongPeg { position, goal },
        (_, Some(goal), _) => Finding::Solved { start: tally.start(), goal, fewest },
        (Ok(position), None, goal) => Finding::Unfinished { position, goal: goal.unwrap_or(likeliest_goal) },
    };

    if !pattern.is_empty() {
        let pegs = english::list(names.all(), "and");
        remarks.insert(
            0,
            format!("Read {} of the form \"{pattern}\", between pegs {pegs}.", count(tally.total, "move")),
        );
    }
    if expected.disks.is_none() {
        remarks.push(format!("The moves suggest {}. If that is not so, give --disks.", count(disks, "disk")));
    }
    if let Some(total) =
        totals.iter().find(|&&total| total > u64::from(disks) + 1).filter(|_| !totals.contains(&tally.total))
    {
        remarks.push(format!(
            "It also prints {}. If that is a total, it is wrong: it makes {}.",
            commas(total),
            count(tally.total, "move")
        ));
    }

    let mut suspects = Vec::new();
    let sizes = match expected.disks {
        Some(disks) => vec![disks],
        // A mistake can hide the largest disk, or leave one move for each disk.
        None if tally.total <= 12 => vec![disks, (disks + 1).min(MAX_DISKS), tally.total as u8],
        None => vec![disks, (disks + 1).min(MAX_DISKS)],
    };
    match finding {
        Finding::Solved { .. } if expected.disks.is_some() || tally.total == fewest => {}
        Finding::Solved { .. } => remarks.push(format!(
            "If there were meant to be {} disks, this is no solution: the largest never moves.",
            disks + 1
        )),
        Finding::WrongPeg { .. } => suspects.push(Suspect::new(
            Mistake::GoalAndSpareSwapped,
            Place::Opening,
            "The moves are legal, but the opening call gives the goal and the spare in each other's places.",
        )),
        _ => suspects = diagnose(&tally, &sizes, goal),
    }
    if let Some(other) = tally.perfect_for().filter(|&other| other != disks && expected.disks.is_some()) {
        if other.abs_diff(disks) == 1 && suspects.is_empty() {
            let explanation = "The recursion goes one level too far, or stops one level too soon.";
            suspects.push(Suspect::new(Mistake::BaseCaseOffByOne, Place::BaseTest, explanation));
        }
        let explanation = format!(
            "The moves are perfect for {}: the program may ignore the number that it is given.",
            count(other, "disk")
        );
        suspects.push(Suspect::new(Mistake::FixedDiskCount, Place::Opening, explanation));
    }
    Report { finding, names, moves: tally.total, disks: Some(disks), remarks, suspects, source_line: None }
}
