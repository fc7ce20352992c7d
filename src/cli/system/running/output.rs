//! Judges a program from outside: by what it prints, and how it ends.

use std::io::{self, BufReader, Read};
use std::process::{Command, ExitStatus};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::check::{
    self, Ending, Expected, Failure, Finding, Hindrance, Known, Reading, Remark, Report, Unreadable,
};
use crate::cli::system::process::{self, Ran};
use crate::recording::{Given, Request};

/// Reads output that is UTF-8 or, by its mark, UTF-16.
pub fn read_moves(output: impl Read, known: &Known) -> io::Result<Result<Reading, Unreadable>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(output);
    check::read(BufReader::new(decoded), known)
}

/// Unless the user gave its input, it must solve the number of disks that it is handed.
pub fn examine_command(command: Command, given: &Given, request: &Request) -> io::Result<Report> {
    let ran = process::run(command, &given.standard_input())?;
    judge(&ran, request.disks.or(made_up_input(request)), request)
}

/// As [`examine_command`], unless it makes the same moves when it is run again with another number.
pub fn judge_for_its_number(
    ran: &Ran,
    given: &Given,
    request: &Request,
    run_again: impl FnOnce(&Given) -> anyhow::Result<Option<Ran>>,
) -> anyhow::Result<Report> {
    let report = judge(ran, request.disks.or(made_up_input(request)), request)?;
    let is_in_doubt = request.disks.is_none()
        && request.input_is_made_up
        && matches!(report.finding, Finding::Illegal { .. } | Finding::Unfinished { .. });
    if is_in_doubt
        && let Some(again) = run_again(&Given { disks: given.disks + 1, ..*given })?
        && let (Ok(first), Ok(second)) = (moves_of(ran, None, request)?, moves_of(&again, None, request)?)
        && first.moves() == second.moves()
        && first.moves().len() > 1
    {
        return Ok(judge(ran, None, request)?.with(Remark::IgnoresTheNumber));
    }
    Ok(report)
}

fn made_up_input(request: &Request) -> Option<u8> {
    Some(request.offered).filter(|_| request.input_is_made_up)
}

fn moves_of(ran: &Ran, disks: Option<u8>, request: &Request) -> io::Result<Result<Reading, Unreadable>> {
    read_moves(ran.output_from_start()?, &known(disks, request))
}

fn known(disks: Option<u8>, request: &Request) -> Known {
    Known { disks, pattern: request.pattern.clone(), pegs: Vec::new() }
}

fn judge(ran: &Ran, disks: Option<u8>, request: &Request) -> io::Result<Report> {
    let reading = moves_of(ran, disks, request)?;
    let ending = match ran.end {
        Ok(status) if status.success() => Ending::Finished,
        Ok(status) => Failure {
            status: status.to_string(),
            // Windows reports a crash as a status with its top bit set.
            was_signalled: status.code().is_none_or(|code| code < 0),
            may_be_a_full_stack: may_be_a_full_stack(status),
            errors: &ran.error_text()?,
            made_up_input: made_up_input(request),
            has_moves: reading.is_ok(),
        }
        .ending(),
        Err(stop) => Ending::Hindered(Hindrance::Stopped(stop)),
    };
    let report =
        check::judge(reading, &Expected { disks, goal: request.goal.clone(), witness: None }, ending);
    noting_standard_error(report, ran, request)
}

/// A logger prints there, and on a terminal that looks like any other output.
pub fn noting_standard_error(report: Report, ran: &Ran, request: &Request) -> io::Result<Report> {
    let has_no_moves = matches!(&report.finding, Finding::Unreadable(why) if why.has_nothing_like_moves());
    if has_no_moves && read_moves(ran.error_text()?.as_bytes(), &known(None, request))?.is_ok() {
        return Ok(report.with(Remark::MovesOnStandardError));
    }
    Ok(report)
}

#[cfg(unix)]
fn may_be_a_full_stack(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGSEGV)
}

#[cfg(windows)]
fn may_be_a_full_stack(status: ExitStatus) -> bool {
    const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
    status.code() == Some(STATUS_STACK_OVERFLOW.cast_signed())
}
