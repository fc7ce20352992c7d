//! What is said of a frame, and of a run as a whole, in a few words.

use crate::english::{commas, count};
use crate::run::{Counter, Departure, Event, Frame, Moment, Outlook, Run, Subject, Value};

pub const JUST_CALLED: &str = "just called";
pub const WENT_WRONG: &str = "went wrong here";
pub const BASE_CASE: &str = "base case";
pub const REMEMBERED: &str = "answer remembered";
pub const NO_FRAMES: &str = "(no frames)";
pub const WAITING: &str = "waiting";
pub const EMPTY_PEG: &str = "empty";
pub const STACK_HEADING: &str = "Call stack, first call at the top:";

pub fn test(holds: bool) -> String {
    format!("test is {holds}")
}

/// How the frame left the stack in this event.
pub fn departure(subject: &Subject, event: &Event) -> String {
    match event {
        Event::Return(Value::None) => "has returned".into(),
        Event::Return(value) => format!("returned {}", subject.show(value)),
        Event::Leave(Departure::Yield(value)) => format!("yielded {}", subject.show(value)),
        Event::Leave(Departure::Raise(_)) => "ended by an error".into(),
        _ => "has paused".into(),
    }
}

pub fn will_return(working: &str) -> String {
    format!("will return {working}")
}

pub fn place(frame: &Frame, is_brief: bool) -> String {
    match frame.phase {
        Some(phase) if is_brief => format!("in {phase}"),
        Some(phase) => format!("in phase {phase}"),
        None => format!("at line {}", frame.line),
    }
}

pub fn what_follows(outlook: &Outlook) -> String {
    match (outlook.phases.as_slice(), outlook.next_line) {
        ([], None) => "; then returns".into(),
        ([], Some(line)) => format!("; then line {line}"),
        ([first, _, .., last], _) => format!("; then {first} to {last}"),
        ([first, second], _) => format!("; then {first} and {second}"),
        ([only], _) => format!("; then {only}"),
    }
}

pub fn more_frames(hidden: usize) -> String {
    count(hidden, "more frame")
}

pub fn more_disks(hidden: usize) -> String {
    format!("({hidden} more)")
}

pub fn phase(number: u8) -> String {
    format!("phase {number}")
}

/// Of the frames at these depths, which wait at one line.
pub fn waiting_here(subject: &Subject, moment: &dyn Moment, depths: &[usize]) -> String {
    match depths {
        [one] => format!("{} waits here", super::event::short_call(subject, &moment.call(*one))),
        many => format!("{} frames wait here", many.len()),
    }
}

/// `classic, 3 disks`.
pub fn title(name: &str, subject: &Subject) -> String {
    match &subject.puzzle {
        Some(puzzle) => format!("{name}, {}", count(puzzle.disks, "disk")),
        None => name.into(),
    }
}

pub fn noun(counter: Counter) -> &'static str {
    match counter {
        Counter::Events => "event",
        Counter::Moves => "move",
        Counter::Calls => "call",
        Counter::Returns => "return",
        Counter::Prints => "print",
    }
}

/// `move 3 of 7, 3 frames deep`, or briefly without the total.
pub fn how_far(run: &dyn Run, is_brief: bool) -> String {
    let counter = if run.subject().puzzle.is_some() { Counter::Moves } else { Counter::Events };
    let at = format!("{} {}", noun(counter), commas(run.moment().counts()[counter]));
    let total = if is_brief { String::new() } else { format!(" of {}", commas(run.end().counts()[counter])) };
    format!("{at}{total}, {} deep", count(run.moment().depth(), "frame"))
}

pub fn after(run: &dyn Run) -> String {
    format!("After {}", how_far(run, false))
}

/// `3 moves`, `3 calls` and `2 frames deep`.
pub fn totals(run: &dyn Run) -> Vec<String> {
    let counts = run.end().counts();
    let mut totals = vec![count(counts.calls(), "call"), count(run.deepest(), "frame") + " deep"];
    let repeats = run.subject().annotations.get().map_or(0, |annotations| annotations.repeats.len());
    if repeats > 0 {
        totals[0] += &format!(" ({} repeated)", commas(repeats));
    }
    if run.subject().puzzle.is_some() {
        totals.insert(0, count(counts.moves(), "move"));
    }
    totals
}
