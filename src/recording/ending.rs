//! How a recorded program ended, and whether that was its own doing or the tutor's.

use super::game::{self, RecordedGame, Request};
use super::history::History;
use super::log::{End, Entry, How, Logged, error_text};
use crate::check::{Crash, Ending, Endless, Hindrance};
use crate::run::{DEEP_STACK, Moment, Runaway, RunawayCause, Stop};

/// A loop has got no further if the log ends with this many entries that repeat a round of at most so many.
const REPEATED_ENTRIES: usize = 4000;
const LONGEST_ROUND: usize = 400;

/// `last_moment` has the frames as they were at the end.
pub fn of(history: &History, main: &RecordedGame, request: &Request, last_moment: &dyn Moment) -> Ending {
    let Some(end) = &history.end else {
        return match (history.stopped, endless_loop(history)) {
            (Some(_), Some(line)) => Ending::NeverStops(Endless::Loop { line }),
            (stop, _) => Ending::Hindered(Hindrance::Stopped(stop.unwrap_or(Stop::Lost))),
        };
    };
    let crash = Crash { said: said(end), line: Some(end.line).filter(|&line| line > 0) };
    let guess = history.opening.as_ref().filter(|opening| opening.guessed);
    match (end.how, guess) {
        (How::Lacking, _) => Ending::Hindered(match &end.compiler_said {
            Some(said) => Hindrance::NotBuilt(said.clone()),
            None => Hindrance::Lacking(crash.said.split_whitespace().collect::<Vec<_>>().join(" ")),
        }),
        _ if let Some(said) = &end.compiler_said => Ending::Uncompiled(Crash { said: said.clone(), ..crash }),
        (How::Finished, _) if end.status == 0 => Ending::Finished,
        // No line of the file is at fault, so the call is.
        (How::Invalid | How::Error, _)
            if let Some(opening) = history.opening.as_ref().filter(|_| end.line == 0) =>
        {
            Ending::Hindered(Hindrance::UnfitCall {
                call: opening.call.clone(),
                is_guessed: opening.guessed,
                said: crash.said,
            })
        }
        (How::Invalid, _) => Ending::Crashed(crash),
        (How::NoInput, _) => Ending::Hindered(Hindrance::Stopped(Stop::NoInput)),
        (How::StackFull, _) if started_with_no_number(history, main, request) => {
            Ending::Hindered(Hindrance::MadeUpInput { disks: request.offered, said: crash.said })
        }
        (How::StackFull, _) => Ending::NeverStops(Endless::StackFull(runaway(history, last_moment))),
        (_, Some(guess)) => Ending::Hindered(Hindrance::UnfitCall {
            call: guess.call.clone(),
            is_guessed: true,
            said: crash.said,
        }),
        _ if may_be_the_inputs_fault(history, main, request) => {
            Ending::Hindered(Hindrance::MadeUpInput { disks: request.offered, said: crash.said })
        }
        (How::Finished, _) => Ending::Exited(crash),
        (How::Error, _) => Ending::Crashed(crash),
    }
}

fn said(end: &End) -> String {
    let text = error_text(&end.error, &end.message);
    if text.is_empty() { end.status.to_string() } else { text }
}

/// It was handed a number that it may not have wanted, and never got as far as solving for that number.
fn may_be_the_inputs_fault(history: &History, main: &RecordedGame, request: &Request) -> bool {
    let got_started = main.reading.is_ok()
        || (main.solver.is_some() && game::takes_the_number(history, main.solver.as_slice(), request));
    was_handed_the_number(history, request) && !got_started
}

fn was_handed_the_number(history: &History, request: &Request) -> bool {
    history.opening.is_none()
        && (history.start.takes_arguments || (request.input_is_made_up && history.inputs().next().is_some()))
}

/// Some languages go on with no value, or with `NaN`, where input is missing.
fn started_with_no_number(history: &History, main: &RecordedGame, request: &Request) -> bool {
    let Some(solver) = main.solver.as_ref().filter(|_| was_handed_the_number(history, request)) else {
        return false;
    };
    let is_missing = |value: &Logged| match value {
        Logged::Other { shown } => &**shown == "NaN",
        other => matches!(other, Logged::Nothing { .. }),
    };
    let offered = Logged::Number(request.offered.into());
    let arguments = history.arguments(solver.opening());
    arguments.iter().any(|(_, value)| is_missing(value))
        && arguments.iter().all(|(_, value)| *value != offered)
}

fn runaway(history: &History, last_moment: &dyn Moment) -> Option<Box<Runaway>> {
    // The log was cut before the runaway began, and its last frames are those of other work.
    if history.is_cut && last_moment.depth() <= DEEP_STACK {
        return None;
    }
    let mut runaway = Runaway::of(last_moment)?;
    // The `return` that is missing belongs after the last line of the base case.
    if let RunawayCause::BaseCasePassed { call, test } = &runaway.cause {
        let has_code = |&line: &usize| history.source_line(line).contains(char::is_alphanumeric);
        runaway.line = (test.line..call.line).rfind(has_code).unwrap_or(test.line);
    }
    Some(Box::new(runaway))
}

/// The first line of a loop that was going round with the very same lines, values and output.
fn endless_loop(history: &History) -> Option<usize> {
    let end = history.entries.len() - usize::from(history.is_cut);
    let start = end.checked_sub(REPEATED_ENTRIES)?;
    let tail = &history.entries[start..end];
    let round = (1..=LONGEST_ROUND).find(|&length| tail[length..] == tail[..tail.len() - length])?;
    // A recursion repeats itself too, but in new frames each time.
    let outermost = history.places[start..end].iter().map(|place| place.call).min()?;
    let last_round = end - round..end;
    let own_lines = last_round.filter(|&entry| {
        history.places[entry].call == outermost && matches!(history.entries[entry], Entry::Line { .. })
    });
    own_lines.map(|entry| history.places[entry].line).min()
}
