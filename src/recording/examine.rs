//! The verdict on a Python program, with what its recording adds: the true number of disks,
//! which mistake it is, and on which line.

use super::anatomy::Anatomy;
use super::log::Close;
use super::{Log, Recording};
use crate::check::{
    Ending, Expected, Finding, Mistake, Pattern, Place, Reading, Report, Suspect, Unreadable, Verdict,
};
use crate::english::count;
use crate::puzzle::{MAX_DISKS, PegNames, Puzzle};
use crate::run::Run;

/// `whole_output` is all that was printed, where the log is cut short.
/// `stopped` says why the program was killed, if it was.
pub fn examine(
    log: &Log,
    mut expected: Expected,
    pattern: Option<&Pattern>,
    stopped: Option<String>,
    whole_output: Option<Result<Reading, Unreadable>>,
) -> Report {
    let anatomy = Anatomy::of(log);
    let known_pegs = anatomy.as_ref().map(Anatomy::peg_names).unwrap_or_default();
    let mut moves = Vec::new();
    let reading = whole_output.unwrap_or_else(|| match log.moves(pattern, &known_pegs) {
        Ok((reading, entries)) => {
            moves = entries.into_iter().zip(reading.moves().iter().copied()).collect();
            Ok(reading)
        }
        Err(_)
            if anatomy.as_ref().is_some_and(|anatomy| anatomy.only_calls(log) && anatomy.pegs.len() >= 2) =>
        {
            Ok(Reading::of_moves(PegNames::new(&known_pegs).unwrap_or_default(), [].into_iter()))
        }
        Err(unreadable) => Err(unreadable),
    });

    let mut remarks: Vec<String> =
        log.opening.iter().map(|call| format!("It was run as `{call}`.")).collect();
    let given = expected.disks;
    if !log.asks || log.opening.is_some() {
        expected.disks = anatomy
            .as_ref()
            .and_then(Anatomy::disks)
            .and_then(|disks| disks.try_into().ok())
            .filter(|&disks| disks <= MAX_DISKS);
        let own = expected.disks.filter(|_| expected.disks != given && log.opening.is_none());
        remarks.extend(own.map(|disks| {
            format!(
                "The program sets its own number of disks, so it was judged for {}.",
                count(disks, "disk")
            )
        }));
        expected.disks = expected.disks.or(given.filter(|_| log.opening.is_some()));
    }

    let is_solved =
        reading.as_ref().is_ok_and(|reading| expected.disks.is_some_and(|disks| reading.solves(disks)));
    let ending = match (&log.close, stopped) {
        (Close::Runaway { .. }, _) => {
            let run = Recording::without_pegs(log, Puzzle::standard(1), None);
            Ending::NeverStops(format!("the stack is full at {} frames", run.end().depth()))
        }
        (_, Some(why)) => Ending::NeverStops(why),
        (Close::Crashed { error, .. }, _) if error == "EOFError" && is_solved => {
            remarks.push("After its moves, the program waits for more input.".into());
            Ending::Finished
        }
        (Close::Crashed { error, cause, .. }, _) => Ending::Crashed(format!("{error}: {cause}")),
        (Close::Lost, _) => Ending::Crashed("Python itself ended without warning".into()),
        (Close::Finished, _) => Ending::Finished,
    };
    let goal = reading.as_ref().ok().and_then(|reading| reading.find_peg(expected.goal.as_ref()?));
    let mut report = Report::new(reading, &expected, ending);
    report.remarks.extend(remarks.into_iter().map(crate::check::Remark::Other));
    // The recording shows whether the program took the number that it was given.
    if anatomy.as_ref().is_some_and(|anatomy| anatomy.disks() == expected.disks.map(i128::from)) {
        report.suspects.retain(|suspect| suspect.mistake != Mistake::FixedDiskCount);
    }

    let line = match (&report.finding, &log.close, &anatomy) {
        (Finding::Crashed(_), Close::Crashed { line, .. }, anatomy) => {
            // Wrong pegs make a program that keeps its disks in lists take one from an empty list.
            let is_cut_short = |anatomy: &&Anatomy| anatomy.first_call().never_returns();
            match anatomy
                .as_ref()
                .filter(is_cut_short)
                .and_then(|anatomy| anatomy.fault(log, &moves, &report.names, goal))
            {
                Some((suspect, line)) => {
                    report.suspects.insert(0, suspect);
                    Some(line)
                }
                None => Some(*line),
            }
        }
        (Finding::NeverStops(_), Close::Runaway { line }, _) => {
            anatomy.and_then(|anatomy| anatomy.runaway_line(log)).or(Some(*line))
        }
        (
            Finding::Illegal { .. } | Finding::Unfinished { .. } | Finding::WrongPeg { .. },
            _,
            Some(anatomy),
        ) => {
            // Where the moves come out of a list, the recording cannot show their order, so the two must agree.
            let is_borne_out = |(fault, _): &(Suspect, usize)| {
                anatomy.moves_inside(&moves)
                    || report.suspects.first().is_none_or(|first| first.mistake == fault.mistake)
            };
            let own_fault = anatomy.fault(log, &moves, &report.names, goal).filter(is_borne_out);
            match own_fault
                .filter(|_| report.verdict() != Verdict::WrongPeg)
                .or_else(|| miscounted(anatomy, log, expected.disks))
            {
                Some((suspect, line)) => {
                    report.suspects = vec![suspect];
                    Some(line)
                }
                None => {
                    report.suspects.first().and_then(|suspect| anatomy.line_of(suspect.place, log, &moves))
                }
            }
        }
        _ => None,
    };
    report.source_line = line.and_then(|line| Some((line, log.line(line)?.trim().to_owned())));
    report
}

/// A first call that is given another number than the program was.
fn miscounted(anatomy: &Anatomy, log: &Log, given: Option<u8>) -> Option<(Suspect, usize)> {
    let (passed, given) = (anatomy.disks()?, i128::from(given?));
    let opening = log.line(anatomy.first_call().line).unwrap_or_default();
    let is_written_out =
        opening.split(['(', ',', ')', '=']).any(|argument| argument.trim().parse() == Ok(passed));
    let mistake = if passed.abs_diff(given) == 1 && !is_written_out {
        Mistake::BaseCaseOffByOne
    } else {
        Mistake::FixedDiskCount
    };
    let explanation =
        format!("The program was given {given}, but its opening call asks for {}.", count(passed, "disk"));
    (passed != given).then(|| (Suspect::new(mistake, Place::Opening, explanation), anatomy.first_call().line))
}
