//! Why the tutor's own machine ended a run.

use crate::english::commas;
use crate::machine::{MAX_EVENTS, MAX_FRAMES_EVER, MAX_WORK};
use crate::run::{BadMove, Limit, MAX_STEPS_OF_A_STOPPED_RUN, Unsupported};
use crate::runtime::{MAX_BYTES, MAX_NESTING};

pub fn limit(limit: Limit) -> String {
    match limit {
        Limit::Work => format!(
            "it was still running after {} million operations, the tutor's limit: \
             look for a loop that never ends, or try a smaller number",
            MAX_WORK / 1_000_000
        ),
        Limit::Memory => {
            format!("its data needs over {} MB, the tutor's limit: try a smaller number", MAX_BYTES >> 20)
        }
        Limit::Frames => format!(
            "its stack has {} frames, the tutor's limit: look for a missing base case, or try a smaller number",
            commas(MAX_FRAMES_EVER)
        ),
        Limit::Nesting => format!("its data is nested over {} deep, the tutor's limit", commas(MAX_NESTING)),
        Limit::Events => {
            format!("it has over 10^{} events, the tutor's limit: try a smaller number", MAX_EVENTS.ilog10())
        }
    }
}

pub fn trace_is_cut(events: u128) -> String {
    format!(
        "It had {} events; a trace shows {} at most, and then this one.",
        commas(events),
        commas(MAX_STEPS_OF_A_STOPPED_RUN)
    )
}

pub fn not_run(what: &Unsupported) -> String {
    let what = match what {
        Unsupported::Code(code) => format!("`{code}`"),
        Unsupported::ComplexNumber => "complex numbers".into(),
        Unsupported::HugeRange => "a `range` of numbers this large".into(),
        Unsupported::ChangeDuringBuiltin => "a method that changes data while a built-in is using it".into(),
    };
    format!("the tutor's own machine does not run {what}")
}

pub fn unsupported(what: &Unsupported) -> String {
    format!("{}: put --run before the file to run it in your own Python", not_run(what))
}

pub fn bad_move(bad: &BadMove) -> String {
    match bad {
        BadMove::NotADisk(given) => format!("`move_disk` needs a disk's number first, not {given}"),
        BadMove::NotAPeg(given, pegs) => {
            format!("{given} is not a peg: they are {}", pegs.all().join(", "))
        }
    }
}
