//! What the page says of a reader's own code.

use super::machine::not_run;
use crate::english::{capitalised, commas, count};
use crate::run::{Fault, Stop};

pub const YOUR_PROGRAM: &str = "Your program";
pub const TOO_LONG_FOR_PEGS: &str =
    "This run is too long to look for pegs in. If it is Hanoi, try fewer disks.";
pub const REWRITE_IT: &str =
    "Write it in another way. Or install the tutor: `hanoi step --run FILE` uses your own Python.";

/// For a fault whose usual words speak of the terminal's flags.
pub fn cause_in_a_page(fault: &Fault) -> Option<String> {
    match fault {
        Fault::Stopped(Stop::NoInput) => {
            Some("It asks for more input than it was given. Give each line under “More options”.".into())
        }
        Fault::Unsupported(what) => Some(format!("{}. {REWRITE_IT}", capitalised(&not_run(what)))),
        _ => None,
    }
}

pub fn calls_nothing(first_function: Option<&str>) -> String {
    match first_function {
        Some(name) => {
            format!("Nothing calls `{name}` yet. Add a call of it at the end of the code, or write a test.")
        }
        None => "There is nothing to step through: this code calls no function, and prints nothing.".into(),
    }
}

pub fn no_expected_value(test: &str) -> String {
    format!(
        "Nothing says what `{test}` should give. Add `== VALUE`, or a right solution under “More options”."
    )
}

pub fn cannot_step(call: &str) -> String {
    format!("The player cannot start from `{call}`. To step through it, write it at the end of your code.")
}

pub fn input_was_made_up(number: u8) -> String {
    format!("The program was given {number} as its input. You can give it other lines under “More options”.")
}

pub fn run_as_lesson_code(size: u8) -> String {
    format!("This code uses a name that the lessons give, so it is run as theirs is, with `N` = {size}.")
}

pub fn solved(goal: &str, moves: u128, fewest: u128) -> String {
    let moves_made = count(moves, "move");
    if moves == fewest {
        format!("The tower reaches {goal} in {moves_made}, the fewest possible.")
    } else {
        format!("The tower reaches {goal} in {moves_made}. It can be done in {}.", commas(fewest))
    }
}
