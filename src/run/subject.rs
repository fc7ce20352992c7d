//! What a run is a run of: the code and, if it has one, the puzzle.

use std::cell::OnceCell;

use super::{Annotations, CallKind, Frame, Name, Repeat, Value, Variable};
use crate::puzzle::{Peg, Puzzle};

const USUAL_CALL_BYTES: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Subject {
    /// The code as it is shown.
    pub listing: Vec<SourceLine>,
    /// What the code says of itself, shown above a trace.
    pub legend: Option<String>,
    /// The lines that are numbered phases, with their numbers.
    pub phases: Vec<(usize, u8)>,
    /// The lines of the top level that use a given name such as `N`, with the values put in.
    pub filled_lines: Vec<(usize, String)>,
    /// The functions that a recorded program called.
    pub functions: Vec<Name>,
    /// What a call gives when it returns no value, if that is not Python's `None`.
    pub nothing: Option<Name>,
    /// The error that a full stack ended it with, if that is not Python's `RecursionError`.
    pub full_stack_error: Option<String>,
    pub puzzle: Option<Puzzle>,
    /// There once the run has been studied.
    pub annotations: OnceCell<Annotations>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

impl SourceLine {
    pub fn tidied(number: usize, text: &str) -> Self {
        Self { number, text: text.trim_end().replace('\t', "    ") }
    }

    pub fn all_of(source: &str) -> Vec<Self> {
        (1..).zip(source.lines()).map(|(number, text)| Self { number, text: text.into() }).collect()
    }
}

impl Subject {
    /// Empty if there is no such line.
    pub fn line(&self, number: usize) -> &str {
        self.listing.iter().find(|line| line.number == number).map_or("", |line| &line.text)
    }

    /// Whether the code has a function of this name, or a method written as `Class.name`.
    pub fn defines(&self, name: &str) -> bool {
        let name = name.rsplit('.').next().unwrap_or(name);
        let heading = format!("def {name}(");
        self.functions.iter().any(|called| **called == *name)
            || self.listing.iter().any(|line| line.text.contains(&heading))
    }

    pub fn phase_at(&self, line: usize) -> Option<u8> {
        self.phases.iter().find(|(at, _)| *at == line).map(|(_, phase)| *phase)
    }

    /// The peg that a text names.
    pub fn peg(&self, value: &Value) -> Option<Peg> {
        self.puzzle.as_ref()?.names.find_exactly(value.as_str()?)
    }

    /// A value as it is shown: pegs go without quotes, and a long value is shortened.
    pub fn show(&self, value: &Value) -> String {
        if self.peg(value).is_some() { value.to_string() } else { value.shortened() }
    }

    /// A variable's value, or the name of the peg that it stands for.
    pub fn show_variable(&self, variable: &Variable) -> String {
        match (&self.puzzle, variable.peg) {
            (Some(puzzle), Some(peg)) => puzzle.names[peg].into(),
            _ => variable.value.shortened(),
        }
    }

    /// Whether a call is shown as one line.
    pub fn is_folded(&self, frame: &Frame) -> bool {
        let Some(Annotations { wishes, .. }) = self.annotations.get() else { return false };
        (wishes.folds_constructors && frame.kind == CallKind::Constructor)
            || wishes
                .hidden
                .iter()
                .any(|name| **name == *frame.name || Some(&**name) == frame.name.rsplit('.').next())
    }

    pub fn repeat(&self, frame: &Frame) -> Option<Repeat> {
        self.annotations.get()?.repeats.get(&frame.began.events()).copied()
    }

    /// For each argument, whether calls hand it on as it is: in the whole run, if that has been studied.
    pub fn steady<'a>(&'a self, frame: &'a Frame) -> &'a [bool] {
        self.annotations
            .get()
            .and_then(|annotations| annotations.steady.get(&frame.function))
            .unwrap_or(&frame.steady)
    }

    /// `move(3, A, C, B)`. Bulky data that its caller just handed on is only mentioned, and the rest then named.
    pub fn show_call(&self, frame: &Frame) -> String {
        if frame.kind == CallKind::Constructor
            && let Some(Value::Data(made)) = frame.arguments.first().map(|receiver| &receiver.value)
        {
            let given: Vec<String> = frame.arguments[1..].iter().map(Variable::mentioned).collect();
            return format!("{}.{}({})", made.open, frame.name, given.join(", "));
        }
        let steady = self.steady(frame);
        let shown = || frame.arguments.iter().zip(steady).filter(|(argument, _)| !argument.is_implied);
        let has_bulk = shown().any(|(argument, &is_steady)| is_steady && argument.value.is_bulky());
        if !frame.is_inner || !has_bulk || shown().all(|(_, &is_steady)| is_steady) {
            return self.show_call_of(&frame.name, &frame.arguments);
        }
        let mut arguments = Vec::new();
        for (argument, &is_steady) in shown() {
            arguments.push(if is_steady {
                argument.mentioned()
            } else {
                format!("{}={}", argument.name, argument.value.without_links())
            });
        }
        format!("{}({})", frame.name, arguments.join(", "))
    }

    pub fn show_call_of(&self, name: &str, arguments: &[Variable]) -> String {
        let mut call = String::with_capacity(USUAL_CALL_BYTES) + name + "(";
        for (index, argument) in arguments.iter().filter(|argument| !argument.is_implied).enumerate() {
            call += if index > 0 { ", " } else { "" };
            match (&self.puzzle, argument.peg) {
                _ if argument.is_named => {
                    call += &format!("{}={}", argument.name, self.show_variable(argument))
                }
                (Some(puzzle), Some(peg)) => call += &puzzle.names[peg],
                (None, Some(_)) => call += &argument.value.shortened(),
                _ if argument.is_rest => call += &format!("*{}", argument.value.shortened()),
                _ => call += &argument.value.without_links(),
            }
        }
        call + ")"
    }
}
