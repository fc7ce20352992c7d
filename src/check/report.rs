//! The verdict on a program's moves.

use super::diagnosis::diagnose;
use super::{Mistake, Place, Reading, Remark, Suspect, Unreadable};
use crate::english::count;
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
    pub remarks: Vec<Remark>,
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
        Self::of(Finding::Unreadable(Unreadable::Other(cause.into())))
    }

    pub fn new(reading: Result<Reading, Unreadable>, expected: &Expected, ending: Ending) -> Self {
        let mut report = match reading {
            Ok(reading) => judge(reading, expected),
            Err(Unreadable::Empty | Unreadable::NoMoveMade) if expected.disks == Some(0) => Self {
                disks: Some(0),
                ..Self::of(Finding::Solved { start: Peg::LEFT, goal: Peg::RIGHT, fewest: 0 })
            },
            Err(unreadable) => Self::of(Finding::Unreadable(unreadable)),
        };
        let (finding, mistake, explanation) = match ending {
            Ending::Finished => return report,
            // The illegal move came first, and is most likely what the program then tripped over.
            Ending::Crashed(cause) if report.verdict() == Verdict::Illegal => {
                report.remarks.push(Remark::Other(format!("Afterwards the program crashed: {cause}")));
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
    let Reading { names, tally, mut remarks, totals, .. } = reading;
    let goal = match asked_goal {
        Some((given, None)) => {
            let names = names.all().map(String::from).to_vec();
            return Report::of(Finding::Unreadable(Unreadable::NoSuchGoal { given: given.clone(), names }));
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

    if expected.disks.is_none() {
        remarks.push(Remark::DisksInferred(disks));
    }
    if let Some(&printed) = totals.iter().find(|&&total| total > u64::from(disks) + 1)
        && !totals.contains(&tally.total)
    {
        remarks.push(Remark::OtherTotal { printed, moves: tally.total });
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
        Finding::Solved { .. } => remarks.push(Remark::LargestNeverMoves(disks + 1)),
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
