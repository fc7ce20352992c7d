//! Says what an event means, in terms of the disks and pegs at hand.

use super::fault;
use crate::english::{self, capitalised, count, tower};
use crate::puzzle::{Move, PegNames, Position, Puzzle};
use crate::run::{CallKind, Counter, Departure, Event, Fault, Frame, Moment, Repeat, Run, Subject, Value};

/// A longer one would hide its result.
const LONGEST_SUM: usize = 32;
const LOOSE_OPERATORS: [&str; 9] = ["= ", " < ", " > ", " if ", " and ", " or ", " in ", "&&", "||"];

/// `move(3, …)`: enough to tell a frame from the others on the stack, by the arguments that change.
pub fn short_call(subject: &Subject, frame: &Frame) -> String {
    if frame.arguments.iter().any(|argument| argument.is_named) {
        return subject.show_call(frame);
    }
    let shown: Vec<_> =
        frame.arguments.iter().enumerate().filter(|(_, argument)| !argument.is_implied).collect();
    let changing: Vec<_> =
        shown.iter().filter(|(index, _)| subject.steady(frame).get(*index) == Some(&false)).collect();
    match (shown.as_slice(), changing.as_slice()) {
        ([(first, _), ..], [(first_changing, _), _, ..])
            if first == first_changing && subject.puzzle.is_none() =>
        {
            let mut told: Vec<String> = changing.iter().map(|(_, argument)| argument.mentioned()).collect();
            // Leaving out one from the middle would shift the rest.
            if changing.last().is_some_and(|(last, _)| last - first >= changing.len()) {
                told = shown.iter().map(|(_, argument)| argument.mentioned()).collect();
            } else if told.len() < shown.len() {
                told.push("…".into());
            }
            format!("{}({})", frame.name, told.join(", "))
        }
        ([(first, _), _, ..], [(first_changing, _), ..]) if first != first_changing => {
            let named = changing
                .iter()
                .map(|(_, argument)| format!("{}={}", argument.name, argument.value.mentioned()));
            format!("{}(…, {})", frame.name, named.collect::<Vec<_>>().join(", "))
        }
        ([(_, first), rest @ ..], _) if first.peg.is_none() => {
            format!("{}({}{})", frame.name, first.mentioned(), if rest.is_empty() { "" } else { ", …" })
        }
        _ => subject.show_call(frame),
    }
}

/// The explanation beside the present event in a trace.
pub fn explanation(run: &dyn Run) -> String {
    let (subject, moment) = (run.subject(), run.moment());
    let depth = moment.actor_depth();
    match moment.event() {
        Event::Start => "Nothing has run yet.".into(),
        Event::Call => call(subject, moment, moment.depth()),
        Event::Resume => "It goes on from where it paused.".into(),
        Event::Cached(_) => "The cache has this answer, so no call is made.".into(),
        Event::Test(_) => test(subject, &moment.actor(), moment.line_note(depth)),
        Event::Move(moved) => moment.line_note(depth).unwrap_or_else(|| plain_move(subject, moved)),
        Event::Print(printed) => moment.line_note(depth).unwrap_or_else(|| {
            if printed.ends_line { "This line is printed." } else { "This is printed; its line goes on." }
                .into()
        }),
        Event::Return(value) => {
            moment.line_note(depth).unwrap_or_else(|| returning(run, &moment.actor(), &value))
        }
        Event::Leave(departure) => leaving(subject, moment, &departure),
        Event::Change(change) => super::data::change(subject, moment.counts().events(), &change),
        Event::Fault(found) => fault::title(moment, &found).into(),
    }
}

/// What has just happened, in full sentences.
pub fn caption(run: &dyn Run) -> String {
    let (subject, moment) = (run.subject(), run.moment());
    let (explanation, actor) = (explanation(run), moment.actor());
    let call = subject.show_call(&actor);
    match moment.event() {
        Event::Call => format!("Call {call}. {explanation}"),
        Event::Change(change) => format!("`{}`  {explanation}", change.code),
        Event::Resume => format!("Back in {call}. {explanation}"),
        Event::Cached(cached) => {
            let asked = subject.show_call_of(&cached.name, &cached.arguments);
            format!("{asked} is {}. {explanation}", subject.show(&cached.result))
        }
        Event::Return(_) => format!("{call} returns. {explanation}"),
        Event::Leave(Departure::Raise(error)) => format!("{error} in {call}. {explanation}"),
        Event::Leave(_) => format!("{call} leaves the stack. {explanation}"),
        Event::Print(printed) => format!("{explanation} It prints: {}", printed.text),
        Event::Fault(found) => format!("{explanation} {}", fault::cause(subject, moment, &found)),
        // A solver's own note may say which disk it is already.
        Event::Move(moved)
            if moment
                .line_note(moment.actor_depth())
                .is_some_and(|note| !note.contains(&format!("Disk {} ", moved.disk))) =>
        {
            format!("{explanation} {}", plain_move(subject, moved))
        }
        _ => explanation,
    }
}

/// Why the frame at this depth was called.
pub fn call(subject: &Subject, moment: &dyn Moment, depth: usize) -> String {
    let callee = moment.call(depth);
    if let Some(repeat) = subject.repeat(&callee) {
        return repeated(repeat).into();
    }
    match moment.line_note(depth - 1).or_else(|| moment.call_note(depth)) {
        Some(note) => note,
        None if callee.kind == CallKind::Thread => "A new thread starts with this call.".into(),
        None if depth == 1 => "The program calls this, and waits.".into(),
        None => format!("{} calls this, and waits.", short_call(subject, &moment.call(depth - 1))),
    }
}

fn repeated(repeat: Repeat) -> &'static str {
    if repeat.is_remembered {
        "Asked before, and this time the answer is at hand."
    } else {
        "An earlier call had these arguments."
    }
}

fn plain_move(subject: &Subject, Move { disk, from, to }: Move) -> String {
    let Some(Puzzle { names, .. }) = &subject.puzzle else { return String::new() };
    format!("Disk {disk} goes from {} to {}.", &names[from], &names[to])
}

/// `n == 1? No, n is 3.`
fn test(subject: &Subject, frame: &Frame, note: Option<String>) -> String {
    let Some(test) = frame.tests.last() else { return String::new() };
    let named = frame.variables().into_iter().filter(|variable| test.names.contains(&variable.name));
    let mut values = Vec::new();
    // What was found in a list says more than the whole list would.
    for variable in named.filter(|variable| test.lookups.is_empty() || !variable.value.is_bulky()) {
        values.push(format!("{} is {}", variable.name, subject.show_variable(variable)));
    }
    values.extend(test.lookups.iter().map(|(text, value)| format!("{text} is {}", value.without_links())));
    let values = english::list(values, "and");
    let answer = if test.holds { "Yes" } else { "No" };
    let comma = if values.is_empty() { "" } else { ", " };
    let note = note.map(|note| format!(" {note}")).unwrap_or_default();
    format!("{}? {answer}{comma}{values}.{note}", test.condition)
}

fn returning(run: &dyn Run, returned: &Frame, value: &Value) -> String {
    let (subject, moment) = (run.subject(), run.moment());
    let caller = moment.top();
    let name = if moment.depth() == 0 { "the program".into() } else { short_call(subject, &caller) };
    let nothing = subject.nothing.as_deref().unwrap_or("None");
    match value {
        _ if returned.kind == CallKind::Thread => "The thread's first call is over.".into(),
        Value::None if returned.kind == CallKind::Generator => "It has nothing more to yield.".into(),
        Value::None if returned.kind == CallKind::Constructor => format!("The new object goes to {name}."),
        Value::None if moment.depth() == 0 => first_call_over(run, returned),
        Value::None if returned.kind == CallKind::Valued && ends_with_no_return(subject, returned) => {
            format!("It ends with no `return`, so {nothing} goes back to {name}, at line {}.", caller.line)
        }
        Value::None if returned.kind == CallKind::Valued => {
            format!("{nothing} goes back to {name}, at line {}.", caller.line)
        }
        Value::None => format!("{name} {}.", what_is_left(&caller)),
        _ if moment.depth() == 0 => format!("{} is the result.", working(subject, returned, value)),
        _ if returned.kind == CallKind::Lone => {
            format!("{} goes back to {name}, which throws it away.", working(subject, returned, value))
        }
        _ => format!("{} goes back to {name}.", working(subject, returned, value)),
    }
}

fn ends_with_no_return(subject: &Subject, frame: &Frame) -> bool {
    let line = subject.line(frame.line);
    frame.working.is_none() && !line.is_empty() && !line.contains("return") && !line.contains("lambda")
}

fn first_call_over(run: &dyn Run, returned: &Frame) -> String {
    let moment = run.moment();
    if let Some(puzzle) = &run.subject().puzzle
        && moment.counts().moves() > returned.began.moves()
        && let disks = moment.position().disks()
        && let Some(peg) = moment.position().peg_of_tower(disks)
    {
        let verb = if disks == 1 { "is" } else { "are" };
        return format!("{} {verb} on {}.", capitalised(&tower(disks)), &puzzle.names[peg]);
    }
    if returned.began.calls() == 1 && moment.counts().calls() == run.end().counts().calls() {
        return "The first call is over.".into();
    }
    match moment.top().line {
        // A callback is called from no line.
        0 => "This call is over.".into(),
        line => format!("The program goes on from line {line}."),
    }
}

fn leaving(subject: &Subject, moment: &dyn Moment, departure: &Departure) -> String {
    let caller = if moment.depth() == 0 { "the program".into() } else { short_call(subject, &moment.top()) };
    match departure {
        Departure::Yield(value) => format!("{} goes to {caller}; this frame pauses.", subject.show(value)),
        Departure::Pause => "It waits while other work runs.".into(),
        Departure::Raise(_) => format!("It has no result: the error passes to {caller}."),
    }
}

/// `3 * 2 = 6`, or just `6` where there was nothing to work out.
fn working(subject: &Subject, frame: &Frame, value: &Value) -> String {
    let shown = subject.show(value);
    match &frame.working {
        Some(sum) if !is_same_text(sum, &value.quoted()) && sum.len() <= LONGEST_SUM => {
            // In `a == b = True`, nobody can tell which sign is whose.
            let needs_brackets = LOOSE_OPERATORS.iter().any(|operator| sum.contains(operator));
            if needs_brackets { format!("({sum}) = {shown}") } else { format!("{sum} = {shown}") }
        }
        // The row's label has it already.
        _ if matches!(value, Value::Data(_)) && shown.len() > LONGEST_SUM => "This".into(),
        _ => shown,
    }
}

/// `["b"]` is only another spelling of `['b']`.
fn is_same_text(one: &str, other: &str) -> bool {
    one.replace('"', "'") == other.replace('"', "'")
}

fn what_is_left(caller: &Frame) -> String {
    let Some(outlook) = &caller.outlook else { return format!("goes on from line {}", caller.line) };
    match (outlook.phases.first(), outlook.next_line) {
        (Some(phase), _) => format!("goes on with phase {phase}"),
        (None, Some(line)) => format!("goes on at line {line}"),
        (None, None) if caller.phase.is_some() => "has no phase left".into(),
        (None, None) => "has nothing left to do".into(),
    }
}

/// What a folded call did. `after` is where it left the stack, or the fault that ended it.
pub fn fold(subject: &Subject, call: &Frame, after: &dyn Moment) -> String {
    let hidden = after.counts() - call.began;
    let (moves, calls) = (count(hidden.moves(), "move"), count(hidden.calls() + 1, "call"));
    let so_far = if hidden.moves() > 0 { &moves } else { &calls };
    let value = match after.event() {
        Event::Return(_) if call.kind == CallKind::Constructor => {
            return "Folded: it makes a new object.".into();
        }
        Event::Return(value) => value,
        Event::Leave(Departure::Yield(value)) => {
            return format!("Folded: it yields {}.", subject.show(&value));
        }
        Event::Leave(Departure::Pause) => return "Folded: it runs, and then waits.".into(),
        Event::Leave(Departure::Raise(error)) => return format!("Folded: {so_far}, and then {error}."),
        Event::Fault(Fault::Stopped(_)) => return format!("Folded: {so_far} so far."),
        _ => return format!("Folded: {so_far}, and it never returns."),
    };
    if let Some(puzzle) = subject.puzzle.as_ref().filter(|_| hidden.moves() > 0) {
        let verb = if hidden.moves() == 1 { "takes" } else { "take" };
        return match carried(&puzzle.names, call.found, after.position()) {
            Some(what) => format!("Folded: {moves} {verb} {what}."),
            None => format!("Folded: {moves}, and no whole tower is carried."),
        };
    }
    match (value, hidden[Counter::Prints]) {
        (Value::None, 0) if subject.puzzle.is_some() => format!("Folded: {calls} and no moves."),
        (Value::None, 0) => format!("Folded: {calls}."),
        (Value::None, prints) => format!("Folded: {calls} and {}.", count(prints, "print")),
        (value, _) if hidden.calls() == 0 && subject.is_folded(call) => {
            format!("Returns {}.", subject.show(&value))
        }
        (value, _) => format!("Folded: {calls}; returns {}.", subject.show(&value)),
    }
}

/// `disks 1-3 from A to B`, if the disks that changed pegs went together.
fn carried(names: &PegNames, before: Position, after: Position) -> Option<String> {
    let changed: Vec<u8> =
        (1..=after.disks()).filter(|&disk| before.peg_of(disk) != after.peg_of(disk)).collect();
    let &largest = changed.last()?;
    let (what, from, to) = match changed.len() {
        1 => (format!("disk {largest}"), before.peg_of(largest)?, after.peg_of(largest)?),
        _ => (tower(largest), before.peg_of_tower(largest)?, after.peg_of_tower(largest)?),
    };
    Some(format!("{what} from {} to {}", &names[from], &names[to]))
}
