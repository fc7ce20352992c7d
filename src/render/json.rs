//! `--format json`: one object a line. Counts are decimal strings, since they pass 2^53.

use serde_json::{Map, Value as Json, json};

use super::stream::NumberedText;
use crate::check::{Finding, Mistake, Report};
use crate::judging::Assessment;
use crate::puzzle::{Move, Peg, Puzzle};
use crate::run::{Departure, Event, Fault, Frame, Item, Limit, Moment, Run, Stop, Subject, Value, Variable};
use crate::view::contents::LessonRow;
use crate::words::{self, fault};

/// A whole number that a double cannot hold exactly becomes a decimal string.
fn value(value: &Value) -> Json {
    match value.meaning() {
        Value::None => Json::Null,
        Value::Bool(truth) => json!(truth),
        Value::Int(number) if number.unsigned_abs() <= 1 << 53 => json!(*number as i64),
        other => json!(other.to_string()),
    }
}

fn call(frame: &Frame) -> Json {
    call_of(&frame.name, &frame.arguments)
}

fn call_of(name: &str, arguments: &[Variable]) -> Json {
    json!({ "function": name, "args": by_name(arguments) })
}

fn by_name(variables: &[Variable]) -> Map<String, Json> {
    variables.iter().map(|variable| (variable.name.to_string(), value(&variable.value))).collect()
}

fn merged(mut object: Json, more: Json) -> Json {
    if let (Some(object), Json::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

fn fault_kind(fault: &Fault) -> &'static str {
    match fault {
        Fault::Illegal(..) => "illegal-move",
        Fault::Unfinished => "unfinished",
        Fault::Runaway => "runaway",
        Fault::Stopped(Stop::Limit(Limit::Memory)) => "overflow",
        Fault::Error(_) | Fault::BadMove(_) => "error",
        Fault::Unsupported(_) => "unsupported",
        Fault::Stopped(_) => "stopped",
    }
}

pub fn lesson(row: &LessonRow) -> String {
    line(&json!({
        "id": row.id,
        "title": row.title,
        "exercises": row.exercises,
        "done": row.done,
        "section": row.section,
        "optional": row.is_optional,
        "minutes": row.minutes,
    }))
}

pub fn line(object: &Json) -> String {
    escaped(object) + "\n"
}

/// serde_json escapes the control characters below space; a terminal also obeys those above `~`, and the marks of direction.
fn escaped(json: &Json) -> String {
    let mut text = String::new();
    for character in json.to_string().chars() {
        match character {
            '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                text += &format!("\\u{:04x}", u32::from(character));
            }
            _ => text.push(character),
        }
    }
    text
}

pub fn write_item(run: &dyn Run, item: &Item, text: &mut NumberedText) {
    let (subject, moment) = (run.subject(), run.moment());
    let (actor, depth) = (&moment.actor(), moment.actor_depth());
    let (event, depth, fields) = match (item, &moment.event()) {
        (&Item::Open(open), _) => ("call", open, merged(call(&moment.frame(open)), json!({ "open": true }))),
        (Item::Fold(frame, depth), _) => {
            let hidden = moment.counts() - frame.began;
            let counts =
                json!({ "moves": hidden.moves().to_string(), "calls": (hidden.calls() + 1).to_string() });
            ("fold", *depth, merged(call(frame), counts))
        }
        (_, Event::Start) => return,
        (_, Event::Change(change)) => {
            let is_undo = subject
                .annotations
                .get()
                .is_some_and(|marks| marks.is_undo(moment.counts().events(), change));
            (
                "change",
                depth,
                json!({ "code": &*change.code, "variables": by_name(&change.variables), "undo": is_undo }),
            )
        }
        (_, Event::Call) => ("call", depth, call(actor)),
        (_, Event::Test(holds)) => (
            "test",
            depth,
            json!({ "condition": actor.tests.last().map(|test| &*test.condition), "value": holds }),
        ),
        (_, Event::Move(moved)) => return write_move(run, *moved, Some(depth), text),
        (_, Event::Resume) => ("resume", depth, call(actor)),
        (_, Event::Cached(cached)) => {
            let result = json!({ "value": value(&cached.result) });
            ("cached", depth + 1, merged(call_of(&cached.name, &cached.arguments), result))
        }
        (_, Event::Print(printed)) if printed.ends_line => ("print", depth, json!({ "text": printed.text })),
        (_, Event::Print(printed)) => ("print", depth, json!({ "text": printed.text, "end": "" })),
        (_, Event::Leave(Departure::Yield(given))) => ("yield", depth, json!({ "value": value(given) })),
        (_, Event::Leave(Departure::Pause)) => ("pause", depth, json!({})),
        (_, Event::Leave(Departure::Raise(error))) => ("raise", depth, json!({ "message": error })),
        (_, Event::Return(result)) => ("return", depth, json!({ "value": value(result) })),
        (_, Event::Fault(fault)) => {
            let message = format!("{} {}", fault::title(moment, fault), fault::cause(subject, moment, fault));
            let line = (*fault != Fault::Unfinished).then_some(actor.line);
            ("fault", depth, json!({ "kind": fault_kind(fault), "message": message, "line": line }))
        }
    };
    text.push(&line(&merged(json!({ "event": event, "depth": depth }), fields)));
}

/// The number comes last, and is marked as one, so that the same text can serve another move.
pub fn write_move(run: &dyn Run, moved: Move, depth: Option<usize>, text: &mut NumberedText) {
    let Some(Puzzle { names, .. }) = &run.subject().puzzle else { return };
    let place = depth.map(|depth| format!(r#""event":"move","depth":{depth},"#)).unwrap_or_default();
    let [from, to] = [moved.from, moved.to].map(|peg| escaped(&json!(&names[peg])));
    text.push(&format!(r#"{{{place}"disk":{},"from":{from},"to":{to},"number":""#, moved.disk));
    text.push_move_number(run.moment().counts().moves());
    text.push("\"}\n");
}

pub fn totals(run: &dyn Run) -> Json {
    let counts = run.end().counts();
    json!({ "moves": counts.moves().to_string(), "calls": counts.calls().to_string(), "max_depth": run.deepest() })
}

pub fn moment(subject: &Subject, moment: &dyn Moment) -> Json {
    let mut pegs = Map::new();
    if let Some(puzzle) = &subject.puzzle {
        for peg in Peg::ALL {
            pegs.insert(puzzle.names[peg].into(), json!(moment.position().disks_on(peg)));
        }
    }
    json!({
        "moves": moment.counts().moves().to_string(),
        "events": moment.counts().events().to_string(),
        "pegs": pegs,
        "stack": moment.stack().iter().map(call).collect::<Vec<_>>(),
    })
}

pub fn report(file: &str, report: &Report) -> Json {
    let reached = match report.finding {
        Finding::Solved { goal, .. } => Some(&report.names[goal]),
        _ => None,
    };
    json!({
        "file": file,
        "verdict": report.verdict().name(),
        "disks": report.disks,
        "moves": report.moves.to_string(),
        "reached": reached,
        "first_bad_move": report.first_bad_move().map(|number| number.to_string()),
        "source_line": report.source_line(),
        "mistakes": report.mistakes().into_iter().map(Mistake::name).collect::<Vec<_>>(),
        "message": words::report::headline(report),
        "remarks": report.remarks.iter().map(words::remark::remark).collect::<Vec<_>>(),
        "compiler_said": report.compiler_said(),
    })
}

pub fn assessment(file: &str, assessment: &Assessment) -> Json {
    json!({
        "file": file,
        "verdict": assessment.verdict.name(),
        "passed": assessment.passed(),
        "failing_call": assessment.failing_call(),
        "wrong_call": assessment.wrong_call(),
        "mistakes": assessment.mistakes().iter().map(|mistake| mistake.name()).collect::<Vec<_>>(),
        "source_line": assessment.source_line(),
        "message": words::judging::message(assessment),
        "remarks": assessment.remarks.iter().map(words::judging::remark).collect::<Vec<_>>(),
    })
}
