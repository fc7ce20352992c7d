//! Why a run ended before its time.

use super::machine;
use crate::english::{self, capitalised, commas, count};
use crate::puzzle::{Peg, PegNames, Position, StatedMove};
use crate::run::{
    DEEP_STACK, Fault, Limit, MAX_STEPS_OF_A_STOPPED_RUN, Moment, Runaway, RunawayCause, Stop, Subject, Trend,
};

/// More disks than this are counted, not listed.
const MAX_DISKS_LISTED: usize = 8;

pub fn title(moment: &dyn Moment, fault: &Fault) -> &'static str {
    match fault {
        Fault::Illegal(..) => "This move is illegal.",
        Fault::Unfinished => "The tower is not finished.",
        Fault::Runaway if Runaway::of(moment).is_some_and(|runaway| runaway.is_only_too_deep()) => {
            "The recursion goes too deep."
        }
        Fault::Runaway => "The recursion never stops.",
        Fault::Error(_) | Fault::BadMove(_) => "The code cannot go on.",
        Fault::Unsupported(_) => "The tutor cannot run this line.",
        Fault::Stopped(Stop::Limit(Limit::Memory)) => "A value grew too large.",
        Fault::Stopped(Stop::RecordingFull { .. } | Stop::RanAwayUnrecorded | Stop::Lost) => {
            "The recording ends here."
        }
        Fault::Stopped(_) => "The program was stopped.",
    }
}

/// As [`title`], but it says which move is illegal.
pub fn heading(subject: &Subject, moment: &dyn Moment, fault: &Fault) -> String {
    match (fault, &subject.puzzle) {
        (Fault::Illegal(stated, _), Some(puzzle)) => {
            illegal_move(moment.counts().moves() + 1, *stated, &puzzle.names)
        }
        _ => title(moment, fault).into(),
    }
}

pub fn illegal_move(number: u128, stated: StatedMove, names: &PegNames) -> String {
    is_illegal(number, &move_label(stated, names))
}

pub fn illegal_move_in_words(number: u128, stated: StatedMove, names: &PegNames) -> String {
    is_illegal(number, &label_joined_by("to", stated, names))
}

fn is_illegal(number: u128, label: &str) -> String {
    format!("Move {} is illegal ({label}).", commas(number))
}

/// `disk 1: A → C`.
pub fn move_label(stated: StatedMove, names: &PegNames) -> String {
    label_joined_by("→", stated, names)
}

fn label_joined_by(link: &str, StatedMove { disk, from, to }: StatedMove, names: &PegNames) -> String {
    let disk = disk.map(|disk| format!("disk {disk}: ")).unwrap_or_default();
    format!("{disk}{} {link} {}", &names[from], &names[to])
}

pub fn place(call: Option<String>, line: usize) -> String {
    match call {
        Some(call) => format!("In {call}, at line {line}:"),
        None => format!("At line {line}:"),
    }
}

/// What went wrong and why, in a sentence or three.
pub fn cause(subject: &Subject, moment: &dyn Moment, fault: &Fault) -> String {
    match (fault, &subject.puzzle) {
        (Fault::Illegal(_, why), Some(puzzle)) => super::puzzle::illegal(*why, &puzzle.names),
        (Fault::Unfinished, Some(puzzle)) => format!(
            "The run is over after {}, but {}.",
            count(moment.counts().moves(), "move"),
            left_undone(moment.position(), puzzle.goal, &puzzle.names)
        ),
        (Fault::Illegal(..) | Fault::Unfinished, None) => String::new(),
        (Fault::Runaway, _) => {
            let why = runaway(subject, Runaway::of(moment).as_ref());
            let name = match &subject.full_stack_error {
                Some(error) => format!(", which its language calls a {error}"),
                None if subject.defines(&moment.top().name) => ", which Python calls a RecursionError".into(),
                None => String::new(),
            };
            format!("The stack is full at {} frames{name}. {why}", commas(moment.depth()))
        }
        (Fault::Error(cause), _) => capitalised(cause) + ".",
        (Fault::BadMove(bad), _) => machine::bad_move(bad) + ".",
        (Fault::Unsupported(what), _) => capitalised(&machine::unsupported(what)) + ".",
        (Fault::Stopped(stop @ Stop::Limit(_)), _)
            if moment.counts().events() > MAX_STEPS_OF_A_STOPPED_RUN.into() =>
        {
            format!("{}. {}", capitalised(&stopped(*stop)), machine::trace_is_cut(moment.counts().events()))
        }
        (Fault::Stopped(stop @ Stop::RanAwayUnrecorded), _) if moment.depth() > DEEP_STACK => {
            format!("{}. {}", capitalised(&stopped(*stop)), runaway(subject, Runaway::of(moment).as_ref()))
        }
        (Fault::Stopped(stop), _) => capitalised(&stopped(*stop)) + ".",
    }
}

pub fn stopped(stop: Stop) -> String {
    match stop {
        Stop::RecordingFull { events } => {
            format!(
                "a recording holds {} events or 5 seconds, and the program went on: try a smaller number",
                commas(events)
            )
        }
        Stop::RanAwayUnrecorded => "the program went on unrecorded, until its stack was full".into(),
        Stop::Time { seconds } => {
            format!("it was still running after {seconds} seconds, the tutor's limit: try a smaller number")
        }
        Stop::Output { megabytes } => {
            format!("it printed {megabytes} MB, the tutor's limit: try a smaller number")
        }
        Stop::Limit(limit) => machine::limit(limit),
        Stop::LongResult { items } => {
            format!("it returns a list of {} items, too many to read: try a smaller number", commas(items))
        }
        Stop::NoInput => "it asks for more input than it was given: give each line with --input".into(),
        Stop::Lost => "the program ended without warning".into(),
    }
}

/// `disks 1 and 2 are not on C`.
pub fn left_undone(position: Position, goal: Peg, names: &PegNames) -> String {
    let astray: Vec<u8> =
        (1..=position.disks()).filter(|&disk| position.peg_of(disk) != Some(goal)).collect();
    match (astray.as_slice(), position.peg_of_tower(position.disks())) {
        ([disk], _) => format!("disk {disk} is not on {}", &names[goal]),
        (_, Some(peg)) => format!("the tower is on {}, not on {}", &names[peg], &names[goal]),
        (many, _) if many.len() > MAX_DISKS_LISTED => {
            format!("{} disks are not on {}", many.len(), &names[goal])
        }
        (several, _) => format!("disks {} are not on {}", english::list(several, "and"), &names[goal]),
    }
}

pub fn runaway(subject: &Subject, runaway: Option<&Runaway>) -> String {
    let Some(Runaway { function, trend, cause, .. }) = runaway else { return "No call ever returns.".into() };
    let trend = match trend {
        Trend::Changes { name, first_values } => {
            let values: Vec<String> = first_values.iter().map(|value| subject.show(value)).collect();
            format!("From call to call, {name} goes {} and so on.", values.join(", "))
        }
        Trend::Stays { name, value } => {
            format!("In every call {name} is {}: the problem never gets smaller.", subject.show(value))
        }
        Trend::NoMeasure => "The problem never gets smaller.".into(),
    };
    let how_often = |holds: bool| if holds { "always" } else { "never" };
    match cause {
        RunawayCause::BaseCasePassed { call, test } => format!(
            "`{}` is true in {}, but that call goes on and calls {function} again. A base case must return. {trend}",
            test.condition,
            subject.show_call(call)
        ),
        RunawayCause::NoBaseCase => {
            format!("{function} calls itself before it tests anything, so it has no base case. {trend}")
        }
        RunawayCause::NoTestSeen => format!("{trend} None of these calls reaches a base case."),
        RunawayCause::TooDeep(test) => format!(
            "{trend} That does lead towards the base case, `{}`, but the stack is full first.",
            test.condition
        ),
        RunawayCause::MovesAway(test) => format!(
            "{trend} In these calls `{}` is {} true, and each is further from the base case.",
            test.condition,
            how_often(test.holds)
        ),
        RunawayCause::GoesPast(test) => format!(
            "{trend} That steps over the base case, so `{}` is {} true.",
            test.condition,
            how_often(test.holds)
        ),
        RunawayCause::NeverReached(test) => format!(
            "{trend} So `{}` is {} true, and no call reaches a base case.",
            test.condition,
            how_often(test.holds)
        ),
    }
}
