//! The recursive function of a recorded program: which argument is its size, which are its
//! pegs, and what each of its calls does on which line.

use std::collections::HashMap;

use super::log::{Act, Log};
use crate::program::{Name, Value};

/// One call of the recursive function.
pub struct Call {
    /// The entries of the log that it spans.
    pub entries: std::ops::Range<usize>,
    pub line: usize,
    pub arguments: Vec<Value>,
    /// The calls that it makes, by their index.
    pub inner: Vec<usize>,
    /// The line that it was on at each entry that none of those calls made.
    pub own: Vec<(usize, usize)>,
}

const NO_END: usize = usize::MAX;

impl Call {
    pub fn never_returns(&self) -> bool {
        self.entries.end == NO_END
    }
}

pub struct Anatomy {
    pub defined: usize,
    /// In the order of calling.
    pub calls: Vec<Call>,
    pub parameters: Vec<Name>,
    size: Option<usize>,
    /// The parameters that hold pegs.
    pub pegs: Vec<usize>,
}

fn as_size(value: &Value) -> Option<i128> {
    value.as_int().or_else(|| value.as_str()?.trim().parse().ok())
}

impl Anatomy {
    /// `None` if no function calls itself.
    pub fn of(log: &Log) -> Option<Self> {
        let defined = most_recursive(log)?;
        let mut calls: Vec<Call> = Vec::new();
        // Each open frame: the call that it belongs to, and for a helper the line that called it.
        let mut stack: Vec<(Option<usize>, Option<usize>)> = Vec::new();
        for (index, entry) in log.entries.iter().enumerate() {
            let (owner, helper_line) = stack.last().copied().unwrap_or_default();
            let line = helper_line.unwrap_or(entry.line);
            match &entry.act {
                Act::Call { defined: at, arguments, .. } if *at == defined => {
                    let (number, arguments) =
                        (calls.len(), arguments.iter().map(|(_, value)| value.clone()).collect());
                    calls.push(Call {
                        entries: index..NO_END,
                        line,
                        arguments,
                        inner: Vec::new(),
                        own: Vec::new(),
                    });
                    owner.into_iter().for_each(|owner| calls[owner].inner.push(number));
                    stack.push((Some(number), None));
                    continue;
                }
                Act::Call { .. } => stack.push((owner, owner.map(|_| line))),
                Act::Return(_) => {
                    stack.pop();
                    owner
                        .filter(|_| helper_line.is_none())
                        .into_iter()
                        .for_each(|owner| calls[owner].entries.end = index);
                }
                _ => {}
            }
            owner.into_iter().for_each(|owner| calls[owner].own.push((index, line)));
        }

        let parameters = 0..calls.iter().map(|call| call.arguments.len()).min()?;
        let shrinks = |&parameter: &usize| {
            let size = |call: &Call| as_size(&call.arguments[parameter]);
            let steps =
                calls.iter().filter_map(|call| Some(size(call)? - size(&calls[*call.inner.first()?])?));
            steps.map(|step| if step > 0 { 1 } else { -1 }).sum::<i64>()
        };
        let numeric =
            parameters.clone().filter(|&parameter| as_size(&calls[0].arguments[parameter]).is_some());
        let size = numeric.rev().max_by_key(shrinks);
        let takes_few_values = |&parameter: &usize| {
            let mut values: Vec<&Value> = Vec::new();
            calls.iter().map(|call| &call.arguments[parameter]).all(|value| {
                values.extend((!values.contains(&value)).then_some(value));
                values.len() <= 3 && matches!(value, Value::Str(_) | Value::Int(_))
            })
        };
        let pegs = parameters.filter(|&parameter| Some(parameter) != size).filter(takes_few_values).collect();
        let Act::Call { arguments, .. } = &log.entries[calls[0].entries.start].act else { return None };
        let parameters = arguments.iter().map(|(name, _)| name.clone()).collect();
        Some(Self { defined, calls, parameters, size, pegs })
    }

    pub fn first_call(&self) -> &Call {
        &self.calls[0]
    }

    /// The first call that makes no other.
    pub fn base_call(&self) -> Option<&Call> {
        self.calls.iter().find(|call| call.inner.is_empty())
    }

    pub fn size_of(&self, call: &Call) -> Option<i128> {
        as_size(&call.arguments[self.size?])
    }

    /// The size that the first call is given.
    pub fn disks(&self) -> Option<i128> {
        self.size_of(self.first_call())
    }

    /// What the first call calls the pegs, if it is given three.
    pub fn peg_names(&self) -> Vec<String> {
        let names = self.pegs.iter().map(|&parameter| self.first_call().arguments[parameter].to_string());
        names.filter(|_| self.pegs.len() == 3).collect()
    }
}

/// The line of the function that is most often called while it is already running.
fn most_recursive(log: &Log) -> Option<usize> {
    let mut stack = Vec::new();
    let mut counts: HashMap<usize, (usize, usize)> = HashMap::new();
    for entry in &log.entries {
        match entry.act {
            Act::Call { defined, .. } => {
                let (open, recursions) = counts.entry(defined).or_default();
                *recursions += usize::from(*open > 0);
                *open += 1;
                stack.push(defined);
            }
            Act::Return(_) => {
                stack.pop().into_iter().for_each(|defined| counts.entry(defined).or_default().0 -= 1)
            }
            _ => {}
        }
    }
    counts
        .into_iter()
        .map(|(defined, (_, recursions))| (recursions, defined))
        .max()
        .filter(|(recursions, _)| *recursions > 0)
        .map(|(_, defined)| defined)
}
