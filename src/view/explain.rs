//! Says what an event means, in terms of the disks and pegs at hand.

use super::{Line, Style};
use crate::english::{self, capitalised, count, tower};
use crate::machine::{Counter, Event, Fault, Frame, Moment, Setup};
use crate::program::{Action, Expr, Note, Value};
use crate::puzzle::{Move, PegNames, Position, StatedMove};

/// A longer one would hide its result.
const LONGEST_SUM: usize = 24;

/// `move(3, …)`: enough to tell a frame from the others on the stack.
pub fn short_call(setup: &Setup, frame: &Frame) -> String {
    match frame.arguments.as_slice() {
        [first, _, ..] if setup.peg(first).is_none() => {
            format!("{}({}, …)", frame.function.name, setup.show(first))
        }
        _ => setup.show_call(frame),
    }
}

/// `disk 1: A → C`.
pub fn move_label(StatedMove { disk, from, to }: StatedMove, names: &PegNames) -> String {
    let disk = disk.map(|disk| format!("disk {disk}: ")).unwrap_or_default();
    format!("{disk}{} → {}", &names[from], &names[to])
}

/// `text`, numbered and coloured as the phase that `frame` is in.
pub fn in_phase(frame: &Frame, text: &str) -> Line {
    match frame.statement().phase() {
        Some(phase) => Line::styled(format!("{phase}. {text}"), Style::Phase(phase)),
        None => text.into(),
    }
}

pub fn event(setup: &Setup, moment: &Moment) -> String {
    let frame = moment.top();
    match &moment.event {
        Event::Start => "Nothing has run yet.".into(),
        Event::Call => call(setup, moment.frame(moment.depth() - 1), frame),
        Event::Test(holds) => test(setup, frame, *holds),
        Event::Move(moved) => statement_note(setup, frame).unwrap_or_else(|| plain_move(setup, *moved)),
        Event::Print(_) => statement_note(setup, frame).unwrap_or_else(|| "This line is printed.".into()),
        Event::Return(returned, value) => returning(setup, moment, returned, value),
        Event::Fault(fault) => fault_title(fault).into(),
    }
}

pub fn call(setup: &Setup, caller: &Frame, callee: &Frame) -> String {
    let own_note =
        || fill(setup, callee.function.note.as_ref()?, &Frame { assigned: Vec::new(), ..callee.clone() });
    statement_note(setup, caller).or_else(own_note).unwrap_or_else(|| match &*caller.function.name {
        "" => "The program calls this, and waits.".into(),
        _ => format!("{} calls this, and waits.", short_call(setup, caller)),
    })
}

pub fn plain_move(setup: &Setup, Move { disk, from, to }: Move) -> String {
    format!("Disk {disk} goes from {} to {}.", &setup.puzzle.names[from], &setup.puzzle.names[to])
}

pub fn fault_title(fault: &Fault) -> &'static str {
    match fault {
        Fault::Illegal(..) => "This move is illegal.",
        Fault::Unfinished => "The tower is not finished.",
        Fault::Runaway => "The recursion never stops.",
        Fault::Overflow(_) => "A value grew too large.",
        Fault::Error(_) => "The code cannot go on.",
        Fault::Stopped(_) => "The program was stopped.",
    }
}

/// A note explains the first thing that its statement does.
fn statement_note(setup: &Setup, frame: &Frame) -> Option<String> {
    fill(setup, frame.statement().note.as_ref().filter(|_| frame.calls.len() <= 1)?, frame)
}

fn fill(setup: &Setup, note: &Note, frame: &Frame) -> Option<String> {
    note.text.fill(&mut setup.holes(frame)).ok()
}

/// `n == 1? No, n is 3.`
fn test(setup: &Setup, frame: &Frame, holds: bool) -> String {
    let condition = frame.statement().condition().unwrap_or_default();
    let parsed = Expr::parse(condition).ok();
    let named = parsed.as_ref().map(Expr::names).unwrap_or_default();
    let values = frame.variables().filter(|(name, _)| named.contains(&&***name));
    let values = english::list(values.map(|(name, value)| format!("{name} is {}", setup.show(value))), "and");
    let answer = if holds { "Yes" } else { "No" };
    let comma = if values.is_empty() { "" } else { ", " };
    let note = statement_note(setup, frame).map(|note| format!(" {note}")).unwrap_or_default();
    format!("{condition}? {answer}{comma}{values}.{note}")
}

fn returning(setup: &Setup, moment: &Moment, returned: &Frame, value: &Value) -> String {
    if let Some(note) =
        statement_note(setup, returned).filter(|_| returned.calls.is_empty() && !is_implied(returned))
    {
        return note;
    }
    let caller = moment.stack.last().map(|caller| (short_call(setup, caller), caller));
    match (value, caller) {
        (Value::None, Some((name, caller))) => format!("{name} {}.", what_is_left(caller)),
        (Value::None, None) => match moment
            .position
            .peg_of_tower(setup.puzzle.disks)
            .filter(|_| moment.counts.moves() > 0)
        {
            Some(peg) => {
                let verb = if setup.puzzle.disks == 1 { "is" } else { "are" };
                format!("{} {verb} on {}.", capitalised(&tower(setup.puzzle.disks)), &setup.puzzle.names[peg])
            }
            None => "The first call is over.".into(),
        },
        (_, Some((name, _))) => format!("{} goes back to {name}.", working(setup, returned, value)),
        (_, None) => format!("{} is the result.", working(setup, returned, value)),
    }
}

/// Whether the frame ran off the end of its function, with no `return` written.
fn is_implied(frame: &Frame) -> bool {
    frame.at + 1 == frame.function.body.len()
}

/// `3 * 2 = 6`, or just `6` where there was nothing to work out.
fn working(setup: &Setup, frame: &Frame, value: &Value) -> String {
    let sum = match &frame.statement().action {
        Action::Return(Some(expr)) => {
            expr.with_values(&|name| frame.variable(name), &|site| frame.result_of(site))
        }
        Action::Recorded { .. } if matches!(value, Value::Other(_)) => return "This".into(),
        _ => value.quoted(),
    };
    if sum == value.quoted() || sum.len() > LONGEST_SUM {
        setup.show(value)
    } else {
        format!("{sum} = {}", setup.show(value))
    }
}

fn what_is_left(caller: &Frame) -> String {
    let remaining = caller.remaining();
    let is_lone_call = matches!(&caller.statement().action, Action::Evaluate(expr) if expr.is_call());
    match (remaining.phases.first(), remaining.next_line) {
        _ if !is_lone_call => format!("goes on from line {}", caller.statement().line),
        (Some(phase), _) => format!("goes on with phase {phase}"),
        (None, Some(line)) => format!("goes on at line {line}"),
        (None, None) if caller.statement().phase().is_some() => "has no phase left".into(),
        (None, None) => "has nothing left to do".into(),
    }
}

/// What a folded call did. `after` is its return, or the fault that ended it.
pub fn fold(setup: &Setup, call: &Frame, after: &Moment) -> String {
    let hidden = after.counts - call.began;
    let (moves, calls) = (count(hidden.moves(), "move"), count(hidden.calls() + 1, "call"));
    let Event::Return(_, value) = &after.event else {
        let so_far = if hidden.moves() > 0 { moves } else { calls };
        return format!("Folded: {so_far}, and it never returns.");
    };
    if hidden.moves() > 0 {
        let verb = if hidden.moves() == 1 { "takes" } else { "take" };
        return match carried(setup, call.found, after.position) {
            Some(what) => format!("Folded: {moves} {verb} {what}."),
            None => format!("Folded: {moves}, and no whole tower is carried."),
        };
    }
    match (value, hidden[Counter::Prints]) {
        (Value::None, 0) if setup.program.is_puzzle => format!("Folded: {calls} and no moves."),
        (Value::None, 0) => format!("Folded: {calls}."),
        (Value::None, printed) => format!("Folded: {calls}, {} printed.", count(printed, "line")),
        (value, _) => format!("Folded: {calls}; returns {}.", setup.show(value)),
    }
}

/// `disks 1-3 from A to B`, if the disks that changed pegs went together.
fn carried(setup: &Setup, before: Position, after: Position) -> Option<String> {
    let changed: Vec<u8> =
        (1..=setup.puzzle.disks).filter(|&disk| before.peg_of(disk) != after.peg_of(disk)).collect();
    let &largest = changed.last()?;
    let (what, from, to) = match changed.len() {
        1 => (format!("disk {largest}"), before.peg_of(largest)?, after.peg_of(largest)?),
        _ => (tower(largest), before.peg_of_tower(largest)?, after.peg_of_tower(largest)?),
    };
    Some(format!("{what} from {} to {}", &setup.puzzle.names[from], &setup.puzzle.names[to]))
}
