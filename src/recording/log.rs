//! What the tracer wrote.

use serde::Deserialize;
use serde_json::Value as Json;

use super::MAX_EVENTS;
use crate::check::{self, Pattern, Reading, Unreadable};
use crate::program::{Name, Value};
use crate::puzzle::{Peg, PegNames, StatedMove};

pub type Variables = Vec<(Name, Value)>;

/// An event, with the line and the variables of the frame that it happens in.
pub struct Entry {
    pub line: usize,
    pub variables: Variables,
    pub act: Act,
}

pub enum Act {
    Call {
        function: Name,
        defined: usize,
        arguments: Variables,
    },
    Test {
        condition: String,
        holds: bool,
    },
    Print(String),
    /// A disk was seen to go from one of the program's lists to another.
    Shift(StatedMove),
    Return(Value),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Close {
    Finished,
    Crashed {
        line: usize,
        error: String,
        cause: String,
    },
    Runaway {
        line: usize,
    },
    /// The log just stops: the program was killed.
    #[default]
    Lost,
}

#[derive(Default)]
pub struct Log {
    pub source: String,
    pub entries: Vec<Entry>,
    pub close: Close,
    /// Whether the program went on past the last entry.
    pub is_cut: bool,
    /// Whether the program has code to read its input or its arguments.
    pub asks: bool,
    /// An opening call that is not the file's own.
    pub opening: Option<String>,
    /// The names of the lists that serve as pegs.
    pub piles: Option<[String; 3]>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    event: String,
    line: usize,
    variables: Vec<(String, Json)>,
    function: String,
    defined: usize,
    arguments: Vec<(String, Json)>,
    condition: String,
    holds: bool,
    text: String,
    value: Json,
    pegs: [usize; 2],
    names: [String; 3],
    call: String,
    error: String,
    cause: String,
}

fn value(json: Json) -> Value {
    match json {
        Json::Bool(truth) => Value::Bool(truth),
        Json::Number(number) => number.as_i128().map_or(Value::None, Value::Int),
        Json::String(text) => text.into(),
        other => other["repr"].as_str().map_or(Value::None, |text| Value::Other(text.into())),
    }
}

fn variables(pairs: Vec<(String, Json)>) -> Variables {
    pairs.into_iter().map(|(name, json)| (name.into(), value(json))).collect()
}

impl Log {
    /// Reads as far as the log is whole: a killed program leaves half a line.
    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        for line in text.lines().map_while(|line| serde_json::from_str::<Line>(line).ok()) {
            let act = match line.event.as_str() {
                "call" => Act::Call {
                    function: line.function.into(),
                    defined: line.defined,
                    arguments: variables(line.arguments),
                },
                "test" => Act::Test { condition: line.condition, holds: line.holds },
                "print" => Act::Print(line.text),
                "return" => Act::Return(value(line.value)),
                "move" => {
                    let [from, to] = line.pegs.map(|index| Peg::ALL[index % 3]);
                    Act::Shift(StatedMove { disk: None, from, to })
                }
                _ => {
                    log.take_note(line);
                    continue;
                }
            };
            if log.entries.len() < MAX_EVENTS {
                log.entries.push(Entry { line: line.line, variables: variables(line.variables), act });
            }
        }
        log
    }

    /// A line of the source, counting from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.source.lines().nth(number.checked_sub(1)?)
    }

    fn take_note(&mut self, line: Line) {
        match line.event.as_str() {
            "source" => self.source = line.text,
            "asks" => self.asks = true,
            "opening" => self.opening = Some(line.call),
            "piles" => self.piles = Some(line.names),
            "cut" => self.is_cut = true,
            "end" => self.close = Close::Finished,
            "runaway" => self.close = Close::Runaway { line: line.line },
            "crash" if line.error == "RecursionError" => self.close = Close::Runaway { line: line.line },
            "crash" => self.close = Close::Crashed { line: line.line, error: line.error, cause: line.cause },
            _ => {}
        }
    }

    /// The moves, and the index of the entry that makes each. What is printed counts before what is seen.
    pub fn moves(
        &self,
        pattern: Option<&Pattern>,
        known_pegs: &[String],
    ) -> Result<(Reading, Vec<usize>), Unreadable> {
        let (mut text, mut prints, mut shifts) = (String::new(), Vec::new(), Vec::new());
        for (index, entry) in self.entries.iter().enumerate() {
            match &entry.act {
                Act::Print(line) => {
                    text.extend([line, "\n"]);
                    prints.push((text.len(), index));
                }
                Act::Shift(stated) => shifts.push((index, *stated)),
                _ => {}
            }
        }
        let printed = check::read(
            text.as_bytes(),
            &check::Known { disks: None, pattern: pattern.cloned(), pegs: known_pegs.to_vec() },
        );
        let printed = printed.unwrap_or_else(|error| Err(Unreadable::Other(error.to_string())));
        let accounts_for_shifts =
            |read: &Reading| read.moves().len().abs_diff(shifts.len()) * 4 <= shifts.len();
        match (printed, &self.piles) {
            (printed, Some(names))
                if !shifts.is_empty() && !printed.as_ref().is_ok_and(accounts_for_shifts) =>
            {
                let mut reading = Reading::of_moves(
                    PegNames::as_printed(names.clone()),
                    shifts.iter().map(|(_, stated)| *stated),
                );
                reading.remarks.push(check::Remark::Other(
                    "The moves were taken from the three lists that the program keeps its disks in.".into(),
                ));
                Ok((reading, shifts.into_iter().map(|(index, _)| index).collect()))
            }
            (printed, _) => printed.map(|reading| {
                let entries = reading
                    .ends
                    .iter()
                    .map(|&end| prints[prints.partition_point(|&(past, _)| past < end)].1)
                    .collect();
                (reading, entries)
            }),
        }
    }
}
