//! From moves, and how the program ended, to a verdict.

use super::diagnosis::{Question, diagnose};
use super::{
    Crash, Ending, Endless, Finding, Hindrance, Reading, Remark, Report, Slip, Suspect, Unreadable, Verdict,
    Witness,
};
use crate::puzzle::{Peg, Position, Rule};
use crate::run::Stop;

/// What is known of the task, and of the program, besides its moves.
#[derive(Clone, Default)]
pub struct Expected {
    pub disks: Option<u8>,
    pub goal: Option<String>,
    pub witness: Option<Witness>,
}

pub fn judge(reading: Result<Reading, Unreadable>, expected: &Expected, ending: Ending) -> Report {
    let mut report = match &reading {
        Ok(reading) => judge_moves(reading, expected),
        Err(Unreadable::Empty | Unreadable::NoMoveMade) if expected.disks == Some(0) => Report {
            disks: Some(0),
            ..Report::of(Finding::Solved { start: Peg::LEFT, goal: Peg::RIGHT, fewest: 0 })
        },
        Err(why) => Report::of(Finding::Unreadable(why.clone())),
    };
    let is_whole = matches!(report.finding, Finding::Solved { .. } | Finding::WrongPeg { .. });
    let ending = match ending {
        Ending::Exited(crash) if is_whole => {
            report.remarks.push(Remark::EndedWithStatus(crash.said));
            Ending::Finished
        }
        Ending::Hindered(Hindrance::Stopped(Stop::NoInput)) if is_whole => {
            report.remarks.push(Remark::WaitsForInput);
            Ending::Finished
        }
        Ending::MayHaveFilledItsStack(crash) => {
            report.remarks.push(Remark::MayBeAFullStack);
            Ending::Crashed(crash)
        }
        other => other,
    };
    let suspects = match &reading {
        Ok(reading) => suspects(&report, reading, expected, &ending),
        Err(_) => Vec::new(),
    };
    let mut report = Report { suspects, ..report };
    if let Ok(reading) = &reading {
        start_where_the_call_says(&mut report, reading);
    }
    let is_illegal = report.verdict() == Verdict::Illegal;
    match ending {
        Ending::Finished => report,
        Ending::NeverStops(endless) => never_stops(report, endless),
        Ending::Uncompiled(Crash { said, line }) => {
            Report { suspects: vec![Suspect::of(Slip::Crash, line)], ..Report::of(Finding::Uncompiled(said)) }
        }
        // The illegal move came first, and is most likely what the program then tripped over.
        Ending::Crashed(crash) | Ending::Exited(crash) if is_illegal => {
            report.with(Remark::CrashedAfterwards(crash.said))
        }
        Ending::Crashed(crash) | Ending::Exited(crash) | Ending::MayHaveFilledItsStack(crash) => {
            crashed(report, crash)
        }
        Ending::Hindered(_) if is_illegal => report,
        Ending::Hindered(hindrance) => {
            Report { moves: report.moves, ..Report::of(Finding::Hindered(hindrance)) }
        }
    }
}

fn judge_moves(reading: &Reading, expected: &Expected) -> Report {
    let (tally, disks) = (&reading.tally, expected.disks.unwrap_or(reading.likeliest_disks()));
    let goal = expected.goal.as_ref().and_then(|given| reading.find_peg(given));
    if let (Some(given), None) = (&expected.goal, goal) {
        let names = reading.names.all().map(String::from).to_vec();
        return Report::of(Finding::Hindered(Hindrance::NoSuchGoal { given: given.clone(), names }));
    }
    let fewest = 1u64.checked_shl(disks.into()).map_or(u64::MAX, |power| power - 1);
    let finding = match (tally.play(disks), tally.reaches(disks), goal) {
        (Err((turn, why)), ..) => {
            Finding::Illegal { number: turn.number, stated: turn.stated, why, before: turn.before }
        }
        (Ok(position), Some(reached), Some(goal)) if reached != goal => Finding::WrongPeg { position, goal },
        (_, Some(goal), _) => Finding::Solved { start: tally.start(), goal, fewest },
        (Ok(position), None, goal) => {
            Finding::Unfinished { position, goal: goal.unwrap_or(reading.likeliest_goal(disks)) }
        }
    };

    let mut remarks = reading.remarks.clone();
    if expected.disks.is_none() {
        remarks.push(Remark::DisksInferred(disks));
        if matches!(finding, Finding::Solved { .. }) && tally.total > fewest {
            remarks.push(Remark::LargestNeverMoves(disks + 1));
        }
    }
    if let Some(&printed) = reading.totals.iter().find(|&&total| total > u64::from(disks) + 1)
        && !reading.totals.contains(&tally.total)
    {
        remarks.push(Remark::OtherTotal { printed, moves: tally.total });
    }
    Report {
        names: reading.names.clone(),
        moves: tally.total,
        disks: Some(disks),
        remarks,
        ..Report::of(finding)
    }
}

fn suspects(report: &Report, reading: &Reading, expected: &Expected, ending: &Ending) -> Vec<Suspect> {
    let witness = expected.witness.as_ref();
    let is_cut_short = match (ending, &report.finding) {
        (Ending::Finished, Finding::WrongPeg { .. }) => {
            return vec![Suspect::of(Slip::GoalAndSpare, witness.and_then(|witness| witness.opening_line))];
        }
        (Ending::Finished, Finding::Illegal { .. } | Finding::Unfinished { .. }) => false,
        (Ending::Crashed(_) | Ending::Exited(_) | Ending::Hindered(_), Finding::Illegal { .. }) => true,
        // Wrong pegs make a program take a disk from an empty list. Only its calls can show that.
        (Ending::Crashed(_), Finding::Unfinished { .. })
            if witness.is_some_and(Witness::shows_a_wrong_call) =>
        {
            true
        }
        _ => return Vec::new(),
    };
    diagnose(&Question {
        tally: &reading.tally,
        disks: report.disks.unwrap_or_default(),
        disks_are_known: expected.disks.is_some(),
        goal: expected.goal.as_ref().and_then(|given| reading.find_peg(given)),
        is_cut_short,
        witness,
    })
}

/// Printed moves start wherever the first one does. A run can show that the tower was somewhere else.
fn start_where_the_call_says(report: &mut Report, reading: &Reading) {
    let start = report.suspects.first().and_then(|suspect| suspect.start);
    let (Some(start), Some(&stated), Some(disks)) = (start, reading.moves().first(), report.disks) else {
        return;
    };
    let before = Position::tower(disks, start);
    if let (Finding::Illegal { .. }, Err(why)) = (&report.finding, before.judge(stated, Rule::Classic)) {
        report.finding = Finding::Illegal { number: 1, stated, why, before };
    }
}

fn crashed(mut report: Report, crash: Crash) -> Report {
    report.suspects.truncate(1);
    report.suspects.push(Suspect::of(Slip::Crash, crash.line));
    Report { finding: Finding::Crashed(crash.said), ..report }
}

fn never_stops(report: Report, endless: Endless) -> Report {
    let suspect = match &endless {
        Endless::StackFull(runaway) => {
            Suspect::of(Slip::Runaway, runaway.as_ref().map(|runaway| runaway.line))
        }
        Endless::Repeats(call) => Suspect::of(Slip::Runaway, Some(call.line)),
        Endless::Loop { line } => Suspect::of(Slip::EndlessLoop, Some(*line)),
    };
    Report { finding: Finding::NeverStops(endless), suspects: vec![suspect], ..report }
}
