//! What the compiler knows of the function that it is writing.

use std::ops::Range;

use ruff_text_size::TextRange;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::{Capture, Function, Name, Role, Slot};

/// A function that is being written.
#[derive(Default)]
pub struct Unit {
    pub function: Function,
    pub names: Names,
    pub loops: Vec<Loop>,
    /// The statement that operations now belong to.
    pub statement: usize,
    /// The expressions of a `return` whose values are kept, with their slots.
    pub remembered: FxHashMap<TextRange, usize>,
    pub has_chosen: bool,
}

pub struct Loop {
    pub start: usize,
    pub breaks: Vec<usize>,
    pub has_iterator: bool,
}

/// The names of one function.
#[derive(Default)]
pub struct Names {
    pub own: FxHashMap<Name, usize>,
    pub globals: FxHashSet<Name>,
    /// The comprehensions and classes that are open. Their variables have slots in this function.
    pub inner: Vec<Inner>,
    pub used: FxHashSet<Name>,
}

pub struct Inner {
    pub class: Option<Name>,
    pub slots: Vec<usize>,
}

impl Names {
    pub fn comprehensions(&self) -> usize {
        self.inner.iter().filter(|inner| inner.class.is_none()).count()
    }

    pub fn is_in_class(&self) -> bool {
        self.inner.last().is_some_and(|inner| inner.class.is_some())
    }
}

impl Unit {
    pub fn add_slot(&mut self, name: &str, role: Role) -> usize {
        self.function.slots.push(Slot { name: name.into(), role, is_cell: role == Role::Captured });
        self.function.slots.len() - 1
    }

    /// A class's own names are seen only from its body, not from anything inside that.
    pub fn slot_of(&self, name: &str, mut sees_class: bool) -> Option<usize> {
        for inner in self.names.inner.iter().rev() {
            let found = inner.slots.iter().find(|&&slot| *self.function.slots[slot].name == *name);
            if found.is_some() && (sees_class || inner.class.is_none()) {
                return found.copied();
            }
            sees_class = false;
        }
        self.names.own.get(name).copied()
    }

    pub fn capture(&mut self, name: &str, outer_slot: usize) -> usize {
        let slot = self.add_slot(name, Role::Captured);
        self.names.own.insert(name.into(), slot);
        self.function.captures.push(Capture { outer_slot, slot });
        slot
    }
}

/// A place where a global is read.
pub struct Use {
    pub global: usize,
    pub span: Range<usize>,
    /// Whether it is called and, if all its arguments are plain, with how many.
    pub call: Option<Option<usize>>,
    pub in_function: bool,
    /// What it may be a slip for.
    pub locals: Vec<Name>,
}
