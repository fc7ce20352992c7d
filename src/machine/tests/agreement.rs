//! Compares a run on the machine with what CPython did.

use crate::machine::{Machine, Setup};
use crate::program::Program;
use crate::run::{DataKind, Event, Fault, Run, Stop, Value};
use regex::Regex;
use serde::Deserialize;

/// A line that `cpython_events.py` writes.
#[derive(Deserialize)]
pub struct Expected {
    pub name: String,
    pub source: String,
    input: Vec<String>,
    events: Vec<String>,
    output: String,
    error: Option<Raised>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Raised {
    name: String,
    message: String,
    line: usize,
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Same,
    Refused(String),
    Differs(String),
}

/// As `shown` in `cpython_events.py`.
fn shown(value: &Value, depth: usize) -> String {
    match value {
        Value::Int(number) if number.unsigned_abs() >= 10u128.pow(30) => "?".into(),
        Value::Str(text) => format!("<{text}>"),
        Value::Other(text) if text.parse::<f64>().is_err() || !text.contains(['.', 'e', 'n']) => "?".into(),
        Value::Data(data)
            if matches!(data.kind, DataKind::List | DataKind::Tuple) && data.length <= 20 && depth < 3 =>
        {
            let items: Vec<_> = data.items.iter().map(|item| shown(item, depth + 1)).collect();
            format!("[{}]", items.join(","))
        }
        Value::Data(_) => "?".into(),
        other => other.to_string(),
    }
}

fn without_addresses(text: &str) -> String {
    thread_local!(static ADDRESS: Regex = Regex::new(" at 0x[0-9a-f]+").unwrap());
    ADDRESS.with(|address| address.replace_all(text, "").into_owned())
}

fn first_difference<T: PartialEq + std::fmt::Debug>(what: &str, ours: &[T], theirs: &[T]) -> Option<Verdict> {
    let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
    Some(Verdict::Differs(format!("{what} {at} is {:?}, and CPython's {:?}", ours.get(at), theirs.get(at))))
}

pub fn judge(expected: &Expected) -> Verdict {
    let is_invalid = expected.error.as_ref().is_some_and(|error| error.name == "SyntaxError");
    let program = match Program::parse_whole(&expected.source) {
        Ok(_) if is_invalid => return Verdict::Differs("CPython does not compile it".into()),
        Ok(program) => program,
        Err(_) if is_invalid => return Verdict::Same,
        Err(problem) => return Verdict::Refused(format!("{problem:?}")),
    };
    let mut run = Machine::run(Setup::whole(program, vec!["program.py".into()], expected.input.clone()));
    let (name, message) = match run.end().fault() {
        None => (String::new(), String::new()),
        Some(Fault::Runaway) => ("RecursionError".into(), String::new()),
        Some(Fault::Stopped(Stop::NoInput)) => ("EOFError".into(), String::new()),
        Some(Fault::Error(error)) => {
            let (name, message) = error.split_once(": ").unwrap_or((&error, ""));
            (name.to_owned(), message.to_owned())
        }
        Some(other) => return Verdict::Refused(format!("{other:?}")),
    };
    let (mut events, mut output) = (Vec::new(), String::new());
    while run.step() {
        match run.moment().event() {
            Event::Call => {
                let frame = run.moment().top();
                let arguments: Vec<_> = frame.arguments.iter().map(|given| shown(&given.value, 0)).collect();
                events.push(format!("call {}({})", frame.name, arguments.join(",")));
            }
            Event::Return(value) => events.push(format!("return {}", shown(&value, 0))),
            Event::Print(printed) => output += &(printed.text + if printed.ends_line { "\n" } else { "" }),
            _ => {}
        }
    }
    let (output, their_output) = (without_addresses(&output), without_addresses(&expected.output));
    let (lines, their_lines): (Vec<_>, Vec<_>) =
        (output.split('\n').collect(), their_output.split('\n').collect());
    if name == "RecursionError" && expected.error.as_ref().is_some_and(|error| error.name == name) {
        // The watcher's own frames fill CPython's stack a little sooner, so only the start is compared.
        let (calls, whole_lines) = (expected.events.len(), their_lines.len() - 1);
        return first_difference("event", events.get(..calls).unwrap_or(&events), &expected.events)
            .or(first_difference(
                "line",
                lines.get(..whole_lines).unwrap_or(&lines),
                &their_lines[..whole_lines],
            ))
            .unwrap_or(Verdict::Same);
    }
    let error =
        Some(Raised { name, message, line: run.end().top().line }).filter(|error| !error.name.is_empty());
    first_difference("line", &lines, &their_lines)
        .or(first_difference("error", error.as_slice(), expected.error.as_slice()))
        .or(first_difference("event", &events, &expected.events))
        .unwrap_or(Verdict::Same)
}
