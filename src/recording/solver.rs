//! The recursive function of a recorded program: which argument is its size, and which are its pegs.

use super::history::History;
use super::log::{Entry, Logged};

/// So many calls are enough to tell what each parameter is for.
const CALLS_SAMPLED: usize = 256;

/// One opening call, with all the calls of the same function inside it.
pub struct Solver<'a> {
    pub history: &'a History,
    /// The first is the opening call.
    pub calls: Vec<usize>,
    size: Option<usize>,
    /// The two or three parameters that only ever hold the same three values, as pegs do.
    pub pegs: Vec<usize>,
}

impl<'a> Solver<'a> {
    /// One for each opening call of the function that is most like a solver.
    pub fn find_all(history: &'a History) -> Vec<Self> {
        let mut by_function: Vec<Vec<Vec<usize>>> = vec![Vec::new(); history.functions.len()];
        for (call, opening) in opening_calls(history).into_iter().enumerate() {
            let families = &mut by_function[history.calls[call].function];
            match families.binary_search_by_key(&opening, |family| family[0]) {
                Ok(index) => families[index].push(call),
                Err(_) => families.push(vec![call]),
            }
        }
        let candidates = by_function
            .into_iter()
            .map(|families| families.into_iter().map(|calls| Self::new(history, calls)).collect::<Vec<_>>());
        let likeness = |solvers: &Vec<Self>| solvers.iter().filter_map(Self::likeness).max();
        candidates
            .filter(|solvers| likeness(solvers).is_some())
            .rev()
            .max_by_key(likeness)
            .unwrap_or_default()
    }

    fn new(history: &'a History, calls: Vec<usize>) -> Self {
        let mut solver = Self { history, calls, size: None, pegs: Vec::new() };
        solver.size = solver.size_parameter();
        solver.pegs = solver.peg_parameters();
        solver
    }

    /// Larger for a likelier solver. `None` for a call that neither recurses nor takes a number and three pegs.
    fn likeness(&self) -> Option<(bool, bool, usize)> {
        let (recurses, has_all) = (self.calls.len() > 1, self.size.is_some() && self.pegs.len() == 3);
        (recurses || has_all).then_some((recurses, self.pegs.len() > 1, self.calls.len()))
    }

    pub fn opening(&self) -> usize {
        self.calls[0]
    }

    /// The call as it is written, if it is in the file.
    pub fn opening_text(&self) -> &'a str {
        let line = self.history.calls[self.opening()].caller.line;
        self.history.opening.as_ref().map_or(self.history.source_line(line), |opening| &opening.call)
    }

    /// The number that the opening call is given, if that is what shrinks from call to call.
    pub fn disks(&self) -> Option<i64> {
        self.size_of(self.opening())
    }

    pub fn size_of(&self, call: usize) -> Option<i64> {
        as_number(self.argument(call, self.size?)?)
    }

    pub fn argument(&self, call: usize, parameter: usize) -> Option<&'a Logged> {
        self.history.arguments(call).get(parameter).map(|(_, value)| value)
    }

    /// The calls of the same function that a call makes, also through a helper or a decorator.
    pub fn inner(&self, call: usize) -> Vec<usize> {
        let calls = &self.history.calls;
        let (mut inner, mut waiting) = (Vec::new(), calls[call].inner.clone());
        while let Some(next) = waiting.pop() {
            if calls[next].function == calls[call].function {
                inner.push(next);
            } else {
                waiting.extend(&calls[next].inner);
            }
        }
        inner.sort_unstable();
        inner
    }

    pub fn sample(&self) -> &[usize] {
        &self.calls[..self.calls.len().min(CALLS_SAMPLED)]
    }

    fn size_parameter(&self) -> Option<usize> {
        let parameters = 0..self.history.arguments(self.opening()).len();
        let mut numeric =
            parameters.filter(|&index| self.argument(self.opening(), index).and_then(as_number).is_some());
        if self.calls.len() == 1 {
            return numeric.next();
        }
        let pairs: Vec<(usize, usize)> = self
            .sample()
            .iter()
            .flat_map(|&call| self.inner(call).into_iter().map(move |inner| (call, inner)))
            .collect();
        numeric.find(|&index| {
            let number = |call: usize| self.argument(call, index).and_then(as_number);
            let shrinks = |&&(call, inner): &&(usize, usize)| number(inner) < number(call);
            // A numbered peg shrinks now and then; a size nearly always does, and never grows.
            let grows = |&(call, inner): &(usize, usize)| number(inner) > number(call);
            2 * pairs.iter().filter(shrinks).count() > pairs.len() && !pairs.iter().any(grows)
        })
    }

    fn peg_parameters(&self) -> Vec<usize> {
        let values_of = |parameters: &[usize], calls: &[usize]| {
            let mut values: Vec<&Logged> = Vec::new();
            for value in calls
                .iter()
                .flat_map(|&call| parameters.iter().filter_map(move |&index| self.argument(call, index)))
            {
                if !values.contains(&value) && values.len() <= 3 {
                    values.push(value);
                }
            }
            values
        };
        let first = usize::from(self.history.functions[self.history.calls[self.opening()].function].receiver);
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for start in [first, 0] {
            let mut group = Vec::new();
            for index in start..self.history.arguments(self.opening()).len() {
                if Some(index) != self.size && values_of(&[index], self.sample()).len() <= 3 {
                    group.push(index);
                }
            }
            // Pegs stand side by side, among any other parameters.
            groups.extend(group.windows(3).chain(group.windows(2)).map(<[usize]>::to_vec));
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        let are_pegs = |group: &Vec<usize>| {
            let (at_opening, ever) = (values_of(group, &self.calls[..1]), values_of(group, self.sample()));
            let is_plain = |value: &&Logged| !matches!(value, Logged::Truth { .. } | Logged::Nothing { .. });
            let are_of_one_kind =
                ever.iter().all(|value| std::mem::discriminant(*value) == std::mem::discriminant(ever[0]));
            at_opening.len() == group.len() && ever.len() <= 3 && ever.iter().all(is_plain) && are_of_one_kind
        };
        groups.into_iter().find(are_pegs).unwrap_or_default()
    }

    /// Whether each call either makes none, or makes two that are one disk smaller, as only Hanoi's do.
    pub fn splits_in_two(&self) -> bool {
        let splits = |&call: &usize| {
            let smaller = self.size_of(call).and_then(|size| size.checked_sub(1));
            let inner = self.inner(call);
            let count =
                inner.iter().filter(|&&inner| smaller.is_some() && self.size_of(inner) == smaller).count();
            inner.is_empty() || count >= 2 || !self.history.calls[call].has_returned
        };
        self.calls.len() > 1 && self.sample().iter().all(splits)
    }

    /// Whether its arguments and calls show that its pegs are pegs. Two that change could be the ends of any edge.
    pub fn has_pegs(&self) -> bool {
        self.pegs.len() == 3 || (self.pegs.len() == 2 && self.splits_in_two())
    }

    /// Each different value that its pegs take.
    pub fn peg_values(&self) -> Vec<&'a Logged> {
        let mut values = Vec::new();
        for &call in self.sample() {
            for value in self.pegs.iter().filter_map(|&parameter| self.argument(call, parameter)) {
                if !values.contains(&value) {
                    values.push(value);
                }
            }
        }
        values
    }

    /// Whether it does nothing at all but test, call itself and return no value.
    pub fn is_idle(&self) -> bool {
        let history = self.history;
        let opening = &history.calls[self.opening()];
        let is_idle = |index: usize| match &history.entries[index] {
            Entry::Line { line } => {
                let goes_on_to_call =
                    matches!(history.entries.get(index + 1), Some(Entry::Call { .. } | Entry::Test(_)));
                goes_on_to_call || !history.source_line(*line).contains('(')
            }
            Entry::Call { function, .. } => *function == opening.function,
            Entry::Return { value, .. } => matches!(value, Logged::Nothing { .. }),
            entry => matches!(entry, Entry::Test(_)),
        };
        opening.has_returned
            && self.pegs.len() == 3
            && self.splits_in_two()
            && opening.entries.clone().all(is_idle)
    }
}

/// A number that was read as input, and never converted, is still a text.
fn as_number(value: &Logged) -> Option<i64> {
    match value {
        Logged::Number(number) => Some(*number),
        Logged::Text(text) => text.trim().parse::<i32>().ok().map(i64::from),
        _ => None,
    }
}

/// For each call, the outermost call of the same function that it is inside, or else itself.
fn opening_calls(history: &History) -> Vec<usize> {
    let mut openings: Vec<usize> = Vec::new();
    for (number, call) in history.calls.iter().enumerate() {
        let mut outer = call.caller.call.filter(|_| history.recursive[call.function]);
        while let Some(caller) = outer.filter(|&caller| history.calls[caller].function != call.function) {
            outer = history.calls[caller].caller.call;
        }
        openings.push(outer.map_or(number, |caller| openings[caller]));
    }
    openings
}
