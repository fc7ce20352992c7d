//! Tells a base case, by running a copy of the moment a little further.

use super::Described;
use crate::machine::advance::SLICE;
use crate::machine::frame::bit_of;
use crate::machine::state::{Happened, State};
use crate::machine::survey::Survey;

/// A call that has not returned after so much work is not claimed to be a base case.
const MAX_WORK_AHEAD: u64 = 100_000;

/// For each function, whether it was seen to recurse, or its code leads back to itself.
pub fn recursive_functions(survey: &Survey) -> Vec<bool> {
    let functions = &survey.setup.program.code.functions;
    let mut by_name = rustc_hash::FxHashMap::default();
    for (index, function) in functions.iter().enumerate().filter(|(_, function)| function.is_shown()) {
        by_name.insert(&function.name, index);
    }
    let mut recursive: Vec<bool> = survey.functions.iter().map(|record| record.has_recursed).collect();
    for (start, function) in
        functions.iter().enumerate().filter(|(_, function)| function.kind == crate::program::Kind::Function)
    {
        let (mut is_reached, mut unread) = (vec![false; functions.len()], vec![function]);
        while let Some(caller) = unread.pop() {
            for &callee in caller.callees.iter().filter_map(|name| by_name.get(name)) {
                if !std::mem::replace(&mut is_reached[callee], true) {
                    unread.push(&functions[callee]);
                }
            }
        }
        recursive[start] |= is_reached[start];
    }
    recursive
}

impl Described {
    pub(super) fn never_recurses(&self, place: usize) -> bool {
        let recursive = &self.shared.recursive;
        let bits = (0..recursive.len())
            .filter(|&function| recursive[function])
            .fold(0, |bits, function| bits | bit_of(function));
        let frame = &self.state.frames[place];
        if !recursive[frame.function] || frame.calls.functions & bits != 0 {
            return false;
        }
        let mut future = State::clone(&self.state);
        future.heap.most_work = future.heap.work + MAX_WORK_AHEAD;
        while future.frames[place].calls.functions & bits == 0 && !future.is_over() {
            if future.happened == Happened::Return && future.frames.len() == place + 1 {
                return true;
            }
            future.advance(self.setup(), SLICE);
        }
        false
    }
}
