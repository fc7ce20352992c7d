//! The words of the stepper.

use super::frame::noun;
use crate::english::commas;
use crate::interact::Notice;
use crate::run::Counter;

pub const PEGS: &str = "Pegs";
pub const CALL_STACK: &str = "Call stack";
pub const CODE: &str = "Code";
pub const TRACE: &str = "Trace";
pub const KEYS: &str = "Keys";
pub const ANY_KEY: &str = "Press any key to go back.";
pub const NEEDS_A_TERMINAL: &str =
    "`hanoi step` needs a whole terminal: use `hanoi trace` for every step, or `hanoi show` for one moment";

pub const HELP: [(&str, &str); 12] = [
    ("→  ←", "one event on, or back"),
    ("o  O", "over a whole call, forwards or back"),
    ("u  U", "out of this call: on to its return, or back to its start"),
    ("m  M", "the next move (or event, with no pegs), or the previous one"),
    ("a", "stop at each assignment too, or stop doing so"),
    ("g", "go to a move (or event, with no pegs) by its number"),
    ("s  e", "the start or the end (also Home and End)"),
    ("space", "play or pause"),
    ("+  -", "play faster or slower"),
    ("q", "quit"),
    ("", ""),
    ("=2= -3-", "a disk in this call's charge, and one that is not"),
];

/// The keys at the foot of the screen, each with what it does.
pub fn keys(playing_at: Option<f32>, landmarks: Counter) -> Vec<(&'static str, String)> {
    let mut keys = match playing_at {
        Some(speed) => vec![("space", "pause".into()), ("+ -", format!("speed {speed}x"))],
        None => [
            ("→", "next"),
            ("←", "back"),
            ("o", "over"),
            ("u", "out"),
            if landmarks == Counter::Moves { ("m", "move") } else { ("a", "assignments") },
            ("g", "go to"),
            ("space", "play"),
        ]
        .map(|(key, what)| (key, what.into()))
        .into(),
    };
    keys.extend([("?", "help".into()), ("q", "quit".into())]);
    keys
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::Assignments(true) => "Now stopping at each assignment too.".into(),
        Notice::Assignments(false) => "No longer stopping at assignments.".into(),
        Notice::Speed(speed) => format!("Speed {speed}x."),
        Notice::PastTheEnd { counter, last } => {
            format!("There is no such {}: the last is {}.", noun(counter), commas(last))
        }
    }
}

pub fn go_to(counter: Counter, digits: &str) -> String {
    format!("Go to {}: {digits}_", noun(counter))
}

pub fn range(last: u128) -> String {
    format!("0 to {}, then Enter", commas(last))
}

pub fn too_small(width: usize, height: usize) -> String {
    format!("Window too small. Make it {width}x{height}, or press q to quit.")
}
