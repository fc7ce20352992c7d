//! Sets. Each operation adds keys in the order that CPython's does, as that decides how they print.

use crate::runtime::native::Owner::Set;
use crate::runtime::native::{MANY, method};
use crate::runtime::object::Part;
use crate::runtime::table::{Found, Table};
use crate::runtime::{Arguments, Heap, Id, Native, Object, Operator, Outcome, Value};

pub static METHODS: &[Native] = &[
    method(Set, "add", 1, 1, |heap, given| heap.set_add(given.own(), given[1]).map(|()| Value::None))
        .changing(),
    method(Set, "discard", 1, 1, |heap, given| discard(heap, given.own(), given[1]).map(|_| Value::None))
        .changing(),
    method(Set, "remove", 1, 1, remove).changing(),
    method(Set, "pop", 0, 0, pop).changing(),
    method(Set, "clear", 0, 0, |heap, given| Ok(replace(heap, given.own(), Table::default()))).changing(),
    method(Set, "copy", 0, 0, |heap, given| copy(heap, given.own()).map(Value::Ref)),
    method(Set, "union", 0, MANY, |heap, given| combine_all(heap, given, Operator::Or)),
    method(Set, "intersection", 0, MANY, |heap, given| combine_all(heap, given, Operator::And)),
    method(Set, "difference", 0, MANY, |heap, given| combine_all(heap, given, Operator::Subtract)),
    method(Set, "symmetric_difference", 1, 1, |heap, given| combine_all(heap, given, Operator::Xor)),
    method(Set, "update", 0, MANY, |heap, given| change_by_all(heap, given, Operator::Or)).changing(),
    method(Set, "intersection_update", 0, MANY, |heap, given| change_by_all(heap, given, Operator::And))
        .changing(),
    method(Set, "difference_update", 0, MANY, |heap, given| change_by_all(heap, given, Operator::Subtract))
        .changing(),
    method(Set, "symmetric_difference_update", 1, 1, |heap, given| change_by_all(heap, given, Operator::Xor))
        .changing(),
    method(Set, "issubset", 1, 1, |heap, given| Ok(heap.is_subset(given[0], given[1], 0)?.into())),
    method(Set, "issuperset", 1, 1, |heap, given| Ok(heap.is_subset(given[1], given[0], 0)?.into())),
    method(Set, "isdisjoint", 1, 1, |heap, given| {
        let shared = intersection(heap, given.own(), given[1])?;
        Ok((heap.table(shared).length == 0).into())
    }),
];

impl Heap {
    pub fn set_add(&mut self, set: Id, key: Value) -> Outcome<()> {
        let hash = self.hash(key)?;
        add(self, set, hash, key)
    }

    pub fn new_set(&mut self) -> Id {
        self.place(Object::Set(Box::default()))
    }

    /// Adds all the items of `source`.
    pub fn set_update(&mut self, set: Id, source: Value) -> Outcome<()> {
        if let Some(other) = self.set_id(source) {
            let table = self.table(other).clone();
            self.spend(table.capacity())?;
            if other == set || table.length == 0 {
                return Ok(());
            }
            self.change_set(set, |own| own.reserve(table.length));
            if !self.change_set(set, |own| own.fill_if_new(&table)) {
                table.entries().try_for_each(|entry| add(self, set, entry.hash, entry.key))?;
            }
            return Ok(());
        }
        let keys = self.items(source)?;
        if matches!(self.object(source), Object::Dict(_)) {
            self.change_set(set, |own| own.reserve(keys.len()));
        }
        keys.into_iter().try_for_each(|key| self.set_add(set, key))
    }

    /// CPython's compiler builds a set of constants twice over, each time from the one before.
    pub fn set_of_constants(&mut self, constants: Value) -> Outcome<Value> {
        let first = new(self, Some(constants), true)?;
        let keys = self.table(first).keys().collect();
        let keys = self.tuple(keys);
        new(self, Some(keys), true).map(Value::Ref)
    }
}

pub fn new(heap: &mut Heap, source: Option<Value>, is_frozen: bool) -> Outcome<Id> {
    let set = if is_frozen { heap.place(Object::FrozenSet(Box::default())) } else { heap.new_set() };
    if let Some(source) = source {
        heap.set_update(set, source)?;
    }
    Ok(set)
}

/// A new set that is frozen if `example` is.
fn like(heap: &mut Heap, example: Id, source: Option<Value>) -> Outcome<Id> {
    new(heap, source, matches!(heap[example], Object::FrozenSet(_)))
}

fn copy(heap: &mut Heap, set: Id) -> Outcome<Id> {
    like(heap, set, Some(Value::Ref(set)))
}

fn add(heap: &mut Heap, set: Id, hash: u64, key: Value) -> Outcome<()> {
    if let Found::Vacant(place) = heap.find(set, hash, key, 0)? {
        heap.change_set(set, |table| table.insert(place, hash, key, 0));
    }
    heap.afford(heap.table(set).bytes(), 1)
}

/// Whether the key was there.
fn discard(heap: &mut Heap, set: Id, key: Value) -> Outcome<bool> {
    let key = heap.as_key(key);
    let hash = heap.hash(key)?;
    let Found::At(place) = heap.find(set, hash, key, 0)? else { return Ok(false) };
    heap.change_set(set, |table| table.remove(place));
    Ok(true)
}

fn remove(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    if !discard(heap, given.own(), given[1])? {
        raise!(KeyError, "{}", heap.repr(given[1])?);
    }
    Ok(Value::None)
}

fn pop(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let Some((key, searched)) = heap.change_set(given.own(), Table::pop) else {
        raise!(KeyError, "'pop from an empty set'")
    };
    heap.spend(searched)?;
    Ok(key)
}

fn replace(heap: &mut Heap, set: Id, new: Table) -> Value {
    heap.work += 20;
    heap.change_set(set, |table| *table = new);
    Value::None
}

fn intersection(heap: &mut Heap, set: Id, other: Value) -> Outcome<Id> {
    let (walked, searched) = match heap.set_id(other) {
        Some(other) if other == set => return copy(heap, set),
        Some(other) if heap.table(other).length > heap.table(set).length => (Value::Ref(set), other),
        _ => (other, set),
    };
    let shared = like(heap, set, None)?;
    for key in heap.items(walked)? {
        if heap.has_key(searched, key)? {
            heap.set_add(shared, key)?;
        }
    }
    Ok(shared)
}

fn difference(heap: &mut Heap, set: Id, other: Value) -> Outcome<Id> {
    let is_much_smaller = |other: &Id| heap.table(set).length / 4 > heap.table(*other).length;
    let Some(other) = heap.set_id(other).filter(|other| !is_much_smaller(other)) else {
        let rest = copy(heap, set)?;
        change(heap, Operator::Subtract, rest, other)?;
        return Ok(rest);
    };
    let rest = like(heap, set, None)?;
    for entry in heap.entries(set)? {
        if let Found::Vacant(_) = heap.find(other, entry.hash, entry.key, 0)? {
            add(heap, rest, entry.hash, entry.key)?;
        }
    }
    Ok(rest)
}

/// `set |= other`, and its kin. False for an operator that sets do not have.
pub fn change(heap: &mut Heap, operator: Operator, set: Id, other: Value) -> Outcome<bool> {
    match operator {
        Operator::Or => heap.set_update(set, other)?,
        Operator::And => {
            let shared = intersection(heap, set, other)?;
            replace(heap, set, heap.table(shared).clone());
        }
        Operator::Subtract => {
            for key in heap.items(other)? {
                discard(heap, set, key)?;
            }
            heap.change_set(set, Table::tidy);
        }
        Operator::Xor => {
            let other = heap.as_set(other)?;
            for entry in heap.entries(other)? {
                if !discard(heap, set, entry.key)? {
                    add(heap, set, entry.hash, entry.key)?;
                }
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// `a | b`, and its kin. `None` for an operator that these do not have.
pub fn combine(heap: &mut Heap, operator: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
    let is_view = |value| matches!(heap.object(value), Object::View(Part::Keys | Part::Items, _));
    let has_view = is_view(a) || is_view(b);
    let is_known = matches!(operator, Operator::Or | Operator::And | Operator::Subtract | Operator::Xor);
    let result = match heap.set_id(a) {
        _ if !is_known => return Ok(None),
        _ if has_view => combine_views(heap, operator, a, b)?,
        Some(set) if heap.set_id(b).is_some() => combined(heap, operator, set, b)?,
        _ => return Ok(None),
    };
    Ok(Some(Value::Ref(result)))
}

fn combine_views(heap: &mut Heap, operator: Operator, a: Value, b: Value) -> Outcome<Id> {
    let source = match *heap.object(a) {
        Object::View(Part::Keys, dict) => Value::Ref(dict),
        _ => a,
    };
    let set = new(heap, Some(source), false)?;
    if operator == Operator::And
        && matches!(heap.object(b), Object::View(..))
        && heap.length(b)? > heap.length(a)?
    {
        let larger = heap.as_set(b)?;
        return intersection(heap, larger, a);
    }
    change(heap, operator, set, b)?;
    Ok(set)
}

fn combined(heap: &mut Heap, operator: Operator, set: Id, other: Value) -> Outcome<Id> {
    let (start, added) = match operator {
        Operator::And => return intersection(heap, set, other),
        Operator::Subtract => return difference(heap, set, other),
        Operator::Xor => (other, Value::Ref(set)),
        _ => (Value::Ref(set), other),
    };
    let result = like(heap, set, Some(start))?;
    if operator == Operator::Xor || start != added {
        change(heap, operator, result, added)?;
    }
    Ok(result)
}

fn combine_all(heap: &mut Heap, given: Arguments, operator: Operator) -> Outcome<Value> {
    let Some(first) = given.get(1) else { return copy(heap, given.own()).map(Value::Ref) };
    let result = combined(heap, operator, given.own(), first)?;
    for &other in &given.positional[2..] {
        change(heap, operator, result, other)?;
    }
    Ok(Value::Ref(result))
}

fn change_by_all(heap: &mut Heap, given: Arguments, operator: Operator) -> Outcome<Value> {
    for &other in &given.positional[1..] {
        change(heap, operator, given.own(), other)?;
    }
    Ok(Value::None)
}
