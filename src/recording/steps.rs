//! Turns a log's entries into the events of a run: prints are cut into lines, and some become moves.

use super::history::History;
use super::log::{Entry, How, error_text};
use super::{MAX_EVENTS, pegs::DrawnGame};
use crate::puzzle::{Position, StatedMove};
use crate::run::{Fault, Printed, Stop};

/// One event. All the entries before `entry` have happened, and that one too unless the event is a fault.
pub struct RecordedEvent {
    pub entry: usize,
    pub what: What,
}

pub enum What {
    /// The entry is the event: a call, a test, or a frame that leaves.
    Entry,
    Print(Printed),
    Move {
        stated: StatedMove,
        is_underneath: bool,
    },
    /// With its line, where that is not the line of the frame on top.
    Fault(Fault, Option<usize>),
}

/// The steps, and the entry at which each game's tower is set up.
pub fn of(history: &History, games: &[DrawnGame]) -> (Vec<RecordedEvent>, Vec<(usize, Position)>) {
    let (mut end, mut last_step) = last_step(history);
    if let Some(game) = games.iter().find(|game| game.is_unfinished)
        && (game.entries.end < end || last_step.is_none())
    {
        end = game.entries.end;
        last_step = Some(RecordedEvent { entry: end, what: What::Fault(Fault::Unfinished, None) });
    }
    let mut moves = games.iter().flat_map(|game| &game.moves).peekable();
    let mut steps = Vec::new();
    for (entry, logged) in history.entries[..end].iter().enumerate() {
        let mut push = |what| steps.push(RecordedEvent { entry, what });
        match logged {
            Entry::Print { text } => {
                let mut offset = 0;
                for piece in text.split_inclusive('\n') {
                    offset += piece.len();
                    let mut is_a_move = false;
                    while let Some(made) =
                        moves.next_if(|made| made.spot.entry == entry && made.spot.offset <= offset)
                    {
                        push(What::Move { stated: made.stated, is_underneath: false });
                        is_a_move = true;
                    }
                    if !is_a_move {
                        let text = piece.strip_suffix('\n').unwrap_or(piece).to_owned();
                        push(What::Print(Printed { text, ends_line: piece.ends_with('\n') }));
                    }
                }
            }
            Entry::Data(_) => {
                if let Some(made) = moves.next_if(|made| made.spot.entry == entry) {
                    push(What::Move { stated: made.stated, is_underneath: made.is_underneath });
                }
            }
            Entry::Call { .. }
            | Entry::Cached { .. }
            | Entry::Test(_)
            | Entry::Return { .. }
            | Entry::Raise { .. }
            | Entry::Yield { .. }
            | Entry::Pause
            | Entry::Resume { .. } => push(What::Entry),
            _ => {}
        }
    }
    steps.extend(last_step);
    (steps, games.iter().map(|game| (game.entries.start, game.puzzle.opening())).collect())
}

/// How many entries to show, and the fault that follows them.
fn last_step(history: &History) -> (usize, Option<RecordedEvent>) {
    let all = history.entries.len();
    let fault = match &history.end {
        Some(end) if history.is_cut && end.how == How::StackFull => Fault::Stopped(Stop::RanAwayUnrecorded),
        _ if history.is_cut => Fault::Stopped(Stop::RecordingFull { events: MAX_EVENTS }),
        None => Fault::Stopped(history.stopped.unwrap_or(Stop::Lost)),
        Some(end) => match end.how {
            How::Finished => return (all, None),
            How::NoInput => Fault::Stopped(Stop::NoInput),
            How::StackFull => Fault::Runaway,
            How::Invalid | How::Lacking | How::Error => Fault::Error(error_text(&end.error, &end.message)),
        },
    };
    let entry = origin_of_error(history).unwrap_or(all);
    let line = history.end.as_ref().filter(|_| entry == all && !history.is_cut).map(|end| end.line);
    (entry, Some(RecordedEvent { entry, what: What::Fault(fault, line) }))
}

/// The entry at which the last error began to end frames, if nothing else was seen to happen after that.
fn origin_of_error(history: &History) -> Option<usize> {
    let end = history.end.as_ref().filter(|_| !history.is_cut)?;
    let mut origin = None;
    for (index, entry) in history.entries.iter().enumerate().rev() {
        match entry {
            Entry::Raise { error, .. } if *error == end.error => origin = Some(index),
            Entry::End(_) | Entry::Line { .. } | Entry::Set { .. } | Entry::Data(_) | Entry::Input { .. } => {
            }
            _ => break,
        }
    }
    origin.filter(|&origin| history.places[origin].line == end.line || end.how == How::StackFull)
}
