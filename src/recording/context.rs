//! What all the moments of one recording share: which values are pegs, and where each frame goes next.

use std::rc::Rc;

use super::history::History;
use super::log::{Entry, Logged};
use crate::puzzle::{Peg, Position};
use crate::run::{Name, Outlook, Value, Variable};

pub struct Context {
    pub history: Rc<History>,
    pegs: Vec<(Logged, Peg)>,
    /// The solver, and its parameters that hold pegs. Its other numbers are no pegs, even if the pegs are numbered.
    solver: Option<(usize, Vec<usize>)>,
    /// Each game's first entry, and its tower.
    pub towers: Vec<(usize, Position)>,
    /// For each function, whether all its calls are made on one object.
    has_one_receiver: Vec<bool>,
    /// For each entry that starts a line, the entry at which that frame next starts one, or ends.
    successors: Vec<Option<usize>>,
}

impl Context {
    pub fn new(
        history: Rc<History>,
        pegs: Vec<(Logged, Peg)>,
        solver: Option<(usize, Vec<usize>)>,
        towers: Vec<(usize, Position)>,
    ) -> Self {
        let mut has_one_receiver: Vec<bool> =
            history.functions.iter().map(|function| function.receiver).collect();
        let mut receivers = vec![None; history.functions.len()];
        for (number, call) in history.calls.iter().enumerate() {
            let receiver = history.arguments(number).first().map(|(_, value)| value);
            has_one_receiver[call.function] &= *receivers[call.function].get_or_insert(receiver) == receiver;
        }
        let (mut successors, mut latest) =
            (vec![None; history.entries.len()], vec![None; history.calls.len()]);
        for (index, (entry, place)) in history.entries.iter().zip(&history.places).enumerate() {
            if let (Entry::Line { .. } | Entry::Return { .. }, Some(call)) = (entry, place.call)
                && let Some(earlier) = latest[call].replace(index)
            {
                successors[earlier] = Some(index);
            }
        }
        Self { history, pegs, solver, towers, has_one_receiver, successors }
    }

    pub fn outlook(&self, line_entry: usize) -> Option<Outlook> {
        let (history, next) = (&self.history, self.successors[line_entry]?);
        let line = history.places[next].line;
        let is_bare_return = matches!(
            history.entries.get(next + 1),
            Some(Entry::Return { value, .. }) if history.result(value, next) == Value::None
        ) && !history.source_line(line).contains(['(', '=']);
        let goes_on = matches!(history.entries[next], Entry::Line { .. }) && !is_bare_return;
        Some(Outlook { phases: Vec::new(), next_line: goes_on.then_some(line) })
    }

    pub fn variable(
        &self,
        function: Option<usize>,
        index: Option<usize>,
        (name, value): &(Name, Logged),
        entry: usize,
    ) -> Variable {
        let is_peg_parameter = self.solver.as_ref().is_some_and(|(solver, pegs)| {
            function == Some(*solver) && index.is_some_and(|index| pegs.contains(&index))
        });
        let may_be_a_peg = is_peg_parameter || !matches!(value, Logged::Number(_));
        let peg = self.pegs.iter().find(|(known, _)| may_be_a_peg && known == value).map(|(_, peg)| *peg);
        Variable {
            name: name.clone(),
            value: self.history.value(value, entry),
            peg,
            is_implied: false,
            is_rest: name.starts_with('*') && !name.starts_with("**"),
            is_named: function.is_some_and(|function| self.history.functions[function].named.contains(name)),
        }
    }

    pub fn arguments(&self, function: usize, given: &[(Name, Logged)], entry: usize) -> Vec<Variable> {
        let describe = |(index, argument)| self.variable(Some(function), Some(index), argument, entry);
        let mut arguments: Vec<Variable> = given.iter().enumerate().map(describe).collect();
        let is_constructor = self.history.functions[function].constructor;
        if let Some(receiver) = arguments.first_mut() {
            receiver.is_implied = is_constructor || (self.has_one_receiver[function] && given.len() > 1);
        }
        arguments
    }
}
