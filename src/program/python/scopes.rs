//! Which variable a name means. All of that is settled here, so that the machine deals in slots.

use ruff_text_size::Ranged;

use super::compiler::Compiler;
use super::search::Bound;
use super::unit::{Inner, Unit, Use};
use super::{Compiled, invalid, span};
use crate::program::{Dialect, Global, Invalid, Kind, Name, Op, Place, Reference, Role};
use crate::runtime::{Value, library};

/// The slot of a name in the last of these functions, made ready for an inner one to share.
fn shared_slot(units: &mut [Unit], name: &str) -> Option<usize> {
    let (unit, outer) = units.split_last_mut()?;
    match unit.slot_of(name, false) {
        Some(slot) => {
            if !std::mem::replace(&mut unit.function.slots[slot].is_cell, true) {
                unit.function.cells.push(slot);
            }
            Some(slot)
        }
        None if unit.names.globals.contains(name) => None,
        None => Some(unit.capture(name, shared_slot(outer, name)?)),
    }
}

impl Compiler<'_> {
    pub fn declare_parameter(&mut self, name: &str, node: impl Ranged) -> Compiled<usize> {
        let slot = self.unit.add_slot(name, Role::Local);
        self.unit.names.used.insert(name.into());
        if self.unit.names.own.insert(name.into(), slot).is_some() {
            return invalid(Invalid::RepeatedParameter, node);
        }
        Ok(slot)
    }

    /// A name that a function assigns anywhere is its own everywhere.
    pub fn declare_locals(&mut self, bound: Bound) {
        self.unit.names.globals.extend(bound.globals.iter().map(|&name| Name::from(name)));
        for name in bound.names {
            let is_outer = bound.globals.contains(&name) || bound.nonlocals.contains(&name);
            if !is_outer && !self.unit.names.own.contains_key(name) {
                let slot = self.unit.add_slot(name, Role::Local);
                self.unit.names.own.insert(name.into(), slot);
            }
        }
    }

    /// Checks a name in a `global` or `nonlocal` statement.
    pub fn declare_outer(&mut self, keyword: &'static str, name: &str, node: impl Ranged) -> Compiled {
        if self.unit.names.used.contains(name) {
            return invalid(Invalid::DeclaredLate(keyword, name.into()), node);
        } else if keyword == "nonlocal" && matches!(self.place_of(name), Place::Global(_)) {
            return invalid(Invalid::NoOuterVariable(name.into()), node);
        }
        Ok(())
    }

    /// Opens a class of this name, or else a comprehension.
    pub fn open_inner(&mut self, class: Option<&str>, names: &[&str]) {
        let role = if class.is_some() { Role::Hidden } else { Role::OfComprehension };
        let mut slots: Vec<usize> = Vec::new();
        for (index, name) in names.iter().enumerate() {
            if !names[..index].contains(name) {
                slots.push(self.unit.add_slot(name, role));
            }
        }
        self.unit.names.inner.push(Inner { class: class.map(Name::from), slots });
    }

    /// Gives the slots of its variables.
    pub fn close_inner(&mut self) -> Vec<usize> {
        self.unit.names.inner.pop().map_or_else(Vec::new, |inner| inner.slots)
    }

    /// A name as CPython gives it in errors: `Stack.push`, or `outer.<locals>.inner`.
    pub fn full_name(&self, name: &str) -> Name {
        let mut full_name = match self.unit.function.kind {
            Kind::TopLevel => String::new(),
            Kind::GeneratorExpression => format!("{}.", self.unit.function.full_name),
            _ => format!("{}.<locals>.", self.unit.function.full_name),
        };
        for class in self.unit.names.inner.iter().filter_map(|inner| inner.class.as_ref()) {
            full_name = format!("{full_name}{class}.");
        }
        (full_name + name).into()
    }

    /// In a class, `__size` stands for `_Stack__size`.
    pub fn private_name(&self, name: &str) -> Name {
        let inner = self.outer.iter().chain([&self.unit]).flat_map(|unit| &unit.names.inner);
        match inner.filter_map(|inner| inner.class.as_ref()).next_back() {
            Some(class) if name.starts_with("__") && !name.ends_with("__") => {
                format!("_{}{name}", class.trim_start_matches('_')).into()
            }
            _ => name.into(),
        }
    }

    fn place_of(&mut self, name: &str) -> Place {
        if let Some(slot) = self.unit.slot_of(name, true) {
            return Place::Slot(slot);
        } else if !self.unit.names.globals.contains(name)
            && let Some(outer_slot) = shared_slot(&mut self.outer, name)
        {
            return Place::Slot(self.unit.capture(name, outer_slot));
        }
        Place::Global(self.global(name))
    }

    pub fn reference(&mut self, name: &str) -> Reference {
        Reference { name: name.into(), place: self.place_of(name) }
    }

    pub fn global(&mut self, name: &str) -> usize {
        if let Some(&place) = self.global_places.get(name) {
            return place;
        }
        let initial = match name {
            "__name__" => self.heap.shared_text("__main__".into()),
            "move_disk" if self.dialect == Dialect::Lesson => Value::Native(&library::MOVE_DISK),
            _ => library::builtin(name).map_or(Value::Unset, Value::Native),
        };
        self.globals.push(Global {
            name: name.into(),
            initial,
            is_assigned: false,
            may_be_assigned: false,
            is_read_in_function: false,
        });
        self.global_places.insert(name.into(), self.globals.len() - 1);
        self.globals.len() - 1
    }

    /// Pushes a variable's value. `node` is the name, or the call that starts with it.
    pub fn load(&mut self, name: &str, node: impl Ranged, call: Option<Option<usize>>) {
        self.unit.names.used.insert(name.into());
        let index = match self.place_of(name) {
            Place::Slot(slot) => {
                self.emit(Op::Load(slot));
                return;
            }
            Place::Global(index) => index,
        };
        let global = &mut self.globals[index];
        if self.unit.function.kind == Kind::Builtin {
            let builtin = global.initial;
            return self.constant(builtin);
        } else if !global.is_assigned && self.pegs.is_some_and(|pegs| super::lesson::is_bare_peg(pegs, name))
        {
            return self.text(name);
        }
        let in_function = self.unit.function.kind != Kind::TopLevel;
        global.is_read_in_function |= in_function;
        let is_doubtful = !global.is_assigned && global.initial == Value::Unset && call.is_none();
        let locals =
            if is_doubtful && self.dialect == Dialect::Lesson { self.locals_in_sight() } else { Vec::new() };
        self.uses.push(Use { global: index, span: span(node), call, in_function, locals });
        self.emit(Op::LoadGlobal(index));
    }

    pub fn store(&mut self, name: &str) {
        self.unit.names.used.insert(name.into());
        match self.place_of(name) {
            Place::Slot(slot) => self.emit(Op::Store(slot)),
            Place::Global(index) => {
                self.globals[index].is_assigned = true;
                self.emit(Op::StoreGlobal(index))
            }
        };
    }

    fn locals_in_sight(&self) -> Vec<Name> {
        /// More would not help a suggestion, and a list is kept for each doubtful name.
        const MOST: usize = 50;
        let slots =
            [&self.unit].into_iter().chain(self.outer.iter().rev()).flat_map(|unit| &unit.function.slots);
        slots.filter(|slot| slot.role == Role::Local).map(|slot| slot.name.clone()).take(MOST).collect()
    }

    /// The variables that a note can use.
    pub fn variables_in_sight(&self) -> Vec<Name> {
        let own =
            self.unit.function.slots.iter().filter(|slot| slot.role != Role::Hidden).map(|slot| &slot.name);
        let globals = self.globals.iter().filter(|global| global.is_assigned).map(|global| &global.name);
        own.chain(globals.filter(|name| !self.defined.contains(*name))).cloned().collect()
    }
}
