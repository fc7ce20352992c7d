//! The calls that one test made, each with what it did. A diagnosis reads this.

use std::ops::Range;

use crate::run::{Fault, Name, Value};

#[derive(Clone, Debug, Default)]
pub struct CallTree {
    /// In the order in which they began. Those of `__init__` are left out.
    pub calls: Vec<Call>,
    /// Whether there were more calls than are kept.
    pub is_cut: bool,
    /// The file's own functions that were called while they were on the stack.
    pub recursive: Vec<usize>,
    /// The functions that the test itself called, and under which that happened.
    pub recursed_under: Vec<Name>,
    pub printed: String,
    pub is_printed_cut: bool,
    /// How many calls there were, kept or not.
    pub count: u128,
    pub work: u64,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Value(Value),
    /// `place` is `None` outside the file's own functions.
    Fault {
        fault: Fault,
        place: Option<Place>,
    },
    /// A loop came round with every variable as it was.
    Stuck(Place),
}

impl Default for End {
    fn default() -> Self {
        Self::Value(Value::None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub function: usize,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: usize,
    pub name: Name,
    pub arguments: Vec<Value>,
    pub caller: Option<usize>,
    /// The caller's line.
    pub line: usize,
    /// Whether the caller's statement is only this call.
    pub is_dropped: bool,
    pub steps: Vec<Step>,
    /// Whether it did more than is kept.
    pub is_cut: bool,
    /// The part of the output that it and the calls under it wrote.
    pub printed: Range<usize>,
    /// The furthest line that it ran. Only a close watch sees that.
    pub last_line: usize,
    pub returned: Option<Returned>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Call(usize),
    Print {
        line: usize,
        text: String,
    },
    /// These two are seen only by a close watch.
    Test {
        line: usize,
        condition: Name,
        holds: bool,
    },
    /// Data is changed, by its identity. `stored` is the data that is put into it.
    Change {
        line: usize,
        changed: usize,
        stored: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub struct Returned {
    pub value: Value,
    /// `None` where the call ran off the end of its function, or a cache answered it.
    pub line: Option<usize>,
    /// The returned expression, with values put in.
    pub working: Option<String>,
    /// As the call leaves them.
    pub arguments: Vec<Value>,
}

impl Call {
    pub fn result(&self) -> Option<&Value> {
        self.returned.as_ref().map(|returned| &returned.value)
    }

    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter_map(|step| match step {
            Step::Call(callee) => Some(*callee),
            _ => None,
        })
    }
}

impl CallTree {
    /// The calls that the test itself made.
    pub fn opening_calls(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.calls.len()).filter(|&index| self.calls[index].caller.is_none())
    }

    /// The calls that one made of functions that recurse.
    pub fn smaller_calls(&self, caller: usize) -> Vec<usize> {
        let is_smaller = |&callee: &usize| self.recursive.contains(&self.calls[callee].function);
        self.calls[caller].callees().filter(is_smaller).collect()
    }

    pub fn printed_by(&self, call: usize) -> &str {
        &self.printed[self.calls[call].printed.clone()]
    }
}
